import { labelOfStartingSide } from '#rules/duel-games.ts'
import { isDecided } from '#rules/duels/duel.ts'
import { Badge } from '#ui/badge.tsx'
import { Card, Row, RowCard, Section } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { t } from '#ui/language.tsx'
import { type Duel, type DuelProps, nameOf } from './use-duel.ts'

type Veto = NonNullable<Duel['veto']>

function describeStep(duel: Duel, { side, action, map, startingSide }: Veto['steps'][number]): string {
  const team = nameOf(duel, side)
  if (action === 'side') {
    return t('{team} chose {side} on {map}', { team, side: labelOfStartingSide(startingSide ?? ''), map })
  }
  return action === 'ban' ? t('{team} banned {map}', { team, map }) : t('{team} picked {map}', { team, map })
}

function describeMap(duel: Duel, { pickedBy, start }: Veto['maps'][number]): string {
  const choice =
    pickedBy === null ? t('Left after the bans.') : t('Picked by {team}.', { team: nameOf(duel, pickedBy) })
  if (!start) return choice
  const team = nameOf(duel, start.side)
  const side = labelOfStartingSide(start.startingSide)
  return `${choice} ${t('{team} starts on {side}.', { team, side })}`
}

/** The maps to play, and the turns that led to them. */
export function VetoRecord({ duel }: DuelProps) {
  const { veto } = duel
  if (!veto || (isDecided(duel) && veto.steps.length === 0)) return null
  const turns = (
    <ol className="stack gap-2 text-sm">
      {veto.steps.map((step, index) => (
        <li key={`${step.action} ${step.map}`} className="flex gap-3">
          <span className="w-4 shrink-0 text-right text-muted">{index + 1}</span>
          <span className="min-w-0 grow">{describeStep(duel, step)}</span>
          {step.byClock && <Badge>{t('Time ran out')}</Badge>}
        </li>
      ))}
    </ol>
  )
  return (
    <Section title={t('Maps')}>
      {veto.maps.length > 0 && (
        <RowCard>
          {veto.maps.map((chosen, index) => (
            <Row key={chosen.map} title={chosen.map} detail={describeMap(duel, chosen)}>
              <Badge>{t('Game {number}', { number: index + 1 })}</Badge>
            </Row>
          ))}
        </RowCard>
      )}
      {veto.steps.length === 0 && veto.maps.length === 0 && (
        <Card className="stack gap-3">
          <ul className="flex flex-wrap gap-2">
            {veto.pool.map((map) => (
              <li key={map} className="rounded-md bg-raised px-3 py-1">
                {map}
              </li>
            ))}
          </ul>
          <p className="text-muted text-sm">{t('Once both sides are ready, they ban and pick maps in turns.')}</p>
        </Card>
      )}
      {veto.steps.length > 0 && veto.turn && <Card>{turns}</Card>}
      {veto.steps.length > 0 && !veto.turn && (
        <Card className="py-1!">
          <Fold title={t('How the veto went')}>{turns}</Fold>
        </Card>
      )}
    </Section>
  )
}
