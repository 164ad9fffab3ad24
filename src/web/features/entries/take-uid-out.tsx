import { change } from '#app/queries.ts'
import type { TypedPlayer } from '#contract/squads.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { toast } from '#ui/toast.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

interface Props {
  tournament: Tournament
  /** The viewer, who may have no game profile yet. */
  player: TypedPlayer
  hasProfile?: boolean
  onDone?: () => void
}

export function TakeUidOut({ tournament, player, hasProfile, onDone }: Props) {
  async function takeOut(): Promise<void> {
    const body = { player: hasProfile ? undefined : player }
    const answer = await change('DELETE /tournaments/:id/typed-uid', { params: { id: tournament._id }, body })
    toast.answer(answer)
    onDone?.()
  }
  return (
    <ConfirmButton
      label="Take my UID out"
      title="Take your UID out of the other line-up?"
      consequence={`Its captain is told, and must find another player. ${player.gameUid} is then locked as your UID, and cannot be changed.`}
      confirm="Take it out"
      onConfirm={takeOut}
    />
  )
}
