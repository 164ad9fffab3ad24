import { and, eq, inArray, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { TypedPlayer } from '#contract/squads.ts'
import type { Db } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import { msg } from '#rules/messages.ts'
import { plainName } from '#rules/names.ts'
import { banRefusal, bansFrom, nameSubject, uidSubject } from '../bans/index.ts'
import type { Tournament } from '../tournaments/index.ts'
import { entries, lineups } from './tables.ts'

// The checks that `setLineup` makes for one entry, for thousands at once.

interface TypedTeam {
  name: string
  players?: TypedPlayer[]
}

/** Gives a function that has a refusal for a team's name, and for each of its players, that is banned from this tournament. */
export async function bansOfInvited(db: Db, tournament: Tournament, now: Date) {
  const banOf = await bansFrom(db, tournament, now)
  return (team: TypedTeam): { field: string; refusal: Refusal }[] => {
    const players = (team.players ?? []).map(({ inGameName, gameUid }, place) => ({
      field: `players.${place}.gameUid`,
      name: msg('{player}, in {team},', { player: inGameName, team: team.name }),
      subject: uidSubject(tournament.game, gameUid),
    }))
    const itself = { field: 'name', name: team.name, subject: nameSubject(plainName(team.name)) }
    return [itself, ...players].flatMap(({ field, name, subject }) => {
      const ban = banOf([subject])
      return ban ? { field, refusal: banRefusal(ban, name, tournament.timeZone, now) } : []
    })
  }
}

/** Refuses the first team or player that is banned, or whose UID plays already. Needs the tournament's lock. */
export async function checkInvitedPlayers(db: Db, tournament: Tournament, teams: TypedTeam[], now: Date) {
  const uids = teams.flatMap(({ players = [] }) => players.map(({ gameUid }) => gameUid))
  const bansOf = await bansOfInvited(db, tournament, now)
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
    const [banned] = bansOf(team)
    if (banned) throw banned.refusal.at(`teams.${index}.${banned.field}`)
    for (const [place, player] of (team.players ?? []).entries()) {
      const field = `teams.${index}.players.${place}.gameUid`
      const other = teamByUid.get(player.gameUid)
      if (other) throw new Refusal('invited_uid_taken', { name: player.inGameName, team: team.name, other }).at(field)
      teamByUid.set(player.gameUid, team.name)
    }
  }
}
