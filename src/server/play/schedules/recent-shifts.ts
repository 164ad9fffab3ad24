import { and, eq, getTableColumns, gt, lte } from 'drizzle-orm'
import { staffName } from '#hosting/organizations/index.ts'
import { type Caller, users } from '#people/accounts/index.ts'
import { secondsAfter } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import type { Words } from '#rules/messages.ts'
import { shifts } from './tables.ts'

/** Within this, a second shift of a match is more likely for the same delay than for a new one. */
const REPEAT_SECONDS = 5 * 60

export type Shift = typeof shifts.$inferSelect & { by: Words }

/** The last shift of each match that has just been moved. */
export async function recentShifts(db: Db, stageId: Id<'stage'>, now: Date): Promise<Map<Id<'match'>, Shift>> {
  const rows = await db
    .select({ shift: getTableColumns(shifts), user: users })
    .from(shifts)
    .innerJoin(users, eq(users.id, shifts.userId))
    .where(and(eq(shifts.stageId, stageId), gt(shifts.createdAt, secondsAfter(now, -REPEAT_SECONDS))))
    .orderBy(shifts.id)
  const byMatch = new Map<Id<'match'>, Shift>()
  for (const { shift, user } of rows) {
    const named = { ...shift, by: staffName(user) }
    for (const matchId of shift.matchIds) byMatch.set(matchId, named)
  }
  return byMatch
}

export async function recordShift(tx: Tx, shift: typeof shifts.$inferInsert): Promise<void> {
  const old = lte(shifts.createdAt, secondsAfter(shift.createdAt, -REPEAT_SECONDS))
  await tx.delete(shifts).where(and(eq(shifts.stageId, shift.stageId), old))
  await tx.insert(shifts).values(shift)
}

/**
 * Whether a match that `earlier` has just moved stays where it is. A call with `after` says which shifts it adds to.
 * One without comes from a program, which may shift twice on purpose, and may log in anew each time. So it is a repeat
 * only of the same minutes from someone else: another account, or another device that was signed in at the time.
 */
export function holdsBack(earlier: Shift, caller: Caller, { minutes, after }: { minutes: number; after?: number }) {
  if (after !== undefined) return earlier.id > after
  const otherDevice = earlier.sessionId !== caller.sessionId && caller.signedInAt < earlier.createdAt
  return earlier.minutes === minutes && (earlier.userId !== caller.userId || otherDevice)
}
