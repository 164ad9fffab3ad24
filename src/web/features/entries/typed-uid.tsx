import { CircleAlert } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

/** Tells the viewer that someone else has typed their UID into a line-up, and lets them take it out. */
export default function TypedUid({ tournament }: { tournament: Tournament }) {
  const params = { id: tournament._id }
  const typed = useCall('GET /tournaments/:id/typed-uid', { params }).data
  if (!typed) return null
  const { entryName, inGameName, gameUid, removable } = typed
  return (
    <>
      <Notice icon={CircleAlert}>
        Your UID is in the line-up of <strong className="font-semibold">{entryName}</strong>, as <bdi>{inGameName}</bdi>
        .
        <p className="text-muted">
          {removable
            ? 'If you play for them, ask the captain for the link by which you claim your place.'
            : 'If you play for them, ask the captain for the link by which you claim your place. If you do not, tell the organizer.'}
        </p>
      </Notice>
      {removable && (
        <ConfirmButton
          label="Take my UID out"
          title={`Take your UID out of ${entryName}?`}
          consequence={`Its captain is told, and must find another player. ${gameUid} is then locked as your UID, and cannot be changed.`}
          confirm="Take it out"
          onConfirm={() => change('DELETE /tournaments/:id/typed-uid', { params }).then(toast.answer)}
        />
      )}
    </>
  )
}
