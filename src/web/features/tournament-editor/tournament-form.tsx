import { ArrowRight } from 'lucide-react'
import type { z } from 'zod'
import { tournamentInput } from '#contract/tournament-input.ts'
import { Button } from '#ui/button.tsx'
import { Form, type Values } from '#ui/form/form.tsx'
import { rupeeFaults } from '#ui/form/rupees.ts'
import { Tabs, useChoice, useParam } from '#ui/tabs.tsx'
import { PlanFields } from './plan-fields.tsx'
import { BasicsStep, DetailsStep, EntryStep, ScoringStep } from './steps.tsx'
import { fieldOf, toInput } from './tournament-values.ts'

const STEPS = {
  basics: <BasicsStep />,
  format: <PlanFields />,
  scoring: <ScoringStep />,
  entry: <EntryStep />,
  page: <DetailsStep />,
}
const LABELS = { basics: 'Basics', format: 'Format', scoring: 'Scoring', entry: 'Entry', page: 'Page' }
const ORDER = Object.keys(STEPS) as (keyof typeof STEPS)[]

export const SUBMIT_AT_END = 'lg:[&>button]:w-80 lg:[&>button]:justify-self-end'

interface Props {
  defaults: Values
  draft: string
  onSubmit: (input: z.input<typeof tournamentInput>) => Promise<void>
}

/** Every step has defaults, so a draft can be saved from any. A fault opens its own step. */
export function TournamentForm(props: Props) {
  const step = useChoice('step', ORDER, 'basics')
  const [, setStep] = useParam('step')
  const next = ORDER[ORDER.indexOf(step) + 1]

  function reveal(field: string): void {
    const panel = document.querySelector(`[data-field="${field}"]`)?.closest('[data-step]')
    setStep(panel?.getAttribute('data-step') ?? step)
  }

  function goOn(): void {
    setStep(next ?? step)
    scrollTo(0, 0)
  }
  return (
    <Form
      {...props}
      schema={tournamentInput}
      check={rupeeFaults}
      prepare={toInput}
      fieldOf={fieldOf}
      reveal={reveal}
      submit="Save as a draft"
      variant={next ? 'secondary' : 'primary'}
      className={SUBMIT_AT_END}
    >
      <Tabs label="Steps" param="step" value={step} options={LABELS} />
      {ORDER.map((name) => (
        <div key={name} data-step={name} hidden={name !== step}>
          {STEPS[name]}
        </div>
      ))}
      {next && (
        <Button variant="primary" icon={ArrowRight} onClick={goOn}>
          Next: {LABELS[next]}
        </Button>
      )}
    </Form>
  )
}
