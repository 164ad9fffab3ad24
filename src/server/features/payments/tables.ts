import { sql } from 'drizzle-orm'
import { bigint, check, foreignKey, index, integer, pgTable, text, unique, uniqueIndex } from 'drizzle-orm/pg-core'
import { checkOneOf, idOf, instant, primaryId } from '#platform/db/columns.ts'
import { userRef } from '../accounts/index.ts'
import { entries } from '../entries/index.ts'
import { tournamentRef } from '../tournaments/index.ts'

const OUTCOMES = ['seated', 'refunding', 'refunded'] as const

export const orders = pgTable(
  'orders',
  {
    /** Also the receipt that the gateway is given. */
    id: primaryId<'order'>(),
    entryId: idOf<'entry'>().notNull().unique(),
    tournamentId: idOf<'tournament'>().notNull(),
    userId: userRef().notNull(),
    amount: integer().notNull(),
    /** Null until the gateway has answered, which it is asked to do after the slot is held. */
    gatewayOrderId: text().unique(),
    /** What the browser said when it gave up. It decides nothing. */
    abandonedBecause: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    foreignKey({
      name: 'orders_entry',
      columns: [table.entryId, table.tournamentId],
      foreignColumns: [entries.id, entries.tournamentId],
    }),
    index('orders_by_user').on(table.userId),
    check('orders_amount', sql`${table.amount} > 0`),
  ],
)

/** Every captured payment, and what became of it: a seat, or a refund. */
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
    refundedAt: instant(),
  },
  (table) => [
    index('payments_by_order').on(table.orderId),
    uniqueIndex('payments_one_seat_per_order').on(table.orderId).where(sql`${table.outcome} = 'seated'`),
    checkOneOf('payments_outcome', table.outcome, OUTCOMES),
  ],
)

/** `gateway` is money held there; `organization` and `refunds` are whom it is owed to. */
const account = () => text({ enum: ['gateway', 'organization', 'refunds'] }).notNull()

/** Double entry with both sides in one row, so it cannot fail to balance. A trigger refuses updates and deletes. */
export const ledger = pgTable(
  'ledger',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    tournamentId: tournamentRef().notNull(),
    kind: text({ enum: ['capture', 'refund'] }).notNull(),
    /** The gateway's id of the payment. */
    reference: text().notNull(),
    debit: account(),
    credit: account(),
    amount: integer().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique('ledger_movement_happens_once').on(table.kind, table.reference),
    index('ledger_by_tournament').on(table.tournamentId),
    check('ledger_moves_money', sql`${table.amount} > 0 and ${table.debit} <> ${table.credit}`),
  ],
)
