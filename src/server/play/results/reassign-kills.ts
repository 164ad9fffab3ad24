import { and, eq, inArray, isNotNull } from 'drizzle-orm'
import type { LineupPlace } from '#hosting/entries/index.ts'
import { invalidatePages } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { foldName, plainName } from '#rules/names.ts'
import { matches, participants } from '../matches/index.ts'
import { finishes, type PlayerKills, resultRevisions } from './tables.ts'

// Results keep a typed player's kills by name and an account's by its id, so a claim moves them from one to the other.

/** `lineup` is the whole of it, since a name that two of its players nearly share goes to the one who has it exactly. */
export function killsToAccount(
  ctx: Context,
  tx: Tx,
  place: LineupPlace,
  lineup: LineupPlace[],
  userId: Id<'user'>,
): Promise<void> {
  return rewriteKills(ctx, tx, place.entryId, (player) => {
    const named = player.name === undefined ? undefined : findByName(lineup, player.name)
    return named?.position === place.position ? { userId, kills: player.kills } : player
  })
}

export function killsToName(ctx: Context, tx: Tx, { entryId, userId, inGameName }: LineupPlace): Promise<void> {
  return rewriteKills(ctx, tx, entryId, (player) =>
    player.userId === userId ? { name: inGameName, kills: player.kills } : player,
  )
}

export function findByName<Player extends { inGameName: string }>(lineup: Player[], name: string): Player | undefined {
  const exact = lineup.find(({ inGameName }) => plainName(inGameName) === plainName(name))
  return exact ?? lineup.find(({ inGameName }) => foldName(inGameName) === foldName(name))
}

async function rewriteKills(
  ctx: Context,
  tx: Tx,
  entryId: Id<'entry'>,
  rewrite: (player: PlayerKills) => PlayerKills,
): Promise<void> {
  const ofEntry = eq(finishes.entryId, entryId)
  const standing = await tx
    .select({
      matchId: matches.id,
      tournamentId: matches.tournamentId,
      groupId: matches.groupId,
      players: finishes.players,
    })
    .from(finishes)
    .innerJoin(matches, eq(matches.id, finishes.matchId))
    .where(and(ofEntry, isNotNull(finishes.players)))
  for (const { matchId, tournamentId, groupId, players } of standing) {
    await tx
      .update(finishes)
      .set({ players: players?.map(rewrite) })
      .where(and(ofEntry, eq(finishes.matchId, matchId)))
    await invalidatePages(ctx, tx, tournamentId, 'standings', [groupId])
  }

  const played = tx.select({ id: participants.matchId }).from(participants).where(eq(participants.entryId, entryId))
  const revisions = await tx.select().from(resultRevisions).where(inArray(resultRevisions.matchId, played))
  for (const { matchId, revision, rows } of revisions) {
    const own = rows.find((row) => row.entryId === entryId)
    if (!own?.players) continue
    own.players = own.players.map(rewrite)
    await tx
      .update(resultRevisions)
      .set({ rows })
      .where(and(eq(resultRevisions.matchId, matchId), eq(resultRevisions.revision, revision)))
  }
}
