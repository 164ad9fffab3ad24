import { change } from '#app/queries.ts'
import type { TypedPlayer } from '#contract/squads.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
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
  const { noun } = idKindOf(tournament.game)
  async function takeOut(): Promise<void> {
    const body = { player: hasProfile ? undefined : player }
    const answer = await change('DELETE /tournaments/:id/typed-uid', { params: { id: tournament._id }, body })
    toast.answer(answer)
    onDone?.()
  }
  return (
    <ConfirmButton
      label={t('Take my {idName} out', { idName: noun })}
      title={t('Take your {idName} out of the other line-up?', { idName: noun })}
      consequence={t(
        'Its captain is told, and must find another player. {id} is then locked as your {idName}, and cannot be changed.',
        { id: player.gameUid, idName: noun },
      )}
      confirm={t('Take it out')}
      onConfirm={takeOut}
    />
  )
}
