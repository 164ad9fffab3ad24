import clsx from 'clsx'
import { Navigate, useNavigate, useSearchParams } from 'react-router'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { seriesInput } from '#contract/scrims.ts'
import { BATTLE_ROYALE_GAMES, GAMES, MODE_NAMES, MODES } from '#rules/games.ts'
import { formatMoney, parseRupees } from '#rules/money.ts'
import { seriesPath } from '#rules/paths.ts'
import { PRESET_OPTIONS } from '#rules/scoring.ts'
import { DAY_NAMES } from '#rules/scrims.ts'
import { strayLinkFaults } from '#rules/team-list.ts'
import { Card, FormSection } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { changedFields } from '#ui/form/edits.ts'
import { NumberField, SelectField, TextArea, TextField, useField } from '#ui/form/fields.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { rupeeFaults } from '#ui/form/rupees.ts'
import { say, t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { zoneName } from '#ui/time.tsx'
import { TiersField } from '../tiers/tiers-field.tsx'
import { partOf } from '../tournament-editor/amendment-values.ts'
import { LineupsField } from '../tournament-editor/lineups-field.tsx'
import { typedTotal } from '../tournament-editor/prize-values.ts'
import { TermsFields } from '../tournament-editor/terms.tsx'
import { changeSeries } from './change-series.ts'
import type { Series } from './series-list.tsx'
import { fieldOf, NEW_SERIES, toInput, usualFor, valuesOf } from './series-values.ts'

const WIDE = 'col-span-2'
const GRID = 'grid grid-cols-2 content-start'

/** Edits the `series` in the address, or starts one for the `organization`. */
export function SeriesFormPage() {
  const { organization = '', series: id } = Object.fromEntries(useSearchParams()[0])
  const query = useCall('GET /scrims/:id', id && { params: { id } })
  const navigate = useNavigate()
  if (!id && !organization) return <Navigate to="/organize" replace />
  const form = (series?: Series) => (
    <EditForm
      schema={seriesInput}
      defaults={series ? valuesOf(series) : NEW_SERIES}
      draft={`series ${id ?? organization}`}
      prepare={toInput}
      check={findFaults}
      fieldOf={fieldOf}
      partOf={partOf}
      submit={series ? t('Save the series') : t('Start the series')}
      className="lg:[&>button]:justify-self-end lg:[&>button]:px-8"
      onSubmit={async (body) => {
        const { slug } = await (series
          ? changeSeries(series._id, changedFields(toInput(valuesOf(series)), body))
          : change('POST /organizations/:id/scrims', { params: { id: organization }, body }))
        await navigate(seriesPath(slug), { replace: true })
      }}
    >
      <Fields editing={Boolean(series)} organizationId={series?.organizationId} />
    </EditForm>
  )
  return (
    <Page title={id ? t('Edit scrims') : t('New scrims')} parent="/organize">
      <p className="text-muted">
        {id
          ? t(
              'A lobby that has opened stays as it is. One that has not is made again, and keeps only the teams that you added to it.',
            )
          : t("Set it once, and each day's lobby opens by itself.")}
      </p>
      {id ? <Loaded query={query}>{form}</Loaded> : form()}
    </Page>
  )
}

function Fields({ editing, organizationId }: { editing: boolean; organizationId?: string }) {
  const [values] = useValues()
  const usual = usualFor(values)
  return (
    <div className="stack gap-4 lg:grid-cols-3">
      <FormSection title={t('The game')} className={GRID}>
        <TextField name="name" label={t('Name')} placeholder={t('T2 Night Scrims')} className={WIDE} />
        {!editing && (
          <>
            <SelectField
              name="game"
              label={t('Game')}
              options={BATTLE_ROYALE_GAMES.map((value) => ({ value, label: GAMES[value].name }))}
            />
            <SelectField
              name="mode"
              label={t('Mode')}
              options={MODES.map((value) => ({ value, label: say(MODE_NAMES[value]) }))}
            />
            <SelectField
              name="scoring"
              label={t('Scoring')}
              className={WIDE}
              options={[
                { value: '', label: t('The usual for the game') },
                ...PRESET_OPTIONS.map(({ value, label }) => ({ value, label: say(label) })),
              ]}
            />
          </>
        )}
        <TextField name="maps" label={t('Maps, in order')} placeholder={usual.maps} className={WIDE} />
        <TextArea name="rulesAndRegulations" label={t('Rules')} rows={3} className={WIDE} />
      </FormSection>
      <FormSection title={t('Times ({zone})', { zone: zoneName(values.timeZone) })} className={GRID}>
        <Days />
        <TextField
          name="opensTime"
          label={t('Slots open')}
          type="time"
          hint={String(values.opensTime) >= String(values.startsTime) && t('On the day before.')}
        />
        <TextField name="startsTime" label={t('First match')} type="time" />
        <NumberField name="matches" label={t('Matches')} />
        <NumberField name="gapMinutes" label={t('Minutes between starts')} />
        <NumberField
          name="closeMinutes"
          label={t('Slots close')}
          className={WIDE}
          hint={t(
            'Minutes before the first match. Until then, a slot that is given up can be claimed. From then, you can set the rooms.',
          )}
        />
      </FormSection>
      <FormSection title={t('Slots')} className={GRID}>
        <NumberField name="slots" label={t('Slots')} placeholder={String(usual.slots)} />
        <NumberField name="firstSlot" label={t('First slot')} />
        <LineupsField className={WIDE} />
        <TiersField organizationId={organizationId} className={WIDE} />
        <TextArea
          name="reserved"
          label={t('Reserved slots')}
          rows={3}
          className={WIDE}
          hint={t(
            'One team to a line. Give the link to its page here, and it can take its slot and get the rooms. A name alone just holds the slot.',
          )}
        />
        <NumberField
          name="banDays"
          label={t('Ban for no-shows, in days')}
          className={WIDE}
          hint={t("For a team that is in none of the day's results. Put 0 if you post only the top places.")}
        />
      </FormSection>
      <Money />
    </div>
  )
}

function moneyTitle(values: Values): string {
  const fee = parseRupees(values.entryFee ?? '') ?? 0
  const prizes = typedTotal(values)
  if (fee + prizes === 0) return t('Fee and prizes: none')
  return t('Fee {fee}, prizes {prizes}', { fee: formatMoney(fee), prizes: formatMoney(prizes) })
}

/** Folded away, since most scrims are free. */
function Money() {
  const [values] = useValues()
  return (
    <Card className="py-1! lg:col-span-3">
      <Fold title={moneyTitle(values)}>
        <div className="stack items-start gap-4 lg:grid-cols-3">
          <p className="text-muted text-sm">
            {t(
              'In rupees, for each lobby. Reserved slots pay nothing. A team that paid and does not come loses its fee, and is not banned. You finish each lobby yourself, which awards its prizes.',
            )}
          </p>
          <div className={`${GRID} gap-4 lg:col-span-2`}>
            <TermsFields />
          </div>
        </div>
      </Fold>
    </Card>
  )
}

function Days() {
  const { control, note } = useField('days')
  const picked = control.value.split(' ').filter(Boolean)
  return (
    <fieldset data-field="days" className={`${WIDE} stack min-w-0 gap-1.5`}>
      <legend className="mb-1.5 font-medium text-sm">{t('Days')}</legend>
      <div className="grid grid-cols-7">
        {DAY_NAMES.map((name, index) => {
          const day = String(index + 1)
          const on = picked.includes(day)
          return (
            <button
              key={day}
              type="button"
              aria-pressed={on}
              className={clsx(
                'heading -ml-px min-h-11 border border-edge first:rounded-l-md last:rounded-r-md',
                on ? 'bg-text text-page' : 'text-muted',
              )}
              onClick={() =>
                control.onChange((on ? picked.filter((other) => other !== day) : [...picked, day]).sort().join(' '))
              }
            >
              {say(name)}
            </button>
          )
        })}
      </div>
      {note}
    </fieldset>
  )
}

function findFaults(values: Values): Values {
  const faults = rupeeFaults(values)
  const { reserved } = strayLinkFaults('reserved', values.reserved)
  return reserved ? { ...faults, reserved: say(reserved) } : faults
}
