import { and, eq, gt, inArray, not, or, type SQL } from 'drizzle-orm'
import { discordStateOf, dropPosts, queueAmendment, queueOpening } from '#hosting/discord/index.ts'
import { ENTRY_FILTERS, entries, entriesWhere, notifyEntrants } from '#hosting/entries/index.ts'
import { recordAmendment } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { slots } from '#play/groups/index.ts'
import { detailsPath } from '#rules/paths.ts'
import { isDrawn } from '#rules/stages.ts'
import { statusAt } from '#rules/status.ts'
import { counted, localTime } from '#rules/words.ts'
import { changesRules } from './describe.ts'
import type { RefundOffer } from './follow-refunds.ts'
import { changesAny, type Revision } from './revision.ts'

export interface Outcome {
  publicChanges: string[]
  privateChanges: string[]
  consequences: string[]
  offer?: RefundOffer
}

/** A condition on `entries`: those that have a seat or wait for one, but for those that an earlier stage put out. */
function stillConcerned(tx: Tx, { after, stagesBefore }: Revision): SQL | undefined {
  const inOrWaiting = and(
    eq(entries.tournamentId, after.id),
    inArray(entries.status, ['confirmed', 'held', 'waitlisted']),
  )
  const current = stagesBefore.findLast(isDrawn)
  if (!current || current.position === 1) return inOrWaiting
  const playsOn = or(eq(slots.stageId, current.id), gt(slots.advancedTo, current.position))
  const goingOn = tx
    .select({ id: slots.entryId })
    .from(slots)
    .where(and(eq(slots.tournamentId, after.id), playsOn))
  return and(inOrWaiting, or(inArray(entries.id, goingOn), gt(entries.entersAt, current.position)))
}

/** Lists the changes on the page, tells the entrants, and posts to Discord. */
export async function announce(ctx: Context, tx: Tx, revision: Revision, { publicChanges, offer }: Outcome) {
  const { before, after } = revision
  if (publicChanges.length === 0) return
  const offerEnds = offer && localTime(offer.until, after.timeZone)
  const listed = offer
    ? [
        ...publicChanges,
        `Entries that paid before the change may withdraw in full until ${offerEnds}, unless they play`,
      ]
    : publicChanges
  const amendmentId = await recordAmendment(tx, after.id, listed, ctx.clock())
  await queueAmendment(ctx, tx, after, amendmentId)

  // A mail is for what could cost them their place, or change their mind.
  const isWorthAMail = changesRules(revision) || changesAny(revision, 'startsAt', 'checkInOpens', 'checkInCloses')
  const text = `${before.name} has changed. ${publicChanges.join('. ')}`
  const withOffer = `${text}. If that does not suit you, withdraw by ${offerEnds}, before you play, to get all of your fee back`
  const entrants = await entriesWhere(tx, after.id, stillConcerned(tx, revision))
  await notifyEntrants(ctx, tx, entrants, ({ id }) => ({
    kind: 'schedule',
    subject: isWorthAMail ? `${before.name} has changed` : undefined,
    text: offer?.entryIds.has(id) ? withOffer : text,
    path: detailsPath(after.id),
  }))
}

/** Whom `announce` would reach. */
export async function describeAudience(tx: Tx, revision: Revision, { publicChanges }: Outcome): Promise<string[]> {
  const { after } = revision
  if (publicChanges.length === 0) return ['Nobody is told of this']
  const entrants = stillConcerned(tx, revision)
  const told = await tx.$count(entries, and(entrants, not(ENTRY_FILTERS.invited)))
  const invited = await tx.$count(entries, and(entrants, ENTRY_FILTERS.invited))
  const discord = await discordStateOf(tx, after.organizationId)
  const sentences = ['The public page lists the changes']
  if (told > 0) sentences.push(`We tell ${counted(told, 'entry', 'entries')}`)
  if (invited > 0) sentences.push(`${counted(invited, 'invited team')} can read the changes by pass link`)
  if (!after.unlisted && (discord === 'on' || discord === 'failing'))
    sentences.push('The changes are posted to your Discord')
  return sentences
}

/** Discord hears that slots are open when they now open, and nothing more of a tournament that is now unlisted. */
export async function followWithOpening(ctx: Context, tx: Tx, { before, after, changed }: Revision): Promise<void> {
  if (after.unlisted) return dropPosts(tx, after)
  const status = statusAt(after, ctx.clock())
  const opensLater = status === 'upcoming' && (before.unlisted || changed.has('registrationOpensAt'))
  const opensNow = status === 'registration' && (before.unlisted || statusAt(before, ctx.clock()) !== 'registration')
  if (opensLater || opensNow) await queueOpening(ctx, tx, after)
}
