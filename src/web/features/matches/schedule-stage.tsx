import { CalendarClock } from 'lucide-react'
import { change } from '#app/queries.ts'
import { scheduleInput } from '#contract/matches.ts'
import { battleRoyaleOf } from '#rules/battle-royale.ts'
import { shapeOf } from '#rules/formats/shapes.ts'
import { combinations } from '#rules/rotation.ts'
import { startOf } from '#rules/schedule.ts'
import { NumberField, TextField } from '#ui/form/fields.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { asNumber } from '#ui/form/values.ts'
import { rich, t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { fromLocalInput, Time, toLocalInput, zoneName } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import type { Stage, Tournament } from '../tournaments/tournament.ts'
import { USUAL_GAP_MINUTES, useEarliestStart } from './match-form.tsx'
import { useDoubts } from './use-doubts.ts'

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
  const earliestStart = useEarliestStart(tournament)
  const [attempt, question] = useDoubts()
  const params = { id: stage._id }
  const defaults = {
    startsAt: toLocalInput(earliestStart),
    gapMinutes: String(USUAL_GAP_MINUTES),
    matches: String(stage.matches ?? (pools ? combinations(pools, stage.poolsPerMatch ?? 1).length : 3)),
    rooms: String(Math.min(groups, 8)),
    maps: battleRoyaleOf(tournament.game).maps.slice(0, 3).join(', '),
  }
  return (
    <FormButton
      button={{
        variant: replace ? 'secondary' : 'primary',
        icon: CalendarClock,
        label: replace ? t('Reschedule') : t('Schedule the stage'),
        title: t('Schedule {stage}', { stage: stage.name }),
      }}
      schema={scheduleInput}
      defaults={defaults}
      prepare={(values) => ({ ...toSchedule(values), replace })}
      draft={`schedule ${stage._id}`}
      submit={replace ? t('Replace the schedule') : t('Schedule it')}
      onSubmit={(body) =>
        attempt((askFirst) =>
          change('POST /stages/:id/matches', { params, body: { ...body, askFirst } }).then(toast.answer),
        )
      }
    >
      {replace && (
        <p className="text-muted">{t('This replaces every match of the stage, and the rooms that are set.')}</p>
      )}
      <TextField name="startsAt" label={t('First match ({zone})', { zone: zoneName() })} type="datetime-local" />
      <div className="grid grid-cols-2 gap-4">
        <NumberField name="matches" label={t('Matches per group')} />
        <NumberField name="gapMinutes" label={t('Minutes apart')} />
        <NumberField name="rooms" label={t('Rooms at once')} />
        <NumberField name="perDay" label={t('A day, per room')} placeholder={t('No limit')} />
      </div>
      <TextField name="maps" label={t('Map rotation')} />
      <SchedulePreview groups={groups} timeZone={tournament.timeZone} />
      {question}
    </FormButton>
  )
}

function SchedulePreview({ groups, timeZone }: { groups: number; timeZone: string }) {
  const { data } = scheduleInput.safeParse(toSchedule(useValues()[0]))
  if (!data) return null
  return (
    <Notice icon={CalendarClock}>
      {rich(
        '{count, plural, one {# match} other {# matches}} for {groups, plural, one {# group} other {# groups}}. The last starts on {time}.',
        {
          count: groups * data.matches,
          groups,
          time: <Time at={startOf({ ...data, timeZone }, groups - 1, data.matches - 1).toISOString()} />,
        },
      )}
    </Notice>
  )
}
