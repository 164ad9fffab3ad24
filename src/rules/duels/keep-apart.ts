import { munkres } from 'munkres'
import type { Entrant } from '../formats/stage-format.ts'
import { groupBy } from '../sheets/group-by.ts'

/** How bad it is that two group-mates have these seeds, from 1. It is 0, or a whole number. */
export type Closeness = (first: number, second: number) => number

/** The time that an assignment takes grows with the cube of this. */
const MOST_AT_ONCE = 128
/** More than all the moves of one assignment add up to. */
const WEIGHT_OF_CLOSENESS = MOST_AT_ONCE ** 2

/** The indexes of the qualifiers that had the same place in the same stage, best first. No two are from one group. */
function equalsAmong(ordered: readonly Entrant[]): number[][] {
  const qualifiers = ordered.flatMap(({ groupId, from = 0, rank = 0 }, index) =>
    groupId ? { groupId, from, rank, index } : [],
  )
  qualifiers.sort((a, b) => a.from - b.from || a.rank - b.rank)
  const placedByGroup = new Map<string, number>()
  const placed = qualifiers.map(({ groupId, from, index }) => {
    // Not its rank, which two of a group may share.
    const place = (placedByGroup.get(groupId) ?? 0) + 1
    placedByGroup.set(groupId, place)
    return { index, from, place }
  })
  const sets: number[][] = []
  for (const equals of groupBy(placed, ({ from, place }) => `${from} ${place}`).values()) {
    const indexes = equals.map(({ index }) => index)
    while (indexes.length > 0) sets.push(indexes.splice(0, MOST_AT_ONCE))
  }
  return sets
}

/**
 * Lets teams of the same earlier place change seeds, so that those from one group meet as late as they can. Nobody moves
 * further than that needs.
 */
export function keepApart<T extends Entrant>(ordered: readonly T[], closeness: Closeness): T[] {
  const groupIds = new Set(ordered.flatMap(({ groupId }) => groupId ?? []))
  const arranged = [...ordered]
  if (groupIds.size < 2) return arranged
  const seedsByGroup = new Map<string | undefined, number[]>()
  for (const indexes of equalsAmong(ordered)) {
    const teams = indexes.flatMap((index) => ordered[index] ?? [])
    const costs = teams.map(({ groupId }, had) => {
      const mates = seedsByGroup.get(groupId) ?? []
      return indexes.map((index, gets) => {
        const near = mates.reduce((sum, seed) => sum + closeness(seed, index + 1), 0)
        return near * WEIGHT_OF_CLOSENESS + Math.abs(had - gets)
      })
    })
    for (const [had, gets] of munkres(costs)) {
      const team = teams[had]
      const index = indexes[gets]
      if (!team || index === undefined) continue
      arranged[index] = team
      seedsByGroup.set(team.groupId, [...(seedsByGroup.get(team.groupId) ?? []), index + 1])
    }
  }
  return arranged
}
