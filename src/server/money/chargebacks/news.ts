import { eq } from 'drizzle-orm'
import { getEntry, personNamedBy } from '#hosting/entries/index.ts'
import { staffIds } from '#hosting/organizations/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import { alertOperators, notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { isUndecided } from '#rules/chargebacks.ts'
import { msg, timeOf, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { moneyTabPath } from '#rules/paths.ts'
import { sentences } from '#rules/sentences.ts'
import { type Order, refunds } from '../payments/index.ts'
import type { Chargeback } from './queries.ts'

/** Razorpay's deadlines are India's, wherever the tournament is. */
const GATEWAY_ZONE = 'Asia/Kolkata'
const BOOKS_PATH = '/operator?tab=tournaments'

interface Change {
  tournament: Tournament
  order: Order
  before?: Chargeback
  after: Chargeback
}

/** The operators hear of each that they must answer and of each loss. The staff hear what it does to their money. */
export async function tellOfChargeback(ctx: Context, tx: Tx, change: Change): Promise<void> {
  const { tournament, order, before, after } = change
  // It names no player, so that it can outlast their account.
  const claim = msg('Chargeback {chargebackId} is for {amount} of payment {paymentId}, an entry fee for {tournament}', {
    chargebackId: after.gatewayChargebackId,
    amount: formatMoney(after.amount),
    paymentId: after.paymentId,
    tournament: tournament.name,
  })

  const demand = demandOnOperators(change)
  if (demand) {
    const advice = await adviceOnRefund(tx, after)
    await alertOperators(ctx, tx, demand, sentences([demand, claim, describeDeadline(after), ...advice]))
  }
  if (after.deducted > (before?.deducted ?? 0)) {
    const loss = msg('A chargeback was lost, and the gateway has taken {deducted}', {
      deducted: formatMoney(after.deducted),
    })
    const advice = await adviceOnRefund(tx, after)
    await alertOperators(ctx, tx, msg('A chargeback was lost'), sentences([loss, claim, ...advice]), BOOKS_PATH)
  }

  const entry = await getEntry(tx, order.entryId)
  const text = newsForStaff(change, entry.name)
  if (!text) return
  const admins = await staffIds(tx, tournament.organizationId)
  await notify(ctx, tx, admins, {
    kind: 'site',
    subject: msg('A chargeback in {tournament}', { tournament: tournament.name }),
    text,
    path: moneyTabPath(tournament.id),
    aboutId: personNamedBy(entry),
  })
}

function demandOnOperators({ before, after }: Change): Words | undefined {
  if (after.status !== 'open') return undefined
  if (after.needsMoreEvidence && !before?.needsMoreEvidence) return msg('A chargeback needs more evidence')
  if (!before) return msg('A chargeback needs your answer')
  if (before.status !== 'open') return msg('A chargeback is open again')
  if (before.respondBy?.getTime() !== after.respondBy?.getTime()) return msg('A chargeback has a new deadline')
  return undefined
}

function describeDeadline({ respondBy }: Chargeback): Words {
  if (!respondBy) return msg("Answer it soon, under Disputes in Razorpay's dashboard")
  return msg("Answer it by {time}, under Disputes in Razorpay's dashboard", { time: timeOf(respondBy, GATEWAY_ZONE) })
}

/** A refund that has gone cannot be called back. Only this evidence keeps the payer from getting the money twice. */
async function adviceOnRefund(tx: Tx, { paymentId, status }: Chargeback): Promise<Words[]> {
  const [refund] = await tx.select().from(refunds).where(eq(refunds.paymentId, paymentId))
  if (refund?.waitsFor === 'operator') {
    return [
      msg('You stopped the refund of this payment. If you have not paid it yet, do not pay it, and retry it instead'),
    ]
  }
  const reference = refund?.bankReference ?? refund?.gatewayRefundId
  if (!refund || !reference || refund.status === 'failed') return []
  const sent = formatMoney(refund.amount - refund.covered)
  if (status === 'lost') {
    return [
      msg('{sent} of this payment was already refunded, as {reference}, so ask Razorpay to review the loss', {
        sent,
        reference,
      }),
    ]
  }
  return [
    msg('{sent} of this payment was already refunded, as {reference}, so give that as evidence', { sent, reference }),
  ]
}

function newsForStaff({ tournament: { name }, before, after }: Change, entryName: string): Words | undefined {
  const amount = formatMoney(after.amount)
  const wasHeld = before !== undefined && isUndecided(before)
  if (isUndecided(after)) {
    if (wasHeld) return undefined
    return msg(
      '{entry} has asked their bank to take back {amount} paid for {tournament}. It is held until the bank decides',
      { entry: entryName, amount, tournament: name },
    )
  }
  const deductedBefore = before?.deducted ?? 0
  if (after.deducted > 0) {
    if (after.deducted === deductedBefore) return undefined
    return msg('The bank gave {entry} back {deducted} paid for {tournament}. It is taken from your entry fees', {
      entry: entryName,
      deducted: formatMoney(after.deducted),
      tournament: name,
    })
  }
  if (!wasHeld && deductedBefore === 0) return undefined
  return msg('The chargeback by {entry} in {tournament} has ended, and takes nothing from your entry fees', {
    entry: entryName,
    tournament: name,
  })
}
