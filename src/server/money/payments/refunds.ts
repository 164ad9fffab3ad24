import { and, eq, inArray } from 'drizzle-orm'
import type { Tournament } from '#hosting/tournaments/index.ts'
import { notifyEach } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { receiptPath } from '#rules/paths.ts'
import { REFUND_REASONS, type RefundCause, refundWithOffer } from '#rules/terms.ts'
import { bookInLedger } from '../ledger/index.ts'
import type { Order, PaidSeat, Payment } from './queries.ts'
import { orders, payments, refunds } from './tables.ts'

/** By default the whole payment. */
type Due = { order: Order; payment: Payment; amount?: number }

/** Promises refunds, under the tournament's lock and in the transaction of their cause. The reconciler sends them. */
export async function oweRefunds(ctx: Context, tx: Tx, tournament: Tournament, cause: RefundCause, due: Due[]) {
  const now = ctx.clock()
  const owed = due.map(({ order, payment, amount = payment.amount }) => ({
    paymentId: payment.gatewayPaymentId,
    userId: order.userId,
    amount,
  }))
  for (const batch of inBatches(owed)) {
    const ids = batch.map(({ paymentId }) => paymentId)
    await tx.update(payments).set({ outcome: 'returned' }).where(inArray(payments.gatewayPaymentId, ids))
    await tx.insert(refunds).values(batch.map((refund) => ({ ...refund, cause, createdAt: now, checkAt: now })))
  }
  await bookInLedger(
    tx,
    now,
    owed.map(({ paymentId, amount }) => ({
      tournamentId: tournament.id,
      kind: 'refund_due',
      reference: paymentId,
      amount,
    })),
  )
  await notifyEach(
    ctx,
    tx,
    owed.map(({ paymentId, userId, amount }) => ({
      userId,
      kind: 'refund',
      subject: msg('{amount} is being refunded', { amount: formatMoney(amount) }),
      text: msg('{amount} for {tournament} is being refunded. {cause}', {
        amount: formatMoney(amount),
        tournament: tournament.name,
        cause: REFUND_REASONS[cause],
      }),
      path: receiptPath(paymentId),
    })),
  )
}

/** Refunds what the terms allow of each seat's payment, and keeps a payment of which nothing is due. Gives those. */
export async function refundByTerms(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  cause: RefundCause,
  seats: PaidSeat[],
  at: Date,
): Promise<PaidSeat[]> {
  const due = seats.map(({ order, payment }) => ({
    order,
    payment,
    amount: refundWithOffer(tournament, payment.amount, order.fullRefundUntil, at),
  }))
  await giveUpSeats(ctx, tx, tournament, cause, due)
  return due.filter(({ amount }) => amount === 0)
}

/** For payments whose seats are gone. Refunds the given amount of each, and keeps one of which nothing is due. */
export async function giveUpSeats(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  cause: RefundCause,
  due: Required<Due>[],
) {
  const refunded = due.filter(({ amount }) => amount > 0)
  await oweRefunds(ctx, tx, tournament, cause, refunded)
  const kept = due.filter(({ amount }) => amount === 0).map(({ payment }) => payment.gatewayPaymentId)
  for (const ids of inBatches(kept))
    await tx.update(payments).set({ outcome: 'forfeited' }).where(inArray(payments.gatewayPaymentId, ids))
}

/** For an entry that comes back: a payment that was kept when it left holds its seat again. Gives that payment. */
export async function restoreKeptPayment(tx: Tx, entryId: Id<'entry'>): Promise<Payment | undefined> {
  const itsOrder = tx.select({ id: orders.id }).from(orders).where(eq(orders.entryId, entryId))
  const [restored] = await tx
    .update(payments)
    .set({ outcome: 'seated' })
    .where(and(inArray(payments.orderId, itsOrder), eq(payments.outcome, 'forfeited')))
    .returning()
  return restored
}
