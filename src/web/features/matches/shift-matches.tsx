import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { CircleAlert, History, Timer } from 'lucide-react'
import { useEffect } from 'react'
import { callQuery, change, forgetUnanswered } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { shiftInput } from '#contract/shifts.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { Effects } from '#ui/effects.tsx'
import { Checkbox, NumberField, SelectField, TextField } from '#ui/form/fields.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { asNumber } from '#ui/form/values.ts'
import { t } from '#ui/language.tsx'
import { asOption } from '#ui/select.tsx'
import { Notice, Skeleton } from '#ui/states.tsx'
import { fromLocalInput, zoneName } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import type { Stage } from '../tournaments/tournament.ts'

interface Props {
  stage: Stage
  groups: { _id: string; name: string }[]
  /** The groups are the viewer's own lobbies, and no other moves. */
  ownLobbies?: boolean
}

function titleOf(stage: Stage, ownLobbies?: boolean): string {
  const { name } = stage
  if (isHeadToHead(stage))
    return ownLobbies ? t('Move the duels of your groups') : t('Move the duels of {stage}', { stage: name })
  return ownLobbies ? t('Move the matches of your lobbies') : t('Move the matches of {stage}', { stage: name })
}

export function ShiftMatches({ stage, groups, ownLobbies }: Props) {
  const params = { id: stage._id }
  const hasDuels = isHeadToHead(stage)
  const allOwn = hasDuels ? t('All my groups') : t('All my lobbies')
  const toShift = ({ minutes, direction, groupId, from = '', after }: Values) => ({
    minutes: Number(asNumber(minutes)) * (direction ? -1 : 1),
    groupId: groupId || undefined,
    ownLobbies,
    from: fromLocalInput(from),
    after: Number(after ?? 0),
  })
  async function move(body: ReturnType<typeof toShift>): Promise<void> {
    const answer = await change('POST /stages/:id/shift', { params, body })
    if (answer.earlier) toast.notice(answer.message)
    else toast.answer(answer)
  }
  return (
    <FormButton
      button={{
        icon: Timer,
        label: t('Running late'),
        title: titleOf(stage, ownLobbies),
      }}
      schema={shiftInput}
      defaults={{ minutes: '15' }}
      prepare={toShift}
      submit={t('Move them')}
      onSubmit={(_body, values) => move(toShift(values))}
    >
      <div className="grid grid-cols-2 gap-4">
        <NumberField name="minutes" label={t('Minutes')} />
        <SelectField
          name="direction"
          label={t('Which way')}
          options={[
            { value: '', label: t('Later##shift') },
            { value: 'back', label: t('Earlier##shift') },
          ]}
        />
      </div>
      {groups.length > 1 && (
        <SelectField
          name="groupId"
          label={t('For##which groups')}
          options={[{ value: '', label: ownLobbies ? allOwn : t('All groups') }, ...groups.map(asOption)]}
        />
      )}
      <TextField
        name="from"
        label={t('Only those from ({zone})', { zone: zoneName() })}
        type="datetime-local"
        hint={
          hasDuels
            ? t('Set it to leave out a duel that is being played.')
            : t('Set it to leave out a match that is being played.')
        }
      />
      <ShiftPreview stageId={stage._id} toShift={toShift} />
    </FormButton>
  )
}

type Shift = Wire<'POST /stages/:id/shift', 'body'>

function usePreview(stageId: string, body: Shift) {
  const valid = shiftInput.safeParse(body).success
  const query = useQuery({
    ...callQuery('POST /stages/:id/shift-preview', valid && { params: { id: stageId }, body }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    gcTime: 0,
  })
  return valid ? query : undefined
}

/** Ticking the box adds to the shift that it names and to no later one, so two who tick it move the matches once. */
function ShiftPreview({ stageId, toShift }: { stageId: string; toShift: (values: Values) => Shift }) {
  const [values, set] = useValues()
  const shift = toShift(values)
  const earlier = usePreview(stageId, { ...shift, after: 0 })?.data?.earlier
  const preview = usePreview(stageId, shift)
  // Opened anew, the dialog says what will move, and an earlier delay whose answer was lost must not stand in for that.
  useEffect(forgetUnanswered, [])
  if (!preview) return null
  return (
    <div aria-live="polite" className="stack gap-3">
      {earlier && (
        <Notice icon={History}>
          <p className="font-semibold">{t('{sentence}.', { sentence: earlier.text })}</p>
          <Checkbox
            checked={(shift.after ?? 0) >= earlier.number}
            onToggle={(again) => set({ after: String(again ? earlier.number : 0) })}
          >
            {t('This is a further change. Move them again')}
          </Checkbox>
        </Notice>
      )}
      {preview.error && <Notice icon={CircleAlert}>{preview.error.message}</Notice>}
      {!preview.error &&
        preview.data?.doubts.map((doubt) => (
          <Notice key={doubt} tone="live" icon={CircleAlert}>
            {t('{sentence}.', { sentence: doubt })}
          </Notice>
        ))}
      {preview.isPending && <Skeleton rows={1} className="h-24" />}
      {preview.data && !preview.error && (
        <Effects
          effects={preview.data.moved > 0 ? preview.data.effects : [t('Nothing will move unless you tick the box')]}
        />
      )}
    </div>
  )
}
