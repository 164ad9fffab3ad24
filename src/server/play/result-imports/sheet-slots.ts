import { and, eq, inArray, type SQL } from 'drizzle-orm'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { foldName } from '#rules/names.ts'
import { listEverySlot, type Slot } from '../groups/index.ts'
import { matches, participants, unplayed } from '../matches/index.ts'
import { finishes } from '../results/index.ts'

export type NamedSlot = Slot & { hasNumber: boolean }

interface Scope {
  tournamentId: Id<'tournament'>
  stageId: Id<'stage'>
  groupId?: Id<'group'>
}

/**
 * The teams that a sheet may mean. One that left without playing gives up its number, and its name to a newcomer that
 * has it. Where it has played, or may have, a number that two teams had is for the staff to settle.
 */
export async function slotsForSheet(db: Db, scope: Scope, also?: SQL): Promise<NamedSlot[]> {
  const everySlot = await listEverySlot(db, scope, also)
  const leftIds = everySlot.filter(({ leftAt }) => leftAt).map(({ entryId }) => entryId)
  const playedIds = leftIds.length > 0 ? await mayHavePlayed(db, scope.stageId, leftIds) : new Set()
  const presentNames = new Set(everySlot.filter(({ leftAt }) => !leftAt).map(({ name }) => foldName(name)))
  const slots = everySlot.map((slot) => ({ ...slot, hasNumber: !slot.leftAt || playedIds.has(slot.entryId) }))
  return slots.filter(({ hasNumber, name }) => hasNumber || !presentNames.has(foldName(name)))
}

/** Of these entries, those with a result, and those that left during a match which awaits its own. */
async function mayHavePlayed(db: Db, stageId: Id<'stage'>, entryIds: Id<'entry'>[]): Promise<Set<Id<'entry'>>> {
  const finished = await db
    .selectDistinct({ entryId: finishes.entryId })
    .from(finishes)
    .where(and(eq(finishes.stageId, stageId), inArray(finishes.entryId, entryIds)))
  const undecided = await db
    .selectDistinct({ entryId: participants.entryId })
    .from(participants)
    .innerJoin(matches, eq(matches.id, participants.matchId))
    .where(and(eq(participants.stageId, stageId), inArray(participants.entryId, entryIds), unplayed))
  return new Set([...finished, ...undecided].map(({ entryId }) => entryId))
}
