import { sql } from 'drizzle-orm'
import { boolean, check, index, integer, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core'
import { CHARGEBACK_STATUSES } from '#contract/chargebacks.ts'
import { REFUND_STATUSES } from '#contract/payments.ts'
import { entryKey } from '#hosting/entries/index.ts'
import { userRef } from '#people/accounts/index.ts'
import { checkOneOf, idOf, instant, primaryId } from '#platform/db/columns.ts'
import { GATEWAY_NAMES } from '#platform/gateway/gateway.ts'
import type { Words } from '#rules/messages.ts'
import { REFUND_WAITS } from '#rules/refunds.ts'
import { REFUND_CAUSES } from '#rules/terms.ts'

const OUTCOMES = ['seated', 'returned', 'forfeited'] as const

export const orders = pgTable(
  'orders',
  {
    /** Also the receipt that the gateway is given. */
    id: primaryId<'order'>(),
    entryId: idOf<'entry'>().notNull().unique(),
    tournamentId: idOf<'tournament'>().notNull(),
    userId: userRef().notNull(),
    amount: integer().notNull(),
    gateway: text({ enum: GATEWAY_NAMES }).notNull().default('sandbox'),
    /** Null until the gateway has answered, which it is asked to do after the seat is held. */
    gatewayOrderId: text().unique(),
    /** What the browser said when it gave up. It decides nothing. */
    abandonedBecause: text(),
    createdAt: instant().notNull(),
    /** When the reconciler next asks the gateway about it. Null once no payment can come any more. */
    checkAt: instant(),
    /** How our record differed from the gateway's at that last check. */
    mismatch: text(),
    mismatchWords: jsonb().$type<Words>(),
    /** The start that its payer last accepted, by ordering or by being offered a way out. Null until the start moves. */
    acceptedStart: instant(),
    /** Until then a withdrawal gets everything back, whatever the terms, since the tournament has changed. */
    fullRefundUntil: instant(),
  },
  (table) => [
    entryKey('orders_entry', table.entryId, table.tournamentId),
    index('orders_by_user').on(table.userId),
    index('orders_by_tournament').on(table.tournamentId),
    index('orders_to_check').on(table.checkAt).where(sql`${table.checkAt} is not null`),
    index('orders_mismatched').on(table.createdAt).where(sql`${table.mismatch} is not null`),
    check('orders_amount', sql`${table.amount} > 0`),
  ],
)

/** Every captured payment, and what became of it: a seat, a refund, or after a withdrawal possibly neither. */
export const payments = pgTable(
  'payments',
  {
    gatewayPaymentId: text().primaryKey(),
    orderId: idOf<'order'>()
      .notNull()
      .references(() => orders.id),
    amount: integer().notNull(),
    outcome: text({ enum: OUTCOMES }).notNull(),
    capturedAt: instant().notNull(),
    fee: integer().notNull().default(0),
  },
  (table) => [
    index('payments_by_order').on(table.orderId),
    uniqueIndex('payments_one_seat_per_order').on(table.orderId).where(sql`${table.outcome} = 'seated'`),
    checkOneOf('payments_outcome', table.outcome, OUTCOMES),
  ],
)

/** A payment has at most one. The row is also the job: it is written with what caused it, and `checkAt` makes it due. */
export const refunds = pgTable(
  'refunds',
  {
    paymentId: text()
      .primaryKey()
      .references(() => payments.gatewayPaymentId),
    amount: integer().notNull(),
    /** The part of `amount` that is not sent, because a lost chargeback has given it to the payer. */
    covered: integer().notNull().default(0),
    /** The part that the gateway had sent before its present attempt. */
    sentEarlier: integer().notNull().default(0),
    /** The part that operators have paid by other means, of which the gateway knows nothing. */
    paidDirectly: integer().notNull().default(0),
    /** Of those transfers, oldest first. They stay when the refund is owed again, so that none is recorded twice. */
    directReferences: text().array().notNull().default([]),
    cause: text({ enum: REFUND_CAUSES }).notNull(),
    status: text({ enum: REFUND_STATUSES }).notNull().default('queued'),
    /** Part of the idempotency key. It goes up only after the gateway has said that the last attempt failed. */
    attempt: integer().notNull().default(1),
    /** Calls in a row that got no usable answer. */
    tries: integer().notNull().default(0),
    /** Calls under the present key that may have made the refund: they are on their way, or were never answered. */
    openCalls: integer().notNull().default(0),
    failure: text(),
    failureWords: jsonb().$type<Words>(),
    waitsFor: text({ enum: REFUND_WAITS }),
    gatewayRefundId: text(),
    bankReference: text(),
    createdAt: instant().notNull(),
    processedAt: instant(),
    checkAt: instant(),
  },
  (table) => [
    index('refunds_to_check').on(table.checkAt).where(sql`${table.checkAt} is not null`),
    check('refunds_amount', sql`${table.amount} > 0`),
    check('refunds_are_followed', sql`(${table.status} in ('queued', 'pending')) = (${table.checkAt} is not null)`),
    checkOneOf('refunds_status', table.status, REFUND_STATUSES),
    checkOneOf('refunds_waits_for', table.waitsFor, REFUND_WAITS),
  ],
)

/** A payer's claim at their bank, which Razorpay calls a dispute. A payment can have several. */
export const chargebacks = pgTable(
  'chargebacks',
  {
    gatewayChargebackId: text().primaryKey(),
    paymentId: text()
      .notNull()
      .references(() => payments.gatewayPaymentId),
    amount: integer().notNull(),
    /** What the gateway has taken for it, and so what the ledger has. */
    deducted: integer().notNull(),
    status: text({ enum: CHARGEBACK_STATUSES }).notNull(),
    /** It is open again, because the evidence was not enough. */
    needsMoreEvidence: boolean().notNull().default(false),
    reason: text(),
    respondBy: instant(),
    createdAt: instant().notNull(),
    /** Goes up with each change, so that a report which was asked for before one is known to be old. */
    revision: integer().notNull().default(1),
  },
  (table) => [
    index('chargebacks_by_payment').on(table.paymentId),
    check('chargebacks_amounts', sql`${table.amount} >= 0 and ${table.deducted} >= 0`),
    checkOneOf('chargebacks_status', table.status, CHARGEBACK_STATUSES),
  ],
)
