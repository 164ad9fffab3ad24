import { and, count, gt, inArray, isNull, lt, or } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { entries, findByToken, nameContains, passesToSend, withPassToSend } from '#hosting/entries/index.ts'
import { logChange, personBehind } from '#hosting/organizations/index.ts'
import { lockRunningTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { unsubscribedAmong } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { groupBy, howMany, inBatches, onlyRow, pageOf } from '#platform/db/rows.ts'
import { type Mail, sendPassMail } from '#platform/mail.ts'
import { countAttempt, throttle } from '#platform/throttle/throttle.ts'
import type { Id } from '#rules/ids.ts'
import { joined, msg } from '#rules/messages.ts'
import { MAIL_AGAIN_MINUTES, passMessage } from '#rules/passes.ts'
import { passPath } from '#rules/paths.ts'
import { inEnglish } from '#rules/reader.ts'
import { entryOfPass, withSamePass } from './passes.ts'

// Staff type these addresses, so nobody has agreed to this mail. A mailing sends one to each address, whatever the number
// of its teams, and both limits hold for the organization and for the admin.
const MAILINGS = { name: 'pass-mailings', most: 20, seconds: 86_400 }
const MAILS = { name: 'pass-mails', most: 5000, seconds: 86_400 }
const MOST_IN_A_MAILING = 2500

const PASS_TOKENS = new RegExp(`(?<=${passPath('')})[0-9a-f]{56}`, 'g')

const FILTERS = { not_sent: isNull(entries.passSentAt), not_opened: isNull(entries.passOpenedAt) }

type PassToSend = Awaited<ReturnType<typeof passesToSend>>[number]

async function markUnsubscribed(db: Db, passes: PassToSend[]) {
  const addresses = passes.map(({ email }) => email)
  const unsubscribed = await unsubscribedAmong(db, addresses)
  return passes.map((pass) => ({ ...pass, unsubscribed: unsubscribed.has(pass.email) }))
}

export async function listPasses(
  ctx: Context,
  id: Id<'tournament'>,
  { only, search, limit, cursor = 0 }: Parsed<'GET /tournaments/:id/passes', 'query'>,
) {
  const { db } = ctx
  const asked = and(only && FILTERS[only], search ? nameContains(search) : undefined, gt(entries.sequence, cursor))
  const found = await passesToSend(ctx, db, id, asked, limit + 1)
  const { rows, nextCursor } = pageOf(found, limit, (last) => last.sequence)
  const counts = await db
    .select({ all: count(), notSent: howMany(FILTERS.not_sent), notOpened: howMany(FILTERS.not_opened) })
    .from(entries)
    .where(withPassToSend(id))
  const passes = await markUnsubscribed(db, rows)
  return { passes, counts: onlyRow(counts), nextCursor }
}

/** It takes the token, so that sending a link which has since been replaced is refused, and not noted. */
export async function markSent(ctx: Context, id: Id<'entry'>, token: string): Promise<void> {
  const entry = await entryOfPass(ctx, ctx.db, token).catch((error) => {
    throw error instanceof Refusal && error.code === 'pass_unknown' ? new Refusal('pass_replaced') : error
  })
  if (entry.id !== id) throw new Refusal('pass_replaced')
  await ctx.db.update(entries).set({ passSentAt: ctx.clock() }).where(withSamePass(entry))
}

/** Those never sent, and with `again` those that were sent a while ago and are still unopened. */
async function dueForMail(ctx: Context, db: Db, id: Id<'tournament'>, again: boolean) {
  const longEnoughAgo = secondsAfter(ctx.clock(), -60 * MAIL_AGAIN_MINUTES)
  const unanswered = and(FILTERS.not_opened, lt(entries.passSentAt, longEnoughAgo))
  const found = await passesToSend(ctx, db, id, or(FILTERS.not_sent, again ? unanswered : undefined))
  const marked = await markUnsubscribed(db, found)
  const due: PassToSend[] = marked.filter((pass) => !pass.unsubscribed)
  return { due, unsubscribed: marked.length - due.length }
}

export async function previewMailing(ctx: Context, id: Id<'tournament'>) {
  const { due, unsubscribed } = await dueForMail(ctx, ctx.db, id, true)
  const notSent = due.filter(({ sentAt }) => !sentAt)
  const mailable = notSent.filter(({ email }) => email).length
  const again = due.filter(({ sentAt, email }) => sentAt && email).length
  return { notSent: mailable, again, withoutEmail: notSent.length - mailable, unsubscribed }
}

function mailOf(to: string, [first, ...others]: [PassToSend, ...PassToSend[]], tournament: Tournament): Mail {
  const subject = msg('Your pass for {tournament}', { tournament: tournament.name })
  const list = 'organizers'
  if (others.length === 0) {
    return { to, list, subject, text: passMessage(first.name, tournament), path: passPath(first.token) }
  }
  const opening = tournament.headToHead
    ? msg(
        "Here are the passes of your teams for {tournament}. Each shows a team's duels and their lobby codes. Share it only with that team.",
        { tournament: tournament.name },
      )
    : msg(
        "Here are the passes of your teams for {tournament}. Each shows a team's slot, matches and rooms. Share it only with that team.",
        { tournament: tournament.name },
      )
  const links = [first, ...others].map(({ name, url }) => `${name}: ${url}`)
  return { to, list, subject, text: joined([opening, ...links], '\n\n') }
}

/** Whether a mail has passes, and each has been replaced. One that still has a good pass has to go out. */
export async function carriesOnlyReplacedPasses(ctx: Context, { text, path = '' }: Mail): Promise<boolean> {
  const tokens = `${inEnglish(text)} ${path}`.match(PASS_TOKENS) ?? []
  for (const token of tokens) {
    if (await findByToken(ctx, ctx.db, 'pass', token)) return false
  }
  return tokens.length > 0
}

async function throttleMailing(ctx: Context, tx: Tx, tournament: Tournament, mails: number): Promise<void> {
  const now = ctx.clock()
  const personId = await personBehind(tx, ctx.actorId)
  for (const sender of [tournament.organizationId, personId]) {
    if (!sender) continue
    await throttle(tx, MAILINGS, sender, now)
    const waitMs = await countAttempt(tx, MAILS, sender, now, mails)
    if (waitMs) throw new Refusal('too_many_pass_mails', { most: MAILS.most }).retryAfter(waitMs / 1000)
  }
}

/** A pass is marked as sent in the transaction that queues its mail, so a repeat of the call finds nothing to do. */
export function mailPasses(ctx: Context, id: Id<'tournament'>, again: boolean) {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, id)
    const { due, unsubscribed } = await dueForMail(ctx, tx, id, again)
    const mailable = due.filter((pass): pass is PassToSend & { email: string } => Boolean(pass.email))
    const mailed = mailable.slice(0, MOST_IN_A_MAILING)
    const outcome = {
      mailed: mailed.length,
      left: mailable.length - mailed.length,
      withoutEmail: due.length - mailable.length,
      unsubscribed,
    }
    if (mailed.length === 0) return outcome

    const byAddress = groupBy(mailed, ({ email }) => email.toLowerCase())
    await throttleMailing(ctx, tx, tournament, byAddress.size)
    const mails = [...byAddress].map(([to, passes]) => ({ ...mailOf(to, passes, tournament), language: ctx.language }))
    await ctx.jobs.enqueue(tx, sendPassMail, ...mails)
    for (const entryIds of inBatches(mailed.map(({ entryId }) => entryId))) {
      await tx.update(entries).set({ passSentAt: ctx.clock() }).where(inArray(entries.id, entryIds))
    }
    const line = msg('Mailed {count, plural, one {# pass} other {# passes}}', { count: mailed.length })
    await logChange(ctx, tx, tournament, line)
    return outcome
  })
}
