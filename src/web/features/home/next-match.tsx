import { useQueries } from '@tanstack/react-query'
import { useUserId } from '#app/session.ts'
import { TextLink } from '#ui/button.tsx'
import { CARD, Stat } from '#ui/card.tsx'
import { serverNow } from '#ui/clock.ts'
import type { OwnEntry } from '../entries/entry-action.tsx'
import { MatchState, Room } from '../matches/match.tsx'
import { type Match, ownGroupsQuery, playsIn, roomsQuery, slotOf } from '../matches/queries.ts'
import { useLiveUpdates } from '../tournaments/tournament.tsx'

const HOUR_MS = 3_600_000

/** Within a day. One that began over an hour ago is over, whether or not its result is in. */
function isNear({ hasResult, startsAt }: Match): boolean {
  const wait = Date.parse(startsAt) - serverNow()
  return !hasResult && wait > -HOUR_MS && wait < 24 * HOUR_MS
}

function useNextMatch(entries: OwnEntry[]) {
  const userId = useUserId()
  const playing = entries.filter(
    (entry) =>
      entry.status === 'confirmed' && ['closed', 'live'].includes(entry.tournament.status) && playsIn(entry, userId),
  )
  const groups = useQueries({ queries: playing.map(ownGroupsQuery) })
  const drawn = playing.flatMap(
    (entry, index) => groups[index]?.data?.slice(-1).map((group) => ({ entry, group })) ?? [],
  )
  const rooms = useQueries({ queries: drawn.map(({ entry, group }) => roomsQuery(entry.tournamentId, group._id)) })
  const [next] = drawn
    .flatMap((place, index) => rooms[index]?.data?.filter(isNear).map((match) => ({ ...place, match })) ?? [])
    .sort((a, b) => a.match.startsAt.localeCompare(b.match.startsAt))
  useLiveUpdates((next?.entry ?? playing[0])?.tournament)
  return next
}

/** On match day: the player's soonest match in any tournament, with its room. */
export function NextMatch({ entries }: { entries: OwnEntry[] }) {
  const next = useNextMatch(entries)
  if (!next) return null
  const { entry, group, match } = next
  return (
    <section
      aria-label="Your next match"
      className={`${CARD} stack gap-3 border-accent! p-4 lg:grid-cols-2 lg:items-center lg:gap-x-12 lg:p-6`}
    >
      <div className="stack gap-3">
        <div className="flex items-start justify-between gap-3">
          <div className="min-w-0">
            <p className="caption text-accent">Your next match</p>
            <h2 className="heading text-2xl lg:text-3xl">{entry.tournament.name}</h2>
          </div>
          <MatchState match={match} />
        </div>
        <dl className="flex justify-between gap-4 lg:justify-start lg:gap-12">
          <Stat label={match.name}>{match.map}</Stat>
          <Stat label="Your Group">{group.name}</Stat>
          <Stat label="Your Slot">{slotOf(entry, group)}</Stat>
        </dl>
      </div>
      <div className="stack gap-1">
        <Room match={match} />
        <TextLink
          className="-mb-3 justify-self-start text-sm"
          to={`/TournamentDetails?id=${entry.tournamentId}&tab=matches`}
        >
          Schedule and slot list
        </TextLink>
      </div>
    </section>
  )
}
