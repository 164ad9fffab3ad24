import { munkres } from 'munkres'
import type { Entrant } from '../formats/stage-format.ts'

/** How bad it is that two group-mates have these seeds, from 1. It is 0, or a whole number. */
export type Closeness = (first: number, second: number) => number

/** The time that an assignment takes grows with the cube of this. */
const MOST_AT_ONCE = 128
/** More than all the moves of one assignment add up to. */
const WEIGHT_OF_CLOSENESS = MOST_AT_ONCE ** 2

/** The indexes of the qualifiers that had the same rank in the same stage, best first. */
function equalsAmong(ordered: readonly Entrant[]): number[][] {
  const indexed = ordered.flatMap(({ groupId, from = 0, rank = 0 }, index) => (groupId ? { from, rank, index } : []))
  indexed.sort((a, b) => a.from - b.from || a.rank - b.rank)
  const sets: number[][] = []
  for (const [at, { from, rank, index }] of indexed.entries()) {
    const before = indexed[at - 1]
    const last = sets.at(-1)
    if (last && last.length < MOST_AT_ONCE && before?.from === from && before.rank === rank) last.push(index)
    else sets.push([index])
  }
  return sets
}

/**
 * Lets teams of the same earlier rank change seeds, so that those from one group meet as late as they can. Nobody moves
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
