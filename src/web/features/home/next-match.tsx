import { useQueries } from '@tanstack/react-query'
import { useUserId } from '#app/session.ts'
import { playsIn } from '#rules/own-entries.ts'
import { matchesPath } from '#rules/paths.ts'
import { TextLink } from '#ui/button.tsx'
import { useNow } from '#ui/clock.ts'
import { t } from '#ui/language.tsx'
import type { OwnEntry } from '../entries/own-entry.ts'
import { FixtureCard, nearestFixtures } from '../matches/fixture.tsx'
import { type Group, type Match, ownGroupsQuery, roomsQuery } from '../matches/queries.ts'
import { useLiveUpdates } from '../tournaments/live-updates.ts'

/** On match day: the player's nearest matches in any tournament, with their rooms. */
export function NextMatch({ entries }: { entries: OwnEntry[] }) {
  const userId = useUserId()
  const inLobbies = entries.filter(({ tournament }) => !tournament.headToHead)
  const playing = inLobbies.filter(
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
  useLiveUpdates(...entries.map(({ tournament }) => tournament))
  return shown.map((fixture) => <OwnFixture key={fixture.match._id} {...fixture} />)
}

interface OwnFixtureProps {
  entry: OwnEntry
  group: Group
  match: Match
  title: string
}

function OwnFixture({ entry, group, match, title }: OwnFixtureProps) {
  return (
    <FixtureCard title={title} heading={entry.tournament.name} group={group.name} match={match}>
      <TextLink className="-mb-3 justify-self-start text-sm" to={matchesPath(entry.tournamentId)}>
        {t('Schedule and slot list')}
      </TextLink>
    </FixtureCard>
  )
}
