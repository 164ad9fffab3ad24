import { randomUUID } from 'node:crypto'
import { and, eq, isNotNull, sql } from 'drizzle-orm'
import type { LockedStage, Tournament } from '#hosting/tournaments/index.ts'
import { secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import type { Round } from '#rules/duels/duel.ts'
import { duelName, startOfRound } from '#rules/duels/rounds.ts'
import type { Id } from '#rules/ids.ts'
import { inEnglish } from '#rules/reader.ts'
import { SIDES_CHANGED } from '#rules/shown-reasons.ts'
import { groups } from '../groups/index.ts'
import { matches, participants } from '../matches/index.ts'
import { knownEntryIds, type StoredDuel } from './queries.ts'

// A duel has one ordinary match, which holds its time, its room, the revisions of its result, and its disputes.

export type InStage = Pick<LockedStage, 'tournament' | 'stage'>

const DAY_SECONDS = 86_400

/** The event's start, on the stage's day. */
export function startOfStage({ tournament, stage }: InStage): Date {
  return secondsAfter(tournament.startsAt, ((stage.day ?? 1) - 1) * DAY_SECONDS)
}

/** Its round's time, or else its group's delay, or else the stage's start. Nothing starts in the past. */
export function startOfDuel(inStage: InStage, round: Round, now: Date, delayedTo?: Date | null): Date {
  const planned = startOfRound(inStage.stage, round) ?? delayedTo ?? startOfStage(inStage)
  return planned > now ? planned : now
}

async function readDelays(tx: Tx, stageId: Id<'stage'>): Promise<Map<Id<'group'>, Date | null>> {
  const delayed = await tx
    .select()
    .from(groups)
    .where(and(eq(groups.stageId, stageId), isNotNull(groups.delayedTo)))
  return new Map(delayed.map(({ id, delayedTo }) => [id, delayedTo]))
}

/** The sides may say that they are ready from the time at which a lobby's room would be released. */
export const readyTimeOf = ({ roomReleaseMinutes }: Tournament, startsAt: Date) =>
  secondsAfter(startsAt, -60 * roomReleaseMinutes)

/** What a duel's match has in place of a map. */
export const lengthOf = (bestOf: number) => `Best of ${bestOf}`

/** Gives each of these duels a new match, and gives them with it. The caller stores them. One may have a start to keep. */
export async function insertMatches(tx: Tx, inStage: InStage, due: (StoredDuel & { keptStart?: Date })[], now: Date) {
  const { tournament, stage } = inStage
  if (due.length === 0) return []
  const delays = await readDelays(tx, stage.id)
  const matched = due.map((duel) => {
    const { keptStart } = duel
    const startsAt =
      keptStart && keptStart > now ? keptStart : startOfDuel(inStage, duel, now, delays.get(duel.groupId))
    // The news of the duel itself is reminder enough.
    const remindedFor = readyTimeOf(tournament, startsAt) <= now ? startsAt : null
    return { ...duel, matchId: randomUUID(), startsAt, remindedFor }
  })
  for (const batch of inBatches(matched)) {
    const matchRows = batch.map((duel) => ({
      id: duel.matchId,
      groupId: duel.groupId,
      stageId: stage.id,
      tournamentId: tournament.id,
      name: inEnglish(duelName(stage, duel)),
      map: lengthOf(duel.bestOf),
      startsAt: duel.startsAt,
    }))
    const sideRows = batch.flatMap((duel) =>
      knownEntryIds(duel).map((entryId, side) => ({
        matchId: duel.matchId,
        stageId: stage.id,
        entryId,
        slot: side + 1,
      })),
    )
    await tx.insert(matches).values(matchRows)
    await tx.insert(participants).values(sideRows)
  }
  return matched
}

/** For matches that have no result. One that has had one stays as void, with its revisions and disputes. Gives their starts. */
export async function dropMatches(tx: Tx, matchIds: Id<'match'>[]): Promise<Map<Id<'match'> | null, Date>> {
  if (matchIds.length === 0) return new Map()
  const dropped = sql`${matches.id} = any(${sql.param(matchIds)})`
  const deleted = await tx
    .delete(matches)
    .where(and(dropped, eq(matches.revision, 0)))
    .returning()
  const voided = await tx.update(matches).set({ voidedBecause: SIDES_CHANGED }).where(dropped).returning()
  return new Map([...deleted, ...voided].map(({ id, startsAt }) => [id, startsAt]))
}
