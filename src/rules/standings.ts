import { pointsForPlace, type Scoring, type TieBreak } from './scoring.ts'

export interface Finish {
  entryId: string
  placement: number
  kills: number
}

export interface Contender {
  entryId: string
  name: string
  /** Head start and bonuses, less penalties. */
  adjustment?: number
  disqualified?: boolean
  /** It keeps its rank, but cannot win. */
  withdrawn?: boolean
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
  tieBreak: TieBreak | 'decision' | null
}

/** The organizer's word that an entry ranks first `among` some that were level. It lapses if another joins them. */
export interface Decision {
  entryId: string
  among: readonly string[]
}

export interface TableRules extends Scoring {
  /** In the order they were made. */
  decisions?: readonly Decision[]
  /** Whoever has this many points before a match, and wins it, is first. */
  rushPoints?: number | null
}

type Tally = Omit<StandingsRow, 'rank' | 'tieBreak'> & { lastPlacement: number }
type Matches = readonly (readonly Finish[])[]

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
 * rank and are listed by name, so the order of the input never shows. Those who cannot advance or win come last: the
 * unplayed, and then the disqualified. Finishes of other entries are ignored.
 */
export function computeStandings(
  contenders: readonly Contender[],
  matches: Matches,
  rules: TableRules,
): StandingsRow[] {
  const disqualifiedIds = new Set(contenders.filter(({ disqualified }) => disqualified).map(({ entryId }) => entryId))
  const champion = rushWin(contenders, matches, rules)?.entryId
  /** A lower tier ranks above a higher one, whatever the points. */
  function tier({ entryId, matches }: Tally): number {
    if (disqualifiedIds.has(entryId)) return 2
    if (matches === 0) return 1
    return entryId === champion ? -1 : 0
  }
  const decidingTieBreak = (a: Tally, b: Tally) =>
    rules.tieBreaks.find((rule) => MEASURES[rule](a) !== MEASURES[rule](b))
  const byMerit = (a: Tally, b: Tally) => {
    const byTier = tier(a) - tier(b)
    if (byTier !== 0) return byTier
    if (a.total !== b.total) return b.total - a.total
    const rule = decidingTieBreak(a, b)
    return rule ? MEASURES[rule](b) - MEASURES[rule](a) : 0
  }
  const sorted = tally(contenders, matches, rules).sort(
    (a, b) => byMerit(a, b) || byText(a.name.toLowerCase(), b.name.toLowerCase()) || byText(a.entryId, b.entryId),
  )
  const levels: Tally[][] = []
  for (const [index, current] of sorted.entries()) {
    const above = sorted[index - 1]
    if (above && byMerit(above, current) === 0) levels.at(-1)?.push(current)
    else levels.push([current])
  }
  const rows: StandingsRow[] = []
  const ranked = levels.flatMap((level) => splitByDecisions(level, rules.decisions))
  for (const [index, level] of ranked.entries()) {
    const rank = rows.length + 1
    const below = ranked[index + 1]?.[0]
    for (const current of level) {
      const { lastPlacement: _, ...figures } = current
      const noTieBreak = current !== level.at(-1) || below?.total !== current.total || tier(below) !== tier(current)
      rows.push({ rank, ...figures, tieBreak: noTieBreak ? null : (decidingTieBreak(current, below) ?? 'decision') })
    }
  }
  return rows
}

/** Splits contenders that are level on everything, as far as the organizer has decided between them. */
function splitByDecisions(level: Tally[], decisions: readonly Decision[] = []): Tally[][] {
  if (level.length < 2) return [level]
  for (const { entryId, among } of decisions) {
    const first = level.find((tally) => tally.entryId === entryId)
    if (!first || !level.every((tally) => among.includes(tally.entryId))) continue
    const rest = level.filter((tally) => tally !== first)
    return [[first], ...splitByDecisions(rest, decisions)]
  }
  return [level]
}

/** Who has won a champion rush, and with which of `matches`. */
export function rushWin(contenders: readonly Contender[], matches: Matches, rules: TableRules) {
  if (!rules.rushPoints) return undefined
  const mayWin = contenders.filter(({ disqualified, withdrawn }) => !disqualified && !withdrawn)
  for (const [index, finishes] of matches.entries()) {
    const entryId = finishes.find(({ placement }) => placement === 1)?.entryId
    const winner = mayWin.filter((contender) => contender.entryId === entryId)
    const [before] = tally(winner, matches.slice(0, index), rules)
    if (before && before.total >= rules.rushPoints) return { entryId: before.entryId, index }
  }
}

/** Places gained since `before`, by entry. An entry that had not played yet has not moved. */
export function movementSince(before: readonly StandingsRow[], now: readonly StandingsRow[]): Map<string, number> {
  const earlier = new Map(before.filter((row) => row.matches > 0).map((row) => [row.entryId, row.rank]))
  return new Map(now.map((row) => [row.entryId, (earlier.get(row.entryId) ?? row.rank) - row.rank]))
}

function tally(contenders: readonly Contender[], matches: Matches, scoring: Scoring): Tally[] {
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
  if (a === b) return 0
  return a < b ? -1 : 1
}

/** A contender's total before the first of `matches`, and after each. Bonuses and penalties count from the start. */
export function raceOf(contender: Contender, matches: Matches, scoring: Scoring): number[] {
  const totals = [contender.adjustment ?? 0]
  for (const finishes of matches) {
    const [gained] = tally([{ ...contender, adjustment: totals.at(-1) }], [finishes], scoring)
    totals.push(gained?.total ?? 0)
  }
  return totals
}
