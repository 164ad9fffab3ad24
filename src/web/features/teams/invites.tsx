import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { GAMES } from '#rules/games.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { Button } from '#ui/button.tsx'
import { Card, Row, Rows, Section } from '#ui/card.tsx'
import { toast } from '#ui/toast.tsx'
import { useTeam } from './team.tsx'

type Response = 'accept' | 'reject'

export function AnswerButtons({
  what,
  answer,
}: {
  what: string
  answer: (responseToReq: Response) => Promise<unknown>
}) {
  const give = (response: Response) => answer(response).then(() => toast.success(`${what} ${response}ed`))
  return (
    <>
      <Button variant="quiet" onClick={() => give('reject')}>
        Reject
      </Button>
      <Button variant="primary" onClick={() => give('accept')}>
        Accept
      </Button>
    </>
  )
}

export function Invites({ me }: { me: Me }) {
  if (me.teamInviteRequests.length === 0) return null
  return (
    <Section title="Team invites">
      <Card className="py-2!">
        <Rows>
          {me.teamInviteRequests.map((teamId) => (
            <Invite key={teamId} teamId={teamId} />
          ))}
        </Rows>
      </Card>
    </Section>
  )
}

function Invite({ teamId }: { teamId: string }) {
  const { data: team, error } = useTeam(teamId)
  const answer = (responseToReq: Response) =>
    change('PUT /team/accept-reject-inites', { query: { teamId }, body: { responseToReq } })
  if (!team) return <Row title="A team has invited you" detail={error?.message} />
  return (
    <Row
      picture={<Picture kind="logo" name={team.teamName} url={team.logoUrl} className="size-10" />}
      title={team.teamName}
      detail={`${GAMES[team.teamForWhichGame].name} · led by ${team.players[0]?.username ?? 'a player'}`}
    >
      <AnswerButtons what="Invite" answer={answer} />
    </Row>
  )
}
