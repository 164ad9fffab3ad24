import { CircleCheck, Clock } from 'lucide-react'
import { change } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { Button, LinkButton } from '#ui/button.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { Notice } from '#ui/states.tsx'
import { Countdown } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import { useTeam } from '../teams/team.tsx'
import type { Tournament } from '../tournaments/tournament.tsx'
import type { OwnEntry } from './entry-action.tsx'
import { Lineup } from './lineup.tsx'
import { ShortLineup } from './short-lineup.tsx'

interface Props {
  tournament: Tournament
  entry: OwnEntry
}

export default function Entered({ tournament, entry }: Props) {
  const paying = entry.registeredBy === useUserId()
  const heldUntil = entry.status === 'held' && entry.holdExpiresAt
  return (
    <>
      {heldUntil ? (
        <Notice icon={Clock}>
          The slot of {entry.name} is held for <Countdown to={heldUntil} />
          {!paying && <p className="text-muted">Only the player who took it can pay.</p>}
        </Notice>
      ) : (
        <Notice tone="success" icon={CircleCheck}>
          <strong className="font-semibold">{entry.name}</strong> is registered.
          {entry.teamId && <p className="text-muted">{entry.lineup.map((player) => player.inGameName).join(', ')}</p>}
        </Notice>
      )}
      <ShortLineup entry={entry} />
      {heldUntil && paying && (
        <LinkButton variant="primary" to={`/payment?entry=${entry._id}`}>
          Continue to payment
        </LinkButton>
      )}
      <ChangeLineup tournament={tournament} entry={entry} />
    </>
  )
}

function ChangeLineup({ tournament, entry }: Props) {
  const [userId, team] = [useUserId(), useTeam(entry.teamId ?? undefined).data]
  if (!team || team.teamLeader !== userId) return null
  async function save(lineup: string[]): Promise<void> {
    await change('PUT /entries/:id/lineup', { params: { id: entry._id }, body: { lineup } })
    toast.success('Line-up saved')
  }
  return (
    <DialogButton label="Change the line-up" title="Change the line-up">
      {(close) => (
        <Lineup tournament={tournament} team={team} initial={entry.lineup.map((player) => player.userId)}>
          {(lineup, whyNot) => (
            <Button variant="primary" whyNot={whyNot} onClick={() => save(lineup).then(close)}>
              Save the line-up
            </Button>
          )}
        </Lineup>
      )}
    </DialogButton>
  )
}
