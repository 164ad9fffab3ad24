import { and, eq, inArray, isNotNull, isNull, lte, or } from 'drizzle-orm'
import type { LockedStage, Tournament } from '#hosting/tournaments/index.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { keepingNumbers } from '#rules/free-slots.ts'
import type { Id } from '#rules/ids.ts'
import { listEverySlot } from '../groups/index.ts'
import { lobbyFormatOf } from './lobby-format.ts'
import { hasHadResult, type Match, matchesOf, PLAY_ORDER, releaseSql } from './queries.ts'
import { matches, participants } from './tables.ts'

// What a change of a group's teams means for its matches.

/** Until its result is posted, nothing says who played such a match. */
export function mayHaveBeenPlayed(match: Match, now: Date): boolean {
  return hasHadResult(match) || (match.sealedRoom !== null && match.startsAt <= now)
}

const playedBy = (db: Db, entryId: Id<'entry'>) =>
  inArray(
    matches.id,
    db.select({ id: participants.matchId }).from(participants).where(eq(participants.entryId, entryId)),
  )

/** In every stage, void ones apart. */
export function matchesOfEntry(db: Db, entryId: Id<'entry'>): Promise<Match[]> {
  return db
    .select()
    .from(matches)
    .where(and(playedBy(db, entryId), isNull(matches.voidedBecause)))
    .orderBy(...PLAY_ORDER)
}

/** Gives a group's matches that have no result to the teams that it has now. Rooms and times stay. Those of duels follow their duels. */
export async function followSlots(
  tx: Tx,
  { tournament, stage }: Pick<LockedStage, 'tournament' | 'stage'>,
  groupId: Id<'group'>,
  now: Date,
): Promise<void> {
  if (isHeadToHead(stage)) return
  const scheduled = await matchesOf(tx, { groupId })
  const open = scheduled.filter(({ hasResult }) => !hasResult)
  const everySlot = await listEverySlot(tx, { tournamentId: tournament.id, groupId })
  const taken = everySlot.filter(({ leftAt }) => !leftAt)
  const leftIds = everySlot.filter(({ leftAt }) => leftAt).map(({ entryId }) => entryId)
  const openIds = open.map(({ id }) => id)
  const removed = await tx.delete(participants).where(inArray(participants.matchId, openIds)).returning()
  const beforeByMatch = groupBy(removed, ({ matchId }) => matchId)

  const rows = open.flatMap((match) => {
    const before = beforeByMatch.get(match.id) ?? []
    const wanted = lobbyFormatOf(stage).participants(taken, match.pools, tournament.firstSlot)
    const numbered = before.filter(({ hasLeft }) => !hasLeft)
    const playing = match.pools ? keepingNumbers(numbered, wanted, tournament.firstSlot) : wanted
    const former = mayHaveBeenPlayed(match, now) ? before.filter(({ entryId }) => leftIds.includes(entryId)) : []
    return [
      ...playing.map(({ entryId, slot }) => ({ matchId: match.id, stageId: stage.id, entryId, slot, hasLeft: false })),
      ...former.map((participant) => ({ ...participant, hasLeft: true })),
    ]
  })
  if (rows.length > 0) await tx.insert(participants).values(rows)
}

/** Marks the rooms that an entry could see, before it leaves their matches. Gives those matches. */
export async function markPasswordsSeen(
  tx: Tx,
  tournament: Tournament,
  entryId: Id<'entry'>,
  now: Date,
): Promise<Match[]> {
  // A duel that loses a side is a walkover, or starts anew without its lobby code.
  if (tournament.headToHead) return []
  const isReleased = lte(releaseSql(tournament.roomReleaseMinutes), now.toISOString())
  // A room that was out and has been put off is hidden again, but not forgotten.
  const wasOut = and(isNotNull(matches.sealedRoom), or(isReleased, isNotNull(matches.roomToldAt)))
  // One that is called off can be on again.
  const mayBePlayed = and(eq(matches.hasResult, false), isNull(matches.voidedBecause))
  return tx
    .update(matches)
    .set({ passwordSeen: true })
    .where(and(playedBy(tx, entryId), mayBePlayed, wasOut))
    .returning()
}
