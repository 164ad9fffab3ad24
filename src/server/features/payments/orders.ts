import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { foundRow, onlyRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { type Application, checkEntrant, type Entry, releaseHold, takeSeat } from '../entries/index.ts'
import { getPublishedTournament, lockTournament } from '../tournaments/index.ts'
import { orders } from './tables.ts'

export type Order = typeof orders.$inferSelect

export async function getOrder(db: Db, gatewayOrderId: string): Promise<Order> {
  return foundRow(await db.select().from(orders).where(eq(orders.gatewayOrderId, gatewayOrderId)), 'order')
}

export async function findOrderOf(db: Db, entryId: Id<'entry'>): Promise<Order | undefined> {
  const [order] = await db.select().from(orders).where(eq(orders.entryId, entryId))
  return order
}

/** Takes a slot and, where it has a price, opens the order that pays for it. */
export async function placeOrder(
  ctx: Context,
  tournamentId: Id<'tournament'>,
  application: Application,
): Promise<{ entry: Entry; order?: Order }> {
  const published = await getPublishedTournament(ctx.db, tournamentId)
  const { gateway } = ctx
  if (published.entryFee > 0 && !gateway) throw new Refusal('paid_entry_unavailable')

  const { entry, order } = await ctx.db.transact(async (tx) => {
    // Before the tournament's lock, to keep that short. What the check reads of it cannot change once it is published.
    const entrant = await checkEntrant(tx, published, application)
    const tournament = await lockTournament(tx, tournamentId)
    const entry = await takeSeat(ctx, tx, tournament, entrant)
    if (entry.status !== 'held') return { entry }
    const values = { entryId: entry.id, tournamentId, userId: application.userId, amount: tournament.entryFee }
    await tx
      .insert(orders)
      .values({ ...values, createdAt: ctx.clock() })
      .onConflictDoNothing()
    return { entry, order: await findOrderOf(tx, entry.id) }
  })
  if (!order || !gateway || order.gatewayOrderId) return { entry, order }

  const gatewayOrderId = await gateway.createOrder({ amount: order.amount, receipt: order.id }).catch(async (err) => {
    ctx.log.error({ err, orderId: order.id }, 'the gateway made no order')
    await abandonOrder(ctx, order, 'The gateway made no order')
    throw new Refusal('order_failed')
  })
  const opened = await ctx.db.update(orders).set({ gatewayOrderId }).where(eq(orders.id, order.id)).returning()
  return { entry, order: onlyRow(opened) }
}

/** Frees the slot of an unpaid order. A paid one is left as it is. */
export function abandonOrder(ctx: Context, order: Order, reason?: string): Promise<void> {
  return ctx.db.transact(async (tx) => {
    await lockTournament(tx, order.tournamentId)
    await releaseHold(tx, order.tournamentId, order.entryId)
    if (reason) await tx.update(orders).set({ abandonedBecause: reason }).where(eq(orders.id, order.id))
  })
}
