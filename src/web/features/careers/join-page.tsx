import { useNavigate } from 'react-router'
import { useMe } from '#app/me.ts'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { LogInLink } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { rememberThisPage } from '#app/return-page.ts'
import { useUserId } from '#app/session.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { GAMES } from '#rules/games.ts'
import { loungePath } from '#rules/paths.ts'
import { Button, LinkButton } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { useParam } from '#ui/tabs.tsx'
import { toast } from '#ui/toast.tsx'
import { whyNotJoin } from '../teams/invites.tsx'
import { teamIdIn } from '../teams/team.tsx'
import { OpenLounge, type PublicTeam, TeamFrame } from './team-frame.tsx'

/** Where an invite link leads. */
export function JoinPage() {
  const [code] = useParam('code')
  const query = useCall('GET /team-invitation', code && { query: { code } })
  if (!code || isNotFound(query.error)) return <NotFound text={say(refusalMessage('link_dead'))} />
  return <TeamFrame title={t('Team invite')} query={query} lead={(team) => <Invitation team={team} code={code} />} />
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
