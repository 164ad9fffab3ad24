import { ArrowRight, PencilLine } from 'lucide-react'
import { useEffect, useEffectEvent, useState } from 'react'
import { Button } from '#ui/button.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { FinishingOrder } from './finishing-order.tsx'
import { ReadingGrid } from './reading-grid.tsx'
import { fillGrid, type ReadRow } from './reading-values.ts'
import { KillsGrid } from './result-grid.tsx'
import type { LobbyTeam } from './result-values.ts'

export const STEPS = { order: t('1. Finishing order'), kills: t('2. Kills') }

interface StepProps {
  step: keyof typeof STEPS
  lobby: LobbyTeam[]
  tournament: Tournament
  /** Of the screenshots, once they are read. */
  rows: ReadRow[]
}

export function ResultStep({ step, lobby, tournament, rows }: StepProps) {
  const [values] = useValues()
  const [sortedBy] = useState({ ...values })
  const [, setStep] = useParam('step')
  if (step === 'kills' && rows.length > 0) return <ReadingGrid lobby={lobby} tournament={tournament} rows={rows} />
  if (step === 'kills') return <KillsGrid lobby={lobby} tournament={tournament} sortedBy={sortedBy} />
  function goOn(): void {
    setStep('kills')
    scrollTo(0, 0)
  }
  return (
    <>
      <FinishingOrder lobby={lobby} />
      <Button variant="primary" icon={ArrowRight} onClick={goOn}>
        {t('Next: Kills')}
      </Button>
    </>
  )
}

/** Puts each new reading into the grid, once. Without any rows, that takes out what an earlier one put in. */
export function GridFiller({ lobby, rows }: { lobby: LobbyTeam[]; rows: ReadRow[] }) {
  const [values, set] = useValues()
  const [, setStep] = useParam('step')
  const version = rows.map(({ placement, entryId, players }) => JSON.stringify([placement, entryId, players])).join()
  const fill = useEffectEvent(() => {
    if (version !== (values.filledFrom ?? '')) set({ ...fillGrid(lobby, values, rows), filledFrom: version })
    if (version) setStep('kills')
  })
  // biome-ignore lint/correctness/useExhaustiveDependencies: the rows are new at every reload, and their version is not
  useEffect(() => fill(), [version])
  return null
}

/** What a correction would change, row by row. */
export function CorrectionPreview({ differencesOf }: { differencesOf: (values: Values) => string[] }) {
  const [values] = useValues()
  const differences = differencesOf(values)
  if (differences.length === 0) return null
  return <Notice icon={PencilLine}>{[t('This correction changes:'), ...differences].join('\n')}</Notice>
}
