import { daysLater } from './clocks.ts'

const MINUTE = 60_000
export const DAY_MINUTES = 1440
/** How long a match is taken to last where nobody has said. */
export const USUAL_MINUTES = 30

export interface Timing {
  startsAt: Date
  /** From the start of one match to the start of the next. */
  gapMinutes: number
  /** How many lobbies can be hosted at once. */
  rooms: number
  /** For each group. */
  matches: number
  /** Matches that one room hosts in a day. The rest follow a day later, from the same time. */
  perDay?: number | null
  /** Whose clocks say what the same time is. */
  timeZone: string
}

/**
 * When a group's match starts, both counted from 0. As many groups as there are rooms play all their matches in a
 * row, and then the next ones do. A group is not split over two days if its matches fit in one.
 */
export function startOf(timing: Timing, group: number, match: number): Date {
  const { startsAt, gapMinutes, rooms, matches, perDay, timeZone } = timing
  const turn = Math.floor(group / rooms) * matches + match
  const turnsADay = perDay && perDay >= matches ? perDay - (perDay % matches) : perDay
  const day = turnsADay ? Math.floor(turn / turnsADay) : 0
  const turnOfDay = turnsADay ? turn % turnsADay : turn
  return new Date(daysLater(startsAt, day, timeZone).getTime() + turnOfDay * gapMinutes * MINUTE)
}

export interface Booking {
  startsAt: Date
  minutes: number | null
  pools: readonly number[] | null
}

export const endOf = ({ startsAt, minutes }: Pick<Booking, 'startsAt' | 'minutes'>) =>
  new Date(startsAt.getTime() + (minutes ?? USUAL_MINUTES) * MINUTE)

/** For two matches of one group. */
export const shareTeams = (a: Booking, b: Booking) =>
  !a.pools || !b.pools || a.pools.some((pool) => b.pools?.includes(pool))

/** Two of a group's matches that need some team at once. Of two without a length, nothing says that they do. */
export function findOverlap<T extends Booking>(matches: readonly T[]): [T, T] | undefined {
  const startsDuring = (a: T, b: T) =>
    a.startsAt >= b.startsAt && a.startsAt.getTime() < b.startsAt.getTime() + (b.minutes ?? 0) * MINUTE
  for (const a of matches) {
    const b = matches.find((other) => other !== a && startsDuring(other, a) && shareTeams(a, other))
    if (b) return [a, b]
  }
}

/** Whether it is still to be played, or awaits its result. */
export const isUnplayed = (match: { hasResult: boolean; voidedBecause: string | null; calledOff: boolean }) =>
  !match.hasResult && !match.voidedBecause && !match.calledOff

const HOUR_MS = 3_600_000

/** Whether a player is shown an unplayed match's room card. An hour after its start a match is over. */
export function isNear(msToStart: number, hoursAhead = 24): boolean {
  return msToStart > -HOUR_MS && msToStart < hoursAhead * HOUR_MS
}
