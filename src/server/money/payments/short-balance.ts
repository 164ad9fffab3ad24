import { and, count, eq, gte, inArray, lte, ne, notInArray, sql } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { howMany, howMuch, onlyRow } from '#platform/db/rows.ts'
import { msg } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { BALANCE_RETRY_MINUTES } from '#rules/refunds.ts'
import { raiseAlarm } from './alarm.ts'
import { type Refund, refundRest } from './queries.ts'
import { failingWith } from './refund-failure.ts'
import { chargebacks, orders, payments, refunds } from './tables.ts'

// Razorpay pays refunds from the account's balance, which it empties into the operator's bank every few days.

const RETRY_MS = BALANCE_RETRY_MINUTES * 60_000

/** A condition on `refunds`: Razorpay has yet to take it from the balance. */
const needsBalance = and(
  eq(refunds.status, 'queued'),
  ne(refunds.cause, 'at_gateway'),
  sql`exists (select from ${payments} join ${orders} on ${orders.id} = ${payments.orderId}
              where ${payments.gatewayPaymentId} = ${refunds.paymentId} and ${orders.gateway} = 'razorpay')`,
)

/**
 * After the gateway has refused to send `amount` of a refund. Every due refund that is as large waits with it, unasked.
 * All fall due at the same instant, so while the balance is short, a round costs one batch of calls.
 */
export async function waitForBalance(ctx: Context, tx: Tx, refund: Refund, amount: number): Promise<void> {
  const now = ctx.clock()
  const checkAt = new Date((Math.floor(now.getTime() / RETRY_MS) + 1) * RETRY_MS)
  const waiting = {
    waitsFor: 'balance',
    ...failingWith(msg('The balance at Razorpay is too low')),
    tries: 0,
    checkAt,
  } as const
  const refused = and(eq(refunds.paymentId, refund.paymentId), eq(refunds.attempt, refund.attempt))
  // A new key, since the gateway may answer the old one with the same refusal for ever.
  await tx
    .update(refunds)
    .set({ ...waiting, attempt: refund.attempt + 1, openCalls: 0 })
    .where(and(refused, eq(refunds.status, 'queued')))

  const mayNeedLess = tx.select({ id: chargebacks.paymentId }).from(chargebacks)
  const asLarge = and(gte(refunds.amount, amount), notInArray(refunds.paymentId, mayNeedLess))
  const others = tx
    .select({ id: refunds.paymentId })
    .from(refunds)
    .where(and(needsBalance, asLarge, lte(refunds.checkAt, now), eq(refunds.openCalls, 0)))
    .for('no key update', { skipLocked: true })
  await tx.update(refunds).set(waiting).where(inArray(refunds.paymentId, others))
}

/** What the balance has to cover, while any refund waits for it. */
export async function shortBalance(db: Db): Promise<{ refunds: number; amount: number } | null> {
  const sums = await db
    .select({
      waiting: howMany(eq(refunds.waitsFor, 'balance')),
      all: count(),
      owed: howMuch(refundRest),
    })
    .from(refunds)
    .where(needsBalance)
  const { waiting, all, owed } = onlyRow(sums)
  return waiting > 0 ? { refunds: all, amount: owed } : null
}

export async function alertOfShortBalance(ctx: Context): Promise<void> {
  const short = await shortBalance(ctx.db)
  if (!short) return
  const text = msg(
    'Razorpay cannot send refunds, because your balance there is too low. Add {amount} in its dashboard, under Balances. The refunds then go out by themselves within {minutes} minutes',
    { amount: formatMoney(short.amount), minutes: BALANCE_RETRY_MINUTES },
  )
  await ctx.db.transact((tx) => raiseAlarm(ctx, tx, msg('Add money at Razorpay for refunds'), text))
}
