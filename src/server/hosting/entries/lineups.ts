import { and, eq, inArray, type SQL, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { correctTypedUid, ownersOfUids } from '#people/game-profiles/index.ts'
import { type News, notifyEach } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { groupBy, inBatches } from '#platform/db/rows.ts'
import { hasProfiles } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { foldName } from '#rules/names.ts'
import { tournamentPath } from '#rules/paths.ts'
import { idKindOf } from '#rules/player-ids.ts'
import type { Tournament } from '../tournaments/index.ts'
import { refuseBanned } from './ban-checks.ts'
import { invalidatePasses } from './pass-links.ts'
import {
  accountIdsOf,
  type Entry,
  findClash,
  type LineupPlace,
  type LineupPlayer,
  lineupsOf,
  soloEntriesOf,
  withAccountsOnly,
} from './queries.ts'
import { entries, lineups } from './tables.ts'

const DELETED_NAME = 'Deleted player'

/**
 * Replaces an entry's line-up, under the tournament's lock, and gives the one that it had. A typed player who had
 * claimed their place keeps it. `typedAt` is the call's field that holds the players, if they were typed.
 */
export async function setLineup(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entry: Entry,
  given: LineupPlayer[],
  typedAt?: string,
): Promise<{ before: LineupPlace[]; after: LineupPlace[] }> {
  const { id: entryId, tournamentId } = entry
  const before = await tx.delete(lineups).where(eq(lineups.entryId, entryId)).returning()
  const faultAt = (refusal: Refusal, index: number) => (typedAt ? refusal.at(`${typedAt}.${index}.gameUid`) : refusal)
  const takenOutAt = given.findIndex(({ userId, gameUid }) => !userId && entry.takenOutUids.includes(gameUid))
  if (takenOutAt >= 0) throw faultAt(new Refusal('uid_taken_out'), takenOutAt)
  const players: LineupPlayer[] = []
  for (const player of given) players.push(await withEarlierClaim(ctx, tx, tournament, player, before, given))
  await refuseBanned(tx, tournament, entry, players, ctx.clock(), typedAt)
  const clash = await findClash(tx, entry, players)
  if (clash) throw faultAt(new Refusal('player_already_entered', { name: clash.inGameName }), players.indexOf(clash))
  const rows = players.map((player, position) => ({
    ...player,
    entryId,
    tournamentId,
    position,
    substitute: position >= tournament.teamSize,
  }))
  const after = await tx.insert(lineups).values(rows).returning()
  const newlyTyped = after.filter(({ userId, gameUid }) => !userId && before.every((old) => old.gameUid !== gameUid))
  await tellUidOwners(ctx, tx, tournament, [{ entry, typed: newlyTyped }])
  await invalidatePasses(ctx, tx, [entry])
  return { before, after }
}

/** A place is the same while it has the same UID, or the same name with a mistyped UID corrected. */
async function withEarlierClaim(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  player: LineupPlayer,
  before: LineupPlace[],
  given: LineupPlayer[],
): Promise<LineupPlayer & Partial<Pick<LineupPlace, 'claimedAt'>>> {
  const accounts = withAccountsOnly(before)
  const keeping = ({ userId, claimedAt }: LineupPlace) => ({ ...player, userId, claimedAt })
  if (player.userId) {
    const own = accounts.find(({ userId }) => userId === player.userId)
    return own ? keeping(own) : player
  }

  const unplaced = accounts.filter(({ userId }) => !accountIdsOf(given).includes(userId))
  const sameUid = unplaced.find(({ gameUid }) => gameUid === player.gameUid)
  if (sameUid) return keeping(sameUid)
  const sameName = unplaced.find(({ inGameName }) => foldName(inGameName) === foldName(player.inGameName))
  if (!sameName || given.some(({ gameUid }) => gameUid === sameName.gameUid)) return player
  const corrected = await correctCopiedUid(ctx, tx, tournament, sameName, player.gameUid)
  return corrected ? keeping(sameName) : player
}

/** Only where the account got its UID from a captain's typing, and the right one is no other account's. */
async function correctCopiedUid(
  ctx: Context,
  tx: Tx,
  { id, game, name }: Tournament,
  { userId, gameUid: wrong }: LineupPlace & { userId: Id<'user'> },
  right: string,
): Promise<boolean> {
  // Without profiles, an id belongs to its place alone.
  if (!hasProfiles(game)) return true
  const hasTypedTheirOwn = (await tx.$count(entries, eq(entries.registeredBy, userId))) > 0
  const owners = await ownersOfUids(tx, game, [right])
  if (hasTypedTheirOwn || owners.length > 0) return false
  if (!(await correctTypedUid(tx, userId, game, wrong, right))) return false
  const text = msg(
    'Your {idName} was corrected from {wrong} to {right} in your line-up for {tournament}, and in your profile',
    { idName: idKindOf(game).noun, wrong, right, tournament: name },
  )
  await notifyEach(ctx, tx, [{ userId, kind: 'entry', text, path: tournamentPath(id) }])
  return true
}

/** Tells each account that has one of the UIDs which someone else has typed. */
export async function tellUidOwners(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  typedInto: { entry: Entry; typed: Pick<LineupPlayer, 'gameUid'>[] }[],
): Promise<void> {
  const { noun } = idKindOf(tournament.game)
  const entryByUid = new Map<string, Entry>()
  for (const { entry, typed } of typedInto) {
    for (const { gameUid } of typed) entryByUid.set(gameUid, entry)
  }
  for (const uids of inBatches([...entryByUid.keys()])) {
    const owners = await ownersOfUids(tx, tournament.game, uids)
    const news = owners.map(({ userId, uid }) => ({
      userId,
      kind: 'entry' as const,
      subject: msg('Your {idName} was entered in {tournament}', { idName: noun, tournament: tournament.name }),
      text: msg(
        'Your {idName} was typed into the line-up of {team} for {tournament}. If you do not play for them, take it out before the draw',
        { idName: noun, team: entryByUid.get(uid)?.name ?? '', tournament: tournament.name },
      ),
      path: tournamentPath(tournament.id),
    }))
    if (news.length > 0) await notifyEach(ctx, tx, news)
  }
}

/** The first substitute moves up. True if the player was in the line-up and it is now short. */
export async function dropPlayer(tx: Tx, { teamSize }: Tournament, entryId: Id<'entry'>, who: SQL): Promise<boolean> {
  const inEntry = eq(lineups.entryId, entryId)
  const dropped = await tx.delete(lineups).where(and(inEntry, who)).returning()
  if (dropped.length === 0) return false
  const remaining = await lineupsOf(tx, [entryId])
  const lastStarter = remaining[teamSize - 1]
  if (!lastStarter) return true
  await tx
    .update(lineups)
    .set({ substitute: false })
    .where(and(inEntry, eq(lineups.position, lastStarter.position)))
  return false
}

/** Notifies everyone in each entry's line-up of that entry's news. */
export async function notifyLineups(ctx: Context, tx: Tx, news: Map<Id<'entry'>, News>): Promise<void> {
  if (news.size === 0) return
  const players = await tx
    .select({ entryId: lineups.entryId, userId: lineups.userId })
    .from(lineups)
    .where(sql`${lineups.entryId} = any(${sql.param([...news.keys()])}::uuid[])`)
  const playersByEntry = groupBy(players, ({ entryId }) => entryId)
  // Team-mates stay together, so that their text is worded once.
  const addressed = [...news].flatMap(([entryId, item]) =>
    accountIdsOf(playersByEntry.get(entryId) ?? []).map((userId) => ({ userId, ...item })),
  )
  await notifyEach(ctx, tx, addressed)
}

/**
 * Notifies each entry's line-up and whoever registered it. Only the one who registered it gets the mail. News of the
 * entry's own standing, such as a lost slot, also reaches its open passes.
 */
export async function notifyEntrants(ctx: Context, tx: Tx, about: Entry[], newsOf: (entry: Entry) => News) {
  for (const batch of inBatches(about)) {
    const entryIds = batch.map(({ id }) => id)
    const players = groupBy(await lineupsOf(tx, entryIds), ({ entryId }) => entryId)
    const addressed = batch.flatMap((entry) => {
      const { subject, ...news } = newsOf(entry)
      const playerIds = accountIdsOf(players.get(entry.id) ?? [])
      const readers = new Set(entry.registeredBy ? [entry.registeredBy, ...playerIds] : playerIds)
      return [...readers].map((userId) => ({ ...news, userId, ...(userId === entry.registeredBy && { subject }) }))
    })
    await notifyEach(ctx, tx, addressed)
    const changed = batch.filter((entry) => newsOf(entry).kind === 'entry')
    await invalidatePasses(ctx, tx, changed)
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
    .set({ name: DELETED_NAME, nameKey: userId, formerKeys: [], searchName: null, logoUrl: null })
    .where(soloEntriesOf(userId))
    .returning()
  return solo.map(({ tournamentId }) => tournamentId)
}
