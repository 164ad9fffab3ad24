import type { Wire } from '#contract/calls.ts'
import { isOpen } from '#rules/duels/duel.ts'
import { Badge } from '#ui/badge.tsx'
import { useNow } from '#ui/clock.ts'

export type ListedDuel = Wire<'GET /stages/:id/duels'>['duels'][number]

/** In a round robin every duel has its sides from the draw, but only those whose turn has come have a start. */
export const isScheduled = (duel: ListedDuel) => isOpen(duel) && duel.startsAt !== null

export function DuelState({ duel: { status, startsAt, refereeCall } }: { duel: ListedDuel }) {
  const hasStarted = useNow() >= Date.parse(startsAt ?? '')
  if (status === 'done') return <Badge>Played</Badge>
  if (status === 'bye') return <Badge>Bye</Badge>
  if (status === 'skipped') return <Badge>Not played</Badge>
  if (refereeCall) return <Badge tone="accent">Referee</Badge>
  if (status === 'reported') return <Badge tone="link">Reported</Badge>
  if (status === 'ready' && hasStarted) return <Badge tone="live">Live</Badge>
  return <Badge>To come</Badge>
}
