import { isDecided } from '#rules/duels/duel.ts'
import { Badge } from '#ui/badge.tsx'
import { Card, Row, RowCard, Section } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { type Duel, type DuelProps, nameOf } from './use-duel.ts'

type Veto = NonNullable<Duel['veto']>

function describeStep(duel: Duel, { side, action, map, startingSide }: Veto['steps'][number]): string {
  const name = nameOf(duel, side)
  if (action === 'side') return `${name} chose ${startingSide} on ${map}`
  return action === 'ban' ? `${name} banned ${map}` : `${name} picked ${map}`
}

function describeMap(duel: Duel, { pickedBy, start }: Veto['maps'][number]): string {
  const choice = pickedBy === null ? 'Left after the bans.' : `Picked by ${nameOf(duel, pickedBy)}.`
  return start ? `${choice} ${nameOf(duel, start.side)} starts on ${start.startingSide}.` : choice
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
          {step.byClock && <Badge>Time ran out</Badge>}
        </li>
      ))}
    </ol>
  )
  return (
    <Section title="Maps">
      {veto.maps.length > 0 && (
        <RowCard>
          {veto.maps.map((chosen, index) => (
            <Row key={chosen.map} title={chosen.map} detail={describeMap(duel, chosen)}>
              <Badge>Game {index + 1}</Badge>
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
          <p className="text-muted text-sm">Once both sides are ready, they ban and pick maps in turns.</p>
        </Card>
      )}
      {veto.steps.length > 0 && veto.turn && <Card>{turns}</Card>}
      {veto.steps.length > 0 && !veto.turn && (
        <Card className="py-1!">
          <Fold title="How the veto went">{turns}</Fold>
        </Card>
      )}
    </Section>
  )
}
