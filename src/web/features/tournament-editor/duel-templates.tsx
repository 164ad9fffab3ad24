import { Check } from 'lucide-react'
import { faultOf } from '#contract/faults.ts'
import { slotCount } from '#contract/stage-input.ts'
import { DUEL_TEMPLATES, type DuelTemplate, whyTemplateDoesNotFit } from '#rules/duels/templates.ts'
import type { StagePlan } from '#rules/plan.ts'
import { Button } from '#ui/button.tsx'
import { useValues } from '#ui/form/form.tsx'
import { asNumber } from '#ui/form/values.ts'
import { say } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import { playedOf } from './game-values.ts'
import { stageField, stageIndexes, withDuelStages } from './plan-values.ts'

const outlineOf = ({ format, thirdPlace }: { format?: string; thirdPlace?: StagePlan['thirdPlace'] | string }) =>
  format === 'singleElimination' && thirdPlace ? 'withThirdPlace' : format

/** The one whose formats the stages have is ticked, whatever else was changed since. */
export function DuelTemplates() {
  const [values, set] = useValues()
  const outline = stageIndexes(values).map((index) =>
    outlineOf({ format: values[stageField(index, 'format')], thirdPlace: values[stageField(index, 'thirdPlace')] }),
  )

  function apply(template: DuelTemplate): void {
    const { data: slots = 0, error } = slotCount.safeParse(asNumber(values.slots))
    const fault = error ? faultOf(error.issues[0]) : whyTemplateDoesNotFit(template, slots)
    if (fault) return void toast.error(say(fault))
    const stages = template.stagesFor(slots).map((stage) => ({ ...stage, name: say(stage.name) }))
    set(withDuelStages(values, playedOf(values.game).game, stages))
  }

  return (
    <div className="col-span-full flex flex-wrap gap-2 *:grow">
      {DUEL_TEMPLATES.map((template) => {
        const isChosen = template.stagesFor(template.fewest).map(outlineOf).join() === outline.join()
        return (
          <Button
            key={say(template.name)}
            icon={isChosen ? Check : undefined}
            aria-pressed={isChosen}
            className="aria-pressed:border-text"
            onClick={() => apply(template)}
          >
            {say(template.name)}
          </Button>
        )
      })}
    </div>
  )
}
