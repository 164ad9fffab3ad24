import { NumberField } from '#ui/form/fields.tsx'
import type { Values } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { skipTargets, stageField, stageName } from './plan-values.ts'

/** The ways to a later stage that do not lead through the one before it. */
export function LaterStageFields({ index, values }: { index: number; values: Values }) {
  return (
    <>
      {skipTargets(index, Number(values.stageCount)).map((to) => (
        <NumberField
          key={to}
          name={stageField(index, `byes${to}`)}
          label={t('Straight to {stage}', { stage: stageName(values, to - 1) })}
          placeholder={t('None')}
          hint={t('Down to this place.')}
        />
      ))}
      {index > 0 && (
        <NumberField
          name={stageField(index, 'invitedSlots')}
          label={t('Invited teams')}
          placeholder={t('None')}
          hint={t('They join at this stage.')}
        />
      )}
    </>
  )
}
