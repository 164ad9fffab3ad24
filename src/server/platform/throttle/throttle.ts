import { inArray, lte, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { msg, type Words } from '#rules/messages.ts'
import type { Context } from '../context.ts'
import { secondsAfter } from '../context.ts'
import type { Db } from '../db/db.ts'
import { onlyRow } from '../db/rows.ts'
import { throttles } from './tables.ts'

export interface Limit {
  name: string
  most: number
  seconds: number
}

/** Counts one attempt by `subject` (an account or a contact), in every process at once, and refuses past the limit. */
export async function throttle(db: Db, limit: Limit, subject: string, now: Date): Promise<void> {
  const waitMs = await countAttempt(db, limit, subject, now)
  if (waitMs) throw tooManyRequests(waitMs)
}

/** The same for a network address, unless the operator has turned per-address limits off. */
export async function throttleAddress({ config, clock }: Context, db: Db, limit: Limit, ip: string): Promise<void> {
  if (config.requestsPerMinute > 0) await throttle(db, limit, ip, clock())
}

/** The same, but gives the milliseconds to wait in place of refusing. One attempt can count as `weight`. */
export async function countAttempt(
  db: Db,
  limit: Limit,
  subject: string,
  now: Date,
  weight = 1,
): Promise<number | undefined> {
  const over = lte(throttles.resetsAt, now)
  const counter = await db
    .insert(throttles)
    .values({ key: `${limit.name} ${subject}`, count: weight, resetsAt: secondsAfter(now, limit.seconds) })
    .onConflictDoUpdate({
      target: throttles.key,
      set: {
        count: sql`case when ${over} then excluded.count else ${throttles.count} + excluded.count end`,
        resetsAt: sql`case when ${over} then excluded.resets_at else ${throttles.resetsAt} end`,
      },
    })
    .returning()
  const { count, resetsAt } = onlyRow(counter)
  return count > limit.most ? resetsAt.getTime() - now.getTime() : undefined
}

export async function resetThrottle(db: Db, limits: Limit[], subjects: string[]): Promise<void> {
  const keys = limits.flatMap(({ name }) => subjects.map((subject) => `${name} ${subject}`))
  await db.delete(throttles).where(inArray(throttles.key, keys))
}

function describeWait(seconds: number): Words {
  if (seconds > 5400) return msg('{count, plural, one {# hour} other {# hours}}', { count: Math.ceil(seconds / 3600) })
  if (seconds > 90) return msg('{count, plural, one {# minute} other {# minutes}}', { count: Math.ceil(seconds / 60) })
  return msg('{count, plural, one {# second} other {# seconds}}', { count: seconds })
}

export function tooManyRequests(
  waitMs: number,
  name: 'too_many_requests' | 'too_many_guesses' | `${'address' | 'account' | 'key'}_over_limit` = 'too_many_requests',
): Refusal {
  const seconds = Math.ceil(waitMs / 1000)
  const wait = describeWait(seconds)
  return new Refusal(name, { wait }).retryAfter(seconds)
}
