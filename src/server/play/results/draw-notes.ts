import { and, inArray, sql } from 'drizzle-orm'
import type { Stage } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { atOddsWithDraw } from '#rules/advancement.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { exitsOf } from '#rules/plan.ts'
import { shownStageName } from '#rules/shown-names.ts'
import type { Sliceable } from '#rules/slices.ts'
import { isDrawn } from '#rules/stages.ts'
import { slots } from '../groups/index.ts'
import type { Outcome } from './qualifiers.ts'

export type DrawNotes = ReadonlyMap<Id<'entry'>, Words>

/** A few words on each team whose place in the table, after a late correction, is not where the draw took it. */
export async function readDrawNotes(
  db: Db,
  stages: Stage[],
  stage: Stage,
  tables: Sliceable<Pick<Outcome, 'rows'>>,
): Promise<DrawNotes> {
  const notes = new Map<Id<'entry'>, Words>()
  const laterStages = stages.slice(stage.position)
  if (!isDrawn(laterStages[0])) return notes
  const exits = exitsOf(stage, stage.position)
  const atOdds = tables.slice().flatMap(({ rows }) => atOddsWithDraw(rows, exits))
  if (atOdds.length === 0) return notes

  // The staff may have mended it by hand, by giving the team a slot.
  const entryIds = atOdds.map(({ entryId }) => entryId)
  const laterIds = laterStages.map(({ id }) => id)
  const placed = await db
    .select({ entryId: slots.entryId })
    .from(slots)
    .where(and(sql`${slots.entryId} = any(${sql.param(entryIds)})`, inArray(slots.stageId, laterIds)))
  const placedIds = new Set(placed.map(({ entryId }) => entryId))
  for (const { entryId, advancedTo, dueTo, status } of atOdds) {
    // One that skipped ahead and then left has lost its place by leaving, and not by a correction.
    const missesOut = status === 'confirmed' && !placedIds.has(entryId)
    if (advancedTo)
      notes.set(entryId, msg('Went on to {stage}', { stage: shownStageName(stages[advancedTo - 1]?.name ?? '') }))
    else if (dueTo && missesOut)
      notes.set(entryId, msg('Not in {stage}', { stage: shownStageName(stages[dueTo - 1]?.name ?? '') }))
  }
  return notes
}
