import type { Exit } from './plan.ts'
import type { StandingsRow } from './standings.ts'

type Row = Pick<StandingsRow, 'rank' | 'matches'> & { disqualified: boolean; withdrawn?: boolean }

/** Those of a table who can advance or win a prize. One that has withdrawn keeps its rank, and is passed over. */
export const inContention = <T extends Row>(rows: readonly T[]): T[] =>
  rows.filter(({ matches, disqualified, withdrawn }) => matches > 0 && !disqualified && !withdrawn)

/** Several, where first place is shared. */
export function inFirstPlace<T extends Row>(rows: readonly T[]): T[] {
  const contending = inContention(rows)
  return contending.filter(({ rank }) => rank === contending[0]?.rank)
}

/** How many rows lie above the line, when `advancing` go on. */
export function rowsAboveCut(rows: readonly Row[], advancing: number): number {
  let above = advancing
  for (const [index, { withdrawn }] of rows.entries()) {
    if (withdrawn && index < above) above++
  }
  return above
}

/** Each set of rows that share a rank on both sides of a cut. A cut is the number of places above it. */
export function tiesAcross<T extends Row>(rows: readonly T[], cuts: readonly number[]): T[][] {
  const contending = inContention(rows)
  const tiedRanks = new Set<number>()
  for (const cut of cuts) {
    const above = contending[cut - 1]
    const below = contending[cut]
    if (below && below.rank === above?.rank) tiedRanks.add(below.rank)
  }
  return [...tiedRanks].map((rank) => contending.filter((row) => row.rank === rank))
}

/** Who goes to which stage from a group's table. Those in a tie across an exit go nowhere until it is decided. */
export function advance<T extends Row>(rows: readonly T[], exits: readonly Exit[]) {
  const cuts = exits.map(({ upTo }) => upTo)
  const ties = tiesAcross(rows, cuts)
  const going = inContention(rows).flatMap((row, index) => {
    const exit = exits.find(({ upTo }) => index < upTo)
    return exit && !ties.some((tie) => tie.includes(row)) ? [{ ...row, to: exit.stage }] : []
  })
  return { going, ties }
}

/**
 * The rows of a group that went somewhere else than their place says, since the table changed after the next draw.
 * `dueTo` is the stage that the place leads to.
 */
export function atOddsWithDraw<T extends Row & { advancedTo: number | null }>(
  rows: readonly T[],
  exits: readonly Exit[],
) {
  const contending = inContention(rows)
  const dueToOf = (row: T) => {
    const index = contending.indexOf(row)
    const exit = index < 0 ? undefined : exits.find(({ upTo }) => index < upTo)
    return exit?.stage ?? null
  }
  return rows
    .filter(({ disqualified, withdrawn }) => !disqualified && !withdrawn)
    .map((row) => ({ ...row, dueTo: dueToOf(row) }))
    .filter(({ dueTo, advancedTo }) => dueTo !== advancedTo)
}

type Qualifier = Pick<StandingsRow, 'rank' | 'total' | 'wins' | 'kills' | 'record'> & { from: number }

const gameDifference = ({ record }: Qualifier) => record?.gameDifference ?? 0
const scoreDifference = ({ record }: Qualifier) => record?.scoreDifference ?? 0

/** Those who skipped a stage come first. Then all group winners by their points, all runners-up, and so on. */
const byEarlierRank = (a: Qualifier, b: Qualifier) =>
  a.from - b.from ||
  a.rank - b.rank ||
  b.total - a.total ||
  b.wins - a.wins ||
  b.kills - a.kills ||
  gameDifference(b) - gameDifference(a) ||
  scoreDifference(b) - scoreDifference(a)

/** Qualifiers from the best down, each with its head start. Those that nothing tells apart get the same one. */
export function seeded<T extends Qualifier>(qualifiers: readonly T[], headStarts: readonly number[]) {
  let headStart = 0
  return qualifiers.toSorted(byEarlierRank).map((qualifier, index, sorted) => {
    const above = sorted[index - 1]
    if (!above || byEarlierRank(above, qualifier) !== 0) headStart = headStarts[index] ?? 0
    return { ...qualifier, headStart }
  })
}
