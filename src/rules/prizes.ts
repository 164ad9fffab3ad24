import { allOf, msg, type Words } from './messages.ts'
import { formatMoney } from './money.ts'

export const LAST_PRIZE_PLACE = 100
export const MOST_AWARDS = 10

/** The prizes that every form and page lists, whether or not they have an amount. */
export const USUAL_RANKS = [1, 2, 3, 'mvp'] as const

/** What a prize is for: a place, the MVP, or an award that the organizer has named. */
export interface PrizeTitle {
  rank: number | 'mvp' | 'award'
  /** Set for an award only. */
  name?: string | undefined
  /** Won by one of several teams that share the rank, and split its places' prizes. */
  shared?: boolean
}

/** A pool has one for each place, so a range is several. */
export interface Prize extends PrizeTitle {
  amount: number
}

/** With `toRank`, each place from `rank` to there wins the amount. */
export interface PrizeRange extends Prize {
  toRank?: number | undefined
}

export const isPlace = <T extends PrizeTitle>(prize: T): prize is T & { rank: number } => typeof prize.rank === 'number'

/** The same for two mentions of one prize, and for all who share it. An award's letter case does not count. */
export function prizeKey({ rank, name = '' }: PrizeTitle): string {
  return rank === 'award' ? `award ${name.toLowerCase()}` : String(rank)
}

/** Of a payout or a winner, which hold an award's name as `awardName`. */
export function titleOf({
  rank,
  awardName,
  shared,
}: Omit<PrizeTitle, 'name'> & { awardName: string | null }): PrizeTitle {
  if (shared) return { rank, shared }
  return awardName ? { rank, name: awardName } : { rank }
}

export function amountFor(prizePool: readonly Prize[], title: PrizeTitle): number {
  const key = prizeKey(title)
  return prizePool.find((prize) => prizeKey(prize) === key)?.amount ?? 0
}

const PODIUM = [msg('Winner'), msg('1st Runner Up'), msg('2nd Runner Up')]

export const ordinal = (place: number): Words =>
  msg('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place })

export const placeName = (rank: number): Words => msg('{ordinal} place', { ordinal: ordinal(rank) })

/** "Winner", "4th place", "5th to 8th", "Joint 3rd place", "MVP", "Best IGL". */
export function prizeName({ rank, toRank, name = '', shared }: PrizeTitle & Pick<PrizeRange, 'toRank'>): Words {
  if (rank === 'award') return name
  if (rank === 'mvp') return 'MVP'
  if (shared) return msg('Joint {ordinal} place', { ordinal: ordinal(rank) })
  if (toRank && toRank > rank) return msg('{first} to {last}##places', { first: ordinal(rank), last: ordinal(toRank) })
  return PODIUM[rank - 1] ?? placeName(rank)
}

/** "the Winner prize of ₹500 and the MVP prize of ₹50". */
export function describePrizes(prizes: readonly Prize[]): Words {
  const each = prizes.map((prize) =>
    msg('the {prize} prize of {amount}', { prize: prizeName(prize), amount: formatMoney(prize.amount) }),
  )
  return allOf(each)
}

/** Places from the first down, then the MVP, then the awards as the organizer listed them. */
export function inPrizeOrder<T extends PrizeTitle>(prizes: readonly T[]): T[] {
  const places = prizes.filter(isPlace).toSorted((a, b) => a.rank - b.rank)
  const mvp = prizes.filter(({ rank }) => rank === 'mvp')
  const awards = prizes.filter(({ rank }) => rank === 'award')
  return [...places, ...mvp, ...awards]
}

export function expandRange({ toRank, ...prize }: PrizeRange): Prize[] {
  if (!isPlace(prize) || !toRank) return [prize]
  const places = Math.max(0, toRank - prize.rank + 1)
  return Array.from({ length: places }, (_, index) => ({ ...prize, rank: prize.rank + index }))
}

/** The prizes beyond the usual ones, with neighbouring places that win the same as one range. */
export function furtherPrizes(prizePool: readonly Prize[]): PrizeRange[] {
  const further = prizePool.filter(({ rank, amount }) => amount > 0 && !USUAL_RANKS.some((usual) => usual === rank))
  const ranges: PrizeRange[] = []
  for (const prize of inPrizeOrder(further)) {
    const last = ranges.at(-1)
    const lastPlace = last?.toRank ?? last?.rank
    if (isPlace(prize) && lastPlace === prize.rank - 1 && last?.amount === prize.amount) last.toRank = prize.rank
    else ranges.push({ ...prize })
  }
  return ranges
}

/** The cuts in a table that decide money: below each place that wins another amount than the next. */
export function prizeCuts(prizePool: readonly Prize[]): number[] {
  const amounts = new Map(prizePool.filter(isPlace).map(({ rank, amount }) => [rank, amount]))
  const places = Array.from({ length: LAST_PRIZE_PLACE }, (_, index) => index + 1)
  return places.filter((place) => (amounts.get(place) ?? 0) !== (amounts.get(place + 1) ?? 0))
}
