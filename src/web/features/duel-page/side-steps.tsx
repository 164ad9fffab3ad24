import { Check } from 'lucide-react'
import { lazy } from 'react'
import { labelOfStartingSide } from '#rules/duel-games.ts'
import { otherSide } from '#rules/duels/duel.ts'
import { Button } from '#ui/button.tsx'
import { useNow } from '#ui/clock.ts'
import { rich, t } from '#ui/language.tsx'
import { Time } from '#ui/time.tsx'
import { LobbyCode } from './lobby-code.tsx'
import { OthersTurn, readyClock, type Turn } from './progress.tsx'
import { Hint, Step } from './step.tsx'
import { changeDuel, nameOf, type SideProps } from './use-duel.ts'

// Ready-up and the veto run against a clock, so they do not wait for the code of forms.
const PlayStep = lazy(() => import('./play-step.tsx'))
const ReportStep = lazy(() => import('./report-step.tsx'))

const READY_AS_TEAM = {
  forCaptain: t('Is your side ready?'),
  forOthers: t('Your captain must press Ready'),
  button: t('We are ready'),
}
// Who plays alone and is not the captain has come by their pass.
const READY_ALONE = { forCaptain: t('Are you ready?'), forOthers: t('Log in to press Ready'), button: t('I am ready') }

/** What one of the two sides does next in an open duel. */
export default function SideSteps({ duel, side }: SideProps) {
  const turn = duel.veto?.turn
  if (duel.reports.some(Boolean)) return <ReportStep duel={duel} side={side} />
  if (duel.ready.includes(false)) return <ReadyStep duel={duel} side={side} />
  if (turn?.side === side && duel.viewer.isCaptain) return <OwnTurn duel={duel} side={side} turn={turn} />
  if (turn) return <OthersTurn duel={duel} turn={turn} />
  return <PlayStep duel={duel} side={side} />
}

function ReadyStep({ duel, side }: SideProps) {
  const now = useNow()
  const { readyFrom, startsAt } = duel
  const clock = readyClock(duel, now)
  const { isCaptain } = duel.viewer
  const playsAlone = duel.tournament.mode === 'solo'
  if (readyFrom && startsAt && now < Date.parse(readyFrom)) {
    return (
      <Step title={t('Your duel is set')} clock={clock}>
        {isCaptain || playsAlone ? (
          <Hint>
            {rich('It starts on {start}. You can press Ready here from {time}.', {
              start: <Time at={startsAt} />,
              time: <Time at={readyFrom} />,
            })}
          </Hint>
        ) : (
          <Hint>
            {rich('It starts on {start}. Your captain can press Ready here from {time}.', {
              start: <Time at={startsAt} />,
              time: <Time at={readyFrom} />,
            })}
          </Hint>
        )}
      </Step>
    )
  }
  if (duel.ready[side]) {
    return (
      <Step title={t('Waiting for {team}', { team: nameOf(duel, otherSide(side)) })} clock={clock}>
        <Hint>{t('You are ready. If the other side is late, a referee is called for you.')}</Hint>
        <LobbyCode duel={duel} />
      </Step>
    )
  }
  const words = playsAlone ? READY_ALONE : READY_AS_TEAM
  return (
    <Step title={isCaptain ? words.forCaptain : words.forOthers} isOwn={isCaptain} clock={clock}>
      {!clock && <Hint>{t('Your side is late, and a referee can give the duel to the other side.')}</Hint>}
      {clock && duel.lateAt && (
        <Hint>
          {rich('A side that is not ready by {time} is late, and can lose the duel.', {
            time: <Time at={duel.lateAt} />,
          })}
        </Hint>
      )}
      {isCaptain && (
        <Button variant="primary" icon={Check} onClick={() => changeDuel(duel, 'PUT /duels/:id/ready', {})}>
          {words.button}
        </Button>
      )}
      <LobbyCode duel={duel} />
    </Step>
  )
}

function OwnTurn({ duel, turn }: SideProps & { turn: Turn }) {
  const step = duel.veto?.steps.length ?? 0
  const titles = {
    ban: t('Ban a map'),
    pick: t('Pick a map'),
    side: t('Choose your side on {map}', { map: turn.map ?? '' }),
  }
  function labelOf(choice: string): string {
    if (turn.action === 'side') return t('Start on {side}', { side: labelOfStartingSide(choice) })
    return turn.action === 'ban' ? t('Ban {map}', { map: choice }) : t('Pick {map}', { map: choice })
  }
  return (
    <Step title={titles[turn.action]} isOwn clock={{ label: t('Your turn'), to: turn.endsAt }}>
      <div key={step} className="grid grid-cols-2 gap-2 lg:grid-cols-3">
        {turn.choices.map((choice) => (
          <Button
            key={choice}
            className="min-h-14"
            onClick={() => changeDuel(duel, 'PUT /duels/:id/veto', { body: { step, choice } })}
          >
            {labelOf(choice)}
          </Button>
        ))}
      </div>
      <p className="text-muted text-sm">{t('If the time runs out, one is chosen for you at random.')}</p>
    </Step>
  )
}
