import { and, desc, eq, isNull, lt, lte, or } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { inBatches, type Paging, pageOf } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { FAILURES_PATH } from '#rules/paths.ts'
import { users } from '../accounts/index.ts'
import { type AddressedNews, type News, queueAlerts } from './alerts.ts'
import { alertChoices, notifications } from './tables.ts'

export function notify(ctx: Context, tx: Tx, to: Id<'user'>[], news: News): Promise<void> {
  const addressed = to.map((userId) => ({ ...news, userId }))
  return notifyEach(ctx, tx, addressed)
}

/** Stores each for its own reader, and has their open pages reload once `tx` commits. */
export async function notifyEach(ctx: Context, tx: Tx, news: AddressedNews[]): Promise<void> {
  const createdAt = ctx.clock()
  for (const batch of inBatches(news)) {
    await tx.insert(notifications).values(batch.map((item) => ({ ...item, createdAt })))
    await queueAlerts(ctx, tx, batch)
  }
  await ctx.events.publish(tx, 'notifications', [...new Set(news.map(({ userId }) => userId))])
}

export async function alertOperators(ctx: Context, tx: Tx, subject: string, text: string): Promise<void> {
  const operators = await tx.select({ userId: users.id }).from(users).where(eq(users.isOperator, true))
  await notifyEach(
    ctx,
    tx,
    operators.map((to) => ({ ...to, kind: 'site', subject, text, path: FAILURES_PATH })),
  )
}

const unreadOf = (userId: Id<'user'>) => and(eq(notifications.userId, userId), isNull(notifications.readAt))

export async function notificationsOf(db: Db, userId: Id<'user'>, { limit, cursor }: Paging) {
  const found = await db
    .select()
    .from(notifications)
    .where(and(eq(notifications.userId, userId), cursor ? lt(notifications.id, cursor) : undefined))
    .orderBy(desc(notifications.id))
    .limit(limit + 1)
  const { rows, nextCursor } = pageOf(found, limit, (last) => last.id)
  const unread = await db.$count(notifications, unreadOf(userId))
  return { notifications: rows.map((row) => ({ ...row, _id: String(row.id) })), unread, nextCursor }
}

/** Only as far as the reader has seen, so that one which has just come stays unread. */
export function markRead(ctx: Context, userId: Id<'user'>, upTo: number): Promise<void> {
  return ctx.db.transact(async (tx) => {
    await tx
      .update(notifications)
      .set({ readAt: ctx.clock() })
      .where(and(unreadOf(userId), lte(notifications.id, upTo)))
    await ctx.events.publish(tx, 'notifications', [userId])
  })
}

export async function eraseNotifications(db: Db, userId: Id<'user'>): Promise<void> {
  await db.delete(alertChoices).where(eq(alertChoices.userId, userId))
  await db.delete(notifications).where(or(eq(notifications.userId, userId), eq(notifications.aboutId, userId)))
}
