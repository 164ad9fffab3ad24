import { useNow } from '#ui/clock.ts'
import { rich, t } from '#ui/language.tsx'
import { Time } from '#ui/time.tsx'
import { Hint, Step } from './step.tsx'
import { type Duel, type DuelProps, nameOf } from './use-duel.ts'

export type Turn = NonNullable<NonNullable<Duel['veto']>['turn']>

/** The time until the start, and after it until a side that is not ready is late. */
export function readyClock({ startsAt, lateAt }: Duel, now: number) {
  if (startsAt && now < Date.parse(startsAt)) return { label: t('Starts in##clock label'), to: startsAt }
  if (lateAt && now < Date.parse(lateAt)) return { label: t('Late in'), to: lateAt }
  return undefined
}

/** A duel whose turn has not come. */
export function Waiting({ duel }: DuelProps) {
  const { startsAt, entryIds } = duel
  const known = entryIds.filter(Boolean).length
  const titles = [t('Waiting for both sides'), t('Waiting for the other side'), t('Waiting for earlier duels')]
  return (
    <Step title={titles[known] ?? ''}>
      <Hint>
        {startsAt
          ? rich('This duel is planned for {time}.', { time: <Time at={startsAt} /> })
          : t('This duel starts when the duels before it are over. This page changes by itself.')}
      </Hint>
    </Step>
  )
}

export function OthersTurn({ duel, turn }: DuelProps & { turn: Turn }) {
  const name = nameOf(duel, turn.side)
  const titles = {
    ban: t('{team} is banning a map', { team: name }),
    pick: t('{team} is picking a map', { team: name }),
    side: t('{team} is choosing a side on {map}', { team: name, map: turn.map ?? '' }),
  }
  return <Step title={titles[turn.action]} clock={{ label: t('Turn ends in'), to: turn.endsAt }} />
}

/** An open duel, for someone who does not play in it. */
export function Progress({ duel }: DuelProps) {
  const now = useNow()
  // The notice of the call has said it.
  if (duel.refereeCall === 'conflict') return null
  if (duel.status === 'reported') {
    const clock = duel.standsAt ? { label: t('Stands in'), to: duel.standsAt } : undefined
    return <Step title={t('The score is reported, and is not final yet')} clock={clock} />
  }
  if (duel.ready.includes(false)) {
    return <Step title={t('Waiting for both sides to be ready')} clock={readyClock(duel, now)} />
  }
  if (duel.veto?.turn) return <OthersTurn duel={duel} turn={duel.veto.turn} />
  return (
    <Step title={duel.hasRoom ? t('The duel is being played') : t('Both sides are ready')}>
      <Hint>{t('The result appears here by itself.')}</Hint>
    </Step>
  )
}
