import { and, eq } from 'drizzle-orm'
import { approveEntries, entries, offerAndCountFreeSeats, stillEntered } from '#hosting/entries/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { msg, type Words } from '#rules/messages.ts'
import { statusAt } from '#rules/status.ts'
import { changesAny, type Revision } from './revision.ts'

/** A longer move may be a slip, which the dates would hide, since they are written without their year. */
const LIKELY_DAYS = 60

/** Passes new seats on to the waiting list, and approves those who waited for an approval that is no longer needed. */
export async function followWithEntries(ctx: Context, tx: Tx, revision: Revision): Promise<Words[]> {
  const { before, after, changed } = revision
  const ofTournament = eq(entries.tournamentId, after.id)
  const consequences = [...describeStatus(revision, ctx.clock())]

  // A line that stood still for want of an approval moves once its fee is gone.
  if (changesAny(revision, 'slots', 'wildCardSlots', 'entryFee', 'wildCardFee')) {
    const countWaiting = () => tx.$count(entries, and(ofTournament, eq(entries.status, 'waitlisted')))
    const waitedBefore = await countWaiting()
    await offerAndCountFreeSeats(ctx, tx, after)
    const offered = waitedBefore - (await countWaiting())
    if (offered > 0)
      consequences.push(
        msg('A slot is offered to {offered, plural, one {# entry} other {# entries}} on the waiting list', { offered }),
      )
  }
  if (before.drawnAt && after.slots > before.slots) {
    consequences.push(msg('The groups stay as drawn. A late team can be added to any that has a free slot'))
  }

  if (before.needsApproval && !after.needsApproval) {
    const approved = await approveEntries({ ...ctx, db: tx }, after.id)
    if (approved > 0)
      consequences.push(
        msg('This approves {approved, plural, one {# entry} other {# entries}} still awaiting approval', { approved }),
      )
  }

  const asksOtherwise = changesAny(revision, 'questions', 'emailDomains', 'entryCode', 'typedLineups', 'tierIds')
  if (asksOtherwise || (changed.has('needsApproval') && after.needsApproval)) {
    const entered = await tx.$count(entries, and(ofTournament, stillEntered))
    if (entered > 0)
      consequences.push(msg('Those who have entered keep their places and answers, and are asked nothing new'))
  }
  if (changed.has('name')) consequences.push(msg('Its link stays the same'))
  return consequences
}

function* describeStatus({ before, after, changed }: Revision, now: Date): Generator<Words> {
  const wasOpen = statusAt(before, now) === 'registration'
  const isOpen = statusAt(after, now) === 'registration'
  if (isOpen && !wasOpen) yield msg('Registration opens at once')
  if (wasOpen && !isOpen) yield msg('Registration closes at once. Those who have entered stay')
  if (changed.has('startsAt') && after.startsAt < now) yield msg('The new start is in the past')
  const daysMoved = Math.round(Math.abs(after.startsAt.getTime() - before.startsAt.getTime()) / 86_400_000)
  if (daysMoved > LIKELY_DAYS)
    yield msg('The start moves by {daysMoved, plural, one {# day} other {# days}}, so check its month and its year', {
      daysMoved,
    })
}
