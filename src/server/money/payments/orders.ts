import { and, eq, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import {
  type Application,
  type Entrant,
  type Entry,
  endEntries,
  enterTournament,
  entries,
  offerAndCountFreeSeats,
  takeSeat,
  throughRegistrationQueue,
} from '#hosting/entries/index.ts'
import { lockTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import { takeOfferedSlot } from '#play/draws/index.ts'
import type { Id } from '#rules/ids.ts'
import { feeFor } from '#rules/terms.ts'
import { findOrderOf, gatewayOf, type Order } from './queries.ts'
import { CHECK_SECONDS } from './reconcile.ts'
import { settleOrder } from './settle.ts'
import { orders } from './tables.ts'

/** The gateway's rate limit is shared by everyone, so one player must not use it up. */
const ORDERS = { name: 'orders', most: 300, seconds: 3600 }

/** Takes a seat and, where it has a price, opens the order that pays for it. */
export async function placeOrder(
  ctx: Context,
  tournamentId: Id<'tournament'>,
  application: Application,
): Promise<{ entry: Entry; order?: Order }> {
  async function enter(tx: Tx, tournament: Tournament, entrant: Entrant) {
    const entry = await takeSeat(ctx, tx, tournament, entrant)
    if (entry.status === 'confirmed' && tournament.drawnAt) await takeOfferedSlot(ctx, tx, entry)
    if (entry.status !== 'held') return { entry }
    const known = await findOrderOf(tx, entry.id)
    if (known) return { entry, order: known }
    const { userId } = application
    const createdAt = ctx.clock()
    await throttle(tx, ORDERS, userId, createdAt)
    const values = { entryId: entry.id, tournamentId, userId, amount: feeFor(tournament, entry.wildCard), createdAt }
    const inserted = await tx
      .insert(orders)
      .values({ ...values, gateway: ctx.gateway?.name })
      .returning()
    return { entry, order: onlyRow(inserted) }
  }
  const { entry, order } = await throughRegistrationQueue(ctx, tournamentId, application, () =>
    enterTournament(ctx, tournamentId, application, enter),
  )
  if (!order || order.gatewayOrderId) return { entry, order }
  return { entry, order: await openAtGateway(ctx, order) }
}

/** Two requests may be here for one order. The first id to be stored is the one that both hand out. */
async function openAtGateway(ctx: Context, order: Order): Promise<Order> {
  const id = await gatewayOf(ctx, order)
    .createOrder({ amount: order.amount, receipt: order.id })
    .catch((err) => ctx.log.error({ err, orderId: order.id }, 'the gateway made no order'))
  const opened = {
    gatewayOrderId: sql`coalesce(${orders.gatewayOrderId}, ${id})`,
    checkAt: secondsAfter(ctx.clock(), CHECK_SECONDS),
  }
  if (id) await ctx.db.update(orders).set(opened).where(eq(orders.id, order.id))
  const stored = await findOrderOf(ctx.db, order.entryId)
  if (stored?.gatewayOrderId) return stored
  await abandonOrder(ctx, order, 'The gateway made no order')
  throw new Refusal('order_failed')
}

/** Frees the seat of an unpaid order. A paid one is left as it is. */
export async function abandonOrder(ctx: Context, order: Order, reason?: string): Promise<void> {
  // Someone who has paid in a UPI app often closes the window that they come back to.
  await settleOrder(ctx, order).catch((err) =>
    ctx.log.warn({ err, orderId: order.id }, 'an order could not be checked'),
  )
  await ctx.db.transact(async (tx) => {
    const tournament = await lockTournament(tx, order.tournamentId)
    await endEntries(tx, tournament.id, and(eq(entries.id, order.entryId), eq(entries.status, 'held')))
    await offerAndCountFreeSeats(ctx, tx, tournament)
    if (reason) await tx.update(orders).set({ abandonedBecause: reason }).where(eq(orders.id, order.id))
  })
}
