import { GAMES, type Game } from './games.ts'
import { dateOf, msg, namesOf, type Words } from './messages.ts'

/** What the operator's approval lets an organization charge for. */
export interface PaidEntry {
  /** Null for every game. */
  games: Game[] | null
  /** As 2027-03-31, in Indian time. Null for no end. */
  lastDay: string | null
}

const DAY_MS = 86_400_000
const REMINDER_DAYS = [30, 7, 0]

/** The midnight in India that ends the day. */
const endOf = (day: string) => Date.parse(`${day}T00:00:00+05:30`) + DAY_MS

export const hasEnded = ({ lastDay }: PaidEntry, now: Date) => lastDay !== null && now.getTime() >= endOf(lastDay)

export const coversGame = ({ games }: PaidEntry, game: Game) => games === null || games.includes(game)

/** When to tell of the last day next: 30 and 7 days before it ends, and as it ends. */
export function nextReminder({ lastDay }: PaidEntry, now: Date): Date | null {
  if (!lastDay) return null
  const times = REMINDER_DAYS.map((days) => new Date(endOf(lastDay) - days * DAY_MS))
  return times.find((time) => time > now) ?? null
}

/** "31 March 2027". */
export const dayInWords = (day: string) => dateOf(new Date(day), { dateStyle: 'long', timeZone: 'UTC' })

export const gamesInWords = ({ games }: PaidEntry): Words =>
  games ? namesOf(games.map((game) => GAMES[game])) : msg('every game')

export function describePaidEntry(paidEntry: PaidEntry, now: Date): Words {
  const games = gamesInWords(paidEntry)
  if (!paidEntry.lastDay) return msg('Paid entry is on for {games}, with no last day', { games })
  const day = dayInWords(paidEntry.lastDay)
  if (hasEnded(paidEntry, now)) return msg('Paid entry for {games} ended on {day}', { games, day })
  return msg('Paid entry is on for {games}, and its last day is {day}', { games, day })
}

/** For the organizer of a paid tournament whose registration stays open after the last day. */
export function warnIfOutlasted({ lastDay }: PaidEntry, registrationClosesAt: Date): Words | undefined {
  if (!lastDay || registrationClosesAt.getTime() <= endOf(lastDay)) return undefined
  return msg(
    'Registration closes after {day}, your last day of paid entry. Nobody can pay after that day, unless the operator of the site renews it',
    { day: dayInWords(lastDay) },
  )
}
