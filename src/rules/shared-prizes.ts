import { isElimination } from './formats/names.ts'
import { msg, type Words } from './messages.ts'
import { formatMoney } from './money.ts'
import type { StagePlan } from './plan.ts'
import { amountFor, LAST_PRIZE_PLACE, ordinal, type Prize } from './prizes.ts'

// Teams that go out of an elimination in the same round share a rank, and with it the prizes of the places they cover.

type LastStage = Pick<StagePlan, 'format' | 'thirdPlace'>

export interface Places {
  rank: number
  toRank: number
}

/** How many go out together, of those whose best place is `rank`, in a bracket without byes. */
function goingOutAt({ format, thirdPlace }: LastStage, rank: number): number {
  const above = rank - 1
  if (format === 'singleElimination') return rank <= (thirdPlace ? 4 : 2) ? 1 : above
  // Two rounds of a lower bracket halve the field, and each puts out as many as the other.
  return rank <= 4 ? 1 : 2 ** Math.floor(Math.log2(above)) / 2
}

/** The places that share a rank when this many teams play the stage out, best first. Only an elimination has any. */
export function sharedPlaces(stage: LastStage, teams: number): Places[] {
  if (!isElimination(stage)) return []
  const shared: Places[] = []
  let rank = 1
  while (rank < teams) {
    const toRank = Math.min(teams, rank + goingOutAt(stage, rank) - 1)
    if (toRank > rank) shared.push({ rank, toRank })
    rank = toRank + 1
  }
  return shared
}

function totalFor(prizePool: readonly Prize[], { rank, toRank }: Places): number {
  let total = 0
  for (let place = rank; place <= Math.min(toRank, LAST_PRIZE_PLACE); place++) {
    total += amountFor(prizePool, { rank: place })
  }
  return total
}

export interface PlacePrize<Row> {
  row: Row
  /** The best of the places that it covers. */
  rank: number
  amount: number
  shared: boolean
}

/**
 * What each team in contention wins, given in the table's order. Those of one rank split the prizes of their places
 * equally, and the paise that are left over go to the best seeds, one each.
 */
export function splitPrizes<Row extends { rank: number; slot: number }>(
  prizePool: readonly Prize[],
  contending: readonly Row[],
): PlacePrize<Row>[] {
  const prizes: PlacePrize<Row>[] = []
  let rank = 1
  while (rank <= Math.min(contending.length, LAST_PRIZE_PLACE)) {
    const rankInTable = contending[rank - 1]?.rank
    const sharers = contending.filter((row) => row.rank === rankInTable).sort((a, b) => a.slot - b.slot)
    const total = totalFor(prizePool, { rank, toRank: rank + sharers.length - 1 })
    const each = Math.floor(total / sharers.length)
    const oddPaise = total % sharers.length
    for (const [index, row] of sharers.entries()) {
      const amount = index < oddPaise ? each + 1 : each
      if (amount > 0) prizes.push({ row, rank, amount, shared: sharers.length > 1 })
    }
    rank += sharers.length
  }
  return prizes
}

export interface Split extends Places {
  total: number
  /** Without an odd paisa. */
  each: number
}

/** What a tournament promises beforehand: each shared rank that has a prize. */
export function promisedSplits(prizePool: readonly Prize[], stage: LastStage, teams: number): Split[] {
  return sharedPlaces(stage, teams).flatMap((places) => {
    const total = totalFor(prizePool, places)
    const each = Math.floor(total / (places.toRank - places.rank + 1))
    return total > 0 ? { ...places, total, each } : []
  })
}

export function describeSplit({ rank, toRank, each }: Split): Words {
  const first = ordinal(rank)
  const last = ordinal(toRank)
  const amount = formatMoney(each)
  return toRank === rank + 1
    ? msg('{first} and {last} share a rank: {amount} each', { first, last, amount })
    : msg('{first} to {last} share a rank: {amount} each', { first, last, amount })
}

export interface PrizeTerms {
  prizePool: readonly Prize[]
  lastStage: LastStage
}

/** What each place wins among this many teams, from the first. */
function winningsByPlace({ prizePool, lastStage }: PrizeTerms, teams: number): number[] {
  const splits = promisedSplits(prizePool, lastStage, teams)
  // No rank that has a prize is shared by more teams than there are prize places.
  const places = Math.min(teams, 2 * LAST_PRIZE_PLACE)
  return Array.from({ length: places }, (_, index) => {
    const place = index + 1
    const split = splits.find(({ rank, toRank }) => rank <= place && place <= toRank)
    return split?.each ?? amountFor(prizePool, { rank: place })
  })
}

/** The best place that would win less under other terms. */
export function findPoorerPlace(before: PrizeTerms, after: PrizeTerms, teams: number) {
  const winnings = winningsByPlace(after, teams)
  const changes = winningsByPlace(before, teams).map((won, index) => ({
    place: index + 1,
    before: won,
    after: winnings[index] ?? 0,
  }))
  return changes.find((change) => change.after < change.before)
}
