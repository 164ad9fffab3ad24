import { Refusal } from '#contract/refusals.ts'
import { localTime } from '#rules/words.ts'
import type { Ban } from './queries.ts'

const HALF_YEAR_MS = 183 * 86_400_000

/** With its year, where that is not plain. */
export function endOfBan(until: Date, timeZone: string, now: Date): string {
  if (until.getTime() - now.getTime() < HALF_YEAR_MS) return localTime(until, timeZone)
  return until.toLocaleDateString('en-IN', { day: 'numeric', month: 'short', year: 'numeric', timeZone })
}

/** `name` is the team or the player that the ban was found by. */
export function banRefusal({ scope, until, reason }: Ban, name: string, timeZone: string, now: Date): Refusal {
  if (scope === 'tournament') return new Refusal('barred', { name, reason })
  if (!until) return new Refusal('banned_for_good', { name, reason })
  const details = { name, reason, until: endOfBan(until, timeZone, now) }
  return new Refusal(scope === 'scrims' ? 'banned' : 'banned_for_a_time', details)
}
