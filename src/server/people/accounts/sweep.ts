import { lte, sql } from 'drizzle-orm'
import { givenAnswers } from '#platform/idempotency/tables.ts'
import type { Task } from '#platform/scheduler.ts'
import { throttles } from '#platform/throttle/tables.ts'
import { codes, proofs, sessions } from './tables.ts'

const EXPIRIES = [codes.expiresAt, proofs.expiresAt, sessions.expiresAt, throttles.resetsAt, givenAnswers.expiresAt]

/** Deletes what has run out. It is refused by the clock already, but holds addresses of people who never joined. */
export const sweepExpired: Task = {
  name: 'sweeping codes and sessions',
  everyMs: 600_000,
  due({ clock }) {
    const expired = EXPIRIES.map((expiry) => sql`select from ${expiry.table} where ${lte(expiry, clock())}`)
    return sql.join(expired, sql` union all `)
  },
  async run({ db, clock }) {
    for (const expiry of EXPIRIES) await db.delete(expiry.table).where(lte(expiry, clock()))
  },
}
