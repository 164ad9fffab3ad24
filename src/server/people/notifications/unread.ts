import { and, count, isNull } from 'drizzle-orm'
import { oncePerSite } from '#platform/context.ts'
import { inList, prepared } from '#platform/db/prepared.ts'
import { batchedReads } from '#platform/share-read.ts'
import type { Id } from '#rules/ids.ts'
import { notifications } from './tables.ts'

const countUnread = prepared('unread', (db) =>
  db
    .select({ userId: notifications.userId, unread: count() })
    .from(notifications)
    .where(and(inList(notifications.userId, 'userIds'), isNull(notifications.readAt)))
    .groupBy(notifications.userId),
)

/** A lobby is alerted together, and so asks together. Gives nothing for a player who has read them all. */
export const unreadCounter = oncePerSite((ctx) =>
  batchedReads(ctx, 'unread', async (userIds: Id<'user'>[]) => {
    const rows = await countUnread(ctx.db, { userIds })
    return new Map(rows.map((row) => [row.userId, row.unread]))
  }),
)
