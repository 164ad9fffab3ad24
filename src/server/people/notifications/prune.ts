import { inArray, lt } from 'drizzle-orm'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Task } from '#platform/scheduler.ts'
import { notifications } from './tables.ts'

const KEPT_DAYS = 90
const BATCH = 2000

/** Ids rise with time, so the oldest are at the start of the primary key, and the date needs no index of its own. */
function oldBatch({ db, clock }: Context) {
  const { id, createdAt } = notifications
  const first = db.select({ id, createdAt }).from(notifications).orderBy(id).limit(BATCH).as('first')
  const keptSince = secondsAfter(clock(), -KEPT_DAYS * 86_400)
  return db.select({ id: first.id }).from(first).where(lt(first.createdAt, keptSince))
}

/** Deletes old notifications, read or not. */
export const pruneNotifications: Task = {
  name: 'pruning notifications',
  everyMs: 600_000,
  due: oldBatch,
  async run(ctx) {
    const pruned = await ctx.db
      .delete(notifications)
      .where(inArray(notifications.id, oldBatch(ctx)))
      .returning({ id: notifications.id })
    // A short rest between batches leaves the database to others, however long the backlog is.
    return pruned.length > 0 ? { restMs: 100 } : undefined
  },
}
