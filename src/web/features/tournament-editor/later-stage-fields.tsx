import { NumberField } from '#ui/form/fields.tsx'
import type { Values } from '#ui/form/form.tsx'
import { skipTargets, stageField, stageName } from './plan-values.ts'

/** The ways to a later stage that do not lead through the one before it. */
export function LaterStageFields({ index, values }: { index: number; values: Values }) {
  return (
    <>
      {skipTargets(index, Number(values.stageCount)).map((to) => (
        <NumberField
          key={to}
          name={stageField(index, `byes${to}`)}
          label={`Straight to ${stageName(values, to - 1)}`}
          placeholder="None"
          hint="Down to this place."
        />
      ))}
      {index > 0 && (
        <NumberField
          name={stageField(index, 'invitedSlots')}
          label="Invited teams"
          placeholder="None"
          hint="They join at this stage."
        />
      )}
    </>
  )
}
