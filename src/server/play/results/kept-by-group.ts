import type { Stage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { followsOf, keptReads } from '../groups/index.ts'
import { keptLayouts, type Layout } from './layout.ts'

const MOST_GROUPS = 5000

/** Gives a part for every group of the stage, or for every one of `groupIds`. */
type ReadParts<Part> = (layout: Layout, stage: Stage, groupIds?: Id<'group'>[]) => Promise<Map<Id<'group'>, Part>>

/** Keeps something about each group of a stage, and reads again only for the groups that have changed. */
export function keptByGroup<Part>(ctx: Context, name: string, readParts: ReadParts<Part>) {
  type Parts = ReadonlyMap<Id<'group'>, Part>
  const kept = keptReads<Parts>(ctx, { name, most: MOST_GROUPS, sizeOf: (parts) => parts.size })
  return (stage: Pick<Stage, 'id' | 'tournamentId'>): Promise<Parts> =>
    kept.get(stage.id, followsOf(stage.tournamentId), async (earlier) => {
      const layout = await keptLayouts(ctx)(stage.tournamentId)
      const current = layout.stages.find(({ id }) => id === stage.id)
      if (!current) return new Map()
      if (!earlier) return readParts(layout, current)
      const groupIds = earlier.changedIds.filter((id) => earlier.value.has(id))
      if (groupIds.length === 0) return earlier.value
      return new Map([...earlier.value, ...(await readParts(layout, current, groupIds))])
    })
}
