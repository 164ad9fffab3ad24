import { eq, lte, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { counted } from '#rules/words.ts'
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
  const over = lte(throttles.resetsAt, now)
  const { count, resetsAt } = await db
    .insert(throttles)
    .values({ key: `${limit.name} ${subject}`, count: 1, resetsAt: secondsAfter(now, limit.seconds) })
    .onConflictDoUpdate({
      target: throttles.key,
      set: {
        count: sql`case when ${over} then 1 else ${throttles.count} + 1 end`,
        resetsAt: sql`case when ${over} then excluded.resets_at else ${throttles.resetsAt} end`,
      },
    })
    .returning()
    .then(onlyRow)
  if (count > limit.most) throw tooManyRequests(resetsAt.getTime() - now.getTime())
}

export async function resetThrottle(db: Db, limit: Limit, subject: string): Promise<void> {
  await db.delete(throttles).where(eq(throttles.key, `${limit.name} ${subject}`))
}

export async function forgetOldThrottles(db: Db, now: Date): Promise<void> {
  await db.delete(throttles).where(lte(throttles.resetsAt, now))
}

export function tooManyRequests(waitMs: number): Refusal {
  const seconds = Math.ceil(waitMs / 1000)
  const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : counted(seconds, 'second')
  return Object.assign(new Refusal('too_many_requests', { wait }), { retryAfterSeconds: seconds })
}
