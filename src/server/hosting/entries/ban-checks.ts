import { and, eq, gt, inArray, or } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { isScrim } from '#rules/scrims.ts'
import { localTime } from '#rules/words.ts'
import type { Tournament } from '../tournaments/index.ts'
import { type Entry, isOneOf, isSamePlayer, type LineupPlayer } from './queries.ts'
import { bans, entries, lineups } from './tables.ts'
// Bans hold in scrims only.

export const bansInForce = (id: Id<'organization'>, now: Date) => and(eq(bans.organizationId, id), gt(bans.until, now))

/** A ban follows the team, the accounts and the game UIDs, so a new team or account does not shake it off. */
export async function refuseBanned(
  tx: Tx,
  tournament: Tournament,
  { teamId, name }: Entry,
  players: LineupPlayer[],
  now: Date,
): Promise<void> {
  if (!isScrim(tournament)) return
  const [ban] = await tx
    .select({
      reason: bans.reason,
      until: bans.until,
      teamId: entries.teamId,
      userId: lineups.userId,
      gameUid: lineups.gameUid,
    })
    .from(bans)
    .innerJoin(entries, eq(entries.id, bans.entryId))
    .leftJoin(lineups, eq(lineups.entryId, bans.entryId))
    .where(
      and(
        bansInForce(tournament.organizationId, now),
        or(teamId ? eq(entries.teamId, teamId) : undefined, isOneOf(players)),
      ),
    )
    .limit(1)
  if (!ban) return
  // Where the team itself is not banned, the refusal names the player who is.
  const teamIsBanned = teamId !== null && ban.teamId === teamId
  const player = teamIsBanned ? undefined : players.find((player) => isSamePlayer(player, ban))
  throw new Refusal('banned', {
    name: player ? player.inGameName : name,
    until: localTime(ban.until, tournament.timeZone),
    reason: ban.reason,
  })
}

/** For entries that turn out to have played. A ban by the staff stands. */
export async function liftNoShowBans(tx: Tx, tournament: Tournament, entryIds: Entry['id'][]): Promise<void> {
  if (isScrim(tournament)) await tx.delete(bans).where(and(inArray(bans.entryId, entryIds), eq(bans.byStaff, false)))
}
