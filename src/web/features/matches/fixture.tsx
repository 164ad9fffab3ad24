import type { ReactNode } from 'react'
import { twoDigits } from '#rules/draw.ts'
import { isNear, isUnplayed } from '#rules/schedule.ts'
import { shownMapName, shownMatchName } from '#rules/shown-names.ts'
import { CARD, Stat } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { MatchState, Room } from './match.tsx'
import type { Match } from './queries.ts'

/**
 * The match that began last and the one that begins next: results come late and matches start late, so either room
 * may be the one that the player needs. The next leads once its room is due.
 */
export function nearestFixtures<Fixture extends { match: Match }>(
  fixtures: Fixture[],
  now: number,
  hoursAhead?: number,
) {
  const msToStart = ({ match }: Fixture) => Date.parse(match.startsAt) - now
  const near = fixtures
    .filter(({ match }) => isUnplayed(match) && match.ownSlot)
    .filter((fixture) => isNear(msToStart(fixture), hoursAhead))
    .sort((a, b) => msToStart(a) - msToStart(b))
  const current = near.findLast((fixture) => msToStart(fixture) <= 0)
  const next = near.find((fixture) => msToStart(fixture) > 0)
  const shown = [
    current && { ...current, title: t('Your current match') },
    next && { ...next, title: t('Your next match') },
  ]
  if (next && Date.parse(next.match.releaseAt) <= now) shown.reverse()
  return shown.filter((fixture) => fixture !== undefined)
}

interface FixtureCardProps {
  title: string
  heading: ReactNode
  group: string
  match: Match
  /** Goes under the room. */
  children?: ReactNode
}

/** What a player needs to join a match: the countdown, the slot and the room. */
export function FixtureCard({ title, heading, group, match, children }: FixtureCardProps) {
  return (
    <section
      aria-label={title}
      className={`${CARD} stack gap-3 border-accent! p-4 lg:grid-cols-2 lg:items-center lg:gap-x-12 lg:p-6`}
    >
      <div className="stack gap-3">
        <div className="flex items-start justify-between gap-3">
          <div className="min-w-0">
            <p className="caption text-accent">{title}</p>
            <h2 className="heading text-2xl lg:text-3xl">{heading}</h2>
          </div>
          <MatchState match={match} />
        </div>
        <dl className="flex justify-between gap-4 lg:justify-start lg:gap-12">
          <Stat label={say(shownMatchName(match.name))}>{say(shownMapName(match.map))}</Stat>
          <Stat label={t('Your Group')}>{group}</Stat>
          <Stat label={t('Your Slot')}>{twoDigits(match.ownSlot ?? 0)}</Stat>
        </dl>
      </div>
      <div className="stack gap-1">
        <Room match={match} />
        {children}
      </div>
    </section>
  )
}
