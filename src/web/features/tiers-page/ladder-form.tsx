import { ArrowUp, Plus, Trash2 } from 'lucide-react'
import { change } from '#app/queries.ts'
import { ladderInput } from '#contract/tiers.ts'
import { MOST_TIERS } from '#rules/tiers.ts'
import { Button } from '#ui/button.tsx'
import { FormSection } from '#ui/card.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { CheckField, NumberField, SelectField, TextField } from '#ui/form/fields.tsx'
import { useValues } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { zoneName } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import type { Ladder } from '../tiers/ladders.ts'
import { fieldOf, NEW_LADDER, partOf, tierField, tierOrder, toInput, valuesOf, withNewTier } from './ladder-values.ts'

const settingsInput = ladderInput.omit({ game: true })

const ABSENCE_OPTIONS = [
  { value: 'down', label: t('Goes down') },
  { value: 'stay', label: t('Keeps its tier') },
]
const MOVING_OPTIONS = [
  { value: '', label: t('After I confirm them') },
  { value: 'yes', label: t('By themselves') },
]

/** Edits the `ladder`, or sets one up for the `game`. */
export function LadderForm({
  organizationId,
  game,
  ladder,
}: {
  organizationId: string
  game: string
  ladder?: Ladder
}) {
  return (
    <EditForm
      schema={settingsInput}
      defaults={ladder ? valuesOf(ladder) : NEW_LADDER}
      draft={`tiers ${ladder?._id ?? organizationId + game}`}
      prepare={toInput}
      fieldOf={fieldOf}
      partOf={partOf}
      submit={ladder ? t('Save the tiers') : t('Set up the tiers')}
      className="lg:[&>button]:justify-self-end lg:[&>button]:px-8"
      onSubmit={async (body) => {
        if (ladder) await change('PUT /ladders/:id', { params: { id: ladder._id }, body })
        else
          await change('POST /organizations/:id/ladders', { params: { id: organizationId }, body: { ...body, game } })
        toast.answer({ message: t('The tiers are saved') })
      }}
    >
      <div className="stack items-start gap-4 lg:grid-cols-2">
        <TierFields />
        <WeekFields />
      </div>
    </EditForm>
  )
}

function TierFields() {
  const [values, set] = useValues()
  const order = tierOrder(values)
  const reorder = (keys: string[]) => set({ tierOrder: keys.join(' ') })
  const without = (key: string) => order.filter((other) => other !== key)
  return (
    <FormSection title={t('Tiers, from the top')}>
      {order.map((key, index) => (
        <fieldset
          key={key}
          aria-label={t('Tier {number}', { number: index + 1 })}
          className="stack min-w-0 gap-3 rounded-md bg-raised p-3"
        >
          <div className="flex items-start">
            <TextField
              name={tierField(key, 'name')}
              label={t('Name of tier {number}', { number: index + 1 })}
              className="flex-1"
            />
            {index > 0 && (
              <Button
                variant="quiet"
                icon={ArrowUp}
                aria-label={t('Move tier {number} up', { number: index + 1 })}
                className="mt-6.5"
                onClick={() => reorder([...order.slice(0, index - 1), key, ...without(key).slice(index - 1)])}
              />
            )}
            {order.length > 2 && (
              <Button
                variant="quiet"
                icon={Trash2}
                aria-label={t('Remove tier {number}', { number: index + 1 })}
                className="mt-6.5"
                onClick={() => reorder(without(key))}
              />
            )}
          </div>
          <div className="grid grid-cols-2 items-start gap-3">
            {index > 0 && <NumberField name={tierField(key, 'up')} label={t('Teams that go up')} />}
            {index < order.length - 1 && <NumberField name={tierField(key, 'down')} label={t('Teams that go down')} />}
          </div>
        </fieldset>
      ))}
      {order.length < MOST_TIERS && (
        <Button icon={Plus} onClick={() => set(withNewTier(values))}>
          {t('Add a tier')}
        </Button>
      )}
      <CheckField name="isBottomOpen" label={t('The bottom tier is open to every team that is in no other')} />
    </FormSection>
  )
}

function WeekFields() {
  const [values] = useValues()
  return (
    <FormSection title={t('Each week')}>
      <SelectField
        name="isAutomatic"
        label={t('Make the moves')}
        options={MOVING_OPTIONS}
        hint={t('A week runs from Monday to Sunday ({zone}). Its moves are ready once all its lobbies are finished.', {
          zone: zoneName(values.timeZone),
        })}
      />
      <SelectField
        name="absence"
        label={t('A team that plays no match')}
        options={ABSENCE_OPTIONS}
        hint={values.absence === 'down' && t('It counts among the teams that go down.')}
      />
      <NumberField
        name="leastMatches"
        label={t('Least matches to go up')}
        hint={t('With fewer, the next team goes up instead.')}
      />
    </FormSection>
  )
}
