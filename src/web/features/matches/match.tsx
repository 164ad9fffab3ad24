import clsx from 'clsx'
import type { ReactNode } from 'react'
import { poolName } from '#rules/rotation.ts'
import { shownMapName, shownMatchName } from '#rules/shown-names.ts'
import { Badge } from '#ui/badge.tsx'
import { Card, Stat } from '#ui/card.tsx'
import { useNow } from '#ui/clock.ts'
import { CopyButton } from '#ui/copy-button.tsx'
import { rich, say, t } from '#ui/language.tsx'
import { Countdown, Time } from '#ui/time.tsx'
import type { Match, PublicMatch } from './queries.ts'

interface MatchCardProps {
  match: PublicMatch
  /** Pressing a match highlights it, to keep one's place in a long schedule. */
  marked: boolean
  onMark: () => void
  children?: ReactNode
}

export function MatchCard({ match, marked, onMark, children }: MatchCardProps) {
  return (
    <li>
      <Card className={clsx('stack gap-3', marked && 'border-accent! bg-raised/50!')}>
        <div className="relative flex items-start justify-between gap-3">
          <div className="min-w-0">
            <h3 className="heading text-2xl">
              <button
                type="button"
                aria-pressed={marked}
                className="text-left after:absolute after:inset-0"
                onClick={onMark}
              >
                {say(shownMatchName(match.name))} <span className="text-muted">· {say(shownMapName(match.map))}</span>
              </button>
            </h3>
            <p className="text-muted text-sm">
              <Time at={match.startsAt} />
              {match.pools && ` · ${t('Pools {pools}', { pools: match.pools.map(poolName).join(', ') })}`}
            </p>
            {match.voidedBecause && (
              <p className="text-muted text-sm">{t('Void: {reason}', { reason: match.voidedBecause })}</p>
            )}
          </div>
          <MatchState match={match} />
        </div>
        {children}
      </Card>
    </li>
  )
}

export function MatchState({ match }: { match: PublicMatch }) {
  const started = useNow() >= Date.parse(match.startsAt)
  if (match.voidedBecause) return <Badge>{t('Void##status')}</Badge>
  if (match.hasResult) return <Badge>{t('Played##match')}</Badge>
  if (match.calledOff) return <Badge>{t('Not played')}</Badge>
  if (started) return <Badge tone="live">{t('Started##match')}</Badge>
  return (
    <p className="heading shrink-0 text-2xl">
      {rich('<small>in </small>{time}', {
        small: (text) => <span className="caption text-muted">{text}</span>,
        time: <Countdown to={match.startsAt} />,
      })}
    </p>
  )
}

export function Room({ match }: { match: Match }) {
  const due = useNow() >= Date.parse(match.releaseAt)
  if (!match.roomId || !match.password) {
    return (
      <p className="rounded-md bg-raised p-3 text-muted text-sm">
        {due
          ? t('The organizer has not set the room yet. It will appear here by itself.')
          : rich('The room ID and password appear here on {time}.', { time: <Time at={match.releaseAt} /> })}
      </p>
    )
  }
  return <RoomCodes codes={{ [t('Room ID')]: match.roomId, [t('Password')]: match.password }} />
}

/** What is typed into the game, by its label: large, and each with a copy button. */
export function RoomCodes({ codes }: { codes: Record<string, string> }) {
  return (
    <dl className="flex flex-wrap gap-2 *:grow *:rounded-md *:bg-raised *:pt-2 *:pl-3">
      {Object.entries(codes).map(([label, text]) => (
        <Stat key={label} label={label}>
          <span className="flex items-center justify-between text-3xl tracking-wide">
            <span className="min-w-0 select-all">{text}</span>
            <CopyButton what={label} text={text} />
          </span>
        </Stat>
      ))}
    </dl>
  )
}
