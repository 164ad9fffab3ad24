import { Refusal } from '#contract/refusals.ts'
import { dateOf, timeOf, type Words } from '#rules/messages.ts'
import { type Ban, reasonOf } from './queries.ts'

const HALF_YEAR_MS = 183 * 86_400_000

/** With its year, where that is not plain. */
export function endOfBan(until: Date, timeZone: string, now: Date): Words {
  if (until.getTime() - now.getTime() < HALF_YEAR_MS) return timeOf(until, timeZone)
  return dateOf(until, { day: 'numeric', month: 'short', year: 'numeric', timeZone })
}

/** `name` is the team or the player that the ban was found by. */
export function banRefusal(ban: Ban, name: Words, timeZone: string, now: Date): Refusal {
  const { scope, until } = ban
  const reason = reasonOf(ban)
  if (scope === 'tournament') return new Refusal('barred', { name, reason })
  if (!until) return new Refusal('banned_for_good', { name, reason })
  const details = { name, reason, until: endOfBan(until, timeZone, now) }
  return new Refusal(scope === 'scrims' ? 'banned' : 'banned_for_a_time', details)
}
