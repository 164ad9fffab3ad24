import { desc, eq, isNotNull, sql } from 'drizzle-orm'
import { entries } from '#hosting/entries/index.ts'
import { tournaments } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import type { GatewayPayment } from '#platform/gateway/gateway.ts'
import { msg, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { type Order, sentByGateway } from './queries.ts'
import { orders, payments, refunds } from './tables.ts'

/** A sentence for each way in which our record of an order differs from the gateway's `attempts` to pay it. */
export async function differencesFromGateway(db: Db, order: Order, attempts: GatewayPayment[]): Promise<Words[]> {
  const theirs = new Map(attempts.map((payment) => [payment.id, payment]))
  const ours = await db
    .select()
    .from(payments)
    .leftJoin(refunds, eq(refunds.paymentId, payments.gatewayPaymentId))
    .where(eq(payments.orderId, order.id))

  const findings: Words[] = []
  for (const { payments: payment, refunds: refund } of ours) {
    const id = payment.gatewayPaymentId
    const there = theirs.get(id)
    theirs.delete(id)
    if (!there?.captured) {
      findings.push(msg('Payment {id} is not captured at the gateway', { id }))
      continue
    }
    // A refund that is under way may show there whole, in part or not yet.
    const underWay = refund?.checkAt && there.refunded <= refund.amount
    const processed = refund ? sentByGateway(refund) : 0
    const here = { amount: payment.amount, fee: payment.fee, refunded: underWay ? there.refunded : processed }
    for (const figure of ['amount', 'fee', 'refunded'] as const) {
      if (here[figure] === there[figure]) continue
      findings.push(
        msg(
          'Payment {id}, {figure, select, amount {amount} fee {fee} other {refunded}}: {here} here, {there} at the gateway',
          { id, figure, here: formatMoney(here[figure]), there: formatMoney(there[figure]) },
        ),
      )
    }
  }
  const unbooked = [...theirs.values()].filter(({ captured }) => captured)
  return [
    ...findings,
    ...unbooked.map(({ id }) => msg('Payment {id} is captured at the gateway, and is not in the books', { id })),
  ]
}

export function mismatchedOrders(db: Db) {
  return db
    .select({
      _id: orders.id,
      text: sql<Words>`coalesce(${orders.mismatchWords}, to_jsonb(${orders.mismatch}))`,
      tournamentName: tournaments.name,
      entryName: entries.name,
    })
    .from(orders)
    .innerJoin(tournaments, eq(tournaments.id, orders.tournamentId))
    .innerJoin(entries, eq(entries.id, orders.entryId))
    .where(isNotNull(orders.mismatch))
    .orderBy(desc(orders.createdAt))
    .limit(100)
}
