import { pointsForPlace, type Scoring, type TieBreak } from './scoring.ts'

export interface Finish {
  entryId: string
  placement: number
  kills: number
}

export interface Contender {
  entryId: string
  name: string
  /** Bonuses less penalties. */
  adjustment?: number
}

export interface StandingsRow {
  rank: number
  entryId: string
  name: string
  matches: number
  wins: number
  placementPoints: number
  kills: number
  killPoints: number
  adjustment: number
  total: number
  /** What put this row ahead of the next one, where their totals are level. */
  tieBreak: TieBreak | null
}

type Tally = Omit<StandingsRow, 'rank' | 'tieBreak'> & { lastPlacement: number }

const NEVER_PLAYED = Number.MAX_SAFE_INTEGER

/** More is better in each. */
const MEASURES: Record<TieBreak, (tally: Tally) => number> = {
  wins: (tally) => tally.wins,
  placementPoints: (tally) => tally.placementPoints,
  kills: (tally) => tally.kills,
  lastMatch: (tally) => -tally.lastPlacement,
}

/**
 * The points table of `matches`, which come in the order they were played. Contenders level on everything share a
 * rank and are listed by name, so the order of the input never shows. Finishes of other entries are ignored.
 */
export function computeStandings(
  contenders: readonly Contender[],
  matches: readonly (readonly Finish[])[],
  scoring: Scoring,
): StandingsRow[] {
  const decider = (a: Tally, b: Tally) => scoring.tieBreaks.find((rule) => MEASURES[rule](a) !== MEASURES[rule](b))
  const byMerit = (a: Tally, b: Tally) => {
    if (a.total !== b.total) return b.total - a.total
    const rule = decider(a, b)
    return rule ? MEASURES[rule](b) - MEASURES[rule](a) : 0
  }
  const sorted = tally(contenders, matches, scoring).sort(
    (a, b) => byMerit(a, b) || byText(a.name.toLowerCase(), b.name.toLowerCase()) || byText(a.entryId, b.entryId),
  )

  let rank = 0
  return sorted.map((current, index) => {
    const [above, below] = [sorted[index - 1], sorted[index + 1]]
    if (!above || byMerit(above, current) !== 0) rank = index + 1
    const { lastPlacement: _, ...figures } = current
    return { rank, ...figures, tieBreak: (below?.total === current.total && decider(current, below)) || null }
  })
}

/** Places gained since `before`, by entry. An entry that had not played yet has not moved. */
export function movementSince(before: readonly StandingsRow[], now: readonly StandingsRow[]): Map<string, number> {
  const earlier = new Map(before.filter((row) => row.matches > 0).map((row) => [row.entryId, row.rank]))
  return new Map(now.map((row) => [row.entryId, (earlier.get(row.entryId) ?? row.rank) - row.rank]))
}

/** The first `places` rows, or nothing while a shared rank straddles the cut. */
export function aboveTheCut(rows: readonly StandingsRow[], places: number): StandingsRow[] | undefined {
  const firstOut = rows[places]
  return firstOut && firstOut.rank <= places ? undefined : rows.slice(0, places)
}

function tally(contenders: readonly Contender[], matches: readonly (readonly Finish[])[], scoring: Scoring): Tally[] {
  const tallies = new Map<string, Tally>()
  for (const { entryId, name, adjustment = 0 } of contenders) {
    const zeros = { matches: 0, wins: 0, placementPoints: 0, kills: 0, killPoints: 0 }
    tallies.set(entryId, { entryId, name, ...zeros, adjustment, total: adjustment, lastPlacement: NEVER_PLAYED })
  }
  for (const { entryId, placement, kills } of matches.flat()) {
    const sum = tallies.get(entryId)
    if (!sum) continue
    sum.matches += 1
    sum.wins += placement === 1 ? 1 : 0
    sum.placementPoints += pointsForPlace(scoring, placement)
    sum.kills += kills
    sum.killPoints = sum.kills * scoring.pointsPerKill
    sum.total = sum.placementPoints + sum.killPoints + sum.adjustment
    sum.lastPlacement = placement
  }
  return [...tallies.values()]
}

function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b)
}
