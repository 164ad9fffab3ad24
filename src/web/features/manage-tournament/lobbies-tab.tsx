import { UserCheck } from 'lucide-react'
import type { ComponentProps } from 'react'
import { usePages, useReloadEvery } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { shownMapName, shownMatchName } from '#rules/shown-names.ts'
import { Badge, type Tone } from '#ui/badge.tsx'
import { LinkButton } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { Empty, PagedRows, Skeleton } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { AnnounceToLobbies } from '../announcements/announce.tsx'
import { Room } from '../matches/match.tsx'
import { PasteRooms } from '../matches/paste-rooms.tsx'
import { RoomButton } from '../matches/room-form.tsx'
import { ShiftMatches } from '../matches/shift-matches.tsx'
import { lobbiesGivenTo, useStageReferees } from '../referees/queries.ts'
import { currentStage, type Tournament } from '../tournaments/tournament.ts'
import { ResultLink } from './result-link.tsx'

type Lobby = Wire<'GET /tournaments/:id/lobbies'>['lobbies'][number]

const NEEDS: Record<Lobby['needs'], { label: string; tone: Tone }> = {
  room: { label: t('Needs a room'), tone: 'live' },
  result: { label: t('Needs a result'), tone: 'accent' },
  answer: { label: t('Disputed'), tone: 'accent' },
  nothing: { label: t('On track'), tone: 'success' },
  schedule: { label: t('No match yet'), tone: 'neutral' },
  done: { label: t('Done##status'), tone: 'neutral' },
}
const NEEDS_A_PASSWORD = { label: t('Needs a new password'), tone: 'live' } as const

export function LobbiesTab({ tournament }: { tournament: Tournament }) {
  const stage = currentStage(tournament)
  const own = lobbiesGivenTo(useUserId(), useStageReferees(stage?._id).data)
  const query = usePages('GET /tournaments/:id/lobbies', { params: { id: tournament._id }, query: { limit: 12 } })
  // Rooms and results fall due by the clock, which no event announces.
  useReloadEvery(20, 'GET /tournaments/:id/lobbies')
  const hasUnplayed = query.data?.some(({ lobbies }) => lobbies.some(({ played, matches }) => played < matches))
  return (
    <div className="stack gap-4">
      {stage && own.length > 0 && (
        <div className="flex flex-wrap gap-2 max-lg:*:grow">
          <AnnounceToLobbies tournamentId={tournament._id} stageId={stage._id} lobbies={own} />
          {hasUnplayed && <ShiftMatches stage={stage} groups={own} ownLobbies />}
          {hasUnplayed && <PasteRooms stage={stage} />}
        </div>
      )}
      <PagedRows
        query={query}
        rowsOf={(page) => page.lobbies}
        as={Grid}
        skeleton={<Skeleton className="h-36" />}
        empty={
          <Empty
            icon={UserCheck}
            title={t('No lobbies of your own')}
            text={t('An admin shares them out, under Matches.')}
          />
        }
      >
        {(lobby) => <LobbyCard key={lobby._id} lobby={lobby} />}
      </PagedRows>
    </div>
  )
}

function Grid(props: ComponentProps<'ul'>) {
  return <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(22rem,100%),1fr))] gap-3" {...props} />
}

function LobbyCard({ lobby }: { lobby: Lobby }) {
  const { _id: id, name, needs, match, openDisputes, played, matches } = lobby
  const toPlay = match && isUnplayed(match) && needs !== 'result' ? match : undefined
  const badge = needs === 'room' && match?.passwordSeen ? NEEDS_A_PASSWORD : NEEDS[needs]
  return (
    <li className={`${CARD} flex flex-col gap-3 p-4`}>
      <div>
        <div className="flex items-center justify-between gap-3">
          <h3 className="heading text-2xl">{name}</h3>
          <Badge tone={badge.tone}>{badge.label}</Badge>
        </div>
        {match && (
          <p className="text-sm">
            {say(shownMatchName(match.name))} · {say(shownMapName(match.map))} · <Time at={match.startsAt} />
          </p>
        )}
        <p className="text-muted text-sm">
          {needs === 'schedule'
            ? t('An admin schedules its matches')
            : t('{played} of {matches, plural, one {# match} other {# matches}} played', { played, matches })}
        </p>
      </div>
      {toPlay?.hasRoom && <Room match={toPlay} />}
      <div className="mt-auto flex flex-wrap gap-2">
        {toPlay && <RoomButton match={toPlay} />}
        {match && (needs === 'result' || toPlay?.hasRoom) && <ResultLink match={match} />}
        {openDisputes > 0 && (
          <LinkButton to="?tab=overview">
            {t('Answer {count, plural, one {# dispute} other {# disputes}}', { count: openDisputes })}
          </LinkButton>
        )}
        <LinkButton
          variant="quiet"
          className="ml-auto"
          to={`?tab=matches&group=${id}`}
          aria-label={t('Open {name}', { name })}
        >
          {t('Open##verb')}
        </LinkButton>
      </div>
    </li>
  )
}
