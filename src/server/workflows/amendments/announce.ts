import { and, not } from 'drizzle-orm'
import { discordStateOf, dropPosts, queueAmendment, queueOpening } from '#hosting/discord/index.ts'
import { ENTRY_FILTERS, entries, entriesWhere, notifyEntrants } from '#hosting/entries/index.ts'
import { recordAmendment } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { msg, timeOf, type Words } from '#rules/messages.ts'
import { detailsPath } from '#rules/paths.ts'
import { sentences } from '#rules/sentences.ts'
import { statusAt } from '#rules/status.ts'
import { stillConcerned } from './concerned.ts'
import { changesRules } from './describe.ts'
import type { RefundOffer } from './follow-refunds.ts'
import { describeInvitedMail, mailInvited } from './mail-invited.ts'
import { changesAny, type Revision } from './revision.ts'

export interface Outcome {
  publicChanges: Words[]
  privateChanges: Words[]
  consequences: Words[]
  offer?: RefundOffer
}

/** Lists the changes on the page, tells the entrants, and posts to Discord. */
export async function announce(ctx: Context, tx: Tx, revision: Revision, { publicChanges, offer }: Outcome) {
  const { before, after } = revision
  if (publicChanges.length === 0) return
  const offerEnds = offer ? timeOf(offer.until, after.timeZone) : ''
  const listed = offer ? [...publicChanges, offer.sentence] : publicChanges
  const amendmentId = await recordAmendment(tx, after.id, listed, ctx.clock())
  await queueAmendment(ctx, tx, after, amendmentId)

  // A mail is for what could cost them their place, or change their mind.
  const isWorthAMail = changesRules(revision) || changesAny(revision, 'startsAt', 'checkInOpens', 'checkInCloses')
  const subject = msg('{tournament} has changed', { tournament: before.name })
  const text = sentences([subject, ...publicChanges])
  const withOffer = sentences([
    text,
    msg('If that does not suit you, withdraw by {time}, before you play, to get all of your fee back', {
      time: offerEnds,
    }),
  ])
  const entrants = await entriesWhere(tx, after.id, stillConcerned(tx, revision))
  await notifyEntrants(ctx, tx, entrants, ({ id }) => ({
    kind: 'schedule',
    subject: isWorthAMail ? subject : undefined,
    text: offer?.entryIds.has(id) ? withOffer : text,
    path: detailsPath(after.id),
  }))
  await mailInvited(ctx, tx, revision, text)
}

/** Whom `announce` would reach. */
export async function describeAudience(
  ctx: Context,
  tx: Tx,
  revision: Revision,
  { publicChanges }: Outcome,
): Promise<Words[]> {
  const { after } = revision
  if (publicChanges.length === 0) return [msg('Nobody is told of this')]
  const entrants = stillConcerned(tx, revision)
  const told = await tx.$count(entries, and(entrants, not(ENTRY_FILTERS.invited)))
  const invited = await tx.$count(entries, and(entrants, ENTRY_FILTERS.invited))
  const { discord } = await discordStateOf(tx, after.organizationId)
  const audience: Words[] = [msg('The public page lists the changes')]
  if (told > 0) audience.push(msg('We tell {told, plural, one {# entry} other {# entries}}', { told }))
  if (invited > 0)
    audience.push(
      msg('{invited, plural, one {# invited team} other {# invited teams}} can read the changes by pass link', {
        invited,
      }),
    )
  audience.push(...(await describeInvitedMail(ctx, tx, revision)))
  if (!after.unlisted && (discord === 'on' || discord === 'failing'))
    audience.push(msg('The changes are posted to your Discord'))
  return audience
}

/** Discord hears that slots are open when they now open, and nothing more of a tournament that is now unlisted. */
export async function followWithOpening(ctx: Context, tx: Tx, { before, after, changed }: Revision): Promise<void> {
  if (after.unlisted) return dropPosts(tx, after)
  const status = statusAt(after, ctx.clock())
  const opensLater = status === 'upcoming' && (before.unlisted || changed.has('registrationOpensAt'))
  const opensNow = status === 'registration' && (before.unlisted || statusAt(before, ctx.clock()) !== 'registration')
  if (opensLater || opensNow) await queueOpening(ctx, tx, after)
}
