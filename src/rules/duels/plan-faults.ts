import { isElimination } from '../formats/names.ts'
import { msg, type Words } from '../messages.ts'
import type { Faults, Plan, StagePlan, Step } from '../plan.ts'
import { shownStageName } from '../shown-names.ts'

/** Why a round of this stage cannot be this long, if it cannot. */
export function findBestOfFault({ name, format, draws, mapPool = [] }: StagePlan, bestOf: number): Words | undefined {
  const mayEndLevel = format === 'roundRobin' && draws
  if (bestOf % 2 === 0 && !mayEndLevel) {
    return msg('A best of {bestOf} can end level, and {stage} has no draws', { bestOf, stage: shownStageName(name) })
  }
  if (mapPool.length > 0 && mapPool.length < bestOf) {
    return msg('A best of {bestOf} needs {bestOf} maps or more in the veto of {stage}', {
      bestOf,
      stage: shownStageName(name),
    })
  }
}

export function* duelFaults({ stage, position, teams, groups }: Step, { stages }: Plan): Faults {
  const { bestOf = 1, closingBestOf = [] } = stage
  const name = shownStageName(stage.name)
  if (teams < 2) yield ['name', msg('{stage} needs at least 2 sides, and would have {teams}', { stage: name, teams })]
  const ofBestOf = findBestOfFault(stage, bestOf)
  if (ofBestOf) yield ['bestOf', ofBestOf]
  const [ofClosing] = closingBestOf.flatMap((games) => findBestOfFault(stage, games) ?? [])
  if (ofClosing && isElimination(stage)) yield ['closingBestOf', ofClosing]
  if (stage.pools) yield ['pools', msg('{stage} is head to head, so it has no pools', { stage: name })]
  if (stage.headStart?.length) {
    yield ['headStart', msg('{stage} is head to head, so it has no head start', { stage: name })]
  }
  if (stage.rushPoints) {
    yield ['rushPoints', msg('{stage} is head to head, so it has no champion rush', { stage: name })]
  }
  if (position === stages.length && position > 1 && groups > 1) {
    yield ['groupSize', msg('{stage} is the last stage, so it must be one group', { stage: name })]
  }
}
