import clsx from 'clsx'
import { Check, CircleHelp, Trophy } from 'lucide-react'
import { type Side, shownScore } from '#rules/duels/duel.ts'
import { publicPath } from '#rules/paths.ts'
import { EntryPicture } from '#ui/artwork/picture.tsx'
import { Badge } from '#ui/badge.tsx'
import { TextLink } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { DuelState } from '../next-duel/duel-state.tsx'
import { type DuelProps, nameOf } from './use-duel.ts'

export function Scoreboard({ duel }: DuelProps) {
  const { tournament, bestOf } = duel
  const score = shownScore(duel.games, bestOf)
  return (
    <section aria-label={t('Scoreboard')} className={CARD}>
      <div className="flex items-center justify-between gap-3 border-line border-b px-4 pt-3 lg:px-6">
        <div className="min-w-0 lg:flex lg:items-baseline lg:gap-4 lg:pb-2">
          <h2 className="heading text-2xl lg:text-3xl">
            {duel.name} <span className="whitespace-nowrap text-muted">· {t('Best of {bestOf}', { bestOf })}</span>
          </h2>
          <TextLink className="text-sm max-lg:-mt-2" to={publicPath(tournament.slug)}>
            {tournament.name} · {duel.stage}
          </TextLink>
        </div>
        <div className="shrink-0 pb-2">
          <DuelState duel={duel} />
        </div>
      </div>
      <div className="grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] items-start gap-2 p-3 lg:items-center lg:gap-10 lg:p-8">
        <SideOnBoard duel={duel} side={0} />
        <p
          className={clsx(
            'heading flex h-12 items-center whitespace-nowrap',
            score ? 'text-4xl lg:text-7xl' : 'text-2xl text-muted lg:text-4xl',
          )}
        >
          {score ? score.join(' – ') : t('vs')}
        </p>
        <SideOnBoard duel={duel} side={1} />
      </div>
    </section>
  )
}

function SideOnBoard({ duel, side }: DuelProps & { side: Side }) {
  const { name, logoUrl, seed, isEmpty, from } = duel.sides[side]
  const entryId = duel.entryIds[side]
  const size = 'size-12 lg:size-20'
  const facts = [seed && t('Seed {seed}', { seed }), duel.viewer.side === side && t('You'), !name && from].filter(
    Boolean,
  )
  return (
    <div
      className={clsx(
        'flex flex-col items-center gap-2 text-center lg:gap-5',
        side === 0 ? 'lg:flex-row-reverse lg:text-right' : 'lg:flex-row lg:text-left',
      )}
    >
      {name ? (
        <EntryPicture entry={{ name, logoUrl }} mode={duel.tournament.mode} className={size} />
      ) : (
        <span className={clsx('grid shrink-0 place-items-center rounded-md border border-edge border-dashed', size)}>
          <CircleHelp size={24} className="text-muted" />
        </span>
      )}
      <div className="min-w-0 max-w-full space-y-1">
        <p className={clsx('heading line-clamp-2 text-xl lg:-mt-2 lg:pt-2 lg:text-4xl', !name && 'text-muted')}>
          <bdi>{isEmpty ? t('No team') : nameOf(duel, side)}</bdi>
        </p>
        <p className="text-muted text-xs lg:text-sm">{facts.join(' · ')}</p>
        {entryId && entryId === duel.winnerId && (
          <Badge tone="success">
            <Trophy size={14} /> {t('Winner')}
          </Badge>
        )}
        {entryId && duel.forfeits.includes(entryId) && <Badge tone="live">{t('Forfeit##result')}</Badge>}
        {duel.status === 'ready' && duel.ready[side] && duel.ready.includes(false) && (
          <Badge tone="success">
            <Check size={14} /> {t('Ready##state')}
          </Badge>
        )}
      </div>
    </div>
  )
}
