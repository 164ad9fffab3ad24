import { CalendarPlus, Pencil, Plus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { change } from '#app/queries.ts'
import { countedSeriesInput, countedTournamentInput } from '#contract/seasons.ts'
import { consolePath } from '#rules/paths.ts'
import { RowCard, Section } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { asValues } from '#ui/form/values.ts'
import { t } from '#ui/language.tsx'
import { Empty } from '#ui/states.tsx'
import { AddEvents } from './add-events.tsx'
import { SeriesRow, TournamentRow } from './event-rows.tsx'
import type { CountedSeries, CountedTournament, Season } from './season.ts'

export function CountedEvents({ season }: { season: Season }) {
  const { _id: id, tournaments, scrims } = season
  const add = (
    <DialogButton variant="primary" icon={Plus} label={t('Add events')} title={t('Add events')}>
      {(close) => <AddEvents season={season} close={close} />}
    </DialogButton>
  )
  return (
    <Section title={t('Events')} action={add}>
      {tournaments.length + scrims.length === 0 ? (
        <Empty
          icon={CalendarPlus}
          title={t('No events yet')}
          text={t('Add your tournaments and scrims, past or to come. Each gives its points when it is finished.')}
        />
      ) : (
        <RowCard aria-label={t('Events that count')}>
          {scrims.map((series) => (
            <SeriesRow key={series._id} series={series}>
              <SeriesActions id={id} series={series} />
            </SeriesRow>
          ))}
          {tournaments.map((tournament) => (
            <TournamentRow key={tournament._id} tournament={tournament} to={consolePath(tournament._id)}>
              <TournamentActions id={id} tournament={tournament} />
            </TournamentRow>
          ))}
        </RowCard>
      )}
    </Section>
  )
}

/** What is no number stays as it is, for the schema to refuse. */
const asWeight = (text = '') => (/^\s*\d*\.?\d+\s*$/.test(text) ? Number(text) : text)

const changeButton = (name: string) => ({
  icon: Pencil,
  label: null,
  'aria-label': t('Change {name}', { name }),
  title: name,
})

function TournamentActions({ id, tournament }: { id: string; tournament: CountedTournament }) {
  const params = { id, tournamentId: tournament._id }
  return (
    <Actions
      name={tournament.name}
      onRemove={() => change('DELETE /seasons/:id/tournaments/:tournamentId', { params })}
    >
      <FormButton
        button={changeButton(tournament.name)}
        schema={countedTournamentInput}
        defaults={asValues(tournament, ['weight'])}
        prepare={({ weight }) => ({ weight: asWeight(weight) })}
        submit={t('Save')}
        onSubmit={(body) => change('PUT /seasons/:id/tournaments/:tournamentId', { params, body })}
      >
        <TextField
          name="weight"
          label={t('Weight')}
          inputMode="decimal"
          hint={t('2 doubles its points, and 0.5 halves them.')}
        />
      </FormButton>
    </Actions>
  )
}

function SeriesActions({ id, series }: { id: string; series: CountedSeries }) {
  const params = { id, seriesId: series._id }
  return (
    <Actions name={series.name} onRemove={() => change('DELETE /seasons/:id/scrims/:seriesId', { params })}>
      <FormButton
        button={changeButton(series.name)}
        schema={countedSeriesInput}
        defaults={asValues(series, ['weight', 'from', 'to'])}
        prepare={({ weight, from, to }) => ({ weight: asWeight(weight), from: from || null, to: to || null })}
        submit={t('Save')}
        onSubmit={(body) => change('PUT /seasons/:id/scrims/:seriesId', { params, body })}
      >
        <TextField
          name="weight"
          label={t('Weight')}
          inputMode="decimal"
          hint={t('Each lobby is an event. With 0.25, four lobbies are worth one tournament.')}
        />
        <div className="grid grid-cols-2 gap-3">
          <TextField name="from" label={t('First day')} type="date" />
          <TextField name="to" label={t('Last day')} type="date" />
        </div>
        <p className="text-muted text-sm">{t('Leave the days empty to count every lobby.')}</p>
      </FormButton>
    </Actions>
  )
}

function Actions({ name, onRemove, children }: { name: string; onRemove(): Promise<unknown>; children: ReactNode }) {
  return (
    <div className="flex gap-2">
      {children}
      <ConfirmButton
        icon={X}
        label={null}
        aria-label={t('Take out {name}', { name })}
        title={t('Take out {name}?', { name })}
        consequence={t(
          "Its points leave the season's table at once. The event itself stays, and you can add it again.",
        )}
        confirm={t('Take out')}
        onConfirm={onRemove}
      />
    </div>
  )
}
