import type { Wire } from '#contract/calls.ts'
import { isOpen } from '#rules/duels/duel.ts'
import { Badge } from '#ui/badge.tsx'
import { useNow } from '#ui/clock.ts'
import { t } from '#ui/language.tsx'

export type ListedDuel = Wire<'GET /stages/:id/duels'>['duels'][number]

/** In a round robin every duel has its sides from the draw, but only those whose turn has come have a start. */
export const isScheduled = (duel: ListedDuel) => isOpen(duel) && duel.startsAt !== null

export function DuelState({ duel: { status, startsAt, refereeCall } }: { duel: ListedDuel }) {
  const hasStarted = useNow() >= Date.parse(startsAt ?? '')
  if (status === 'done') return <Badge>{t('Played##duel state')}</Badge>
  if (status === 'bye') return <Badge>{t('Bye')}</Badge>
  if (status === 'skipped') return <Badge>{t('Not played')}</Badge>
  if (refereeCall) return <Badge tone="accent">{t('Referee')}</Badge>
  if (status === 'reported') return <Badge tone="link">{t('Reported##duel')}</Badge>
  if (status === 'ready' && hasStarted) return <Badge tone="live">{t('Live')}</Badge>
  return <Badge>{t('To come##duel')}</Badge>
}
