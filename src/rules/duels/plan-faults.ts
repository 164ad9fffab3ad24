import { isElimination } from '../formats/names.ts'
import type { Faults, Plan, StagePlan, Step } from '../plan.ts'

/** Why a round of this stage cannot be this long, if it cannot. */
export function findBestOfFault({ name, format, draws, mapPool = [] }: StagePlan, bestOf: number): string | undefined {
  const mayEndLevel = format === 'roundRobin' && draws
  if (bestOf % 2 === 0 && !mayEndLevel) return `A best of ${bestOf} can end level, and ${name} has no draws`
  if (mapPool.length > 0 && mapPool.length < bestOf)
    return `A best of ${bestOf} needs ${bestOf} maps or more in the veto of ${name}`
}

export function* duelFaults({ stage, position, teams, groups }: Step, { stages }: Plan): Faults {
  const { name, bestOf = 1, closingBestOf = [] } = stage
  if (teams < 2) yield ['name', `${name} needs at least 2 sides, and would have ${teams}`]
  const ofBestOf = findBestOfFault(stage, bestOf)
  if (ofBestOf) yield ['bestOf', ofBestOf]
  const [ofClosing] = closingBestOf.flatMap((games) => findBestOfFault(stage, games) ?? [])
  if (ofClosing && isElimination(stage)) yield ['closingBestOf', ofClosing]
  if (stage.pools) yield ['pools', `${name} is head to head, so it has no pools`]
  if (stage.headStart?.length) yield ['headStart', `${name} is head to head, so it has no head start`]
  if (stage.rushPoints) yield ['rushPoints', `${name} is head to head, so it has no champion rush`]
  if (position === stages.length && position > 1 && groups > 1) {
    yield ['groupSize', `${name} is the last stage, so it must be one group`]
  }
}
