import { and, desc, eq, exists } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { entries, type LineupPlace, lineups, lineupsOf } from '#hosting/entries/index.ts'
import { tournaments } from '#hosting/tournaments/index.ts'
import { gameProfilesOf } from '#people/game-profiles/index.ts'
import { getTeam, membershipsOf, type Team } from '#people/teams/index.ts'
import type { Db } from '#platform/db/db.ts'
import { LINEUP_SIZE, type Mode } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'

type Squad = Parsed<'GET /squad'>
type Player = Squad['players'][number]

/** It is not stored: it is the team's latest line-up, filled up from its members. */
export async function usualSquad(
  db: Db,
  userId: Id<'user'>,
  { game, mode }: Parsed<'GET /squad', 'query'>,
): Promise<Squad> {
  const [profile] = await gameProfilesOf(db, userId, game)
  const captain = { inGameName: profile?.inGameName ?? '', gameUid: profile?.uid ?? '' }
  const memberships = mode === 'solo' ? [] : await membershipsOf(db, userId)
  const membership = memberships.find((membership) => membership.game === game)
  if (!membership) return { name: null, teamId: null, ledByAnother: false, players: [captain] }

  const team = await getTeam(db, membership.teamId)
  const named = { name: team.name, teamId: team.id }
  if (team.leaderId !== userId) return { ...named, ledByAnother: true, players: [captain] }

  const players = [captain]
  const isNew = ({ gameUid }: Player) => players.every((player) => player.gameUid !== gameUid)
  const latest = await latestLineup(db, team.id, mode)
  for (const place of latest) {
    const player = place.userId === userId ? undefined : asTheyAreNow(place, team)
    if (player && isNew(player)) players.push(player)
  }
  for (const member of team.members) {
    const player = playerOf(member)
    if (player && isNew(player) && players.length < LINEUP_SIZE[mode]) players.push(player)
  }
  return { ...named, ledByAnother: false, players }
}

/** The latest in this mode, or else in any. */
async function latestLineup(db: Db, teamId: Id<'team'>, mode: Mode): Promise<LineupPlace[]> {
  const hasLineup = exists(db.select().from(lineups).where(eq(lineups.entryId, entries.id)))
  const [latest] = await db
    .select({ id: entries.id })
    .from(entries)
    .innerJoin(tournaments, eq(tournaments.id, entries.tournamentId))
    .where(and(eq(entries.teamId, teamId), hasLineup))
    .orderBy(desc(eq(tournaments.mode, mode)), desc(entries.sequence))
    .limit(1)
  return latest ? lineupsOf(db, [latest.id]) : []
}

function playerOf({ inGameName, gameUid }: Team['members'][number]): Player | undefined {
  return inGameName && gameUid ? { inGameName, gameUid } : undefined
}

/** Nothing for a member who has left, or a deleted account, whose UID is its id. A guest from another team stays. */
function asTheyAreNow(place: LineupPlace, team: Team): Player | undefined {
  const member = team.members.find(({ userId }) => userId === place.userId)
  if (member) return playerOf(member)
  const isGuest = place.claimedAt !== null && place.gameUid !== place.userId
  return !place.userId || isGuest ? place : undefined
}
