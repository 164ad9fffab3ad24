import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { entries, getEntry, lineupsOf, notifyEntrants, withAccountsOnly } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { lockSeries } from '#hosting/series/index.ts'
import { getTournament, lockRunningTournament } from '#hosting/tournaments/index.ts'
import { lockUser } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { tournamentPath } from '#rules/paths.ts'
import { forgetClaimedIdentity, releasePlace, replaceClaimLink } from '../lineups/index.ts'
import { replacePass } from '../passes/index.ts'
import { reserveByNameAgain } from './reservations.ts'

/** For a pass that reached the wrong person, who would otherwise keep the entry's rooms and its prize. */
export function undoTakeover(ctx: Context, entryId: Id<'entry'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId } = await getEntry(tx, entryId)
    const { seriesId } = await getTournament(tx, tournamentId)
    const series = seriesId ? await lockSeries(tx, seriesId) : undefined
    const tournament = await lockRunningTournament(tx, tournamentId)
    const entry = await getEntry(tx, entryId)
    if (!entry.takenOverAt) throw new Refusal('not_taken_over')

    const text = `The organizer has taken ${entry.name} in ${tournament.name} off your account`
    await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', text, path: tournamentPath(tournamentId) }))
    const lineup = await lineupsOf(tx, [entryId])
    for (const place of withAccountsOnly(lineup)) {
      await releasePlace(tx, place)
      if (place.claimedAt) await forgetClaimedIdentity(tx, await lockUser(tx, place.userId), tournament, place)
    }
    const invitedAgain = { registeredBy: null, teamId: null, logoUrl: null, takenOverAt: null }
    await tx.update(entries).set(invitedAgain).where(eq(entries.id, entryId))
    if (series) await reserveByNameAgain(tx, series, entry)
    await logChange(ctx, tx, tournament, `Undid the take-over of ${entry.name}`)
    await replaceClaimLink(tx, entryId)
    await replacePass({ ...ctx, db: tx }, entryId)
  })
}
