import { Users } from 'lucide-react'
import { useNavigate } from 'react-router'
import { type Me, useMe } from '#app/me.ts'
import { Page } from '#app/page.tsx'
import { GAMES, PROFILE_GAMES, type ProfileGame } from '#rules/games.ts'
import { loungePath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { TabLinks, useChoice } from '#ui/tabs.tsx'
import { SquadBoard } from '../squad-board/squad-board.tsx'
import { Invites, JoinRequests } from '../teams/invites.tsx'
import { teamIdIn, useTeam, useTeamGame } from '../teams/team.tsx'
import { TeamForm } from '../teams/team-form.tsx'
import { TeamView } from '../teams/team-view.tsx'

const VIEWS = { team: t('My team'), players: t('Looking for a squad'), teams: t('Recruiting') }

export function TeamLounge() {
  return (
    <Page title={t('Team Lounge')}>
      <Loaded query={useMe()}>{(me) => <Lounge me={me} />}</Loaded>
    </Page>
  )
}

function Lounge({ me }: { me: Me }) {
  const game = useTeamGame(me)
  const view = useChoice('view', ['team', 'players', 'teams'], 'team')
  // Neither keeps `step`, so that a form does not follow the player to another game.
  const tab = (label: string, toGame: ProfileGame, toView: string) => ({
    label,
    to: `${loungePath(toGame)}&view=${toView}`,
    current: toGame === game && toView === view,
  })
  return (
    <>
      <Invites me={me} />
      <div className="stack gap-2">
        <TabLinks label={t('Games')} look="chips" tabs={PROFILE_GAMES.map((id) => tab(GAMES[id].name, id, view))} />
        <TabLinks label={t('Lounge')} tabs={Object.entries(VIEWS).map(([id, label]) => tab(label, game, id))} />
      </div>
      {view === 'team' ? (
        <OwnTeam key={game} me={me} game={game} />
      ) : (
        <SquadBoard key={game + view} me={me} game={game} kind={view} />
      )}
    </>
  )
}

function OwnTeam({ me, game }: { me: Me; game: ProfileGame }) {
  const step = useChoice('step', ['view', 'create', 'edit'], 'view')
  const teamId = teamIdIn(me, game)
  const query = useTeam(teamId)
  const navigate = useNavigate()
  const form = { game, onDone: () => navigate(loungePath(game), { replace: true }) }
  const { name } = GAMES[game]

  if (teamId) {
    return (
      <Loaded query={query}>
        {(team) =>
          step === 'edit' && team.teamLeader === me._id ? (
            <TeamForm {...form} team={team} />
          ) : (
            <TeamView team={team} me={me} />
          )
        }
      </Loaded>
    )
  }
  if (step === 'create') return <TeamForm {...form} />
  return (
    <>
      <Empty
        icon={Users}
        title={t('No {game} team yet', { game: name })}
        text={t('Lead your own, ask a team that is recruiting, or give a leader your Assemble UID ({assembleId}).', {
          assembleId: me.assembleId,
        })}
      >
        <LinkButton variant="primary" to={`${loungePath(game)}&step=create`}>
          {t('Start a {game} squad!', { game: name })}
        </LinkButton>
      </Empty>
      <JoinRequests me={me} />
    </>
  )
}
