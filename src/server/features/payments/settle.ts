import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { GatewayPayment } from '#platform/gateway/gateway.ts'
import { formatMoney } from '#rules/money.ts'
import { tournamentPath } from '#rules/paths.ts'
import { confirmSeat } from '../entries/index.ts'
import { notify } from '../notifications/index.ts'
import { lockTournament } from '../tournaments/index.ts'
import type { Order } from './orders.ts'
import { refundPayment } from './refund.ts'
import { ledger, payments } from './tables.ts'

/** The browser's report of a payment. Its signature gets it a hearing; the gateway's word decides. */
export async function validatePayment(ctx: Context, order: Order, paymentId: string, signature: string): Promise<void> {
  const { gateway } = ctx
  const signed = gateway?.signatureMatches(order.gatewayOrderId ?? '', paymentId, signature)
  const payment = signed ? await gateway?.findPayment(paymentId) : undefined
  const outcome = payment && (await settlePayment(ctx, order, payment))
  if (outcome !== 'seated') throw new Refusal(outcome ? 'payment_refunded' : 'payment_unverified')
}

/**
 * The one step by which money becomes a seat or a refund. Whoever learns of a payment calls it, any number of times.
 * Gives nothing for a payment that is not captured money of this order.
 */
function settlePayment(ctx: Context, order: Order, payment: GatewayPayment) {
  const { id: gatewayPaymentId, amount } = payment
  const { tournamentId } = order
  return ctx.db.transact(async (tx) => {
    if (payment.orderId !== order.gatewayOrderId) return undefined
    const tournament = await lockTournament(tx, tournamentId)
    const [settled] = await tx.select().from(payments).where(eq(payments.gatewayPaymentId, gatewayPaymentId))
    if (settled) return settled.outcome
    if (payment.status !== 'captured') return undefined

    const now = ctx.clock()
    const inFull = amount === order.amount && payment.currency === 'INR'
    const seated = inFull && (await confirmSeat(ctx, tx, tournament, order.entryId))
    const outcome = seated ? 'seated' : 'refunding'
    await tx.insert(payments).values({ gatewayPaymentId, orderId: order.id, amount, outcome, capturedAt: now })
    await tx.insert(ledger).values({
      tournamentId,
      kind: 'capture',
      reference: gatewayPaymentId,
      debit: 'gateway',
      credit: seated ? 'organization' : 'refunds',
      amount,
      createdAt: now,
    })
    if (!seated) {
      await ctx.jobs.enqueue(tx, refundPayment, { gatewayPaymentId, tournamentId })
      const text = `Your ${formatMoney(amount)} for ${tournament.name} could not be given a slot, and is being refunded`
      await notify(ctx, tx, [order.userId], { kind: 'refund', text, path: tournamentPath(tournamentId) })
    }
    return outcome
  })
}
