import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import {
  accountIdsOf,
  type Entry,
  entries,
  entryForms,
  findClash,
  getEntry,
  lineups,
  lineupsOf,
  notifyEntrants,
  withAccountsOnly,
} from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { lockSeries } from '#hosting/series/index.ts'
import { getTournament, lockRunningTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { getUser, lockUser } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { invalidatePagesOfEntry } from '#play/groups/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { tournamentPath } from '#rules/paths.ts'
import { forgetClaimedIdentity, releasePlace, replaceClaimLinks } from '../lineups/index.ts'
import { replacePass } from '../passes/index.ts'
import { takeTierBack } from '../tiers/index.ts'
import { reserveByNameAgain } from './reservations.ts'

/** For a pass that reached the wrong person, who would otherwise keep the entry's rooms and its prize. */
export function undoTakeover(ctx: Context, entryId: Id<'entry'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId } = await getEntry(tx, entryId)
    const unlockedLineup = await lineupsOf(tx, [entryId])
    for (const userId of accountIdsOf(unlockedLineup).sort()) await lockUser(tx, userId)
    const { seriesId } = await getTournament(tx, tournamentId)
    const series = seriesId ? await lockSeries(tx, seriesId) : undefined
    const tournament = await lockRunningTournament(tx, tournamentId)
    const entry = await getEntry(tx, entryId)
    if (!entry.takenOverAt) throw new Refusal('not_taken_over')

    const text = msg('The organizer has taken {team} in {tournament} off your account', {
      team: entry.name,
      tournament: tournament.name,
    })
    await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', text, path: tournamentPath(tournamentId) }))
    const lineup = await lineupsOf(tx, [entryId])
    for (const place of withAccountsOnly(lineup)) {
      await releasePlace(ctx, tx, place)
      if (place.claimedAt) await forgetClaimedIdentity(tx, await getUser(tx, place.userId), tournament, place)
    }
    await restoreInvitedPlayers(tx, tournament, entry)
    const invitedAgain = { registeredBy: null, teamId: null, logoUrl: null, takenOverAt: null }
    await tx.update(entries).set(invitedAgain).where(eq(entries.id, entryId))
    if (tournament.drawnAt) await invalidatePagesOfEntry(ctx, tx, entry, 'standings')
    if (series) await reserveByNameAgain(tx, series, entry)
    await takeTierBack(tx, entryId)
    await logChange(ctx, tx, tournament, msg('Undid the take-over of {team}', { team: entry.name }))
    await replaceClaimLinks(tx, eq(entries.id, entryId))
    await replacePass({ ...ctx, db: tx }, entryId)
  })
}

/** Without those who have since joined another entry, or taken their UID out. */
async function restoreInvitedPlayers(tx: Tx, { id: tournamentId, teamSize }: Tournament, entry: Entry): Promise<void> {
  await tx.delete(lineups).where(eq(lineups.entryId, entry.id))
  const [form] = await tx.select().from(entryForms).where(eq(entryForms.entryId, entry.id))
  let position = 0
  for (const player of form?.invitedPlayers ?? []) {
    const clash = await findClash(tx, entry, [{ ...player, userId: null }])
    if (clash || entry.takenOutUids.includes(player.gameUid)) continue
    const substitute = position >= teamSize
    await tx.insert(lineups).values({ ...player, entryId: entry.id, tournamentId, position, substitute })
    position++
  }
}
