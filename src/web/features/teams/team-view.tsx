import { UserPlus } from 'lucide-react'
import { useState } from 'react'
import type { Me } from '#app/me.ts'
import { change, useReloadEvery } from '#app/queries.ts'
import { TEAM_CAPACITY, TEAM_STARTERS } from '#rules/games.ts'
import { Badge } from '#ui/badge.tsx'
import { Button, LinkButton } from '#ui/button.tsx'
import { CARD, Card, Rows, Section } from '#ui/card.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { AnswerButtons } from './invites.tsx'
import { InviteButton, PlayerSearch } from './player-search.tsx'
import { MemberRow, PlayerRow, ROLE_NAMES, type Team, TeamHeader } from './team.tsx'

export function TeamView({ team, me }: { team: Team; me: Me }) {
  const leading = team.teamLeader === me._id
  useReloadEvery(team.invited.length > 0 && 10, 'GET /team/get-team')
  return (
    <div className="stack items-start gap-6 lg:grid-cols-2 lg:gap-8">
      <section className={`${CARD} overflow-hidden`}>
        <h2 className="sr-only">About the team</h2>
        <TeamHeader team={team} bannerHeight="h-32 lg:h-52" />
        <p className="whitespace-pre-line p-4 text-muted lg:p-5">{team.description}</p>
      </section>
      <div className="stack gap-6">
        <Roster team={team} me={me} leading={leading} />
        {leading && <Waiting team={team} />}
      </div>
    </div>
  )
}

function Roster({ team, me, leading }: { team: Team; me: Me; leading: boolean }) {
  const [searching, setSearching] = useState(false)
  const game = team.teamForWhichGame
  // Every empty starter's place shows. After those, one slot at a time for the bench.
  const openSlots = team.numberOfMembers < TEAM_CAPACITY ? Math.max(TEAM_STARTERS - team.numberOfMembers, 1) : 0
  return (
    <Section title="Players">
      <Card className="stack gap-2 pt-2!">
        <Rows>
          {team.players.map((player) => (
            <MemberRow key={player._id} player={player} game={game}>
              {!player.gameId && player._id === me._id && (
                <LinkButton to={`/AccountCenter?game=${game}`}>Add UID</LinkButton>
              )}
              <Badge tone={player.role === 'teamLeader' ? 'accent' : 'neutral'}>{ROLE_NAMES[player.role]}</Badge>
            </MemberRow>
          ))}
        </Rows>
        {leading &&
          [...Array(openSlots).keys()].map((slot) => (
            <Button
              key={slot}
              variant="quiet"
              icon={UserPlus}
              className="min-h-14 border border-edge border-dashed"
              onClick={() => setSearching(true)}
            >
              Add Player
            </Button>
          ))}
      </Card>
      {searching && (
        <Dialog title="Add Player" onClose={() => setSearching(false)}>
          <PlayerSearch team={team} />
        </Dialog>
      )}
    </Section>
  )
}

function Waiting({ team }: { team: Team }) {
  if (team.invited.length + team.joinRequests.length === 0) return null
  return (
    <Section title="Waiting for an answer">
      <Card className="py-2!">
        <Rows>
          {team.joinRequests.map((player) => (
            <PlayerRow key={`asks ${player._id}`} player={player} detail="Asks to join">
              <AnswerButtons
                what="Request"
                answer={(responseToReq) =>
                  change('PUT /team/accept-reject-teamReq', {
                    query: { teamId: team._id, userId: player._id },
                    body: { responseToReq },
                  })
                }
              />
            </PlayerRow>
          ))}
          {team.invited.map((player) => (
            <PlayerRow key={player._id} player={player} detail="Invited">
              <InviteButton team={team} userId={player._id} />
            </PlayerRow>
          ))}
        </Rows>
      </Card>
    </Section>
  )
}
