import clsx from 'clsx'
import { Check } from 'lucide-react'
import { useEffect, useState } from 'react'
import { isDecided, isOpen, SIDES, type Side, shownScore } from '#rules/duels/duel.ts'
import type { Mode } from '#rules/games.ts'
import { duelPath } from '#rules/paths.ts'
import { EntryPicture } from '#ui/artwork/picture.tsx'
import { msUntilNext, useNowOnce } from '#ui/clock.ts'
import { t } from '#ui/language.tsx'
import { Link } from '#ui/link.tsx'
import { Time, useDateFormat } from '#ui/time.tsx'
import type { ListedDuel } from './duel.ts'

export interface DuelLook {
  mode: Mode
  ownEntryId?: string
  /** For a stream, where nothing can be pressed. */
  withoutLink?: boolean
}

interface Props extends DuelLook {
  duel: ListedDuel
  /** In place of its name and best-of, under a heading that gives its round's. */
  label?: string
}

const CLOCK = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const
const DAY_AND_CLOCK = { day: 'numeric', month: 'short', ...CLOCK } as const
const WHOLE_DAY = { dateStyle: 'short' } as const

/** A duel's two sides and how it stands. Every card is as high as any other. */
export function DuelCard({ duel, label, withoutLink, ...look }: Props) {
  const isLive = useIsLive(duel)
  const isOwn = duel.entryIds.some((entryId) => entryId === look.ownEntryId)
  const isUnplayed = duel.status === 'bye' || duel.status === 'skipped'
  const border = isOwn ? 'border-accent' : isLive ? 'border-live/60' : 'border-line'
  const frame = clsx('cut-3 relative block min-w-0 border', border, isUnplayed ? 'border-dashed bg-page' : 'bg-card')
  const content = (
    <>
      <div className="flex h-7 items-center justify-between gap-2 px-2.5 text-muted text-xs">
        {label && <span className="sr-only">{duel.name}</span>}
        <span aria-hidden={Boolean(label)} className="truncate">
          {label ?? `${duel.name} · ${t('Best of {bestOf}', { bestOf: duel.bestOf })}`}
        </span>
        <Status duel={duel} isLive={isLive} />
      </div>
      {SIDES.map((side) => (
        <SideRow key={side} duel={duel} side={side} {...look} />
      ))}
    </>
  )
  if (withoutLink) return <div className={frame}>{content}</div>
  return (
    <Link
      to={duelPath(duel._id)}
      data-duel={duel._id}
      className={clsx(frame, 'outline-link outline-offset-2 hover:bg-raised focus:outline-2')}
    >
      {content}
    </Link>
  )
}

/** No event is sent when a duel's time comes. */
function useIsLive(duel: ListedDuel): boolean {
  const [, wake] = useState(0)
  const startsAt = isOpen(duel) && duel.matchId ? duel.startsAt : null
  const now = useNowOnce()
  const isLive = startsAt !== null && Date.parse(startsAt) <= now
  useEffect(() => {
    const waitMs = !isLive && msUntilNext([startsAt])
    const timer = waitMs ? setTimeout(() => wake(Date.now()), waitMs) : undefined
    return () => clearTimeout(timer)
  })
  return isLive
}

function Status({ duel, isLive }: { duel: ListedDuel; isLive: boolean }) {
  if (duel.status === 'reported') return <span className="shrink-0 text-link">{t('Reported##duel')}</span>
  if (duel.status === 'skipped') return <span className="shrink-0">{t('Not played')}</span>
  if (isLive) {
    return (
      <span className="caption flex shrink-0 items-center gap-1.5 text-live">
        <span className="size-1.5 animate-pulse rounded-full bg-live" />
        {t('Live')}
      </span>
    )
  }
  const isDraw = duel.status === 'done' && !duel.winnerId && duel.forfeits.length === 0
  if (isDraw) return <span className="shrink-0">{t('Draw##level result')}</span>
  if (isDecided(duel) || !duel.startsAt) return null
  return <StartTime at={duel.startsAt} />
}

function StartTime({ at }: { at: string }) {
  const write = useDateFormat()
  const isToday = write(at, WHOLE_DAY) === write(useNowOnce(), WHOLE_DAY)
  return <Time at={at} format={isToday ? CLOCK : DAY_AND_CLOCK} className="shrink-0" />
}

function SideRow({ duel, side, mode, ownEntryId }: DuelLook & { duel: ListedDuel; side: Side }) {
  const { name, logoUrl, seed } = duel.sides[side]
  const entryId = duel.entryIds[side]
  const row = 'flex h-9 items-center gap-1.5 border-line border-t px-2.5'
  if (!entryId || name === null) {
    return (
      <div className={clsx(row, 'text-muted text-xs')}>
        <span className="line-clamp-2">{describeAbsence(duel, side)}</span>
      </div>
    )
  }
  const hasWon = duel.winnerId === entryId
  const hasForfeited = duel.forfeits.includes(entryId)
  const hasLost = hasForfeited || (duel.winnerId !== null && !hasWon)
  const score = shownScore(duel.games, duel.bestOf)?.[side]
  return (
    <div className={clsx(row, 'text-sm', hasLost ? 'text-muted' : 'font-semibold')}>
      <span className="min-w-4 shrink-0 font-normal text-muted text-xs tabular-nums">
        <span className="sr-only">{t('Seed')} </span>
        {seed}
      </span>
      <EntryPicture entry={{ name, logoUrl }} mode={mode} className={clsx('size-5', hasLost && 'opacity-50')} />
      <bdi title={name} className="truncate py-1">
        {name}
      </bdi>
      {entryId === ownEntryId && <span className="caption shrink-0 text-accent">{t('You')}</span>}
      <span className="ml-auto flex shrink-0 items-center gap-1">
        {hasWon && <Check size={14} strokeWidth={3} className="text-success" />}
        {hasWon && <span className="sr-only">{t('Winner')} </span>}
        {hasForfeited && <span className="text-xs">{t('Forfeit##result')}</span>}
        {score !== undefined && <span className="heading text-lg">{score}</span>}
      </span>
    </div>
  )
}

function describeAbsence({ sides, status }: ListedDuel, side: Side): string {
  if (status === 'skipped') return t('No team')
  return sides[side].isEmpty ? t('Bye') : (sides[side].from ?? t('To be decided'))
}
