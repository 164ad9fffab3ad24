import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import {
  endEntries,
  entries,
  getEntry,
  isRunning,
  notifyEntrants,
  offerAndCountFreeSeats,
  personNamedBy,
} from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { isDrawnAt, lockRunningTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { orders, oweRefunds, paidSeats, refundByTerms } from '#money/payments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { tournamentPath } from '#rules/paths.ts'
import { refundOnWithdrawal } from '#rules/terms.ts'

// The ways in which someone gives a seat back, each with its money.

export async function quoteWithdrawal(db: Db, tournament: Tournament, entryId: Id<'entry'>, now: Date) {
  const [seat] = await paidSeats(db, eq(orders.entryId, entryId))
  const paid = seat?.payment.amount ?? 0
  return { seat, paid, refund: refundOnWithdrawal(tournament, paid, now) }
}

async function lockForExit(ctx: Context, tx: Tx, entryId: Id<'entry'>) {
  const { tournamentId } = await getEntry(tx, entryId)
  const tournament = await lockRunningTournament(tx, tournamentId)
  const entry = await getEntry(tx, entryId)
  if (await isDrawnAt(tx, tournament, entry.entersAt)) throw new Refusal('already_drawn')
  if (!isRunning(entry, ctx.clock())) throw new Refusal('entry_over')
  return { tournament, entry, path: tournamentPath(tournament.id) }
}

/** Refuses if the refund has fallen below the one that the caller agreed to. */
export function withdrawEntry(ctx: Context, entryId: Id<'entry'>, agreedRefund = 0): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournament, entry, path } = await lockForExit(ctx, tx, entryId)
    const now = ctx.clock()
    const { seat, refund } = await quoteWithdrawal(tx, tournament, entryId, now)
    if (refund < agreedRefund) throw new Refusal('terms_changed')
    // A lapsed entry comes back if a payment for it does, so only one that has no order may merely lapse.
    const waiting = entry.status === 'waitlisted' || entry.offeredAt
    await endEntries(tx, tournament.id, eq(entries.id, entryId), waiting ? 'lapsed' : 'withdrawn')
    const text = `${entry.name} has withdrawn from ${tournament.name}`
    await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', text, path }))
    if (seat) await refundByTerms(ctx, tx, tournament, 'withdrawn', [seat], now)
    await offerAndCountFreeSeats(ctx, tx, tournament)
  })
}

export function rejectEntry(ctx: Context, entryId: Id<'entry'>, reason: string): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournament, entry, path } = await lockForExit(ctx, tx, entryId)
    await endEntries(tx, tournament.id, eq(entries.id, entryId), 'withdrawn', 'rejected')
    await logChange(ctx, tx, tournament, `Rejected ${entry.name}: ${reason}`, personNamedBy(entry))
    const subject = `${entry.name} was rejected from ${tournament.name}`
    await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', subject, text: `${subject}: ${reason}`, path }))
    const paid = await paidSeats(tx, eq(orders.entryId, entryId))
    await oweRefunds(ctx, tx, tournament, 'rejected', paid)
    await offerAndCountFreeSeats(ctx, tx, tournament)
  })
}
