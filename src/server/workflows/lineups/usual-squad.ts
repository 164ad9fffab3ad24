import { and, desc, eq, exists } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { accountIdsOf, entries, type LineupPlace, lineups, lineupsOf } from '#hosting/entries/index.ts'
import { type Tournament, tournaments } from '#hosting/tournaments/index.ts'
import { gameProfilesOf } from '#people/game-profiles/index.ts'
import { getTeam, membershipsOf, type Team } from '#people/teams/index.ts'
import type { Db } from '#platform/db/db.ts'
import { LINEUP_SIZE, TEAM_CAPACITY } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { isLongOver } from './claims.ts'

type Squad = Parsed<'GET /squad'>
type Player = Squad['players'][number]

/** It is not stored: it is the team's latest line-up, filled up from its members. */
export async function usualSquad(
  db: Db,
  userId: Id<'user'>,
  { game, mode, teamSize = LINEUP_SIZE[mode] }: Parsed<'GET /squad', 'query'>,
): Promise<Squad> {
  const [profile] = await gameProfilesOf(db, userId, game)
  const captain = { inGameName: profile?.inGameName ?? '', gameUid: profile?.uid ?? '' }
  const memberships = mode === 'solo' ? [] : await membershipsOf(db, userId)
  const membership = memberships.find((membership) => membership.game === game)
  const alone = { callerPlays: true, players: [captain] }
  if (!membership) return { ...alone, name: null, teamId: null, ledByAnother: false }

  const team = await getTeam(db, membership.teamId)
  const named = { name: team.name, teamId: team.id }
  if (team.leaderId !== userId) return { ...alone, ...named, ledByAnother: true }

  const { latest, tournament } = await latestLineup(db, team.id, teamSize)
  const callerPlays = latest.length < teamSize || accountIdsOf(latest).includes(userId)
  const players = callerPlays ? [captain] : []
  const isNew = ({ gameUid }: Player) => players.every((player) => player.gameUid !== gameUid)
  for (const place of latest) {
    const player = place.userId === userId ? undefined : await asTheyAreNow(db, place, team, tournament)
    if (player && isNew(player)) players.push(player)
  }
  for (const member of team.members) {
    const player = member.userId === userId ? undefined : playerOf(member)
    if (player && isNew(player) && players.length < teamSize) players.push(player)
  }
  return { ...named, ledByAnother: false, callerPlays, players }
}

/** The latest of this size, or else of any. */
async function latestLineup(db: Db, teamId: Id<'team'>, teamSize: number) {
  const hasLineup = exists(db.select().from(lineups).where(eq(lineups.entryId, entries.id)))
  const [entry] = await db
    .select({ id: entries.id, tournament: tournaments })
    .from(entries)
    .innerJoin(tournaments, eq(tournaments.id, entries.tournamentId))
    .where(and(eq(entries.teamId, teamId), hasLineup))
    .orderBy(desc(eq(tournaments.teamSize, teamSize)), desc(entries.sequence))
    .limit(1)
  return { latest: entry ? await lineupsOf(db, [entry.id]) : [], tournament: entry?.tournament }
}

function playerOf({ inGameName, gameUid }: Team['members'][number]): Player | undefined {
  return inGameName && gameUid ? { inGameName, gameUid } : undefined
}

/** Nothing for a member who has left. A guest, whose claim did not make them a member, stays. */
async function asTheyAreNow(
  db: Db,
  place: LineupPlace,
  team: Team,
  tournament?: Tournament,
): Promise<Player | undefined> {
  const { userId, claimedAt } = place
  if (!userId) return place
  const member = team.members.find((member) => member.userId === userId)
  if (member) return playerOf(member)
  const isDeleted = place.gameUid === userId
  if (!claimedAt || isDeleted) return undefined
  const memberships = await membershipsOf(db, userId)
  const hadOwnTeam = memberships.some(({ game, joinedAt }) => game === team.game && joinedAt < claimedAt)
  const claimedLate = tournament !== undefined && isLongOver(tournament, claimedAt)
  return hadOwnTeam || claimedLate || team.members.length === TEAM_CAPACITY ? place : undefined
}
