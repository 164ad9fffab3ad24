import { and, eq, type SQL, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { eraseClaimantsName } from '#hosting/certificates/index.ts'
import { entries, getEntry, type LineupPlace, lineups, vacatePlace } from '#hosting/entries/index.ts'
import { getTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { lockUser, type User, unnameAfterPlayer } from '#people/accounts/index.ts'
import { forgetTypedProfile } from '#people/game-profiles/index.ts'
import { notify } from '#people/notifications/index.ts'
import { membershipsOf, removeFromTeam } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { killsToName } from '#play/results/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { tournamentPath } from '#rules/paths.ts'
import { lockTeamOf, lockTournamentsOf } from './claims.ts'

/** Takes back all that the claim gave: the place here and in the team's other entries, the team, the UID and the name. */
export function undoClaim(ctx: Context, callerId: Id<'user'>, entryId: Id<'entry'>, userId: Id<'user'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const user = await lockUser(tx, userId)
    const entry = await getEntry(tx, entryId)
    const team = await lockTeamOf(tx, entry)
    const ofSquad = entry.teamId ? eq(entries.teamId, entry.teamId) : eq(entries.id, entryId)
    const unlocked = await placesOf(tx, userId, ofSquad)
    await lockTournamentsOf(tx, unlocked)
    const places = await placesOf(tx, userId, ofSquad)
    const place = places.find((place) => place.entryId === entryId)
    if (!place?.claimedAt) throw new Refusal('not_claimed')

    const memberships = await membershipsOf(tx, userId)
    const joinedAt = memberships.find(({ teamId }) => teamId === team?.id)?.joinedAt
    const joinedByClaim = places.some(({ claimedAt }) => claimedAt && claimedAt.getTime() === joinedAt?.getTime())
    const leavesTeam = team && joinedByClaim && team.leaderId !== userId
    const bySelf = callerId === userId
    if (leavesTeam) await removeFromTeam(ctx, tx, team, userId, bySelf ? 'left' : 'removed')
    for (const theirs of places) {
      if (theirs.claimedAt || leavesTeam) await releasePlace(ctx, tx, theirs)
    }
    const tournament = await getTournament(tx, entry.tournamentId)
    await forgetClaimedIdentity(tx, user, tournament, place)
    if (bySelf) return

    await replaceClaimLinks(tx, ofSquad)
    const text = msg('Your claim to the place of {player} in {team} for {tournament} was undone', {
      player: place.inGameName,
      team: entry.name,
      tournament: tournament.name,
    })
    await notify(ctx, tx, [userId], { kind: 'entry', text, path: tournamentPath(tournament.id) })
  })
}

async function placesOf(tx: Tx, userId: Id<'user'>, whichEntries: SQL): Promise<LineupPlace[]> {
  const rows = await tx
    .select({ place: lineups })
    .from(lineups)
    .innerJoin(entries, eq(entries.id, lineups.entryId))
    .where(and(eq(lineups.userId, userId), whichEntries))
  return rows.map(({ place }) => place)
}

/** Leaves a place typed, with its kills under its name again. */
export async function releasePlace(ctx: Context, tx: Tx, place: LineupPlace): Promise<void> {
  await vacatePlace(tx, place)
  await killsToName(ctx, tx, place)
  await eraseClaimantsName(tx, place)
}

/** Any of a team's links leads into the team, so all are replaced when someone must stay out. */
export async function replaceClaimLinks(tx: Tx, whichEntries: SQL): Promise<void> {
  await tx
    .update(entries)
    .set({ claimGeneration: sql`${entries.claimGeneration} + 1` })
    .where(and(whichEntries, eq(entries.hasPass, true)))
}

/** The UID and the username that a claim gave an account go too, unless it still plays somewhere under them. */
export async function forgetClaimedIdentity(
  tx: Tx,
  user: User,
  { game }: Tournament,
  place: LineupPlace,
): Promise<void> {
  const stillPlays = await tx.$count(lineups, and(eq(lineups.userId, user.id), eq(lineups.gameUid, place.gameUid)))
  if (stillPlays > 0) return
  await forgetTypedProfile(tx, user.id, game, place.gameUid)
  await unnameAfterPlayer(tx, user, place.inGameName)
}
