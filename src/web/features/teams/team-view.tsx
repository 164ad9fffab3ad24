import { IdCard, Link2, LogOut, Pencil, Trash2 } from 'lucide-react'
import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { LINK_DAYS } from '#contract/teams.ts'
import { loungePath, teamPath } from '#rules/paths.ts'
import { counted } from '#rules/words.ts'
import { Button, LinkButton } from '#ui/button.tsx'
import { Card, RowCard, Section } from '#ui/card.tsx'
import { CopyButton } from '#ui/copy-button.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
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
            Public page
          </LinkButton>
          {leading && (
            <LinkButton icon={Pencil} to={`${loungePath(team.teamForWhichGame)}&step=edit`}>
              Edit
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
      label="Leave"
      title={`Leave ${teamName}?`}
      consequence="You also leave its line-ups that have not played yet. To come back you need the leader's word."
      confirm="Leave the team"
      onConfirm={() => change('PUT /team/leave-team', { query: { teamId } }).then(toast.answer)}
    />
  )
}

function Disband({ team: { _id: teamId, teamName, numberOfMembers } }: { team: Team }) {
  return (
    <ConfirmButton
      variant="quiet"
      icon={Trash2}
      label="Disband"
      title={`Disband ${teamName}?`}
      consequence={`This ends the team and its page for ${counted(numberOfMembers, 'player')}, and cannot be undone. Past results stay. To leave it to the others, hand over the lead.`}
      confirm="Disband the team"
      onConfirm={() => change('DELETE /teams/:teamId', { params: { teamId } }).then(toast.answer)}
    />
  )
}

function PendingPlayers({ team }: { team: Team }) {
  const { joinRequests, invited } = team
  const players = [...joinRequests, ...invited.filter(({ _id }) => joinRequests.every((asking) => asking._id !== _id))]
  if (players.length === 0) return null
  return (
    <Section title="Waiting for an answer">
      <RowCard>
        {players.map((player) => (
          <PlayerRow
            key={player._id}
            player={player}
            detail={joinRequests.includes(player) ? 'Asks to join' : 'Invited'}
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
    <Section title="Invite link">
      <Card className="stack gap-3">
        <p className="text-muted text-sm">
          Whoever has the link can join, even if they must register first.{' '}
          {inviteLink ? (
            <>
              It works until <Time at={inviteLink.expiresAt} />.
            </>
          ) : (
            `It works for ${LINK_DAYS} days.`
          )}
        </p>
        {inviteLink ? (
          <>
            <p className="flex items-center rounded-md bg-raised pl-3 text-sm">
              <span className="flex-1 select-all py-2">{location.origin + path}</span>
              <CopyButton what="the invite link" text={location.origin + path} />
            </p>
            <div className="flex flex-wrap gap-2">
              <ShareButton title={`Join ${teamName} on Assemble`} path={path}>
                Share
              </ShareButton>
              <ConfirmButton
                variant="quiet"
                label="Replace"
                title="Replace the invite link?"
                consequence="The link that you have sent stops working for good. Send the new one to those who have yet to join."
                confirm="Replace the link"
                onConfirm={make}
              />
              <ConfirmButton
                variant="quiet"
                label="Turn off"
                title="Turn the invite link off?"
                consequence="The link that you have sent stops working for good. Those who have joined stay in the team."
                confirm="Turn the link off"
                onConfirm={() => change('DELETE /teams/:teamId/link', { params: { teamId } })}
              />
            </div>
          </>
        ) : (
          <Button icon={Link2} onClick={make}>
            Make an invite link
          </Button>
        )}
      </Card>
    </Section>
  )
}
