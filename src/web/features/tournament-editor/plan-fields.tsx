import { CircleAlert, TriangleAlert, Wand2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { z } from 'zod'
import { faultOf } from '#contract/faults.ts'
import { wholeNumber } from '#contract/fields.ts'
import { slotCount } from '#contract/stage-input.ts'
import { whyStageIsFixed } from '#rules/amendments.ts'
import { DRAW_NAMES } from '#rules/draw.ts'
import { findPlanWarnings } from '#rules/duels/plan-warnings.ts'
import type { Words } from '#rules/messages.ts'
import { MOST_STAGES, type StagePlan } from '#rules/plan.ts'
import { findPlanFaults } from '#rules/plan-faults.ts'
import { proposeStages } from '#rules/planner.ts'
import { isDrawn } from '#rules/stages.ts'
import { Button } from '#ui/button.tsx'
import { Card, FormSection } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { NumberField, SelectField, TextField } from '#ui/form/fields.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { asNumber } from '#ui/form/values.ts'
import { say, t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { Roadmap } from '../tournaments/roadmap.tsx'
import { DuelStageFields } from './duel-stage-fields.tsx'
import { DuelTemplates } from './duel-templates.tsx'
import { Amendable, Fixed, usePublished, useWhyFixed } from './fixed.tsx'
import { LaterStageFields } from './later-stage-fields.tsx'
import { PickField } from './pick-field.tsx'
import {
  formatOf,
  stageField,
  stageIndexes,
  stageName,
  stageValues,
  withAddedStages,
  withoutStages,
} from './plan-values.ts'
import { useTypedPlan } from './typed-plan.ts'

interface Outline {
  slots: number
  days: number
  /** Or why there can be none. */
  stages: (Omit<StagePlan, 'name'> & { name: Words })[] | Words
}

const TEMPLATES: { name: string; outlineFor: (lobbySize: number) => Outline }[] = [
  {
    name: t('One lobby'),
    outlineFor: (size) => ({ slots: size, days: 1, stages: [{ name: t('Main event'), matches: 4 }] }),
  },
  {
    name: t('Qualifier and knockout'),
    outlineFor: (size) => ({
      slots: size * (size < 4 ? 2 : 4),
      days: 1,
      stages: [
        { name: t('Qualifier'), advancePerGroup: Math.max(1, Math.floor(size / 4)), matches: 2 },
        { name: t('Knockout'), matches: 4 },
      ],
    }),
  },
  {
    name: t('Open funnel'),
    outlineFor: (size) => ({ slots: size * 32, days: 4, stages: proposeStages(size * 32, size, 4) }),
  },
]

const STAGE_COUNTS = Array.from({ length: MOST_STAGES }, (_, index) => ({
  value: String(index + 1),
  label: t('{count, plural, one {# stage} other {# stages}}', { count: index + 1 }),
}))

/** The seats and the stages, beside the roadmap that they make. */
export function PlanFields({ children }: { children: ReactNode }) {
  const published = usePublished()
  const stagesAreFixed = Boolean(useWhyFixed('stages'))
  const [values] = useValues()
  return (
    <div className="stack items-start gap-4 lg:grid-cols-[minmax(0,1fr)_26rem]">
      <div className="stack gap-4">
        <FormSection title={published ? t('Slots and stages') : t('Start from')} className="grid grid-cols-6">
          {formatOf(values).headToHead ? <DuelOutline /> : <LobbyOutline />}
        </FormSection>
        {!stagesAreFixed &&
          stageIndexes(values).map((index) => <StageFields key={index} index={index} values={values} />)}
        {children}
      </div>
      <div className="lg:sticky lg:top-20">
        <FormSection title={t('Roadmap')}>
          <PlanPreview values={values} />
        </FormSection>
      </div>
    </div>
  )
}

const useDrawnCount = () => usePublished()?.stages.filter(isDrawn).length ?? 0

function StageCountField({ className }: { className: string }) {
  const drawnCount = useDrawnCount()
  const options = STAGE_COUNTS.filter(({ value }) => Number(value) >= drawnCount)
  return (
    <PickField
      name="stageCount"
      label={t('Stages')}
      className={className}
      options={options}
      following={withAddedStages}
    />
  )
}

/** The slots come first, since a template is fitted to them. */
function DuelOutline() {
  const drawnCount = useDrawnCount()
  return (
    <>
      <NumberField name="slots" label={t('Slots')} className="col-span-3" />
      <StageCountField className="col-span-3" />
      {drawnCount === 0 && <DuelTemplates />}
    </>
  )
}

function LobbyOutline() {
  const published = usePublished()
  const stagesAreFixed = Boolean(useWhyFixed('stages'))
  const [values, set] = useValues()
  const { lobby, lobbySize } = formatOf(values)
  const drawnCount = useDrawnCount()
  const mayPropose = drawnCount === 0 && !stagesAreFixed
  const width = mayPropose ? 'col-span-2' : 'col-span-3'

  function applyPlan({ slots, days, stages }: Outline): void {
    if (!Array.isArray(stages)) return void toast.error(say(stages), 8000)
    const named = stages.map((stage) => ({ ...stage, name: say(stage.name) }))
    set({ ...withoutStages(values), ...stageValues(named), slots: `${slots}`, days: `${days}` })
  }

  function propose(): void {
    const proposalInput = z.object({
      slots: slotCount,
      days: wholeNumber(t('Days'), 1, 365),
      lobbySize: wholeNumber(t('Lobby size'), 2, lobby.most),
    })
    const { data, error } = proposalInput.safeParse({
      slots: asNumber(values.slots),
      days: asNumber(values.days) ?? 1,
      lobbySize,
    })
    if (data) applyPlan({ ...data, stages: proposeStages(data.slots, data.lobbySize, data.days) })
    else toast.error(say(faultOf(error.issues[0])))
  }

  return (
    <>
      {!published && (
        <div className="col-span-full flex flex-wrap gap-2 *:grow">
          {TEMPLATES.map(({ name, outlineFor }) => (
            <Button key={name} onClick={() => applyPlan(outlineFor(Math.max(2, Math.floor(lobbySize))))}>
              {name}
            </Button>
          ))}
        </div>
      )}
      <Amendable setting="slots">
        <NumberField name="slots" label={t('Slots')} className={width} />
        <Amendable setting="lobbySize">
          <NumberField name="lobbySize" label={t('Lobby size')} placeholder={String(lobby.usual)} className={width} />
        </Amendable>
        {mayPropose && (
          <>
            <NumberField name="days" label={t('Days')} placeholder="1" className={width} />
            <Button icon={Wand2} className="col-span-full" onClick={propose}>
              {t('Propose the stages')}
            </Button>
          </>
        )}
        <StageCountField className="col-span-full" />
      </Amendable>
    </>
  )
}

function PlanPreview({ values }: { values: Values }) {
  const { plan, drawnCount, whyNone } = useTypedPlan(values)
  const fault = plan ? findPlanFaults(plan, drawnCount)[0]?.[1] : whyNone
  const warnings = plan && !fault ? findPlanWarnings(plan, drawnCount) : []
  return (
    <>
      {fault && <Notice icon={CircleAlert}>{t('{sentence}.', { sentence: fault })}</Notice>}
      {warnings.map((warning) => (
        <Notice key={say(warning)} icon={TriangleAlert}>
          {t('{sentence}.', { sentence: warning })}
        </Notice>
      ))}
      {plan && <Roadmap plan={plan} mode={formatOf(values).mode} />}
    </>
  )
}

interface StageProps {
  index: number
  values: Values
}

function StageFields({ index, values }: StageProps) {
  const stored = usePublished()?.stages[index]
  const label = t('Settings of stage {number}', { number: index + 1 })
  if (!stored || !isDrawn(stored)) {
    if (formatOf(values).headToHead) return <DuelStageFields index={index} label={label} />
    return <PlannedStageFields index={index} values={values} label={label} />
  }
  // It was drawn as the last stage, so it has yet to say who goes on to the one that is being added.
  const needsExit = stored.advancePerGroup === null && index < Number(values.stageCount) - 1
  return (
    <Card role="group" aria-label={label} className="grid grid-cols-2 gap-4">
      <Fixed why={whyStageIsFixed(stored)}>
        <TextField
          name={stageField(index, 'name')}
          label={t('Stage {number}', { number: index + 1 })}
          className="col-span-2"
        />
      </Fixed>
      {needsExit && <NumberField name={stageField(index, 'advancePerGroup')} label={t('Advance per group')} />}
    </Card>
  )
}

function PlannedStageFields({ index, values, label }: StageProps & { label: string }) {
  const count = Number(values.stageCount)
  const name = (part: string) => stageField(index, part)
  const last = index === count - 1
  return (
    <Card role="group" aria-label={label} className="stack gap-2 pb-1!">
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        <TextField
          name={name('name')}
          label={t('Stage {number}', { number: index + 1 })}
          placeholder={stageName(values, index)}
          className={last ? 'col-span-2' : undefined}
        />
        {!last && <NumberField name={name('advancePerGroup')} label={t('Advance per group')} />}
        <NumberField name={name('matches')} label={t('Matches')} />
        <NumberField name={name('day')} label={t('Day')} />
      </div>
      <Fold title={t('More options')}>
        <div className="grid grid-cols-2 gap-4">
          <NumberField
            name={name('pools')}
            label={t('Rotating pools')}
            placeholder={t('None')}
            hint={t('For more teams than a lobby, in one table.')}
          />
          <NumberField name={name('poolsPerMatch')} label={t('Pools in a match')} />
          <LaterStageFields index={index} values={values} />
          {index > 0 && (
            <TextField
              name={name('headStart')}
              label={t('Head start')}
              placeholder={t('None')}
              hint={t('Points by earlier rank, such as 6, 4, 2.')}
            />
          )}
          {last && (
            <NumberField
              name={name('rushPoints')}
              label={t('Champion rush')}
              placeholder={t('None')}
              hint={t('With these points, a win takes the title.')}
            />
          )}
          <SelectField
            name={name('drawMethod')}
            label={t('Draw##noun')}
            options={[
              { value: '', label: say(DRAW_NAMES.random) },
              { value: 'snake', label: say(DRAW_NAMES.snake) },
            ]}
          />
        </div>
      </Fold>
    </Card>
  )
}
