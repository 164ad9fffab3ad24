import { and, eq } from 'drizzle-orm'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { type Gateway, gatewaySaid } from '#platform/gateway/gateway.ts'
import { sharedReads } from '#platform/share-read.ts'
import { isUndecided } from '#rules/chargebacks.ts'
import { LEAST_PAISE } from '#rules/terms.ts'
import { bookUpTo } from '../ledger/index.ts'
import { type Order, type Refund, sentByGateway } from './queries.ts'
import { NOT_FAILING } from './refund-failure.ts'
import { chargebacks, refunds } from './tables.ts'

// A payer gets their money once. A refund waits while a chargeback is undecided, and a lost one covers as much of it.

/** Lets a call for the earlier amount end, so that the gateway lists it before the rest is worked out. */
const RESTART_SECONDS = 60

export function chargebacksOf(db: Db, paymentId: string) {
  return db.select().from(chargebacks).where(eq(chargebacks.paymentId, paymentId))
}

export function deductedBy(ofPayment: { deducted: number }[]): number {
  return ofPayment.reduce((sum, { deducted }) => sum + deducted, 0)
}

/**
 * Before the `unsent` part of a refund is sent: books how much of it chargebacks cover, and gives that. Gives nothing
 * while the refund must wait, for a decision or for our books to hear of one.
 */
export async function coverRefund(ctx: Context, gateway: Gateway, order: Order, refund: Refund, unsent: number) {
  const { paymentId, attempt } = refund
  const ours = await chargebacksOf(ctx.db, paymentId)
  if (ours.some(isUndecided)) return undefined
  const theirs = (await listedChargebacks(ctx, gateway, paymentId)) ?? ours
  if (theirs.some(isUndecided) || deductedBy(theirs) !== deductedBy(ours)) return undefined
  const covered = coveredPart(unsent, deductedBy(ours))
  if (covered === refund.covered) return covered

  return ctx.db.transact(async (tx) => {
    const same = and(eq(refunds.paymentId, paymentId), eq(refunds.attempt, attempt), eq(refunds.status, 'queued'))
    const [locked] = await tx.select().from(refunds).where(same).for('update')
    const current = await chargebacksOf(tx, paymentId)
    if (!locked || deductedBy(current) !== deductedBy(ours)) return undefined
    await bookCover(ctx, tx, order, paymentId, covered)
    return covered
  })
}

/** The gateway sends nothing below its least, so a smaller rest is rounded up to that. */
function coveredPart(unsent: number, deducted: number): number {
  if (deducted >= unsent) return unsent
  const rest = Math.max(unsent - deducted, LEAST_PAISE)
  return Math.max(unsent - rest, 0)
}

/** One may have come since the last poll. An account that is refused the list must still be able to refund. */
async function listedChargebacks(ctx: Context, gateway: Gateway, paymentId: string) {
  if (!gateway.chargebacks) return undefined
  try {
    const listed = await sharedReads(ctx)('chargebacks', gateway.chargebacks)
    return listed.filter((chargeback) => chargeback.paymentId === paymentId)
  } catch (error) {
    // The keys have just read the payment's refunds, so either answer is about this list alone.
    if (gatewaySaid('refused', error) || gatewaySaid('bad_keys', error)) return undefined
    throw error
  }
}

/** After a payment's chargebacks have changed. What they cover no longer is owed again, even if the refund had ended. */
export async function followChargebacks(ctx: Context, tx: Tx, order: Order, paymentId: string): Promise<void> {
  const ofPayment = eq(refunds.paymentId, paymentId)
  const [refund] = await tx.select().from(refunds).where(ofPayment).for('update')
  // One that the operator has stopped may be paid already.
  if (!refund || refund.waitsFor === 'operator') return
  const deducted = deductedBy(await chargebacksOf(tx, paymentId))
  const owedAgain = refund.covered > deducted
  if (owedAgain) await bookCover(ctx, tx, order, paymentId, deducted)

  // The gateway may have refused it for this very chargeback.
  if (owedAgain || refund.status === 'failed') {
    const afresh = { status: 'queued', attempt: refund.attempt + 1, tries: 0, ...NOT_FAILING, waitsFor: null } as const
    const checkAt = secondsAfter(ctx.clock(), RESTART_SECONDS)
    const unsent = { gatewayRefundId: null, bankReference: null, processedAt: null }
    await tx
      .update(refunds)
      .set({ ...afresh, ...unsent, sentEarlier: sentByGateway(refund), checkAt })
      .where(ofPayment)
  } else if (refund.status === 'queued') await tx.update(refunds).set({ checkAt: ctx.clock() }).where(ofPayment)
}

async function bookCover(ctx: Context, tx: Tx, { tournamentId }: Order, paymentId: string, covered: number) {
  await tx.update(refunds).set({ covered }).where(eq(refunds.paymentId, paymentId))
  await bookUpTo(tx, ctx.clock(), { tournamentId, reference: paymentId, kind: 'refund_covered', amount: covered })
}

/** Books what has gone to the payer of a refund that has just ended, and gives that. It may have ended once before. */
export async function bookSentPart(ctx: Context, tx: Tx, { tournamentId }: Order, paymentId: string): Promise<number> {
  const refund = onlyRow(await tx.select().from(refunds).where(eq(refunds.paymentId, paymentId)))
  const amount = refund.amount - refund.covered
  await bookUpTo(tx, ctx.clock(), { tournamentId, reference: paymentId, kind: 'refund', amount })
  return amount
}
