import type { Decision, StandingsRow, TableRules } from './standings.ts'

// How tallies are put in order and ranked. A row is worked out only when it is asked for, and a few tallies can be
// replaced without sorting the rest, so that a page of a very long table costs little more than a short one.

/** A lower tier ranks above a higher one, whatever the points. */
export const TIERS = { champion: -1, played: 0, unplayed: 1, droppedOut: 2, disqualified: 3 } as const

/** What a contender's own results add up to. */
export interface Tally extends Omit<StandingsRow, 'rank' | 'tieBreak'> {
  tier: (typeof TIERS)[keyof typeof TIERS]
  lastPlacement: number
}

type Rules = Pick<TableRules, 'tieBreaks' | 'decisions'>

type TieBreak = Rules['tieBreaks'][number]

/** More is better in each. */
const MEASURES: Record<TieBreak, (tally: Tally) => number> = {
  wins: (tally) => tally.wins,
  placementPoints: (tally) => tally.placementPoints,
  kills: (tally) => tally.kills,
  lastMatch: (tally) => -tally.lastPlacement,
  draws: (tally) => tally.record?.draws ?? 0,
  headToHead: (tally) => tally.record?.headToHead ?? 0,
  buchholz: (tally) => tally.record?.buchholz ?? 0,
  gameDifference: (tally) => tally.record?.gameDifference ?? 0,
  scoreDifference: (tally) => tally.record?.scoreDifference ?? 0,
}

function decidingTieBreak(a: Tally, b: Tally, { tieBreaks }: Rules): TieBreak | undefined {
  return tieBreaks.find((rule) => MEASURES[rule](a) !== MEASURES[rule](b))
}

/** 0 for two that are level on everything. */
function byMerit(a: Tally, b: Tally, rules: Rules): number {
  if (a.tier !== b.tier) return a.tier - b.tier
  if (a.total !== b.total) return b.total - a.total
  const rule = decidingTieBreak(a, b, rules)
  return rule ? MEASURES[rule](b) - MEASURES[rule](a) : 0
}

function byText(a: string, b: string): number {
  if (a === b) return 0
  return a < b ? -1 : 1
}

function inOrder(a: Tally, b: Tally, rules: Rules): number {
  return byMerit(a, b, rules) || byText(a.name.toLowerCase(), b.name.toLowerCase()) || byText(a.entryId, b.entryId)
}

/** By halving. Those that meet the condition must come first. */
function countLeading<T>(sorted: readonly T[], condition: (item: T) => boolean): number {
  let low = 0
  let high = sorted.length
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    const item = sorted[middle]
    if (item !== undefined && condition(item)) low = middle + 1
    else high = middle
  }
  return low
}

export function sortTallies<T extends Tally>(tallies: readonly T[], rules: Rules): T[] {
  return tallies.toSorted((a, b) => inOrder(a, b, rules))
}

/** What sorting would give, with `added` in place of `removed`. */
export function replaceTallies<T extends Tally>(
  sorted: readonly T[],
  { removed, added }: { removed: readonly T[]; added: readonly T[] },
  rules: Rules,
): T[] {
  const gone = new Set(removed)
  const staying = sorted.filter((tally) => !gone.has(tally))
  const merged: T[] = []
  let taken = 0
  for (const tally of sortTallies(added, rules)) {
    const ahead = countLeading(staying, (other) => inOrder(other, tally, rules) < 0)
    for (const other of staying.slice(taken, ahead)) merged.push(other)
    merged.push(tally)
    taken = ahead
  }
  return merged.concat(staying.slice(taken))
}

/** Splits contenders that are level on everything, as far as the organizer has decided between them. */
function splitByDecisions<T extends Tally>(level: T[], decisions: readonly Decision[]): T[][] {
  if (level.length < 2) return [level]
  for (const { entryId, among } of decisions) {
    const first = level.find((tally) => tally.entryId === entryId)
    if (!first || !level.every((tally) => among.includes(tally.entryId))) continue
    const rest = level.filter((tally) => tally !== first)
    return [[first], ...splitByDecisions(rest, decisions)]
  }
  return [level]
}

/** Ranks tallies that have been sorted. `ordered` is the table's order, which has the organizer's decisions in it. */
export function rankTallies<T extends Tally>(sorted: readonly T[], rules: Rules) {
  const { decisions = [] } = rules
  const countAhead = (tally: T) => countLeading(sorted, (other) => byMerit(other, tally, rules) < 0)
  const ordered = sorted.slice()
  const decidedRanks = new Map<T, number>()
  const chosenIds = new Set(decisions.map(({ entryId }) => entryId))
  const chosen = chosenIds.size > 0 ? sorted.filter(({ entryId }) => chosenIds.has(entryId)) : []
  for (const one of chosen) {
    if (decidedRanks.has(one)) continue
    let index = countAhead(one)
    const end = countLeading(sorted, (other) => byMerit(other, one, rules) <= 0)
    for (const part of splitByDecisions(sorted.slice(index, end), decisions)) {
      const rank = index + 1
      for (const tally of part) {
        decidedRanks.set(tally, rank)
        ordered[index++] = tally
      }
    }
  }

  const rankOf = (tally: T) => decidedRanks.get(tally) ?? countAhead(tally) + 1

  function tieBreakOf(tally: T, below?: T): StandingsRow['tieBreak'] {
    if (below?.total !== tally.total || below.tier !== tally.tier) return null
    const isDecided = decidedRanks.get(tally) !== decidedRanks.get(below)
    return decidingTieBreak(tally, below, rules) ?? (isDecided ? 'decision' : null)
  }

  /** `index` is the tally's in `ordered`. */
  function rowOf(tally: T, index: number): StandingsRow {
    const { entryId, name, matches, wins, placementPoints, kills, killPoints, adjustment, total } = tally
    const rank = rankOf(tally)
    const tieBreak = tieBreakOf(tally, ordered[index + 1])
    const row = { rank, entryId, name, matches, wins, placementPoints, kills, killPoints, adjustment, total, tieBreak }
    return tally.record ? Object.assign(row, { record: tally.record }) : row
  }

  return { ordered, rankOf, rowOf }
}
