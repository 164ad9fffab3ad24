import { CalendarClock, Timer, Undo2 } from 'lucide-react'
import { useSearchParams } from 'react-router'
import { change } from '#app/queries.ts'
import { scheduleInput, shiftInput } from '#contract/matches.ts'
import { GAMES } from '#rules/games.ts'
import { shapeOf } from '#rules/plan.ts'
import { combinations } from '#rules/rotation.ts'
import { startOf } from '#rules/schedule.ts'
import { counted } from '#rules/words.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { NumberField, SelectField, TextField } from '#ui/form/fields.tsx'
import { asNumber, useValues, type Values } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { Notice } from '#ui/states.tsx'
import { fromLocalInput, Time, toLocalInput, zoneName } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import { asOption } from '../matches/group-picker.tsx'
import type { Stage, Tournament } from '../tournaments/tournament.tsx'
import { earliestStart, USUAL_GAP } from './match-forms.tsx'

interface Props {
  tournament: Tournament
  stage: Stage
}

const toSchedule = (values: Values) => ({
  ...Object.fromEntries(['gapMinutes', 'rooms', 'matches', 'perDay'].map((field) => [field, asNumber(values[field])])),
  startsAt: fromLocalInput(values.startsAt ?? ''),
  maps: values.maps?.split(',').filter((map) => map.trim()),
})

export function ScheduleStage({ tournament, stage, replace }: Props & { replace?: boolean }) {
  const { groups, pools } = shapeOf(stage, stage.drawnTeams ?? 0, tournament.lobbySize)
  const defaults = {
    startsAt: toLocalInput(earliestStart(tournament)),
    gapMinutes: String(USUAL_GAP),
    matches: String(stage.matches ?? (pools ? combinations(pools, stage.poolsPerMatch ?? 1).length : 3)),
    rooms: String(Math.min(groups, 8)),
    maps: GAMES[tournament.game].maps.slice(0, 3).join(', '),
  }
  return (
    <FormButton
      button={{
        variant: replace ? 'secondary' : 'primary',
        icon: CalendarClock,
        label: replace ? 'Reschedule' : 'Schedule the stage',
        title: `Schedule ${stage.name}`,
      }}
      schema={scheduleInput}
      defaults={defaults}
      prepare={(values) => ({ ...toSchedule(values), replace })}
      draft={`schedule ${stage._id}`}
      submit={replace ? 'Replace the schedule' : 'Schedule it'}
      onSubmit={(body) => change('POST /stages/:id/matches', { params: { id: stage._id }, body }).then(toast.answer)}
    >
      {replace && <p className="text-muted">This replaces every match of the stage, and the rooms that are set.</p>}
      <TextField name="startsAt" label={`First match (${zoneName()})`} type="datetime-local" />
      <div className="grid grid-cols-2 gap-4">
        <NumberField name="matches" label="Matches per group" />
        <NumberField name="gapMinutes" label="Minutes apart" />
        <NumberField name="rooms" label="Rooms at once" />
        <NumberField name="perDay" label="A day, per room" placeholder="No limit" />
      </div>
      <TextField name="maps" label="Map rotation" />
      <Outcome groups={groups} />
    </FormButton>
  )
}

function Outcome({ groups }: { groups: number }) {
  const { data } = scheduleInput.safeParse(toSchedule(useValues()[0]))
  if (!data) return null
  return (
    <Notice icon={CalendarClock}>
      {counted(groups * data.matches, 'match', 'matches')} for {counted(groups, 'group')}. The last starts on{' '}
      <Time at={startOf(data, groups - 1, data.matches - 1).toISOString()} />.
    </Notice>
  )
}

export function Shift({ stage, groups }: { stage: Stage; groups: { _id: string; name: string }[] }) {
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

export function UndoDraw({ stage }: { stage: Stage }) {
  const [, setSearch] = useSearchParams()
  return (
    <ConfirmButton
      icon={Undo2}
      label="Undo the draw"
      title={`Undo the draw of ${stage.name}?`}
      consequence="Its groups, schedule, rooms, rulings and history go, and the players are told."
      confirm="Undo it"
      onConfirm={() =>
        change('DELETE /stages/:id/draw', { params: { id: stage._id } })
          .then(toast.answer)
          .then(() => setSearch({ tab: 'overview' }))
      }
    />
  )
}
