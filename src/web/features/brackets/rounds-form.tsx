import { CalendarClock } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { roundsInput } from '#contract/duels.ts'
import { findBestOfFault } from '#rules/duels/plan-faults.ts'
import { MOST_GAMES } from '#rules/duels/settings.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { CheckField, SelectField, TextField } from '#ui/form/fields.tsx'
import { useValue, type Values } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { fromLocalInput, toLocalInput, zoneName } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import type { Stage } from '../tournaments/tournament.ts'
import { nameInAddress } from './address.ts'
import type { ListedRound } from './duel.ts'

const LENGTHS = Array.from({ length: MOST_GAMES }, (_, index) => index + 1)

function fieldsOf(round: ListedRound) {
  const name = nameInAddress(round)
  return { bestOf: `${name}-bestOf`, isTimed: `${name}-isTimed`, startsAt: `${name}-startsAt` }
}

function valuesOf(round: ListedRound): Values {
  const fields = fieldsOf(round)
  return {
    [fields.bestOf]: String(round.bestOf),
    [fields.isTimed]: round.startsAt ? 'yes' : '',
    [fields.startsAt]: round.startsAt ? toLocalInput(round.startsAt) : '',
  }
}

function planOf(listed: ListedRound, values: Values) {
  const fields = fieldsOf(listed)
  const startsAt = values[fields.isTimed] ? fromLocalInput(values[fields.startsAt] ?? '') : null
  return { bracket: listed.bracket, round: listed.round, bestOf: Number(values[fields.bestOf]), startsAt }
}

export function PlanRounds({ stage }: { stage: Stage }) {
  return (
    <DialogButton icon={CalendarClock} label={t('Rounds')} title={t('Rounds of {stage}', { stage: stage.name })}>
      {(close) => <LoadRounds stage={stage} close={close} />}
    </DialogButton>
  )
}

interface Props {
  stage: Stage
  close: () => void
}

function LoadRounds(props: Props) {
  return (
    <Loaded query={useCall('GET /stages/:id/rounds', { params: { id: props.stage._id }, query: {} })}>
      {(rounds) => <RoundsForm {...props} rounds={rounds.filter(({ duels, decided }) => !duels || decided < duels)} />}
    </Loaded>
  )
}

function RoundsForm({ stage, rounds, close }: Props & { rounds: ListedRound[] }) {
  const saved: Values = Object.assign({}, ...rounds.map(valuesOf))
  // Only these are sent, so that what someone else has set for another round stays.
  const changedRounds = (values: Values) =>
    rounds.filter((round) => Object.values(fieldsOf(round)).some((field) => (values[field] ?? '') !== saved[field]))

  function findMissingTimes(values: Values): Values {
    const withoutTime = rounds.filter((round) => planOf(round, values).startsAt === undefined)
    return Object.fromEntries(withoutTime.map((round) => [fieldsOf(round).startsAt, t('Give the date and the time')]))
  }
  function fieldOf([, index, key]: string[], values: Values): string | undefined {
    const round = changedRounds(values)[Number(index)]
    return round && fieldsOf(round)[key === 'bestOf' ? 'bestOf' : 'startsAt']
  }

  return (
    <EditForm
      schema={roundsInput}
      draft={`rounds ${stage._id}`}
      defaults={saved}
      check={findMissingTimes}
      prepare={(values) => ({ rounds: changedRounds(values).map((round) => planOf(round, values)) })}
      fieldOf={fieldOf}
      submit={t('Save the rounds')}
      onSubmit={async (body) => {
        toast.answer(await change('PUT /stages/:id/rounds', { params: { id: stage._id }, body }))
        close()
      }}
    >
      <p className="text-muted text-sm">
        {t(
          'Without a set time, each duel starts as soon as both sides are known. A duel that has begun keeps its time and its best-of.',
        )}
      </p>
      {rounds.map((round) => (
        <RoundFields key={nameInAddress(round)} stage={stage} round={round} />
      ))}
    </EditForm>
  )
}

function RoundFields({ stage, round }: { stage: Stage; round: ListedRound }) {
  const lengths = LENGTHS.filter((games) => !findBestOfFault(stage, games))
  const fields = fieldsOf(round)
  const isTimed = Boolean(useValue(fields.isTimed))
  return (
    <fieldset className="grid min-w-0 grid-cols-[minmax(0,1fr)_8rem] items-center gap-x-3 gap-y-2 border-line border-t">
      <legend className="heading pr-3 text-lg">{round.name}</legend>
      <CheckField name={fields.isTimed} label={t('Start at a set time')} />
      <SelectField
        name={fields.bestOf}
        label={t('Games##of a duel')}
        className="[&_label]:sr-only"
        options={lengths.map((games) => ({ value: String(games), label: t('Best of {bestOf}', { bestOf: games }) }))}
      />
      {isTimed && (
        <TextField
          name={fields.startsAt}
          label={t('Starts ({zone})', { zone: zoneName() })}
          type="datetime-local"
          className="col-span-2"
        />
      )}
    </fieldset>
  )
}
