import { faultOf } from '#contract/faults.ts'
import { planInput } from '#contract/stage-input.ts'
import { isDrawn } from '#rules/stages.ts'
import type { Values } from '#ui/form/form.tsx'
import { asNumber } from '#ui/form/values.ts'
import { say } from '#ui/language.tsx'
import { usePublished } from './fixed.tsx'
import { formatOf, toStages } from './plan-values.ts'

/** The plan that the controls hold, or why they hold none. A drawn stage counts with the teams that it got. */
export function useTypedPlan(values: Values) {
  const drawn = usePublished()?.stages.filter(isDrawn) ?? []
  const { data, error } = planInput.safeParse({ slots: asNumber(values.slots), stages: toStages(values) })
  const plan = data && {
    ...data,
    stages: data.stages.map((stage, index) => ({ ...stage, drawnTeams: drawn[index]?.drawnTeams })),
    lobbySize: formatOf(values).lobbySize,
    wildCardSlots: Number(values.wildCardSlots) || 0,
    wildCardStage: Number(values.wildCardStage) || 2,
  }
  return { plan, drawnCount: drawn.length, whyNone: error && say(faultOf(error.issues[0])) }
}
