import clsx from 'clsx'
import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useNavigate } from 'react-router'
import { Button } from '#ui/button.tsx'
import { useEarlyValue } from '#ui/early-value.ts'
import { t } from '#ui/language.tsx'
import { Select } from '#ui/select.tsx'
import { Time } from '#ui/time.tsx'
import { nameInAddress } from './address.ts'
import type { ListedRound } from './duel.ts'

interface Props {
  rounds: ListedRound[]
  shown: ListedRound
  addressOf: (round: ListedRound) => string
  /** The addresses of the rounds on either side, where there are any. */
  before?: string
  after?: string
  className?: string
}

/** For where one round is shown at a time. */
export function RoundStepper({ rounds, shown, addressOf, before, after, className }: Props) {
  const navigate = useNavigate()
  const goTo = (address?: string) => address && void navigate(address, { replace: true })
  function pick(name: string): void {
    const round = rounds.find((other) => nameInAddress(other) === name)
    goTo(round && addressOf(round))
  }
  const select = useEarlyValue<HTMLSelectElement>(nameInAddress(shown), pick)
  const isOver = shown.duels > 0 && shown.decided === shown.duels
  return (
    <div className={clsx('stack items-center gap-x-4 gap-y-2 lg:grid-cols-[24rem_1fr]', className)}>
      <div className="grid grid-cols-[auto_minmax(0,1fr)_auto] gap-2">
        <Button
          icon={ChevronLeft}
          aria-label={t('Round before')}
          aria-disabled={!before}
          onClick={() => goTo(before)}
        />
        <Select
          ref={select}
          aria-label={t('Round of duels')}
          value={nameInAddress(shown)}
          options={rounds.map((round) => ({ value: nameInAddress(round), label: round.name }))}
          onChange={(event) => pick(event.target.value)}
        />
        <Button icon={ChevronRight} aria-label={t('Next round')} aria-disabled={!after} onClick={() => goTo(after)} />
      </div>
      <p className="text-muted text-sm max-lg:text-center">
        {t('Best of {bestOf}', { bestOf: shown.bestOf })}
        {shown.duels > 1 && ` · ${t('{decided} of {duels} decided', { decided: shown.decided, duels: shown.duels })}`}
        {shown.startsAt && !isOver && (
          <>
            {' · '}
            <Time at={shown.startsAt} />
          </>
        )}
      </p>
    </div>
  )
}
