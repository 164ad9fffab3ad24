import { EyeOff, Pencil } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { useParams } from 'react-router'
import { type Me, useMe } from '#app/me.ts'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { Page } from '#app/page.tsx'
import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { playerCard } from '#rules/cards.ts'
import { GAMES, ROLE_NAMES } from '#rules/games.ts'
import { LinkButton } from '#ui/button.tsx'
import { RowCard, Section } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { Loaded, Notice, Skeleton } from '#ui/states.tsx'
import { GameStats } from '../game-profiles/game-stats.tsx'
import { LINK_NAMES } from '../profiles/link-names.ts'
import { TeamRow, useTeam } from '../teams/team.tsx'
import { Career } from './career.tsx'
import { CareerLayout } from './career-layout.tsx'
import { OutsideLinks } from './outside-links.tsx'

const InviteButton = lazy(async () => ({ default: (await import('../teams/invites.tsx')).InviteButton }))

type Player = Wire<'GET /players/:assembleId'>

export function PlayerPage() {
  const { assembleId = '' } = useParams()
  const query = useCall('GET /players/:assembleId', { params: { assembleId } })
  const me = useMe().data
  if (isNotFound(query.error)) return <NotFound text={t('This player hides their page, or the link is incomplete.')} />
  return (
    <Page title={t('Player')} documentTitle={query.data?.username ?? undefined}>
      <Loaded query={query} skeleton={<Skeleton className="h-40" />}>
        {(player) => (
          <CareerLayout
            card={playerCard(player, say)}
            owner={{ assembleId }}
            reported={me?._id === player._id ? undefined : { kind: 'player', id: player._id }}
            action={me && <Actions me={me} player={player} />}
          >
            <Career career={player.career} />
            <About player={player} isOwn={me?._id === player._id} />
          </CareerLayout>
        )}
      </Loaded>
    </Page>
  )
}

function Actions({ me, player }: { me: Me; player: Player }) {
  if (me._id === player._id) {
    return (
      <>
        <LinkButton icon={Pencil} to="/AccountCenter?item=card">
          {t('Customize')}
        </LinkButton>
        {me.pageHidden && <Notice icon={EyeOff}>{t('Your page is hidden. Only you can see it.')}</Notice>}
      </>
    )
  }
  const hasNoTeamFor = ({ teamForWhichGame }: Me['teamInfo'][number]) =>
    player.teams.every(({ game }) => game !== teamForWhichGame)
  const ledTeams = me.teamInfo.filter((team) => team.teamRole === 'teamLeader' && hasNoTeamFor(team))
  return (
    ledTeams.length > 0 && (
      <RowCard>
        {ledTeams.map(({ teamId }) => (
          <InviteTo key={teamId} teamId={teamId} userId={player._id} />
        ))}
      </RowCard>
    )
  )
}

function InviteTo({ teamId, userId }: { teamId: string; userId: string }) {
  const team = useTeam(teamId).data
  return (
    team && (
      <TeamRow team={team} detail={GAMES[team.teamForWhichGame].name}>
        <Suspense>
          <InviteButton team={team} userId={userId} />
        </Suspense>
      </TeamRow>
    )
  )
}

function About({ player: { teams, games, socialLinks }, isOwn }: { player: Player; isOwn: boolean }) {
  return (
    <>
      {teams.length > 0 && (
        <Section title={t('Teams')}>
          <RowCard>
            {teams.map((team) => (
              <TeamRow key={team._id} team={team} detail={`${GAMES[team.game].name} · ${say(ROLE_NAMES[team.role])}`} />
            ))}
          </RowCard>
        </Section>
      )}
      {games.length > 0 && (
        <Section title={t('Games')}>
          {games.map((profile) => (
            <GameStats key={profile.gameType} game={profile.gameType} profile={profile}>
              {isOwn && !profile.rank && (
                <LinkButton icon={Pencil} to={`/AccountCenter?item=${profile.gameType}`} className="justify-self-start">
                  {t('Add your rank and level')}
                </LinkButton>
              )}
            </GameStats>
          ))}
        </Section>
      )}
      {Object.values(socialLinks).some(Boolean) && (
        <Section title={t('Links')}>
          <OutsideLinks names={LINK_NAMES} urls={socialLinks} />
        </Section>
      )}
    </>
  )
}
