import { and, eq, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import {
  becomePlayer,
  type Entry,
  entries,
  findByToken,
  getEntry,
  isRunning,
  keyOfPlace,
  type LineupPlace,
  lineups,
  lineupsOf,
  occupyPlace,
  shownStatus,
  unfinishedEntries,
  vacatePlace,
} from '#hosting/entries/index.ts'
import { lockTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { getUser, lockUser, nameAfterPlayer, type User, unnameAfterPlayer } from '#people/accounts/index.ts'
import { forgetTypedProfile, gameProfilesOf } from '#people/game-profiles/index.ts'
import { notify } from '#people/notifications/index.ts'
import { admitPlayer, lockTeam, membershipsOf, removeFromTeam, type Team, teamMembers } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { killsToAccount, killsToName } from '#play/results/index.ts'
import { GAMES, TEAM_CAPACITY } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { tournamentPath } from '#rules/paths.ts'

/** The link outlives the tournament, since a place brings its past matches with it. */
export async function entryOfClaimLink(ctx: Context, db: Db, code: string): Promise<Entry> {
  const entry = await findByToken(ctx, db, 'claim', code)
  if (!entry || shownStatus(entry, ctx.clock()) === 'withdrawn') throw new Refusal('claim_link_dead')
  return entry
}

/** Nothing for an entry without a team, or whose team has disbanded. */
export async function lockTeamOf(tx: Tx, { teamId }: Entry): Promise<Team | undefined> {
  if (!teamId) return undefined
  const members = await tx.$count(teamMembers, eq(teamMembers.teamId, teamId))
  return members > 0 ? lockTeam(tx, teamId) : undefined
}

export function claimPlace(outer: Context, userId: Id<'user'>, code: string, key: string): Promise<Id<'entry'>> {
  // One instant, by which an undo knows that the claim is what made them a member.
  const claimedAt = outer.clock()
  const ctx = { ...outer, clock: () => claimedAt }
  return ctx.db.transact(async (tx) => {
    const user = await lockUser(tx, userId)
    const unlocked = await entryOfClaimLink(ctx, tx, code)
    const team = await lockTeamOf(tx, unlocked)
    const tournament = await lockTournament(tx, unlocked.tournamentId)
    const entry = await entryOfClaimLink(ctx, tx, code)
    const place = await takePlace(ctx, tx, { user, tournament, entry }, key)
    if (!place || !team) return entry.id

    const claimant = await getUser(tx, userId)
    const text = `Someone claimed the place of ${place.inGameName} in ${entry.name} for ${tournament.name}. If it was not them, undo it`
    const path = `${tournamentPath(tournament.id)}&tab=details`
    await notify(ctx, tx, [team.leaderId], { kind: 'entry', text, path, aboutId: userId })
    await joinIfFree(ctx, tx, team, claimant)
    await takeSamePlaceElsewhere(ctx, tx, team, userId, place.gameUid)
    return entry.id
  })
}

interface Claimant {
  user: User
  tournament: Tournament
  entry: Entry
}

/** Needs the locks of the player and the tournament. Gives the place, or nothing if it was theirs already. */
export async function takePlace(ctx: Context, tx: Tx, { user, tournament, entry }: Claimant, key: string) {
  const { game } = tournament
  const lineup = await lineupsOf(tx, [entry.id])
  const place = lineup.find((place) => keyOfPlace(ctx, place) === key)
  if (!place) throw new Refusal('place_gone')
  const own = lineup.find(({ userId }) => userId === user.id)
  if (own === place) return undefined
  if (own) throw new Refusal('has_place', { name: own.inGameName })
  if (place.userId) throw new Refusal('place_taken', { name: place.inGameName })

  const [profile] = await gameProfilesOf(tx, user.id, game)
  if (profile && profile.uid !== place.gameUid) {
    throw new Refusal('other_uid', { label: GAMES[game].idLabel, uid: profile.uid, name: place.inGameName })
  }
  if (profile) await nameAfterPlayer(tx, user, profile.inGameName)
  else await becomePlayer(ctx, tx, user, game, place, 'place')
  await occupyWithKills(ctx, tx, tournament, entry, { place, lineup }, user.id)
  return place
}

async function occupyWithKills(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entry: Entry,
  { place, lineup }: { place: LineupPlace; lineup: LineupPlace[] },
  userId: Id<'user'>,
): Promise<void> {
  await occupyPlace(ctx, tx, tournament, entry, place, { userId, claimedAt: ctx.clock() })
  if (tournament.firstResultAt) await killsToAccount(tx, place, lineup, userId)
}

/** Someone who has a team in the game stays in it, and plays for this entry as a guest. */
async function joinIfFree(ctx: Context, tx: Tx, team: Team, user: User): Promise<void> {
  const memberships = await membershipsOf(tx, user.id)
  const hasTeam = memberships.some(({ game }) => game === team.game)
  // As if the leader had admitted them, since the leader hears of the claim itself.
  if (!hasTeam && team.members.length < TEAM_CAPACITY) await admitPlayer(ctx, tx, team, user, false)
}

/** A squad that has entered several events sends one link, and not one for each. */
async function takeSamePlaceElsewhere(ctx: Context, tx: Tx, team: Team, userId: Id<'user'>, gameUid: string) {
  const teamEntries = await unfinishedEntries(tx, eq(entries.teamId, team.id))
  for (const { entry } of teamEntries) {
    if (!isRunning(entry, ctx.clock())) continue
    const tournament = await lockTournament(tx, entry.tournamentId)
    await placeMembers(ctx, tx, tournament, entry, [{ userId, gameUid }])
  }
}

/** Gives each of these players the typed place that has their UID. One that they may not take stays typed. */
export async function placeMembers(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entry: Entry,
  members: { userId: Id<'user'>; gameUid: string | null }[],
): Promise<void> {
  for (const { userId, gameUid } of members) {
    const lineup = await lineupsOf(tx, [entry.id])
    const place = lineup.find((place) => place.gameUid === gameUid && !place.userId)
    if (!place || lineup.some((other) => other.userId === userId)) continue
    await occupyWithKills(ctx, tx, tournament, entry, { place, lineup }, userId).catch((error) => {
      if (!(error instanceof Refusal)) throw error
    })
  }
}

/** Takes back all that the claim gave: the place here and in the team's other entries, the team, the UID and the name. */
export function undoClaim(ctx: Context, callerId: Id<'user'>, entryId: Id<'entry'>, userId: Id<'user'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const user = await lockUser(tx, userId)
    const entry = await getEntry(tx, entryId)
    const team = await lockTeamOf(tx, entry)
    const tournament = await lockTournament(tx, entry.tournamentId)
    const lineup = await lineupsOf(tx, [entryId])
    const place = lineup.find((place) => place.userId === userId)
    if (!place?.claimedAt) throw new Refusal('not_claimed')

    const memberships = await membershipsOf(tx, userId)
    const joinedAt = memberships.find(({ teamId }) => teamId === team?.id)?.joinedAt
    const joinedByClaim = team && joinedAt?.getTime() === place.claimedAt.getTime() && team.leaderId !== userId
    const bySelf = callerId === userId
    if (joinedByClaim) await removeFromTeam(ctx, tx, team, userId, bySelf ? 'left' : 'removed')

    const others = team ? await unfinishedEntries(tx, eq(entries.teamId, team.id)) : []
    for (const related of [{ entry, tournament }, ...others]) {
      await lockTournament(tx, related.tournament.id)
      const places = await lineupsOf(tx, [related.entry.id])
      const theirs = places.find((other) => other.userId === userId && other.gameUid === place.gameUid)
      if (!theirs || !(theirs.claimedAt || joinedByClaim)) continue
      await releasePlace(tx, theirs)
      // Or the wrong claimant could use the link again.
      if (!bySelf) await replaceClaimLink(tx, related.entry.id)
    }
    await forgetClaimedIdentity(tx, user, tournament, place)

    const path = tournamentPath(tournament.id)
    const text = `Your claim to the place of ${place.inGameName} in ${entry.name} for ${tournament.name} was undone`
    if (!bySelf) await notify(ctx, tx, [userId], { kind: 'entry', text, path })
  })
}

/** Leaves a place typed, with its kills under its name again. */
export async function releasePlace(tx: Tx, place: LineupPlace): Promise<void> {
  await vacatePlace(tx, place)
  await killsToName(tx, place)
}

export async function replaceClaimLink(tx: Tx, entryId: Id<'entry'>): Promise<void> {
  await tx
    .update(entries)
    .set({ claimGeneration: sql`${entries.claimGeneration} + 1` })
    .where(eq(entries.id, entryId))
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
