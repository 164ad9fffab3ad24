import type { ReactNode } from 'react'
import { use } from 'react'
import { hasProfiles } from '#rules/games.ts'
import { PRESET_NAMES, PRESET_OPTIONS, PRESETS, TIE_BREAK_NAMES, TIE_BREAKS, tieBreakOrder } from '#rules/scoring.ts'
import { FormSection } from '#ui/card.tsx'
import { Checkbox, CheckField, NumberField, SelectField, TextArea, TextField } from '#ui/form/fields.tsx'
import { useValue, useValues, type Values } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import { zoneName } from '#ui/time.tsx'
import { ImageField } from '../images/image-field.tsx'
import { TiersField } from '../tiers/tiers-field.tsx'
import { currentStage } from '../tournaments/tournament.ts'
import { AdmissionFolds } from './admission-folds.tsx'
import { Amendable, Edited, usePublished } from './fixed.tsx'
import { GameFields } from './game-fields.tsx'
import { playedOf } from './game-values.ts'
import { LineupsField } from './lineups-field.tsx'
import { PlanFields } from './plan-fields.tsx'
import { formatOf, stageName } from './plan-values.ts'
import { TermsFields } from './terms.tsx'
import { MOMENTS, TIE_BREAK_FIELDS } from './tournament-values.ts'

const WIDE = 'col-span-2'

function FormSections({ parts }: { parts: { title: string; fields: ReactNode }[] }) {
  return (
    <div className="stack gap-4 lg:grid-cols-2">
      {parts.map(({ title, fields }) => (
        <FormSection key={title} title={title} className="grid grid-cols-2 content-start">
          {fields}
        </FormSection>
      ))}
    </div>
  )
}

export function BasicsStep() {
  const game = (
    <>
      <TextField name="name" label={t('Name')} className={WIDE} />
      <GameFields />
      <SelectField name="substitutes" label={t('Substitutes')} options={['0', '1', '2', '3', '4']} />
    </>
  )
  const zone = zoneName(useValue('timeZone'))
  return (
    <FormSections
      parts={[
        { title: t('The game'), fields: game },
        { title: t('Dates ({zone})', { zone }), fields: <DateFields /> },
      ]}
    />
  )
}

function DateFields() {
  const published = usePublished()
  const start = useValue('scheduled')
  const isDrawn = published && currentStage(published)
  const startMoves = isDrawn && start !== `${published.scheduledDate}T${published.scheduledTime}`
  const hints: Values = isDrawn
    ? { registrationEnd: t('It closed with the draw, but must still end before the start.') }
    : {}
  return (
    <>
      {Object.entries(MOMENTS).map(([name, label]) => (
        <TextField key={name} name={name} label={label} hint={hints[name]} type="datetime-local" className={WIDE} />
      ))}
      {startMoves && <CheckField name="moveMatches" label={t('Move the unplayed matches with it')} className={WIDE} />}
    </>
  )
}

function DisputeField() {
  return (
    <Amendable setting="disputeMinutes">
      <NumberField
        name="disputeMinutes"
        label={t('Time to dispute')}
        hint={t('Minutes after a result. 0 takes no disputes.')}
      />
    </Amendable>
  )
}

/** Head to head has no step for scoring, and asks here for the one setting of it that applies. */
export function FormatStep() {
  const { headToHead } = playedOf(useValue('game'))
  const disputes = (
    <FormSection title={t('Disputes')}>
      <DisputeField />
    </FormSection>
  )
  return <PlanFields>{headToHead && disputes}</PlanFields>
}

export function ScoringStep() {
  const [values, set] = useValues()
  const { game } = formatOf(values)
  const preset = PRESETS[PRESET_NAMES.find((name) => name === values.scoring) ?? game.preset]
  const custom = values.scoring === 'custom'
  const usualOrder = Object.fromEntries(TIE_BREAK_FIELDS.map((field, index) => [field, preset.tieBreaks[index] ?? '']))
  const rules = [
    { value: '', label: t('None') },
    ...TIE_BREAKS.map((value) => ({ value, label: t('By {tieBreak}', { tieBreak: TIE_BREAK_NAMES[value] }) })),
  ]
  const points = (
    <Amendable setting="scoring">
      <SelectField
        name="scoring"
        label={t('Scoring')}
        className={WIDE}
        options={[
          { value: '', label: t('The usual for {game}', { game: game.name }) },
          ...PRESET_OPTIONS.map(({ value, label }) => ({ value, label: say(label) })),
          { value: 'custom', label: t('My own points') },
        ]}
        hint={
          !custom &&
          t('{points} by place, and {perKill} a kill.', {
            points: preset.placementPoints.join(', '),
            perKill: preset.pointsPerKill,
          })
        }
      />
      {custom && <TextField name="points" label={t('Points by place')} placeholder="10, 6, 5, 4" />}
      {custom && <NumberField name="killPoints" label={t('Points a kill')} placeholder="1" />}
      <div className={WIDE}>
        <Checkbox
          checked={Boolean(values.ownTieBreaks)}
          onToggle={(own) => set({ ...usualOrder, ownTieBreaks: own ? 'yes' : '' })}
        >
          {t('My own tie-breaks')}
        </Checkbox>
        {!values.ownTieBreaks && (
          <p className="text-muted text-sm">{t('Ties go by {order}.', { order: tieBreakOrder(preset.tieBreaks) })}</p>
        )}
      </div>
      {values.ownTieBreaks &&
        TIE_BREAK_FIELDS.map((name, index) => (
          <SelectField key={name} name={name} label={t('Tie-break {number}', { number: index + 1 })} options={rules} />
        ))}
    </Amendable>
  )
  const matchDay = (
    <>
      <NumberField name="roomReleaseMinutes" label={t('Room release')} hint={t('Minutes before a match.')} />
      <Amendable setting="firstSlot">
        <NumberField
          name="firstSlot"
          label={t('First slot')}
          placeholder="1"
          hint={t('Higher keeps seats for casters.')}
        />
      </Amendable>
      <DisputeField />
    </>
  )
  return (
    <FormSections
      parts={[
        { title: t('Points'), fields: points },
        { title: t('Match day'), fields: matchDay },
      ]}
    />
  )
}

export function EntryStep() {
  const [values] = useValues()
  const later = [...Array(Number(values.stageCount)).keys()].slice(1)
  const admission = (
    <>
      {hasProfiles(playedOf(values.game).game) && <LineupsField className={WIDE} />}
      <Amendable setting="needsApproval">
        <CheckField name="needsApproval" label={t('We approve each entry before the draw')} className={WIDE} />
      </Amendable>
      <Amendable setting="checkInOpens">
        <NumberField
          name="checkInOpens"
          label={t('Check-in opens')}
          placeholder={t('No check-in')}
          hint={t('Minutes before the start.')}
        />
        <NumberField
          name="checkInCloses"
          label={t('Check-in closes')}
          hint={t("No-shows' slots then go to the waiting list.")}
        />
      </Amendable>
      <Amendable setting="wildCardSlots">
        <NumberField
          name="wildCardSlots"
          label={t('Wild-card slots')}
          placeholder={t('None')}
          hint={t('They join a later stage.')}
        />
        {Number(values.wildCardSlots) > 0 && (
          <>
            <TextField name="wildCardFee" label={t('Wild-card fee (₹)')} inputMode="decimal" placeholder={t('Free')} />
            <SelectField
              name="wildCardStage"
              label={t('Wild cards join')}
              className={WIDE}
              options={
                later.length > 0
                  ? later.map((index) => ({ value: String(index + 1), label: stageName(values, index) }))
                  : [{ value: '', label: t('Add a stage first') }]
              }
            />
          </>
        )}
      </Amendable>
      <TiersField organizationId={use(Edited)?.organizationId} className={WIDE} />
      <Amendable setting="questions">
        <AdmissionFolds className={WIDE} />
      </Amendable>
    </>
  )
  return (
    <FormSections
      parts={[
        { title: t('Fee and prizes (₹)'), fields: <TermsFields /> },
        { title: t('Who gets in'), fields: admission },
      ]}
    />
  )
}

export function DetailsStep() {
  const texts = (
    <>
      <TextArea name="overview" label={t('Overview')} rows={3} className={WIDE} />
      <TextArea name="rulesAndRegulations" label={t('Rules And Regulations')} rows={3} className={WIDE} />
      <TextArea name="importantDetails" label={t('Important Details')} rows={2} className={WIDE} />
    </>
  )
  const look = (
    <>
      <ImageField
        name="bannerUrl"
        label={t('Banner')}
        use="banner"
        className={WIDE}
        hint={t('A wide picture works best. Without one we draw it from the name.')}
      />
      <TextField name="streamingPlatform" label={t('Streaming platform')} placeholder="YouTube" />
      <TextField name="streamingUrls" label={t('Streaming URL')} type="url" placeholder="https://" />
    </>
  )
  return (
    <FormSections
      parts={[
        { title: t('For the players to read'), fields: texts },
        { title: t('Banner and stream'), fields: look },
      ]}
    />
  )
}
