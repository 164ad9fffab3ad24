import { and, count, isNull, sql } from 'drizzle-orm'
import { oncePerSite } from '#platform/context.ts'
import { batchedReads } from '#platform/share-read.ts'
import type { Id } from '#rules/ids.ts'
import { notifications } from './tables.ts'

/** A lobby is alerted together, and so asks together. Gives nothing for a player who has read them all. */
export const unreadCounter = oncePerSite((ctx) => {
  const query = ctx.db
    .select({ userId: notifications.userId, unread: count() })
    .from(notifications)
    .where(and(sql`${notifications.userId} = any(${sql.placeholder('userIds')})`, isNull(notifications.readAt)))
    .groupBy(notifications.userId)
    .prepare('')
  return batchedReads(ctx, 'unread', async (userIds: Id<'user'>[]) => {
    const rows = await query.execute({ userIds })
    return new Map(rows.map((row) => [row.userId, row.unread]))
  })
})
