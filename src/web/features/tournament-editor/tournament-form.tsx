import { ArrowRight } from 'lucide-react'
import type { z } from 'zod'
import { Button } from '#ui/button.tsx'
import { DraftForm } from '#ui/form/draft-form.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { type FormProps, useValue } from '#ui/form/form.tsx'
import { rupeeFaults } from '#ui/form/rupees.ts'
import { t } from '#ui/language.tsx'
import { Tabs, useChoice, useParam } from '#ui/tabs.tsx'
import { partOf } from './amendment-values.ts'
import { usePublished } from './fixed.tsx'
import { playedOf } from './game-values.ts'
import { BasicsStep, DetailsStep, EntryStep, FormatStep, ScoringStep } from './steps.tsx'
import { fieldOf } from './tournament-values.ts'

const STEPS = {
  basics: <BasicsStep />,
  format: <FormatStep />,
  scoring: <ScoringStep />,
  entry: <EntryStep />,
  page: <DetailsStep />,
}
const LABELS = { basics: t('Basics'), format: t('Format'), scoring: t('Scoring'), entry: t('Entry'), page: t('Page') }
const ORDER = Object.keys(STEPS) as (keyof typeof STEPS)[]

type Props<Schema extends z.ZodType> = Pick<
  FormProps<Schema>,
  'schema' | 'defaults' | 'draft' | 'prepare' | 'onSubmit' | 'onCancel' | 'cancel' | 'children'
> & {
  /** Its `defaults` are a saved tournament's. */
  edits?: boolean
}

/** Every step has defaults, so it can be saved from any. A fault opens its own step. */
export function TournamentForm<Schema extends z.ZodType>({ children, edits, ...props }: Props<Schema>) {
  const published = usePublished()
  const step = useChoice('step', ORDER, 'basics')
  const [, setStep] = useParam('step')
  const hasNext = !published && step !== ORDER.at(-1)

  function reveal(field: string): void {
    const panel = document.querySelector(`[data-field="${field}"]`)?.closest('[data-step]')
    setStep(panel?.getAttribute('data-step') ?? step)
  }

  const Frame = edits ? EditForm : DraftForm
  return (
    <Frame
      {...props}
      {...(edits ? { partOf } : { onDiscard: () => setStep('basics') })}
      check={rupeeFaults}
      fieldOf={fieldOf}
      reveal={reveal}
      submit={published ? t('Review the changes') : t('Save as a draft')}
      variant={hasNext ? 'secondary' : 'primary'}
      className="lg:[&>button]:w-80 lg:[&>button]:justify-self-end"
    >
      {children}
      <Steps />
    </Frame>
  )
}

function Steps() {
  const published = usePublished()
  const { headToHead } = playedOf(useValue('game'))
  const order = ORDER.filter((name) => name !== 'scoring' || !headToHead)
  const step = useChoice('step', order, 'basics')
  const [, setStep] = useParam('step')
  const next = published ? undefined : order[order.indexOf(step) + 1]

  function goOn(): void {
    setStep(next ?? step)
    scrollTo(0, 0)
  }
  return (
    <>
      <Tabs
        label={t('Steps')}
        param="step"
        value={step}
        options={Object.fromEntries(order.map((name) => [name, LABELS[name]]))}
      />
      {order.map((name) => (
        <div key={name} data-step={name} hidden={name !== step}>
          {STEPS[name]}
        </div>
      ))}
      {next && (
        <Button variant="primary" icon={ArrowRight} onClick={goOn}>
          {t('Next: {step}', { step: LABELS[next] })}
        </Button>
      )}
    </>
  )
}
