import { CircleAlert } from 'lucide-react'
import { useCall } from '#app/queries.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { rich, t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { TakeUidOut } from './take-uid-out.tsx'

/** Tells the viewer that someone else has typed their UID into a line-up, and lets them take it out. */
export default function TypedUid({ tournament }: { tournament: Tournament }) {
  const params = { id: tournament._id }
  const typed = useCall('GET /tournaments/:id/typed-uid', { params }).data
  if (!typed) return null
  const { entryName, inGameName, removable } = typed
  return (
    <>
      <Notice icon={CircleAlert}>
        {rich('Your {idName} is in the line-up of {team}, as {player}.', {
          idName: idKindOf(tournament.game).noun,
          team: <strong className="font-semibold">{entryName}</strong>,
          player: <bdi>{inGameName}</bdi>,
        })}
        <p className="text-muted">
          {removable
            ? t('If you play for them, ask the captain for the link by which you claim your place.')
            : t(
                'If you play for them, ask the captain for the link by which you claim your place. If you do not, tell the organizer.',
              )}
        </p>
      </Notice>
      {removable && <TakeUidOut tournament={tournament} player={typed} hasProfile />}
    </>
  )
}
