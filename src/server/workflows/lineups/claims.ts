import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { LINK_DAYS } from '#contract/teams.ts'
import {
  becomePlayer,
  type Entry,
  entries,
  findByToken,
  isPaidEntry,
  isRunning,
  keyOfPlace,
  type LineupPlace,
  lineupsOf,
  occupyPlace,
  requireGuardians,
  shownStatus,
  unfinishedEntries,
} from '#hosting/entries/index.ts'
import { getTournament, lockTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { getUser, lockUser, nameAfterPlayer, type User } from '#people/accounts/index.ts'
import { gameProfilesOf } from '#people/game-profiles/index.ts'
import { notify } from '#people/notifications/index.ts'
import { admitPlayer, lockTeam, membershipsOf, type Team, teamMembers } from '#people/teams/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { killsToAccount } from '#play/results/index.ts'
import { GAMES, TEAM_CAPACITY } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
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

/** All at once and in one order, since team-mates claim together, each by the link of another tournament. */
export async function lockTournamentsOf(tx: Tx, touched: Pick<Entry, 'tournamentId'>[]): Promise<void> {
  const ids = new Set(touched.map(({ tournamentId }) => tournamentId))
  for (const id of [...ids].sort()) await lockTournament(tx, id)
}

/** An old link lies about in chats. It then gives its own matches, and no way into the team and its present rooms. */
export function isLongOver({ completedAt, cancelledAt }: Tournament, now: Date): boolean {
  const endedAt = completedAt ?? cancelledAt
  return endedAt !== null && now > secondsAfter(endedAt, LINK_DAYS * 86_400)
}

export function claimPlace(outer: Context, userId: Id<'user'>, code: string, key: string): Promise<Id<'entry'>> {
  // One instant, by which an undo knows that the claim is what made them a member.
  const claimedAt = outer.clock()
  const ctx = { ...outer, clock: () => claimedAt }
  return ctx.db.transact(async (tx) => {
    const user = await lockUser(tx, userId)
    const unlocked = await entryOfClaimLink(ctx, tx, code)
    const team = await lockTeamOf(tx, unlocked)
    const teamEntries = team ? await unfinishedEntries(tx, eq(entries.teamId, team.id)) : []
    await lockTournamentsOf(tx, [unlocked, ...teamEntries.map(({ entry }) => entry)])
    const tournament = await getTournament(tx, unlocked.tournamentId)
    const entry = await entryOfClaimLink(ctx, tx, code)
    const place = await takePlace(ctx, tx, { user, tournament, entry }, key)
    if (!place || !team) return entry.id

    const claimant = await getUser(tx, userId)
    const text = msg('Someone claimed the place of {player} in {team} for {tournament}. If it was not them, undo it', {
      player: place.inGameName,
      team: entry.name,
      tournament: tournament.name,
    })
    const path = `${tournamentPath(tournament.id)}&tab=details`
    await notify(ctx, tx, [team.leaderId], { kind: 'entry', text, path, aboutId: userId })
    if (isLongOver(tournament, claimedAt)) return entry.id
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
  if (isPaidEntry(tournament, entry) && !tournament.completedAt) await requireGuardians(tx, [userId])
  await occupyPlace(ctx, tx, tournament, entry, place, { userId, claimedAt: ctx.clock() })
  if (tournament.firstResultAt) await killsToAccount(ctx, tx, place, lineup, userId)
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
  for (const { entry, tournament } of teamEntries) {
    if (!isRunning(entry, ctx.clock())) continue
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
