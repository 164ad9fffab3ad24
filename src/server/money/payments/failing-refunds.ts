import { and, count, desc, eq, ilike, inArray, isNotNull, or, type SQL, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { entries } from '#hosting/entries/index.ts'
import { tournaments } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { escapeLike, foundRow, howMany, onlyRow, pageAt } from '#platform/db/rows.ts'
import { UNDECIDED_STATUSES } from '#rules/chargebacks.ts'
import type { Words } from '#rules/messages.ts'
import { orderOfPayment, type Refund, refundRest, restOf } from './queries.ts'
import { followChargebacks } from './refund-cover.ts'
import { NOT_FAILING } from './refund-failure.ts'
import { shortBalance } from './short-balance.ts'
import { chargebacks, orders, payments, refunds } from './tables.ts'

const failing = isNotNull(refunds.failure)
const gaveUp = sql<boolean>`${refunds.status} = 'failed'`
/** An operator may have paid one of these already, so no retry sends it. */
const stopped = eq(refunds.waitsFor, 'operator')
const notStopped = sql`${refunds.waitsFor} is distinct from 'operator'`

const chargedBack = sql<boolean>`exists (
  select from ${chargebacks} where ${chargebacks.paymentId} = ${refunds.paymentId}
    having bool_or(${inArray(chargebacks.status, UNDECIDED_STATUSES)})
      or sum(${chargebacks.deducted}) > ${refunds.covered})`

function mentioning(search: string): SQL | undefined {
  const pattern = `%${escapeLike(search)}%`
  return or(...[refunds.paymentId, entries.name, tournaments.name].map((column) => ilike(column, pattern)))
}

/** Those that need the operator most come first. */
export function failingRefunds(db: Db, search?: string | null) {
  const { paymentId, createdAt, waitsFor } = refunds
  const reason = sql<Words>`coalesce(${refunds.failureWords}, to_jsonb(${refunds.failure}))`
  const names = { tournamentName: tournaments.name, entryName: entries.name }
  return db
    .select({ paymentId, amount: refundRest, createdAt, reason, gaveUp, waitsFor, chargedBack, ...names })
    .from(refunds)
    .innerJoin(payments, eq(payments.gatewayPaymentId, refunds.paymentId))
    .innerJoin(orders, eq(orders.id, payments.orderId))
    .innerJoin(tournaments, eq(tournaments.id, orders.tournamentId))
    .innerJoin(entries, eq(entries.id, orders.entryId))
    .where(and(failing, search ? mentioning(search) : undefined))
    .orderBy(notStopped, desc(gaveUp), createdAt, paymentId)
}

export async function listFailingRefunds(db: Db, query: Parsed<'GET /operator/refunds', 'query'>) {
  const { rows, nextCursor } = await pageAt(failingRefunds(db, query.search), query)
  return { refunds: rows, nextCursor }
}

export async function failingRefundTotals(db: Db) {
  const counts = await db
    .select({ failing: count(), retriable: howMany(notStopped) })
    .from(refunds)
    .where(failing)
  return { ...onlyRow(counts), shortBalance: await shortBalance(db) }
}

/** One that is still being tried keeps its key, since the gateway may have made it, and is listed until it goes through. */
async function retryWhere(ctx: Context, tx: Tx, which: SQL | undefined): Promise<Refund[]> {
  const checkAt = ctx.clock()
  const afresh = { status: 'queued', attempt: sql`${refunds.attempt} + 1`, tries: 0, gatewayRefundId: null } as const
  const restarted = await tx
    .update(refunds)
    .set({ ...afresh, ...NOT_FAILING, waitsFor: null, checkAt })
    .where(and(which, failing, gaveUp))
    .returning()
  const hastened = await tx
    .update(refunds)
    .set({ checkAt })
    .where(and(which, failing, isNotNull(refunds.checkAt)))
    .returning()
  return [...restarted, ...hastened]
}

/** Gives what is left of it. */
export async function retryRefund(ctx: Context, tx: Tx, paymentId: string): Promise<number> {
  const ofPayment = eq(refunds.paymentId, paymentId)
  const [refund] = await tx.select().from(refunds).where(ofPayment).for('update')
  if (refund?.waitsFor === 'operator') throw new Refusal('refund_stopped')
  const retried = await retryWhere(ctx, tx, ofPayment)
  return restOf(foundRow(retried, 'failed refund'))
}

/** Gives a stopped refund back to the gateway, on the operator's word that nobody has paid it. */
export async function resumeRefund(ctx: Context, tx: Tx, paymentId: string): Promise<number> {
  const ofPayment = eq(refunds.paymentId, paymentId)
  const resumed = await retryWhere(ctx, tx, and(ofPayment, stopped))
  foundRow(resumed, 'stopped refund')
  // A loss that it counted on may have been overturned while it was stopped.
  const order = await orderOfPayment(tx, paymentId)
  await followChargebacks(ctx, tx, order, paymentId)
  const current = await tx.select().from(refunds).where(ofPayment)
  return restOf(onlyRow(current))
}

export function retryAllRefunds(ctx: Context, tx: Tx): Promise<Refund[]> {
  return retryWhere(ctx, tx, notStopped)
}
