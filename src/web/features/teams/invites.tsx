import type { ReactNode } from 'react'
import { withFallbackMessage } from '#app/api.ts'
import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { GAMES, TEAM_CAPACITY } from '#rules/games.ts'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { Row, RowCard, Section } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import { ledBy, type Team, TeamRow, teamIdIn, useTeam } from './team.tsx'

type Response = 'accept' | 'reject'
type Joinable = Pick<Team, '_id' | 'teamForWhichGame' | 'numberOfMembers'>

const ANSWERED = {
  request: { accept: t('Request accepted'), reject: t('Request rejected') },
  invite: { accept: t('Invite accepted'), reject: t('Invite rejected') },
}

interface AnswerProps {
  what: keyof typeof ANSWERED
  answer: (responseToReq: Response) => Promise<unknown>
  whyNot?: string
}

function AnswerButtons({ what, answer, whyNot }: AnswerProps) {
  const give = (response: Response) => answer(response).then(() => toast.success(ANSWERED[what][response]))
  return (
    <div className="flex items-start justify-center gap-2">
      <Button variant="quiet" onClick={() => give('reject')}>
        {t('Reject')}
      </Button>
      <Button variant="primary" whyNot={whyNot} onClick={() => give('accept')}>
        {t('Accept')}
      </Button>
    </div>
  )
}

/** The leader's next step with a player: invite, withdraw the invite, or answer their request. */
export function InviteButton({ team, userId }: { team: Team; userId: string }) {
  const query = { teamId: team._id, userId }
  if (team.teamMembers.includes(userId)) return <Badge>{t('In the team')}</Badge>
  if (team.joinRequests.some(({ _id }) => _id === userId)) {
    const answer = (responseToReq: Response) =>
      change('PUT /team/accept-reject-teamReq', { query, body: { responseToReq } })
    return <AnswerButtons what="request" answer={answer} />
  }
  const invited = team.invited.some(({ _id }) => _id === userId)
  async function toggle(): Promise<void> {
    if (invited) await change('DELETE /teams/:teamId/invites/:userId', { params: query })
    else
      await change('PUT /team/send-join-invite', { query }).catch(withFallbackMessage(t('Error sending team invite')))
    toast.success(invited ? t('Invite withdrawn') : t('Team invite sent successfully'))
  }
  return <Button onClick={toggle}>{invited ? t('Cancel') : t('Send invitation')}</Button>
}

export function whyNotJoin(me: Me, { teamForWhichGame: game, numberOfMembers }: Joinable): string | undefined {
  if (teamIdIn(me, game)) return say(refusalMessage('already_in_team', { game: GAMES[game].name }))
  if (numberOfMembers >= TEAM_CAPACITY) return say(refusalMessage('team_full'))
}

/** A player's next step with a team: ask to join, withdraw the request, or answer its invite. */
export function JoinButton({ me, team }: { me: Me; team: Joinable }) {
  const query = { teamId: team._id, userId: me._id }
  if (me.teamInviteRequests.includes(team._id)) {
    const answer = (responseToReq: Response) =>
      change('PUT /team/accept-reject-inites', { query, body: { responseToReq } })
    return <AnswerButtons what="invite" answer={answer} whyNot={whyNotJoin(me, team)} />
  }
  const asked = me.teamJoinRequests.includes(team._id)
  async function toggle(): Promise<void> {
    if (asked) await change('DELETE /teams/:teamId/requests/:userId', { params: query })
    else await change('PUT /team/join-team-req', { query })
    toast.success(asked ? t('Request withdrawn') : t('Request sent'))
  }
  return (
    <Button whyNot={asked ? undefined : whyNotJoin(me, team)} onClick={toggle}>
      {asked ? t('Withdraw request') : t('Ask to join')}
    </Button>
  )
}

export const Invites = ({ me }: { me: Me }) => (
  <Pending me={me} title={t('Team invites')} teamIds={me.teamInviteRequests} />
)

export function JoinRequests({ me }: { me: Me }) {
  const teamIds = me.teamJoinRequests.filter((teamId) => !me.teamInviteRequests.includes(teamId))
  return <Pending me={me} title={t('You asked to join')} teamIds={teamIds} />
}

function Pending({ me, title, teamIds }: { me: Me; title: string; teamIds: string[] }): ReactNode {
  if (teamIds.length === 0) return null
  return (
    <Section title={title}>
      <RowCard>
        {teamIds.map((teamId) => (
          <PendingRow key={teamId} me={me} teamId={teamId} />
        ))}
      </RowCard>
    </Section>
  )
}

function PendingRow({ me, teamId }: { me: Me; teamId: string }) {
  const { data: team, error } = useTeam(teamId)
  if (!team) return <Row title={t('A team')} detail={error?.message} />
  return (
    <TeamRow team={team} detail={`${GAMES[team.teamForWhichGame].name} · ${ledBy(team.players[0]?.username)}`}>
      <JoinButton me={me} team={team} />
    </TeamRow>
  )
}
