import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { getTournament } from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import {
  type GatewayChargeback,
  GatewayError,
  type GatewayRefund,
  gatewaySaid,
  isFinalRefusal,
} from '#platform/gateway/gateway.ts'
import { isUndecided } from '#rules/chargebacks.ts'
import { msg } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { receiptPath } from '#rules/paths.ts'
import { gatewayOf, orderOfPayment, type Refund, restOf } from './queries.ts'
import { bookSentPart, chargebacksOf, deductedBy, followChargebacks } from './refund-cover.ts'
import { failingWith, NOT_FAILING } from './refund-failure.ts'
import { refunds } from './tables.ts'

// The operator pays a refund in two steps: stop it, and record the transfer. With the record alone, the gateway could
// send it while they are at their bank.

type Transfer = Parsed<'PUT /operator/refunds/:paymentId/transfer', 'body'>

const refundOf = (db: Db, paymentId: string) => db.select().from(refunds).where(eq(refunds.paymentId, paymentId))

function refuseIfPaid(refund: Refund): void {
  if (refund.status === 'processed') throw new Refusal('refund_already_paid')
}

async function lockRefund(tx: Tx, paymentId: string): Promise<Refund> {
  const found = await refundOf(tx, paymentId).for('update')
  return foundRow(found, 'refund')
}

/** A loss that the refund has counted is no bar, since only the rest is paid. */
function refuseIfChargedBack(refund: Refund, ofPayment: Pick<GatewayChargeback, 'status' | 'deducted'>[]): void {
  if (ofPayment.some(isUndecided) || deductedBy(ofPayment) > refund.covered) throw new Refusal('refund_charged_back')
}

/** An outage passes, so it is waited out. A closed account never answers again, and its refunds must still be paid. */
function unknownIfLockedOut(error: unknown): undefined {
  if (gatewaySaid('bad_keys', error) || isFinalRefusal(error)) return undefined
  if (error instanceof GatewayError) throw new Refusal('refund_unchecked')
  throw error
}

function refuseIfUncounted(refund: Refund, made: GatewayRefund[]): void {
  if (made.some(({ status }) => status === 'pending')) throw new Refusal('refund_with_gateway')
  const processed = made.filter(({ status }) => status === 'processed')
  const sent = processed.reduce((sum, { amount }) => sum + amount, 0)
  if (sent !== refund.sentEarlier) throw new Refusal('refund_made_at_gateway', { amount: formatMoney(sent) })
}

/** Looks for what our books have yet to hear of: a refund made in the dashboard, or a new chargeback. */
export async function refuseIfPaidAtGateway(ctx: Context, paymentId: string): Promise<void> {
  const refund = foundRow(await refundOf(ctx.db, paymentId), 'refund')
  refuseIfPaid(refund)
  const order = await orderOfPayment(ctx.db, paymentId)
  const hasNoKeys = order.gateway === 'razorpay' && ctx.gateway?.name !== 'razorpay'
  if (hasNoKeys) return
  const gateway = gatewayOf(ctx, order)
  const made = await gateway.refundsOf(paymentId).catch(unknownIfLockedOut)
  if (made) refuseIfUncounted(refund, made)
  const listed = (await gateway.chargebacks?.().catch(unknownIfLockedOut)) ?? []
  const ofPayment = listed.filter((chargeback) => chargeback.paymentId === paymentId)
  refuseIfChargedBack(refund, ofPayment)
}

/**
 * From here on the gateway is not asked for it. Only one stop succeeds, so that two operators do not both pay, and only
 * if what they mean `toPay` is what the payer lacks. Gives that.
 */
export async function stopRefund(tx: Tx, paymentId: string, operatorName: string, toPay?: number): Promise<number> {
  const refund = await lockRefund(tx, paymentId)
  refuseIfPaid(refund)
  if (refund.waitsFor === 'operator') throw new Refusal('refund_stopped')
  if (refund.status === 'pending' || refund.openCalls > 0) throw new Refusal('refund_with_gateway')
  refuseIfChargedBack(refund, await chargebacksOf(tx, paymentId))
  if (refund.cause === 'at_gateway') throw new Refusal('refund_made_at_gateway', { amount: formatMoney(refund.amount) })
  const rest = restOf(refund)
  if (rest <= 0) throw new Refusal('refund_already_paid')
  if (rest !== (toPay ?? refund.amount)) throw new Refusal('refund_rest_differs', { amount: formatMoney(rest) })

  const failure = msg('Stopped by {operator}, who pays it another way', { operator: operatorName })
  await tx
    .update(refunds)
    .set({ status: 'failed', waitsFor: 'operator', ...failingWith(failure), checkAt: null })
    .where(eq(refunds.paymentId, paymentId))
  return rest
}

function hasTransfer({ directReferences }: Refund, reference: string): boolean {
  return directReferences.some((recorded) => recorded.toUpperCase() === reference.toUpperCase())
}

export async function isRefundRecordedAs(db: Db, paymentId: string, reference: string): Promise<boolean> {
  const [refund] = await refundOf(db, paymentId)
  return refund !== undefined && hasTransfer(refund, reference)
}

/** Books a stopped refund as paid, and gives the amount. The money has gone, so a chargeback since the stop is no bar. */
export async function recordRefund(ctx: Context, tx: Tx, paymentId: string, transfer: Transfer): Promise<number> {
  const { reference } = transfer
  const refund = await lockRefund(tx, paymentId)
  // Two requests for one transfer can arrive at once.
  if (hasTransfer(refund, reference)) throw new Refusal('refund_already_paid')
  if (refund.status === 'processed') throw new Refusal('refund_paid_otherwise')
  if (refund.waitsFor !== 'operator') throw new Refusal('refund_not_stopped')
  const amount = restOf(refund)
  const transferred = transfer.amount ?? refund.amount
  if (transferred !== amount) throw new Refusal('refund_transfer_differs', { amount: formatMoney(amount) })
  const paidDirectly = refund.paidDirectly + amount
  const directReferences = [...refund.directReferences, reference]
  const paid = { status: 'processed', paidDirectly, directReferences, bankReference: reference } as const
  await tx
    .update(refunds)
    .set({ ...paid, processedAt: ctx.clock(), gatewayRefundId: null, waitsFor: null, ...NOT_FAILING })
    .where(eq(refunds.paymentId, paymentId))
  const order = await orderOfPayment(tx, paymentId)
  await bookSentPart(ctx, tx, order, paymentId)
  // A loss that it counted on may have been overturned while it was stopped.
  await followChargebacks(ctx, tx, order, paymentId)
  const { name } = await getTournament(tx, order.tournamentId)
  const text = msg(
    'Your refund of {amount} for {tournament} was sent to you directly, with the reference {reference}',
    {
      amount: formatMoney(amount),
      tournament: name,
      reference,
    },
  )
  await notify(ctx, tx, [order.userId], { kind: 'refund', text, path: receiptPath(paymentId) })
  return amount
}
