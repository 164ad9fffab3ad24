import { createHash } from 'node:crypto'
import { eq, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { arrayOf } from '#platform/db/rows.ts'
import type { Job } from '#platform/jobs.ts'
import type { Mail } from '#platform/mail.ts'
import { sameSecret } from '#platform/secrets.ts'
import { wants } from '#rules/alerts.ts'
import type { Id } from '#rules/ids.ts'
import { isMailList, type MailList, whatHasStopped } from '#rules/mail-lists.ts'
import { joined, msg } from '#rules/messages.ts'
import { ALERTS_PATH } from '#rules/paths.ts'
import { findUser, lockUser, users } from '../accounts/index.ts'
import { notify } from './notifications.ts'
import { saveAlertChoice } from './settings.ts'
import { alertChoices, unsubscribedAddresses } from './tables.ts'

/** One reader's place on one list. The reader is an address's digest, or an account. */
type Subscription =
  { list: 'organizers'; reader: string } | { list: Exclude<MailList, 'organizers'>; reader: Id<'user'> }

/** Without a key, so that an address stays unsubscribed when the site's secret changes. */
const digestOf = (address: string) => createHash('sha256').update(address.toLowerCase()).digest('hex')

const withDigest = (digest: string) => eq(unsubscribedAddresses.addressDigest, digest)

async function emailOf(db: Db, userId: Id<'user'>): Promise<string | null> {
  const [user] = await db.select({ email: users.email }).from(users).where(eq(users.id, userId))
  return user?.email ?? null
}

/** It never expires, since an old mail must still stop the new ones. */
function codeOf(ctx: Context, list: MailList, reader: string): string {
  const signature = ctx.secrets.digest('unsubscribe', `${list} ${reader}`)
  return `${list}.${reader}.${signature.slice(0, 24)}`
}

async function readCode(ctx: Context, code: string): Promise<Subscription> {
  const [list = '', reader = ''] = code.split('.')
  const isOurs = isMailList(list) && sameSecret(code, codeOf(ctx, list, reader))
  if (!isOurs) throw new Refusal('unsubscribe_link_dead')
  if (list === 'organizers') return { list, reader }
  const userId = reader as Id<'user'>
  const email = await emailOf(ctx.db, userId)
  if (!email) throw new Refusal('unsubscribe_link_dead')
  return { list, reader: userId }
}

async function isUnsubscribed(db: Db, { list, reader }: Subscription): Promise<boolean> {
  if (list === 'organizers') {
    const found = await db.$count(unsubscribedAddresses, withDigest(reader))
    return found > 0
  }
  const [saved] = await db.select().from(alertChoices).where(eq(alertChoices.userId, reader))
  return !wants(saved?.choices ?? null, list, 'mail')
}

export async function describeSubscription(ctx: Context, code: string) {
  const subscription = await readCode(ctx, code)
  const unsubscribed = await isUnsubscribed(ctx.db, subscription)
  return { list: subscription.list, unsubscribed }
}

export async function unsubscribe(ctx: Context, code: string): Promise<void> {
  const { list, reader } = await readCode(ctx, code)
  if (list === 'organizers') {
    await ctx.db.insert(unsubscribedAddresses).values({ addressDigest: reader }).onConflictDoNothing()
    return
  }
  await ctx.db.transact(async (tx) => {
    await lockUser(tx, reader)
    if (await isUnsubscribed(tx, { list, reader })) return
    await saveAlertChoice(tx, reader, list, { mail: false })
    // A mail app's own button shows none of our words, and whoever was forwarded the mail can press it too.
    const text = joined([msg('You have unsubscribed.'), whatHasStopped(list), msg('Turn it on again under Alerts')])
    await notify(ctx, tx, [reader], { kind: 'site', text, path: ALERTS_PATH })
  })
}

export async function subscribeAgain(ctx: Context, code: string): Promise<void> {
  const { list, reader } = await readCode(ctx, code)
  if (list === 'organizers') await ctx.db.delete(unsubscribedAddresses).where(withDigest(reader))
  else await saveAlertChoice(ctx.db, reader, list, { mail: true })
}

/** The code of an account's email, while that gets no mail from organizers. So its owner needs no old mail to undo it. */
export async function ownUnsubscribeCode(ctx: Context, userId: Id<'user'>): Promise<string | null> {
  const email = await emailOf(ctx.db, userId)
  if (!email) return null
  const reader = digestOf(email)
  const isStopped = await isUnsubscribed(ctx.db, { list: 'organizers', reader })
  return isStopped ? codeOf(ctx, 'organizers', reader) : null
}

/** Those of the addresses, as they were given, that want no mail from organizers. */
export async function unsubscribedAmong(db: Db, addresses: (string | null)[]): Promise<Set<string | null>> {
  const asked = addresses.flatMap((address) => (address ? [{ address, digest: digestOf(address) }] : []))
  if (asked.length === 0) return new Set()
  const found = await db
    .select()
    .from(unsubscribedAddresses)
    .where(sql`${unsubscribedAddresses.addressDigest} = any(${arrayOf(asked, 'digest')}::text[])`)
  const digests = new Set(found.map(({ addressDigest }) => addressDigest))
  return new Set(asked.filter(({ digest }) => digests.has(digest)).map(({ address }) => address))
}

/** Nothing for an alert whose account is gone. */
async function subscriptionOf(db: Db, list: MailList, address: string): Promise<Subscription | undefined> {
  if (list === 'organizers') return { list, reader: digestOf(address) }
  const user = await findUser(db, address)
  return user && { list, reader: user.id }
}

/** The same kind of job, which asks as each mail of a list leaves whether it is still wanted, and gives it its code. */
export function unlessUnsubscribed(job: Job<Mail>): Job<Mail> {
  return {
    ...job,
    async run(ctx, mail, jobId) {
      if (!mail.list) return job.run(ctx, mail, jobId)
      const subscription = await subscriptionOf(ctx.db, mail.list, mail.to)
      if (!subscription || (await isUnsubscribed(ctx.db, subscription))) return
      const unsubscribeCode = codeOf(ctx, subscription.list, subscription.reader)
      await job.run(ctx, { ...mail, unsubscribeCode }, jobId)
    },
  }
}
