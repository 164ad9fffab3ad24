import { and, eq, inArray, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { TypedPlayer } from '#contract/squads.ts'
import type { Db } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import { isScrim } from '#rules/scrims.ts'
import { localTime } from '#rules/words.ts'
import type { Tournament } from '../tournaments/index.ts'
import { bansInForce } from './ban-checks.ts'
import { bans, entries, lineups } from './tables.ts'

// The checks that `setLineup` makes for one entry, for thousands at once.

interface TypedTeam {
  name: string
  players?: TypedPlayer[]
}

/** Gives a function that has a refusal for each player who is banned from this tournament. */
export async function bannedPlayers(db: Db, tournament: Tournament, now: Date) {
  const query = db
    .select({ gameUid: lineups.gameUid, reason: bans.reason, until: bans.until })
    .from(bans)
    .innerJoin(lineups, eq(lineups.entryId, bans.entryId))
    .where(bansInForce(tournament.organizationId, now))
    .orderBy(bans.until)
  const rows = isScrim(tournament) ? await query : []
  const banByUid = new Map(rows.map((ban) => [ban.gameUid, ban]))
  return (team: TypedTeam, { inGameName, gameUid }: TypedPlayer) => {
    const ban = banByUid.get(gameUid)
    if (!ban) return undefined
    const until = localTime(ban.until, tournament.timeZone)
    return new Refusal('invited_player_banned', { name: inGameName, team: team.name, until, reason: ban.reason })
  }
}

/** Refuses the first player who is banned, or whose UID plays already. Needs the tournament's lock. */
export async function checkInvitedPlayers(db: Db, tournament: Tournament, teams: TypedTeam[], now: Date) {
  const uids = teams.flatMap(({ players = [] }) => players.map(({ gameUid }) => gameUid))
  if (uids.length === 0) return
  const banOf = await bannedPlayers(db, tournament, now)
  const teamByUid = new Map<string, string>()
  for (const batch of inBatches(uids)) {
    const taken = await db
      .select({ gameUid: lineups.gameUid, name: entries.name })
      .from(lineups)
      .innerJoin(entries, eq(entries.id, lineups.entryId))
      .where(and(eq(lineups.tournamentId, tournament.id), sql`${lineups.active}`, inArray(lineups.gameUid, batch)))
    for (const { gameUid, name } of taken) teamByUid.set(gameUid, name)
  }
  for (const [index, team] of teams.entries()) {
    for (const [place, player] of (team.players ?? []).entries()) {
      const field = `teams.${index}.players.${place}.gameUid`
      const ban = banOf(team, player)
      if (ban) throw ban.at(field)
      const other = teamByUid.get(player.gameUid)
      if (other) throw new Refusal('invited_uid_taken', { name: player.inGameName, team: team.name, other }).at(field)
      teamByUid.set(player.gameUid, team.name)
    }
  }
}
