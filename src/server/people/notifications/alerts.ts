import { and, eq, gt, isNotNull, or, sql } from 'drizzle-orm'
import type { PushSubscription } from 'web-push'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { arrayOf, groupBy, inBatches } from '#platform/db/rows.ts'
import type { Job } from '#platform/jobs.ts'
import { readerIn } from '#platform/languages.ts'
import { type Mail, sendAlertMail } from '#platform/mail.ts'
import { push } from '#platform/push.ts'
import { wants } from '#rules/alerts.ts'
import type { Id } from '#rules/ids.ts'
import { isMailList } from '#rules/mail-lists.ts'
import type { Words } from '#rules/messages.ts'
import { languageOf, sessions, users } from '../accounts/index.ts'
import { alertChoices, type notifications, pushSubscriptions } from './tables.ts'

export type News = Pick<typeof notifications.$inferInsert, 'kind' | 'path' | 'aboutId'> & {
  text: Words
  /** With one it also goes by mail, for what must reach someone who has closed the tab. */
  subject?: Words
  /** It is mailed whatever its reader has turned off, and so does not offer to unsubscribe. */
  isReceipt?: boolean
}

export type AddressedNews = News & { userId: Id<'user'> }

interface Push {
  sessionId: Id<'session'>
  text: string
  path: string
  /** In milliseconds. After it the alert is dropped, by us and by the push service. */
  staleAt: number
}

const FRESH_MS = { room: 1_800_000, other: 12 * 3_600_000 }

/** Queues the mails and the pushes that their readers want. */
export async function queueAlerts(ctx: Context, tx: Tx, news: AddressedNews[]): Promise<void> {
  const anyByMail = news.some(({ subject }) => subject)
  const canBeReached = or(isNotNull(pushSubscriptions.sessionId), anyByMail ? isNotNull(users.email) : undefined)
  const found = await tx
    .select({
      id: users.id,
      email: users.email,
      chosenLanguage: users.chosenLanguage,
      browserLanguage: users.browserLanguage,
      choices: alertChoices.choices,
      sessionId: pushSubscriptions.sessionId,
    })
    .from(users)
    .leftJoin(alertChoices, eq(alertChoices.userId, users.id))
    .leftJoin(pushSubscriptions, eq(pushSubscriptions.userId, users.id))
    .where(and(sql`${users.id} = any(${arrayOf(news, 'userId')}::uuid[])`, canBeReached))
  const readers = groupBy(found, ({ id }) => id)
  const mails: Mail[] = []
  const pushes: Push[] = []
  for (const { userId, kind, subject, isReceipt, path, text } of news) {
    const devices = readers.get(userId)
    if (!devices) continue
    const [{ email: to, choices }] = devices
    const language = languageOf(devices[0])
    const list = isMailList(kind) && !isReceipt ? kind : undefined
    const isMailed = isReceipt || wants(choices, kind, 'mail')
    if (to && subject && isMailed) mails.push({ to, language, subject, text, path, list })
    const staleAt = ctx.clock().getTime() + FRESH_MS[kind === 'room' ? kind : 'other']
    for (const { sessionId } of devices)
      if (sessionId && wants(choices, kind, 'push'))
        pushes.push({ sessionId, text: readerIn(language).say(text), path, staleAt })
  }
  await ctx.jobs.enqueue(tx, sendAlertMail, ...mails)
  for (const batch of inBatches(pushes)) await ctx.jobs.enqueue(tx, sendPush, ...batch)
}

export const sendPush: Job<Push> = {
  name: 'send-push',
  atOnce: 200,
  async run(ctx, { sessionId, staleAt, ...message }, id) {
    const seconds = Math.floor((staleAt - ctx.clock().getTime()) / 1000)
    if (seconds <= 0) return
    const ofSession = eq(pushSubscriptions.sessionId, sessionId)
    const [found] = await ctx.db
      .select({ sealed: pushSubscriptions.sealed })
      .from(pushSubscriptions)
      .innerJoin(sessions, eq(sessions.id, pushSubscriptions.sessionId))
      .where(and(ofSession, gt(sessions.expiresAt, ctx.clock())))
    if (!found) return
    const subscription = ctx.secrets.open<PushSubscription>('push', found.sealed)
    // With the same tag, a second delivery replaces the first on the phone.
    const outcome = await push(ctx, subscription, { ...message, tag: id }, seconds)
    if (outcome === 'gone')
      await ctx.db.delete(pushSubscriptions).where(and(ofSession, eq(pushSubscriptions.sealed, found.sealed)))
  },
}
