import { and, eq, inArray, isNull } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { type News, notifyEach } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { groupBy, inBatches } from '#platform/db/rows.ts'
import { LINEUP_SIZE } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import type { Tournament } from '../tournaments/index.ts'
import { refuseBanned } from './ban-checks.ts'
import { type Entry, findClash, type LineupPlayer, lineupsOf } from './queries.ts'
import { entries, lineups } from './tables.ts'

const DELETED_NAME = 'Deleted player'

/** Empties an entry's line-up, under the tournament's lock, and gives who was in it. */
export async function clearLineup(tx: Tx, entryId: Id<'entry'>): Promise<Id<'user'>[]> {
  const cleared = await tx.delete(lineups).where(eq(lineups.entryId, entryId)).returning()
  return cleared.map(({ userId }) => userId)
}

/** Fills an empty line-up, under the same lock. */
export async function setLineup(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entry: Entry,
  players: LineupPlayer[],
): Promise<void> {
  await refuseBanned(tx, tournament, entry, players, ctx.clock())
  const { id: entryId, tournamentId } = entry
  const clash = await findClash(tx, entry, players)
  if (clash) throw new Refusal('player_already_entered', { name: clash.inGameName })
  await tx.insert(lineups).values(
    players.map((player, position) => ({
      ...player,
      entryId,
      tournamentId,
      position,
      substitute: position >= LINEUP_SIZE[tournament.mode],
    })),
  )
}

/** The first substitute moves up. True if the player was in the line-up and it is now short. */
export async function dropPlayer(tx: Tx, { mode }: Tournament, entryId: Id<'entry'>, userId: Id<'user'>) {
  const rowOf = (userId: Id<'user'>) => and(eq(lineups.entryId, entryId), eq(lineups.userId, userId))
  const dropped = await tx.delete(lineups).where(rowOf(userId)).returning()
  if (dropped.length === 0) return false
  const remaining = await lineupsOf(tx, [entryId])
  const lastStarter = remaining[LINEUP_SIZE[mode] - 1]
  if (!lastStarter) return true
  await tx.update(lineups).set({ substitute: false }).where(rowOf(lastStarter.userId))
  return false
}

/** Notifies everyone in each entry's line-up of that entry's news. */
export async function notifyLineups(ctx: Context, tx: Tx, news: Map<Id<'entry'>, News>): Promise<void> {
  for (const entryIds of inBatches([...news.keys()])) {
    const players = await lineupsOf(tx, entryIds)
    const addressed = []
    for (const { entryId, userId } of players) {
      const item = news.get(entryId)
      if (item) addressed.push({ ...item, userId })
    }
    await notifyEach(ctx, tx, addressed)
  }
}

/** Notifies each entry's line-up and whoever registered it. Only the one who registered it gets the mail. */
export async function notifyEntrants(ctx: Context, tx: Tx, about: Entry[], newsOf: (entry: Entry) => News) {
  for (const batch of inBatches(about)) {
    const entryIds = batch.map(({ id }) => id)
    const players = groupBy(await lineupsOf(tx, entryIds), ({ entryId }) => entryId)
    const addressed = batch.flatMap((entry) => {
      const { subject, ...news } = newsOf(entry)
      const playerIds = players.get(entry.id)?.map(({ userId }) => userId) ?? []
      const readers = new Set(entry.registeredBy ? [entry.registeredBy, ...playerIds] : playerIds)
      return [...readers].map((userId) => ({ ...news, userId, ...(userId === entry.registeredBy && { subject }) }))
    })
    await notifyEach(ctx, tx, addressed)
  }
}

/** Takes a player's names, UIDs and picture out of their entries. Gives the tournaments whose tables showed them. */
export async function eraseFromEntries(tx: Tx, userId: Id<'user'>): Promise<Id<'tournament'>[]> {
  const unpaid = tx
    .select({ id: entries.id })
    .from(entries)
    .where(inArray(entries.status, ['held', 'lapsed']))
  await tx.delete(lineups).where(and(eq(lineups.userId, userId), inArray(lineups.entryId, unpaid)))
  await tx.update(lineups).set({ inGameName: DELETED_NAME, gameUid: userId }).where(eq(lineups.userId, userId))
  const solo = await tx
    .update(entries)
    .set({ name: DELETED_NAME, nameKey: userId, searchName: null, logoUrl: null })
    .where(and(eq(entries.registeredBy, userId), isNull(entries.teamId)))
    .returning()
  return solo.map(({ tournamentId }) => tournamentId)
}
