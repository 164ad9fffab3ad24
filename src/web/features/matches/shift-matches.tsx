import { Timer } from 'lucide-react'
import { change } from '#app/queries.ts'
import { shiftInput } from '#contract/matches.ts'
import { NumberField, SelectField, TextField } from '#ui/form/fields.tsx'
import { asNumber, type Values } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { asOption } from '#ui/select.tsx'
import { fromLocalInput, zoneName } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import type { Stage } from '../tournaments/tournament.ts'

export function ShiftMatches({ stage, groups }: { stage: Stage; groups: { _id: string; name: string }[] }) {
  const prepare = ({ minutes, direction, groupId, from = '' }: Values) => ({
    minutes: Number(asNumber(minutes)) * (direction ? -1 : 1),
    groupId: groupId || undefined,
    from: fromLocalInput(from),
  })
  return (
    <FormButton
      button={{ icon: Timer, label: 'Running late', title: `Move the matches of ${stage.name}` }}
      schema={shiftInput}
      defaults={{ minutes: '15' }}
      prepare={prepare}
      submit="Move them"
      onSubmit={(body) => change('POST /stages/:id/shift', { params: { id: stage._id }, body }).then(toast.answer)}
    >
      <p className="text-muted">Matches without a result move, with their rooms' release. The players are told.</p>
      <div className="grid grid-cols-2 gap-4">
        <NumberField name="minutes" label="Minutes" />
        <SelectField
          name="direction"
          label="Which way"
          options={[
            { value: '', label: 'Later' },
            { value: 'back', label: 'Earlier' },
          ]}
        />
      </div>
      {groups.length > 1 && (
        <SelectField
          name="groupId"
          label="For"
          options={[{ value: '', label: 'All groups' }, ...groups.map(asOption)]}
        />
      )}
      <TextField
        name="from"
        label={`Only those from (${zoneName()})`}
        type="datetime-local"
        hint="Set it to leave out a match that is being played."
      />
    </FormButton>
  )
}
