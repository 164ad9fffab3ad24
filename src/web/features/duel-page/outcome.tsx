import { ArrowRight, Pencil } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { SIDES } from '#rules/duels/duel.ts'
import { duelPath } from '#rules/paths.ts'
import { LinkButton, TextLink } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { Games } from './games.tsx'
import { Step } from './step.tsx'
import { type Duel, type DuelProps, nameOf } from './use-duel.ts'

const DisputeDuel = lazy(() => import('./dispute-duel.tsx'))

function describeOutcome(duel: Duel): string {
  const winner = SIDES.find((side) => duel.winnerId && duel.entryIds[side] === duel.winnerId)
  if (duel.status === 'skipped') return t('This duel is not played')
  if (winner === undefined) return duel.games.length > 0 ? t('The duel is a draw') : t('Nobody won this duel')
  const name = nameOf(duel, winner)
  if (duel.status === 'bye') return t('{team} has a bye', { team: name })
  return duel.viewer.side === winner ? t('You won') : t('{team} won', { team: name })
}

export function Outcome({ duel }: DuelProps) {
  const { side } = duel.viewer
  const ownNextId = side !== null && duel.nextDuelIds[side]
  return (
    <Step title={describeOutcome(duel)} isOwn={Boolean(ownNextId)}>
      {ownNextId && (
        <LinkButton variant="primary" icon={ArrowRight} to={duelPath(ownNextId, duel.token)}>
          {t('Your next duel')}
        </LinkButton>
      )}
      <Games duel={duel} score={duel} />
      {duel.reason && (
        <Notice icon={Pencil}>{t('The staff corrected this result: {reason}', { reason: duel.reason })}</Notice>
      )}
      {side === null && <NextDuels duel={duel} />}
      <Suspense>{side !== null && duel.status === 'done' && <DisputeDuel duel={duel} side={side} />}</Suspense>
    </Step>
  )
}

function NextDuels({ duel }: DuelProps) {
  return (
    <div className="flex flex-wrap gap-x-6 text-sm empty:hidden">
      {SIDES.map((side) => {
        const nextId = duel.nextDuelIds[side]
        if (!nextId) return null
        return (
          <TextLink key={side} to={duelPath(nextId)}>
            {t('Next duel of {team}', { team: nameOf(duel, side) })}
          </TextLink>
        )
      })}
    </div>
  )
}
