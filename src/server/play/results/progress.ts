import { oncePerSite } from '#platform/context.ts'
import { inSnapshot } from '#platform/db/db.ts'
import { keptByGroup } from './kept-by-group.ts'
import { type Outcome, outcomesOf } from './qualifiers.ts'

export type Progress = ReturnType<typeof progressOf>

function progressOf({ group, counting, played, unscheduled, finished, ties, unevenPools }: Outcome) {
  return {
    group,
    matches: counting,
    played,
    unscheduled,
    finished,
    /** Across a cut, once the group has finished. */
    ties: finished ? ties : [],
    unevenPools: finished ? unevenPools : [],
  }
}

/** How far each group of a drawn stage has got, in the order of the groups. */
export const keptProgress = oncePerSite((ctx) =>
  keptByGroup(ctx, 'progress', async (layout, stage, groupIds) => {
    const outcomes = await inSnapshot(ctx.db, (db) => outcomesOf(db, layout, stage, groupIds))
    return new Map(outcomes.map((outcome) => [outcome.group.id, progressOf(outcome)]))
  }),
)
