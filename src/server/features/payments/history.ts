import { desc, eq, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import type { Context } from '#platform/context.ts'
import { type Paging, pageOf } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { entries, shownStatus } from '../entries/index.ts'
import { presentBrief, tournaments } from '../tournaments/index.ts'
import { orders, payments } from './tables.ts'

/** One row for each payment, and one for an order that has none. */
export async function paymentsOf(
  { db, clock }: Context,
  userId: Id<'user'>,
  { limit, cursor = 0 }: Paging,
): Promise<Parsed<'GET /payments'>> {
  const found = await db
    .select()
    .from(orders)
    .innerJoin(entries, eq(entries.id, orders.entryId))
    .innerJoin(tournaments, eq(tournaments.id, orders.tournamentId))
    .leftJoin(payments, eq(payments.orderId, orders.id))
    .where(eq(orders.userId, userId))
    .orderBy(desc(sql`coalesce(${payments.capturedAt}, ${orders.createdAt})`), orders.id, payments.gatewayPaymentId)
    .limit(limit + 1)
    .offset(cursor)
  const { rows, nextCursor } = pageOf(found, limit, () => cursor + limit)
  return {
    nextCursor,
    payments: rows.map(({ orders: order, entries: entry, tournaments: tournament, payments: payment }) => {
      const outcome = payment?.outcome ?? (shownStatus(entry, clock()) === 'held' ? 'pending' : 'unpaid')
      return {
        entryId: entry.id,
        tournament: presentBrief(tournament, clock()),
        amount: payment?.amount ?? order.amount,
        status: outcome === 'seated' ? 'paid' : outcome,
        orderId: order.gatewayOrderId,
        paymentId: payment?.gatewayPaymentId ?? null,
        at: payment?.capturedAt ?? order.createdAt,
      }
    }),
  }
}
