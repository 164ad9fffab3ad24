import { lazy, Suspense } from 'react'
import { useParams } from 'react-router'
import { useMe } from '#app/me.ts'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { LogInLink } from '#app/page.tsx'
import { useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { TEAM_CAPACITY } from '#rules/games.ts'
import { t } from '#ui/language.tsx'
import { teamIdIn } from '../teams/team.tsx'
import { OpenLounge, type PublicTeam, TeamFrame } from './team-frame.tsx'

const JoinButton = lazy(async () => ({ default: (await import('../teams/invites.tsx')).JoinButton }))

export function TeamPage() {
  const { teamId = '' } = useParams()
  const query = useCall('GET /teams/:teamId', { params: { teamId } })
  if (isNotFound(query.error)) return <NotFound text={t('This team has disbanded, or the link is incomplete.')} />
  return <TeamFrame title={t('Team')} query={query} action={(team) => <AskToJoin team={team} />} />
}

function AskToJoin({ team }: { team: PublicTeam }) {
  const signedIn = useUserId()
  const me = useMe().data
  if (!signedIn) return team.numberOfMembers < TEAM_CAPACITY && <LogInLink>{t('Log in to ask to join')}</LogInLink>
  if (me && teamIdIn(me, team.teamForWhichGame) === team._id) return <OpenLounge team={team} />
  return <Suspense>{me && <JoinButton me={me} team={team} />}</Suspense>
}
