import { CalendarClock } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { isUnplayed } from '#rules/schedule.ts'
import { t } from '#ui/language.tsx'
import { Empty, type Loadable, Loaded } from '#ui/states.tsx'
import { MatchCard } from './match.tsx'
import type { PublicMatch } from './queries.ts'

interface ScheduleProps<M> {
  query: Loadable<M[]>
  extra?: (match: M) => ReactNode
  whenEmpty?: string
}

/** Matches still to play come first. */
export function Schedule<M extends PublicMatch>({
  query,
  extra,
  whenEmpty = t('They appear here as the organizer schedules them.'),
}: ScheduleProps<M>) {
  const [marked, setMarked] = useState<string>()
  return (
    <Loaded query={query}>
      {(matches) =>
        matches.length === 0 ? (
          <Empty icon={CalendarClock} title={t('No matches yet')} text={whenEmpty} />
        ) : (
          <ul className="stack gap-3">
            {[...matches]
              .sort((a, b) => Number(isUnplayed(b)) - Number(isUnplayed(a)))
              .map((match) => (
                <MatchCard
                  key={match._id}
                  match={match}
                  marked={marked === match._id}
                  onMark={() => setMarked(marked === match._id ? undefined : match._id)}
                >
                  {extra?.(match)}
                </MatchCard>
              ))}
          </ul>
        )
      }
    </Loaded>
  )
}
