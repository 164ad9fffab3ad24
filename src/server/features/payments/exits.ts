import { and, eq, inArray } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { tournamentPath } from '#rules/paths.ts'
import { type RefundCause, refundOnWithdrawal } from '#rules/terms.ts'
import { queuePosts } from '../discord/index.ts'
import {
  closeEntry,
  endEntries,
  entries,
  freeSeats,
  getEntry,
  isRunning,
  notifyEntrants,
  personNamedBy,
} from '../entries/index.ts'
import { logChange } from '../organizations/index.ts'
import { announce, isDrawn, lockRunningTournament, type Tournament, tournaments } from '../tournaments/index.ts'
import { paidSeats } from './queries.ts'
import { oweRefunds } from './refunds.ts'
import { orders, payments } from './tables.ts'

// The ways in which someone gives a slot back, each with its money.

type Seat = Awaited<ReturnType<typeof paidSeats>>[number]

export async function quoteWithdrawal(db: Db, tournament: Tournament, entryId: Id<'entry'>, now: Date) {
  const [seat] = await paidSeats(db, eq(orders.entryId, entryId))
  const paid = seat?.payment.amount ?? 0
  return { seat, paid, refund: refundOnWithdrawal(tournament, paid, now) }
}

async function lockForExit(ctx: Context, tx: Tx, entryId: Id<'entry'>) {
  const tournament = await lockRunningTournament(tx, (await getEntry(tx, entryId)).tournamentId)
  const entry = await getEntry(tx, entryId)
  if (await isDrawn(tx, tournament, entry.entersAt)) throw new Refusal('already_drawn')
  if (!isRunning(entry, ctx.clock())) throw new Refusal('entry_over')
  return { tournament, entry, path: tournamentPath(tournament.id) }
}

/** `shown` is the refund that the caller agreed to. */
export function withdrawEntry(ctx: Context, entryId: Id<'entry'>, shown = 0): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournament, entry, path } = await lockForExit(ctx, tx, entryId)
    const now = ctx.clock()
    const { seat, refund } = await quoteWithdrawal(tx, tournament, entryId, now)
    if (refund < shown) throw new Refusal('terms_changed')
    // A lapsed entry comes back if a payment for it does, so only one that has no order may merely lapse.
    const waiting = entry.status === 'waitlisted' || entry.offeredAt
    await endEntries(tx, tournament.id, eq(entries.id, entryId), waiting ? 'lapsed' : 'withdrawn')
    const text = `${entry.name} has withdrawn from ${tournament.name}`
    await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', text, path }))
    if (seat) await refundByTerms(ctx, tx, tournament, 'withdrawn', [seat], now)
    await freeSeats(ctx, tx, tournament)
  })
}

/** Refunds what the terms allow of each seat's payment, and keeps a payment of which nothing is due. */
export async function refundByTerms(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  cause: RefundCause,
  seats: Seat[],
  at: Date,
): Promise<void> {
  const due = seats.map((seat) => ({ ...seat, amount: refundOnWithdrawal(tournament, seat.payment.amount, at) }))
  await oweRefunds(
    ctx,
    tx,
    tournament,
    cause,
    due.filter(({ amount }) => amount > 0),
  )
  const kept = due.filter(({ amount }) => amount === 0).map(({ payment }) => payment.gatewayPaymentId)
  for (const ids of inBatches(kept))
    await tx.update(payments).set({ outcome: 'forfeited' }).where(inArray(payments.gatewayPaymentId, ids))
}

export function rejectEntry(ctx: Context, entryId: Id<'entry'>, reason: string): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournament, entry, path } = await lockForExit(ctx, tx, entryId)
    await endEntries(tx, tournament.id, eq(entries.id, entryId), 'withdrawn', 'rejected')
    await logChange(ctx, tx, tournament, `Rejected ${entry.name}: ${reason}`, personNamedBy(entry))
    const subject = `${entry.name} was rejected from ${tournament.name}`
    await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', subject, text: `${subject}: ${reason}`, path }))
    await oweRefunds(ctx, tx, tournament, 'rejected', await paidSeats(tx, eq(orders.entryId, entryId)))
    await freeSeats(ctx, tx, tournament)
  })
}

/** Confirmed entries stay as they are, since tables that were played refer to them. */
export async function cancelTournament(ctx: Context, tx: Tx, id: Id<'tournament'>, reason: string): Promise<void> {
  const tournament = await lockRunningTournament(tx, id)
  await tx.update(tournaments).set({ cancelledAt: ctx.clock(), cancelledBecause: reason }).where(eq(tournaments.id, id))
  const confirmed = await tx
    .select()
    .from(entries)
    .where(and(eq(entries.tournamentId, id), eq(entries.status, 'confirmed')))
  const subject = `${tournament.name} is cancelled`
  const news = { kind: 'entry', subject, text: `${subject}: ${reason}`, path: tournamentPath(id) } as const
  await notifyEntrants(ctx, tx, [...confirmed, ...(await closeEntry(tx, id))], () => news)
  await oweRefunds(ctx, tx, tournament, 'cancelled', await paidSeats(tx, eq(orders.tournamentId, id)))
  await queuePosts(ctx, tx, tournament, 'cancellation')
  await logChange(ctx, tx, tournament, `Cancelled ${tournament.name}: ${reason}`)
  await announce(ctx, tx, id, 'schedule')
}
