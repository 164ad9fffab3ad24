import { lte } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import { forgetOldThrottles } from '#platform/throttle/throttle.ts'
import { codes, proofs, sessions } from './tables.ts'

/** Deletes what has run out. It is refused by the clock already, but holds addresses of people who never joined. */
export async function sweepExpired({ db, clock }: Context): Promise<void> {
  for (const table of [codes, proofs, sessions]) await db.delete(table).where(lte(table.expiresAt, clock()))
  await forgetOldThrottles(db, clock())
}
