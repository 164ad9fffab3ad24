import { and, eq, inArray, isNull, type SQL, sql } from 'drizzle-orm'
import { entries } from '#hosting/entries/index.ts'
import { orders, paidSeats } from '#money/payments/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import { matches, mayHaveBeenPlayed, participants, unplayed } from '#play/matches/index.ts'
import { finishes } from '#play/results/index.ts'
import { isLargeMove, SMALL_MOVE_HOURS } from '#rules/amendments.ts'
import type { Id } from '#rules/ids.ts'
import { msg, timeOf, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { FULL_REFUND_HOURS, refundDeadline } from '#rules/terms.ts'
import { stillConcerned } from './concerned.ts'
import { changesRules } from './describe.ts'
import type { Revision, Sentences } from './revision.ts'

/** Who has paid, has not played, and may now leave with all of it. */
export interface RefundOffer {
  until: Date
  entryIds: ReadonlySet<Id<'entry'>>
  /** For the public list. */
  sentence: Words
}

/** Offers a way out to those who paid for something else. A payment that is still on its way gets the offer too. */
export async function followWithRefunds(
  ctx: Context,
  tx: Tx,
  revision: Revision,
): Promise<Sentences & { offer?: RefundOffer }> {
  const { before, after, changed } = revision
  const now = ctx.clock()
  const changes: Words[] = []
  const consequences: Words[] = []
  const ofTournament = eq(orders.tournamentId, after.id)
  const hasFee = after.entryFee + after.wildCardFee > 0
  if (changed.has('startsAt') && hasFee && after.refundPercent > 0 && !before.firstResultAt) {
    changes.push(
      msg('The usual refund for a withdrawal now ends on {time}', {
        time: timeOf(refundDeadline(after), after.timeZone),
      }),
    )
  }
  if (after.entryFee < before.entryFee) {
    const paid = await paidSeats(tx, ofTournament)
    if (paid.length > 0) consequences.push(msg('Those who have paid the higher fee get nothing back'))
  }

  if (changed.has('startsAt')) {
    const neverMoved = and(ofTournament, isNull(orders.acceptedStart))
    await tx.update(orders).set({ acceptedStart: before.startsAt }).where(neverMoved)
  }
  const concernsAll = changesRules(revision) || isLargeMove(before.startsAt, after.startsAt)
  if (!concernsAll && !changed.has('startsAt')) return { changes, consequences }
  const concerned = concernsAll ? ofTournament : and(ofTournament, acceptedFarFrom(after.startsAt))
  const stillIn = tx.select({ id: entries.id }).from(entries).where(stillConcerned(tx, revision))
  const seats = await paidSeats(tx, and(concerned, inArray(orders.entryId, stillIn)))
  const until = secondsAfter(now, FULL_REFUND_HOURS * 3600)
  await tx.update(orders).set({ fullRefundUntil: until, acceptedStart: after.startsAt }).where(concerned)

  if (seats.length === 0) return { changes, consequences }
  const played = await playedEntryIds(tx, after.id, now)
  const offered = seats.filter(({ order }) => !played.has(order.entryId))
  if (offered.length === 0) return { changes, consequences }
  const total = formatMoney(offered.reduce((sum, { payment }) => sum + payment.amount, 0))
  consequences.push(
    msg(
      '{count, plural, one {# paid entry} other {# paid entries}} may withdraw in full for {fullRefundHours} hours, or until they play: up to {total}',
      { count: offered.length, fullRefundHours: FULL_REFUND_HOURS, total },
    ),
  )
  const ends = timeOf(until, after.timeZone)
  const sentence = concernsAll
    ? msg('Entries that paid before the change may withdraw in full until {ends}, unless they play', { ends })
    : msg(
        'Entries for which the start has now moved by over {smallMoveHours} hours in all may withdraw in full until {ends}, unless they play',
        { smallMoveHours: SMALL_MOVE_HOURS, ends },
      )
  const entryIds = new Set(offered.map(({ order }) => order.entryId))
  return { changes, consequences, offer: { until, entryIds, sentence } }
}

/** A condition on `orders`: small moves have added up to a large one. */
function acceptedFarFrom(startsAt: Date): SQL {
  const earliest = secondsAfter(startsAt, -SMALL_MOVE_HOURS * 3600).toISOString()
  const latest = secondsAfter(startsAt, SMALL_MOVE_HOURS * 3600).toISOString()
  return sql`${orders.acceptedStart} not between ${earliest} and ${latest}`
}

/** As a withdrawal judges it, for a whole tournament at once: they have a result, or a match of theirs awaits one. */
async function playedEntryIds(tx: Tx, id: Id<'tournament'>, now: Date): Promise<Set<Id<'entry'>>> {
  const finished = await tx
    .selectDistinct({ entryId: finishes.entryId })
    .from(finishes)
    .innerJoin(matches, eq(matches.id, finishes.matchId))
    .where(eq(matches.tournamentId, id))
  const played = new Set(finished.map(({ entryId }) => entryId))
  const withoutResult = await tx
    .select()
    .from(matches)
    .where(and(eq(matches.tournamentId, id), unplayed))
  const underWay = withoutResult.filter((match) => mayHaveBeenPlayed(match, now)).map((match) => match.id)
  for (const matchIds of inBatches(underWay)) {
    const playing = await tx.select().from(participants).where(inArray(participants.matchId, matchIds))
    for (const { entryId } of playing) played.add(entryId)
  }
  return played
}
