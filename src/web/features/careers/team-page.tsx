import type { ReactNode } from 'react'
import { useNavigate, useParams } from 'react-router'
import { useMe } from '#app/me.ts'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { LogInLink, Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { rememberThisPage } from '#app/return-page.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { teamCard } from '#rules/cards.ts'
import { GAMES, ROLE_NAMES, TEAM_CAPACITY } from '#rules/games.ts'
import { loungePath, playerPath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { Badge } from '#ui/badge.tsx'
import { Button, CoverLink, LinkButton } from '#ui/button.tsx'
import { Card, Row, RowCard, Section } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { type Loadable, Loaded, Skeleton } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import { toast } from '#ui/toast.tsx'
import { JoinButton, whyNotJoin } from '../teams/invites.tsx'
import { TeamAbout, teamIdIn } from '../teams/team.tsx'
import { Career } from './career.tsx'
import { CareerLayout } from './career-layout.tsx'

type PublicTeam = Wire<'GET /teams/:teamId'>

export function TeamPage() {
  const { teamId = '' } = useParams()
  const query = useCall('GET /teams/:teamId', { params: { teamId } })
  if (isNotFound(query.error)) return <NotFound text={t('This team has disbanded, or the link is incomplete.')} />
  return <TeamFrame title={t('Team')} query={query} action={(team) => <AskToJoin team={team} />} />
}

/** Where an invite link leads. */
export function JoinPage() {
  const [code] = useParam('code')
  const query = useCall('GET /team-invitation', code && { query: { code } })
  if (!code || isNotFound(query.error)) return <NotFound text={say(refusalMessage('link_dead'))} />
  return <TeamFrame title={t('Team invite')} query={query} lead={(team) => <Invitation team={team} code={code} />} />
}

type RenderTeam = (team: PublicTeam) => ReactNode

function TeamFrame({
  title,
  query,
  lead,
  action,
}: {
  title: string
  query: Loadable<PublicTeam>
  lead?: RenderTeam
  action?: RenderTeam
}) {
  return (
    <Page title={title} documentTitle={query.data?.teamName}>
      <Loaded query={query} skeleton={<Skeleton className="h-40" />}>
        {(team) => (
          <>
            {lead?.(team)}
            <CareerLayout
              card={teamCard(team, say)}
              owner={{ teamId: team._id }}
              action={action?.(team)}
              reported={{ kind: 'team', id: team._id }}
            >
              <TeamAbout team={team} />
              <Players team={team} />
              <Career career={team.career} />
            </CareerLayout>
          </>
        )}
      </Loaded>
    </Page>
  )
}

function Players({ team }: { team: PublicTeam }) {
  return (
    <Section title={t('Players')}>
      <RowCard>
        {team.players.map(({ assembleId, username, avatarUrl, role }, index) => (
          <Row
            key={assembleId ?? index}
            picture={<Picture kind="avatar" name={username} url={avatarUrl} className="size-10" />}
            title={
              assembleId ? (
                <CoverLink to={playerPath(assembleId)}>{username ?? t('Player')}</CoverLink>
              ) : (
                t('Hidden player')
              )
            }
          >
            <Badge>{say(ROLE_NAMES[role])}</Badge>
          </Row>
        ))}
      </RowCard>
    </Section>
  )
}

function OpenLounge({ team }: { team: PublicTeam }) {
  return <LinkButton to={loungePath(team.teamForWhichGame)}>{t('Open your team')}</LinkButton>
}

function AskToJoin({ team }: { team: PublicTeam }) {
  const signedIn = useUserId()
  const me = useMe().data
  if (!signedIn) return team.numberOfMembers < TEAM_CAPACITY && <LogInLink>{t('Log in to ask to join')}</LogInLink>
  if (me && teamIdIn(me, team.teamForWhichGame) === team._id) return <OpenLounge team={team} />
  return me && <JoinButton me={me} team={team} />
}

function Invitation({ team, code }: { team: PublicTeam; code: string }) {
  const signedIn = useUserId()
  const me = useMe().data
  const navigate = useNavigate()
  const game = team.teamForWhichGame
  const member = me && teamIdIn(me, game) === team._id
  async function join(): Promise<void> {
    await change('POST /team-invitation', { body: { code } })
    toast.success(t('You joined {team}', { team: team.teamName }))
    await navigate(loungePath(game), { replace: true })
  }
  return (
    <Card className="stack items-center gap-4 border-accent! lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div>
        <p className="caption text-accent">{member ? t('You are in##a team') : t('You are invited')}</p>
        <h2 className="heading text-3xl">
          {t('Play {game} with {team}', { game: GAMES[game].name, team: team.teamName })}
        </h2>
      </div>
      {!signedIn && (
        <div className="stack gap-2">
          <LinkButton variant="primary" to="/RegisterViaEmail" onClick={() => rememberThisPage(`/join?code=${code}`)}>
            {t('Register to join')}
          </LinkButton>
          <LogInLink>{t('I have an account')}</LogInLink>
        </div>
      )}
      {member && <OpenLounge team={team} />}
      {me && !member && (
        <Button variant="primary" whyNot={whyNotJoin(me, team)} onClick={join}>
          {t('Join the team')}
        </Button>
      )}
    </Card>
  )
}
