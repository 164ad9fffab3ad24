import { IdCard, Link2, LogOut, Pencil, Trash2 } from 'lucide-react'
import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { LINK_DAYS } from '#contract/teams.ts'
import { loungePath, teamPath } from '#rules/paths.ts'
import { Button, LinkButton } from '#ui/button.tsx'
import { Card, RowCard, Section } from '#ui/card.tsx'
import { CopyButton } from '#ui/copy-button.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { rich, t } from '#ui/language.tsx'
import { ShareButton } from '#ui/share.tsx'
import { Time } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import { InviteButton } from './invites.tsx'
import { PlayerRow } from './members.tsx'
import { Roster } from './roster.tsx'
import { type Team, TeamAbout } from './team.tsx'

export function TeamView({ team, me }: { team: Team; me: Me }) {
  const leading = team.teamLeader === me._id
  return (
    <div className="stack items-start gap-6 lg:grid-cols-2 lg:gap-8">
      <TeamAbout team={team}>
        <div className="flex flex-wrap gap-2">
          <LinkButton icon={IdCard} to={teamPath(team._id)}>
            {t('Public page')}
          </LinkButton>
          {leading && (
            <LinkButton icon={Pencil} to={`${loungePath(team.teamForWhichGame)}&step=edit`}>
              {t('Edit')}
            </LinkButton>
          )}
          {leading ? <Disband team={team} /> : <Leave team={team} />}
        </div>
      </TeamAbout>
      <div className="stack gap-6">
        {leading && <PendingPlayers team={team} />}
        <Roster team={team} me={me} />
        {leading && <InviteLink team={team} />}
      </div>
    </div>
  )
}

function Leave({ team: { _id: teamId, teamName } }: { team: Team }) {
  return (
    <ConfirmButton
      variant="quiet"
      icon={LogOut}
      label={t('Leave')}
      title={t('Leave {team}?', { team: teamName })}
      consequence={t("You also leave its line-ups that have not played yet. To come back you need the leader's word.")}
      confirm={t('Leave the team')}
      onConfirm={() => change('PUT /team/leave-team', { query: { teamId } }).then(toast.answer)}
    />
  )
}

function Disband({ team: { _id: teamId, teamName, numberOfMembers } }: { team: Team }) {
  return (
    <ConfirmButton
      variant="quiet"
      icon={Trash2}
      label={t('Disband')}
      title={t('Disband {team}?', { team: teamName })}
      consequence={t(
        'This ends the team and its page for {count, plural, one {# player} other {# players}}, and cannot be undone. Past results stay. To leave it to the others, hand over the lead.',
        { count: numberOfMembers },
      )}
      confirm={t('Disband the team')}
      onConfirm={() => change('DELETE /teams/:teamId', { params: { teamId } }).then(toast.answer)}
    />
  )
}

function PendingPlayers({ team }: { team: Team }) {
  const { joinRequests, invited } = team
  const players = [...joinRequests, ...invited.filter(({ _id }) => joinRequests.every((asking) => asking._id !== _id))]
  if (players.length === 0) return null
  return (
    <Section title={t('Waiting for an answer')}>
      <RowCard>
        {players.map((player) => (
          <PlayerRow
            key={player._id}
            player={player}
            detail={joinRequests.includes(player) ? t('Asks to join') : t('Invited')}
          >
            <InviteButton team={team} userId={player._id} />
          </PlayerRow>
        ))}
      </RowCard>
    </Section>
  )
}

function InviteLink({ team: { _id: teamId, teamName, inviteLink } }: { team: Team }) {
  const make = () => change('PUT /teams/:teamId/link', { params: { teamId } })
  const path = `/join?code=${inviteLink?.code}`
  return (
    <Section title={t('Invite link')}>
      <Card className="stack gap-3">
        <p className="text-muted text-sm">
          {t('Whoever has the link can join, even if they must register first.')}{' '}
          {inviteLink
            ? rich('It works until {time}.', { time: <Time at={inviteLink.expiresAt} /> })
            : t('It works for {days} days.', { days: LINK_DAYS })}
        </p>
        {inviteLink ? (
          <>
            <p className="flex items-center rounded-md bg-raised pl-3 text-sm">
              <span className="flex-1 select-all py-2">{location.origin + path}</span>
              <CopyButton what={t('the invite link')} text={location.origin + path} />
            </p>
            <div className="flex flex-wrap gap-2">
              <ShareButton title={t('Join {team} on Assemble', { team: teamName })} path={path}>
                {t('Share')}
              </ShareButton>
              <ConfirmButton
                variant="quiet"
                label={t('Replace')}
                title={t('Replace the invite link?')}
                consequence={t(
                  'The link that you have sent stops working for good. Send the new one to those who have yet to join.',
                )}
                confirm={t('Replace the link')}
                onConfirm={make}
              />
              <ConfirmButton
                variant="quiet"
                label={t('Turn off')}
                title={t('Turn the invite link off?')}
                consequence={t(
                  'The link that you have sent stops working for good. Those who have joined stay in the team.',
                )}
                confirm={t('Turn the link off')}
                onConfirm={() => change('DELETE /teams/:teamId/link', { params: { teamId } })}
              />
            </div>
          </>
        ) : (
          <Button icon={Link2} onClick={make}>
            {t('Make an invite link')}
          </Button>
        )}
      </Card>
    </Section>
  )
}
