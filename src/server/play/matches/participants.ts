import { and, eq, inArray, notExists, type SQL, sql } from 'drizzle-orm'
import { entries } from '#hosting/entries/index.ts'
import { type Stage, tournaments } from '#hosting/tournaments/index.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { arrayOf, groupBy, inBatches, onlyRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { slots, stillInSlot } from '../groups/index.ts'
import { lobbyFormatOf } from './lobby-format.ts'
import type { Match } from './queries.ts'
import { participants } from './tables.ts'

/** Each batch is one statement of three arrays, so this bounds memory and not the number of parameters. */
const MATCHES_AT_ONCE = 500

type Paired = Pick<Match, 'id' | 'groupId' | 'pools'>

/**
 * Stores who plays these matches of a stage, from their groups' slots as they are now. Whatever adds a match or changes
 * its pools calls it. The database refuses it for a match that has a result.
 */
export async function setParticipants(tx: Tx, stage: Stage, paired: Paired[]): Promise<void> {
  const format = lobbyFormatOf(stage)
  const { firstSlot } = onlyRow(
    await tx
      .select({ firstSlot: tournaments.firstSlot })
      .from(tournaments)
      .where(eq(tournaments.id, stage.tournamentId)),
  )
  for (const batch of inBatches(paired, MATCHES_AT_ONCE)) {
    const inTheirGroups = inArray(slots.groupId, [...new Set(batch.map(({ groupId }) => groupId))])
    const placed = await tx.select().from(slots).where(and(inTheirGroups, stillInSlot)).orderBy(slots.slot)
    const slotsByGroup = groupBy(placed, ({ groupId }) => groupId)
    const rows = batch.flatMap(({ id, groupId, pools }) => {
      const playing = format.participants(slotsByGroup.get(groupId) ?? [], pools, firstSlot)
      return playing.map((participant) => ({ ...participant, matchId: id }))
    })
    const matchIds = batch.map(({ id }) => id)
    await tx.delete(participants).where(inArray(participants.matchId, matchIds))
    await tx.insert(participants).select(sql`
      select match_id, ${stage.id}::uuid, entry_id, slot, false
      from unnest(${arrayOf(rows, 'matchId')}::uuid[], ${arrayOf(rows, 'entryId')}::uuid[], ${arrayOf(rows, 'slot')}::int[])
        as given (match_id, entry_id, slot)`)
  }
}

/** The entries that play a match, in the order of their slots. `also` is a condition on `entries`. */
export function participantsOf(db: Db, matchId: Id<'match'>, also?: SQL) {
  return db
    .select({
      entryId: entries.id,
      name: entries.name,
      logoUrl: entries.logoUrl,
      status: entries.status,
      slot: participants.slot,
      hasLeft: participants.hasLeft,
    })
    .from(participants)
    .innerJoin(entries, eq(entries.id, participants.entryId))
    .where(and(eq(participants.matchId, matchId), also))
    .orderBy(participants.slot, participants.hasLeft)
}

/** Reads who plays these matches. Gives a look-up of an entry's slot in one, which is undefined if it sits that out. */
export async function readMatchSlots(db: Db, matchIds: Id<'match'>[]) {
  const rows = await db
    .select()
    .from(participants)
    .where(sql`${participants.matchId} = any(${sql.param(matchIds)})`)
  const slotByKey = new Map(rows.map(({ matchId, entryId, slot }) => [`${matchId} ${entryId}`, slot]))
  return (matchId: Id<'match'>, entryId?: Id<'entry'>) => slotByKey.get(`${matchId} ${entryId}`)
}

/** The groups in which some entry has no match yet, not even a void one. */
export async function unscheduledGroupIds(db: Db, stageId: Id<'stage'>, groupIds?: Id<'group'>[]) {
  const itsMatches = db
    .select({ matchId: participants.matchId })
    .from(participants)
    .where(and(eq(participants.entryId, slots.entryId), eq(participants.stageId, slots.stageId)))
  const rows = await db
    .selectDistinct({ groupId: slots.groupId })
    .from(slots)
    .where(
      and(groupIds ? inArray(slots.groupId, groupIds) : eq(slots.stageId, stageId), stillInSlot, notExists(itsMatches)),
    )
  return new Set(rows.map((row) => row.groupId))
}
