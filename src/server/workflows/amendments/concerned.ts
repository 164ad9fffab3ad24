import { and, eq, gt, inArray, or, type SQL } from 'drizzle-orm'
import { entries } from '#hosting/entries/index.ts'
import type { Tx } from '#platform/db/db.ts'
import { slots } from '#play/groups/index.ts'
import { isDrawn } from '#rules/stages.ts'
import type { Revision } from './revision.ts'

/** A condition on `entries`: those that have a seat or wait for one, but for those that an earlier stage put out. */
export function stillConcerned(tx: Tx, { after, stagesBefore }: Revision): SQL | undefined {
  const inOrWaiting = and(
    eq(entries.tournamentId, after.id),
    inArray(entries.status, ['confirmed', 'held', 'waitlisted']),
  )
  const current = stagesBefore.findLast(isDrawn)
  if (!current || current.position === 1) return inOrWaiting
  const playsOn = or(eq(slots.stageId, current.id), gt(slots.advancedTo, current.position))
  const goingOn = tx
    .select({ id: slots.entryId })
    .from(slots)
    .where(and(eq(slots.tournamentId, after.id), playsOn))
  return and(inOrWaiting, or(inArray(entries.id, goingOn), gt(entries.entersAt, current.position)))
}
