import { and, eq } from 'drizzle-orm'
import { queuePosts } from '#hosting/discord/index.ts'
import {
  closeRegistration,
  entries,
  invitedAddresses,
  mailInvitedTeams,
  notifyEntrants,
} from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { invalidatePages, lockRunningTournament, tournaments } from '#hosting/tournaments/index.ts'
import { oweRefunds, paymentsWhere, refundedOnCancelling } from '#money/payments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { tournamentPath } from '#rules/paths.ts'
import { shownReason } from '#rules/shown-reasons.ts'
import { undoEarlierFinish } from './reopen.ts'

/** Confirmed entries stay as they are, since tables that were played refer to them. */
export async function cancelTournament(ctx: Context, tx: Tx, id: Id<'tournament'>, reason: string): Promise<void> {
  const tournament = await lockRunningTournament(tx, id)
  await undoEarlierFinish(ctx, tx, tournament)
  await tx.update(tournaments).set({ cancelledAt: ctx.clock(), cancelledBecause: reason }).where(eq(tournaments.id, id))
  const isConfirmed = and(eq(entries.tournamentId, id), eq(entries.status, 'confirmed'))
  const confirmed = await tx.select().from(entries).where(isConfirmed)
  const subject = msg('{tournament} is cancelled', { tournament: tournament.name })
  const text = msg('{tournament} is cancelled: {reason}', { tournament: tournament.name, reason: shownReason(reason) })
  const news = { kind: 'entry', subject, text, path: tournamentPath(id) } as const
  const leftOut = await closeRegistration(tx, id)
  await notifyEntrants(ctx, tx, [...confirmed, ...leftOut], () => news)
  const addresses = await invitedAddresses(tx, isConfirmed)
  await mailInvitedTeams(ctx, tx, tournament, addresses, news)
  const paid = await paymentsWhere(tx, refundedOnCancelling(tx, id))
  await oweRefunds(ctx, tx, tournament, 'cancelled', paid)
  await queuePosts(ctx, tx, tournament, 'cancellation')
  await logChange(
    ctx,
    tx,
    tournament,
    msg('Cancelled {tournament}: {reason}', { tournament: tournament.name, reason: shownReason(reason) }),
  )
  await invalidatePages(ctx, tx, id, 'schedule')
}
