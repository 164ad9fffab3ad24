import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { getEntry, isRunning, notifyEntrants, personNamedBy } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { lockRunningTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { orders, paidSeats } from '#money/payments/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { isInDuel } from '#play/brackets/index.ts'
import { staffOfGroup } from '#play/groups/index.ts'
import { matchesOfEntry, mayHaveBeenPlayed } from '#play/matches/index.ts'
import { hasFinished } from '#play/results/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { lobbyPath, tournamentPath } from '#rules/paths.ts'
import { slotName } from '#rules/rotation.ts'
import { shownGroupName } from '#rules/shown-names.ts'
import { isOfferOpen, refundWithOffer } from '#rules/terms.ts'
import { leaveTournament } from './leave.ts'

/** Also while a match awaits its result, or a team could play and leave with its fee before that is posted. */
async function hasPlayed(db: Db, entryId: Id<'entry'>, now: Date): Promise<boolean> {
  if (await hasFinished(db, entryId)) return true
  if (await isInDuel(db, entryId)) return true
  const own = await matchesOfEntry(db, entryId)
  return own.some((match) => !match.hasResult && mayHaveBeenPlayed(match, now))
}

export async function quoteWithdrawal(db: Db, tournament: Tournament, entryId: Id<'entry'>, now: Date) {
  const [seat] = await paidSeats(db, eq(orders.entryId, entryId))
  const paid = seat?.payment.amount ?? 0
  const offerEnds = seat?.order.fullRefundUntil ?? null
  const refundByTerms = refundWithOffer(tournament, paid, offerEnds, now)
  const played = tournament.drawnAt !== null && (await hasPlayed(db, entryId, now))
  const fullRefundUntil = !played && isOfferOpen(offerEnds, now) ? offerEnds : null
  return { paid, refundByTerms, refund: played ? 0 : refundByTerms, hasPlayed: played, fullRefundUntil }
}

export async function lockEntry(tx: Tx, entryId: Id<'entry'>) {
  const { tournamentId } = await getEntry(tx, entryId)
  const tournament = await lockRunningTournament(tx, tournamentId)
  const entry = await getEntry(tx, entryId)
  return { tournament, entry }
}

/** Refuses if the refund has fallen below the one that the caller agreed to. */
export function withdrawEntry(ctx: Context, entryId: Id<'entry'>, agreedRefund = 0): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournament, entry } = await lockEntry(tx, entryId)
    if (!isRunning(entry, ctx.clock())) throw new Refusal('entry_over')
    const { refund, hasPlayed } = await quoteWithdrawal(tx, tournament, entryId, ctx.clock())
    if (refund < agreedRefund) throw new Refusal('terms_changed')
    const text = msg('{team} has withdrawn from {tournament}', { team: entry.name, tournament: tournament.name })
    await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', text, path: tournamentPath(tournament.id) }))
    const leaving = { exit: null, cause: 'withdrawn', refund, keepsPlayers: hasPlayed } as const
    const vacancy = await leaveTournament(ctx, tx, tournament, entry, leaving)
    if (!vacancy) return

    const { group, slot, seen } = vacancy
    const freed = tournament.headToHead
      ? msg('{team} has withdrawn from {tournament}, and forfeits the duels that it has left', {
          team: entry.name,
          tournament: tournament.name,
        })
      : msg('{team} has withdrawn from {tournament}, so {slot} of {group} is free', {
          team: entry.name,
          tournament: tournament.name,
          slot: slotName(slot),
          group: shownGroupName(group.name),
        })
    const seenToo = msg('{team} has withdrawn from {tournament}, and could see a password of {group}. Change it', {
      team: entry.name,
      tournament: tournament.name,
      group: shownGroupName(group.name),
    })
    const staff = await staffOfGroup(tx, tournament.organizationId, group.id)
    const path = lobbyPath(tournament.id, group.id)
    const aboutId = personNamedBy(entry)
    await notify(ctx, tx, staff, { kind: 'staff', text: seen.length > 0 ? seenToo : freed, path, aboutId })
    await logChange(ctx, tx, tournament, freed, aboutId)
  })
}
