import { useQueries } from '@tanstack/react-query'
import { useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { twoDigits } from '#rules/draw.ts'
import { tournamentPath } from '#rules/paths.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { TextLink } from '#ui/button.tsx'
import { CARD, Stat } from '#ui/card.tsx'
import { useNow } from '#ui/clock.ts'
import { type OwnEntry, playsIn } from '../entries/own-entry.ts'
import { MatchState, Room } from '../matches/match.tsx'
import { type Group, type Match, ownGroupsQuery, roomsQuery } from '../matches/queries.ts'
import { useLiveUpdates } from '../tournaments/live-updates.ts'

const HOUR_MS = 3_600_000

interface Fixture {
  entry: OwnEntry
  group: Group
  match: Match
}

/**
 * The match that began last and the one that begins next: results come late and matches start late, so either room
 * may be the one that the player needs. The next leads once its room is due. An hour after its start a match is over.
 */
function nearestFixtures(fixtures: Fixture[], now: number) {
  const msToStart = ({ match }: Fixture) => Date.parse(match.startsAt) - now
  const unplayed = fixtures
    .filter(({ match }) => isUnplayed(match) && match.ownSlot)
    .sort((a, b) => msToStart(a) - msToStart(b))
  const current = unplayed.findLast((fixture) => msToStart(fixture) <= 0 && msToStart(fixture) > -HOUR_MS)
  const next = unplayed.find((fixture) => msToStart(fixture) > 0 && msToStart(fixture) < 24 * HOUR_MS)
  const shown = [current && { ...current, title: 'Your current match' }, next && { ...next, title: 'Your next match' }]
  if (next && Date.parse(next.match.releaseAt) <= now) shown.reverse()
  return shown.filter((fixture) => fixture !== undefined)
}

/** On match day: the player's nearest matches in any tournament, with their rooms. */
export function NextMatch({ entries }: { entries: OwnEntry[] }) {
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
  const fixtures = drawn.flatMap((place, index) => rooms[index]?.data?.map((match) => ({ ...place, match })) ?? [])
  const shown = nearestFixtures(fixtures, useNow())
  useLiveUpdates((shown[0]?.entry ?? playing[0])?.tournament)
  return shown.map((fixture) => <FixtureCard key={fixture.match._id} {...fixture} />)
}

function FixtureCard({ entry, group, match, title }: Fixture & { title: string }) {
  // What the link below needs, so that it is kept for when there is no signal.
  const params = { id: entry.tournamentId }
  useCall('GET /tournaments/:id', { params })
  useCall('GET /tournaments/:id/groups', { params })
  useCall('GET /entries', { query: { tournamentId: params.id } })
  return (
    <section
      aria-label={title}
      className={`${CARD} stack gap-3 border-accent! p-4 lg:grid-cols-2 lg:items-center lg:gap-x-12 lg:p-6`}
    >
      <div className="stack gap-3">
        <div className="flex items-start justify-between gap-3">
          <div className="min-w-0">
            <p className="caption text-accent">{title}</p>
            <h2 className="heading text-2xl lg:text-3xl">{entry.tournament.name}</h2>
          </div>
          <MatchState match={match} />
        </div>
        <dl className="flex justify-between gap-4 lg:justify-start lg:gap-12">
          <Stat label={match.name}>{match.map}</Stat>
          <Stat label="Your Group">{group.name}</Stat>
          <Stat label="Your Slot">{twoDigits(match.ownSlot ?? 0)}</Stat>
        </dl>
      </div>
      <div className="stack gap-1">
        <Room match={match} />
        <TextLink className="-mb-3 justify-self-start text-sm" to={`${tournamentPath(entry.tournamentId)}&tab=matches`}>
          Schedule and slot list
        </TextLink>
      </div>
    </section>
  )
}
