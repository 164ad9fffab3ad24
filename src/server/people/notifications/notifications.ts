import { and, desc, eq, getTableColumns, isNull, lt, lte, or, type SQL, sql } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { OrPlaceholder } from '#platform/db/prepared.ts'
import { arrayOf, inBatches, type Paging, pageOf } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import type { Words } from '#rules/messages.ts'
import { FAILURES_PATH } from '#rules/paths.ts'
import { inEnglish } from '#rules/reader.ts'
import { users } from '../accounts/index.ts'
import { type AddressedNews, type News, queueAlerts } from './alerts.ts'
import { alertChoices, notifications } from './tables.ts'

/** Bounds the memory of one statement, which has the same few parameters for any number. */
const STORED_AT_ONCE = 5000

/** News of play. The tournament's own changes tell pages what to reload, so these change nothing but the bell. */
const BELL_ONLY: ReadonlySet<News['kind']> = new Set(['room', 'result', 'announcement', 'schedule'])

export function notify(ctx: Context, tx: Tx, to: Id<'user'>[], news: News): Promise<void> {
  const addressed = to.map((userId) => ({ ...news, userId }))
  return notifyEach(ctx, tx, addressed)
}

/** Stores each for its own reader, and has their open pages reload once `tx` commits. */
export async function notifyEach(ctx: Context, tx: Tx, news: AddressedNews[]): Promise<void> {
  for (const batch of inBatches(news, STORED_AT_ONCE)) {
    await store(ctx, tx, batch)
    await queueAlerts(ctx, tx, batch)
  }
  const reloading = readersOf(news.filter(({ kind }) => !BELL_ONLY.has(kind)))
  const onlyAlerted = readersOf(news.filter(({ userId }) => !reloading.has(userId)))
  if (reloading.size > 0) await ctx.events.publish(tx, 'notifications', [...reloading])
  if (onlyAlerted.size > 0) await ctx.events.publish(tx, 'alerts', [...onlyAlerted])
}

/** PostgreSQL refuses JSON with half of a surrogate pair, which text that was cut short can end in. */
const wellFormed = (_name: string, value: unknown) =>
  typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\ufffd') : value

/** Thousands of readers can share one text, which is then worded and sent to the database once. */
async function store(ctx: Context, tx: Tx, news: AddressedNews[]): Promise<void> {
  const distinct = [...new Set(news.map(({ text }) => text))]
  const english = distinct.map(inEnglish)
  const words = distinct.map((text) => (typeof text === 'string' ? null : JSON.stringify(text, wellFormed)))
  const numbers = new Map(distinct.map((text, index) => [text, index + 1]))
  const textNumbers = news.map(({ text }) => numbers.get(text))
  await tx.execute(sql`
    insert into ${notifications} (user_id, kind, text, words, path, about_id, created_at)
    select user_id, kind, text, words, path, about_id, ${ctx.clock().toISOString()}::timestamptz
    from unnest(
      ${arrayOf(news, 'userId')}::uuid[], ${arrayOf(news, 'kind')}::text[], ${arrayOf(news, 'path')}::text[],
      ${arrayOf(news, 'aboutId')}::uuid[], ${sql.param(textNumbers)}::bigint[]
    ) with ordinality as news (user_id, kind, path, about_id, text_number, position)
    join unnest(${sql.param(english)}::text[], ${sql.param(words)}::jsonb[])
      with ordinality as texts (text, words, text_number) using (text_number)
    order by position`)
}

const readersOf = (news: AddressedNews[]) => new Set(news.map(({ userId }) => userId))

export async function alertOperators(
  ctx: Context,
  tx: Tx,
  subject: Words,
  text: Words,
  path = FAILURES_PATH,
): Promise<void> {
  const operators = await tx.select({ userId: users.id }).from(users).where(eq(users.isOperator, true))
  await notifyEach(
    ctx,
    tx,
    operators.map((to) => ({ ...to, kind: 'site', subject, text, path })),
  )
}

const unreadOf = (userId: OrPlaceholder<Id<'user'>>) =>
  and(eq(notifications.userId, userId), isNull(notifications.readAt))

/** For the fields of another query. */
export const unreadCount = (userId: OrPlaceholder<Id<'user'>>): SQL<number> =>
  sql`(select count(*) from ${notifications} where ${unreadOf(userId)})`.mapWith(Number)

export async function notificationsOf(db: Db, userId: Id<'user'>, { limit, cursor }: Paging) {
  const found = await db
    .select({ ...getTableColumns(notifications), unread: unreadCount(userId) })
    .from(notifications)
    .where(and(eq(notifications.userId, userId), cursor ? lt(notifications.id, cursor) : undefined))
    .orderBy(desc(notifications.id))
    .limit(limit + 1)
  const { rows, nextCursor } = pageOf(found, limit, (last) => last.id)
  // A page past the end has no row to carry the count.
  const unread = found[0]?.unread ?? (cursor ? await db.$count(notifications, unreadOf(userId)) : 0)
  const listed = rows.map(({ words, ...row }) => ({ ...row, _id: String(row.id), text: words ?? row.text }))
  return { notifications: listed, unread, nextCursor }
}

/** Only as far as the reader has seen, so that one which has just come stays unread. */
export function markRead(ctx: Context, userId: Id<'user'>, upTo: number): Promise<void> {
  return ctx.db.transact(async (tx) => {
    await tx
      .update(notifications)
      .set({ readAt: ctx.clock() })
      .where(and(unreadOf(userId), lte(notifications.id, upTo)))
    await ctx.events.publish(tx, 'alerts', [userId])
  })
}

export async function eraseNotifications(db: Db, userId: Id<'user'>): Promise<void> {
  await db.delete(alertChoices).where(eq(alertChoices.userId, userId))
  await db.delete(notifications).where(or(eq(notifications.userId, userId), eq(notifications.aboutId, userId)))
}
