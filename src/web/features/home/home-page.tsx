import { Gamepad2, Trophy } from 'lucide-react'
import { Link } from 'react-router'
import { type Me, useMe } from '#app/me.ts'
import { Page } from '#app/page.tsx'
import { useCall, useReloadEvery } from '#app/queries.ts'
import { GAMES, TOURNAMENT_GAMES } from '#rules/games.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { LinkButton } from '#ui/button.tsx'
import { Card, Row, Rows, Section } from '#ui/card.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { holdsEnd, type OwnEntry } from '../entries/entry-action.tsx'
import { EntryBadge } from '../entries/entry-list.tsx'
import { AssembleUid } from '../profiles/assemble-uid.tsx'
import { Invites } from '../teams/invites.tsx'
import { TeamPanel } from '../teams/team-panel.tsx'
import { StatusBadge } from '../tournaments/facts.tsx'
import { isFull, type Listed } from '../tournaments/tournament.tsx'
import { TournamentList } from '../tournaments/tournament-list.tsx'
import { NextMatch } from './next-match.tsx'

export function HomePage() {
  return (
    <Page title="Home" parent={null}>
      <Loaded query={useMe()}>{(me) => <Home me={me} />}</Loaded>
    </Page>
  )
}

function Home({ me }: { me: Me }) {
  const entries = useCall('GET /entries', { query: { limit: 30 } }, holdsEnd)
  useReloadEvery(30, 'GET /user', 'GET /entries')
  const running =
    entries.data?.entries.filter(({ tournament }) => !['completed', 'cancelled'].includes(tournament.status)) ?? []
  return (
    <>
      <NextMatch entries={running} />
      <div className="stack items-start gap-8 lg:grid-cols-[minmax(0,1fr)_23rem]">
        <div className="stack gap-8 max-lg:contents lg:col-start-2">
          <Welcome me={me} />
          <Invites me={me} />
          <Loaded query={entries} skeleton={null}>
            {() => running.length > 0 && <MyTournaments entries={running} />}
          </Loaded>
          <div className="max-lg:order-last">
            <TeamPanel me={me} />
          </div>
        </div>
        <div className="lg:col-start-1 lg:row-start-1">
          <Tournaments />
        </div>
      </div>
    </>
  )
}

function Welcome({ me }: { me: Me }) {
  const noUid = useCall('GET /gamingInfo/get', {}).data?.length === 0
  return (
    <Card className="stack gap-2">
      <div className="flex items-center gap-4">
        <Picture kind="avatar" name={me.username} url={me.avatarUrl} className="size-16" />
        <div className="-mb-3 min-w-0">
          <p className="text-muted text-sm">Welcome</p>
          <h2 className="heading -mb-2 text-3xl">{me.username ?? 'Player'}</h2>
          <AssembleUid uid={me.assembleId} />
        </div>
      </div>
      {noUid && (
        <LinkButton to="/AccountCenter" icon={Gamepad2} className="mt-2">
          Add your game UID to play
        </LinkButton>
      )}
    </Card>
  )
}

function MyTournaments({ entries }: { entries: OwnEntry[] }) {
  return (
    <Section title="My tournaments">
      <Card className="py-2!">
        <Rows className="*:relative">
          {entries.map(({ _id, name, status, tournament }) => (
            <Row
              key={_id}
              title={
                <Link
                  to={`/TournamentDetails?id=${tournament._id}`}
                  className="after:absolute after:inset-0 hover:underline"
                >
                  {tournament.name}
                </Link>
              }
              detail={`${GAMES[tournament.game].name} · ${name}`}
            >
              {tournament.status === 'live' ? <StatusBadge status="live" /> : <EntryBadge status={status} />}
            </Row>
          ))}
        </Rows>
      </Card>
    </Section>
  )
}

function linkOf(tournament: Listed) {
  const { _id, status } = tournament
  const labels: Partial<Record<Listed['status'], string>> = {
    live: 'Watch the standings',
    completed: 'See the results',
  }
  const label =
    status === 'registration' && !isFull(tournament) ? 'Register Now' : (labels[status] ?? 'See the details')
  return { to: `/TournamentDetails?id=${_id}`, label }
}

function Tournaments() {
  const game = useChoice('game', ['all', ...TOURNAMENT_GAMES], 'all')
  const options = { all: 'All', ...Object.fromEntries(TOURNAMENT_GAMES.map((id) => [id, GAMES[id].name])) }
  return (
    <Section
      title="Tournaments"
      action={<Tabs label="Tournaments by game" look="chips" param="game" value={game} options={options} />}
    >
      <TournamentList
        filter={{ game: game === 'all' ? undefined : game }}
        linkOf={linkOf}
        empty={
          <Empty icon={Trophy} title="No tournaments yet" text="Come back soon, or be the first to host one.">
            <LinkButton to="/organize">Host a tournament</LinkButton>
          </Empty>
        }
      />
    </Section>
  )
}
