import { Users } from 'lucide-react'
import { useSearchParams } from 'react-router'
import { type Me, useMe } from '#app/me.ts'
import { Page } from '#app/page.tsx'
import { GAMES, TOURNAMENT_GAMES } from '#rules/games.ts'
import { LinkButton } from '#ui/button.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { GameTabs } from '../game-profiles/game-tabs.tsx'
import { CreateTeam } from './create-team.tsx'
import { Invites } from './invites.tsx'
import { teamIdIn, useTeam, useTeamGame } from './team.tsx'
import { TeamView } from './team-view.tsx'

export function TeamLounge() {
  return (
    <Page title="Team Lounge">
      <Loaded query={useMe()}>{(me) => <Lounge me={me} />}</Loaded>
    </Page>
  )
}

function Lounge({ me }: { me: Me }) {
  const game = useTeamGame(me)
  const creating = useSearchParams()[0].get('step') === 'create'
  const teamId = teamIdIn(me, game)
  const team = useTeam(teamId)
  return (
    <>
      <Invites me={me} />
      <GameTabs games={TOURNAMENT_GAMES} value={game} />
      {teamId && <Loaded query={team}>{(team) => <TeamView team={team} me={me} />}</Loaded>}
      {!teamId && creating && <CreateTeam key={game} game={game} />}
      {!teamId && !creating && (
        <Empty
          icon={Users}
          title={`No ${GAMES[game].name} team yet`}
          text={`Lead your own, or give a leader your Assemble UID (${me.assembleId}) so that they can invite you.`}
        >
          <LinkButton variant="primary" to={`?game=${game}&step=create`}>
            Start a {GAMES[game].name} squad!
          </LinkButton>
        </Empty>
      )}
    </>
  )
}
