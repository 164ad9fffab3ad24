import { Crown, Ellipsis, UserMinus, UserPlus } from 'lucide-react'
import { useState } from 'react'
import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { ROLE_NAMES, TEAM_CAPACITY, TEAM_STARTERS } from '#rules/games.ts'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { Card, Rows, Section } from '#ui/card.tsx'
import { ConfirmButton, Dialog, DialogButton } from '#ui/dialog.tsx'
import { say, t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import { AddUid } from '../game-profiles/add-uid.tsx'
import { MemberPicker, MemberRow, RemindButton } from './members.tsx'
import { PlayerSearch } from './player-search.tsx'
import type { Member, Team } from './team.tsx'

export function Roster({ team, me }: { team: Team; me: Me }) {
  const [searching, setSearching] = useState(false)
  const leading = team.teamLeader === me._id
  const game = team.teamForWhichGame
  const size = team.numberOfMembers
  // Every empty starter's place shows. After those, one at a time for the bench.
  const vacancies = leading && size < TEAM_CAPACITY ? Math.max(TEAM_STARTERS[game] - size, 1) : 0
  const chooseStarters = leading && size > 1 && (
    <DialogButton label={t('Choose starters')} title={t('Choose starters')}>
      {(close) => <Starters team={team} close={close} />}
    </DialogButton>
  )
  return (
    <Section title={t('Players')} action={chooseStarters}>
      <Card className="stack gap-2 pt-2!">
        <Rows>
          {team.players.map((player) => (
            <MemberRow key={player._id} player={player} game={game}>
              {!player.gameId && player._id === me._id && <AddUid game={game} />}
              <Badge tone={player.role === 'teamLeader' ? 'accent' : 'neutral'}>{say(ROLE_NAMES[player.role])}</Badge>
              {leading && player._id !== me._id && <ManageMember team={team} player={player} />}
            </MemberRow>
          ))}
        </Rows>
        {[...Array(vacancies).keys()].map((vacancy) => (
          <Button
            key={vacancy}
            variant="quiet"
            icon={UserPlus}
            className="min-h-14 border border-edge border-dashed"
            onClick={() => setSearching(true)}
          >
            {t('Add Player')}
          </Button>
        ))}
      </Card>
      {searching && (
        <Dialog title={t('Add Player')} onClose={() => setSearching(false)}>
          <PlayerSearch team={team} />
        </Dialog>
      )}
    </Section>
  )
}

function Starters({ team, close }: { team: Team; close: () => void }) {
  const [picked, setPicked] = useState(team.players.filter(({ role }) => role !== 'bench').map(({ _id }) => _id))
  const most = TEAM_STARTERS[team.teamForWhichGame] - 1
  const userIds = team.teamMembers.slice(1).filter((userId) => picked.includes(userId))
  return (
    <>
      <p className="text-muted">
        {t('Starters are the line-up that a new entry begins with. Entries already made keep theirs.')}
      </p>
      <MemberPicker team={team} picked={picked} onPick={setPicked} verb="starts" leaderFixed />
      <Button
        variant="primary"
        whyNot={userIds.length > most ? t('Only {most} can start beside you', { most }) : undefined}
        onClick={() =>
          change('PUT /teams/:teamId/starters', { params: { teamId: team._id }, body: { userIds } }).then(close)
        }
      >
        {t('Save starters')}
      </Button>
    </>
  )
}

function ManageMember({ team, player }: { team: Team; player: Member }) {
  const teamId = team._id
  const userId = player._id
  const name = player.username ?? t('Player')
  const handOver = () => change('PUT /team/update-team-leader', { query: { teamId, newLeaderId: userId } })
  return (
    <DialogButton
      variant="quiet"
      icon={Ellipsis}
      label=""
      aria-label={t('Manage {name}', { name })}
      className="-mr-2"
      title={name}
    >
      {() => (
        <div className="stack gap-2">
          {!player.gameId && <RemindButton team={team} player={player} />}
          <ConfirmButton
            icon={Crown}
            label={t('Hand over the lead')}
            title={t('Make {name} the leader?', { name })}
            consequence={t('They will register the team and manage its players. Only they can give the lead back.')}
            confirm={t('Hand over')}
            onConfirm={() => handOver().then(() => toast.success(t('{name} now leads the team', { name })))}
          />
          <ConfirmButton
            icon={UserMinus}
            label={t('Remove from the team')}
            title={t('Remove {name}?', { name })}
            consequence={t(
              'They also leave the line-ups that have not played yet. One that has played keeps them, and they still get its rooms. The invite link stops working.',
            )}
            confirm={t('Remove')}
            onConfirm={() =>
              change('DELETE /teams/:teamId/members/:userId', { params: { teamId, userId } }).then(toast.answer)
            }
          />
        </div>
      )}
    </DialogButton>
  )
}
