import { Lock, Megaphone } from 'lucide-react'
import { change } from '#app/queries.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { toast } from '#ui/toast.tsx'
import type { Tournament } from '../tournaments/tournament.tsx'
import { Draw } from './draw.tsx'
import { Finish } from './finish.tsx'

/** The one step that moves a tournament on: publish, draw each stage, finish. */
export function NextStep({ tournament }: { tournament: Tournament }) {
  const { _id: id, status, stages } = tournament
  const next = stages.find((stage) => !stage.drawSeed)
  if (tournament.seriesId && next) {
    return (
      <ConfirmButton
        icon={Lock}
        label="Close slots now"
        title="Close the slots now?"
        consequence="The slot list becomes final as it stands, and the matches appear. Nobody can then take a slot or give one up."
        confirm="Close them"
        onConfirm={() => change('POST /admin/createGroup', { body: { tournamentId: id } })}
      />
    )
  }
  if (status !== 'draft')
    return next ? <Draw tournament={tournament} stage={next} /> : <Finish tournament={tournament} />
  return (
    <ConfirmButton
      variant="primary"
      icon={Megaphone}
      label="Publish"
      title="Publish this tournament?"
      consequence="Everyone will see it, and its dates and scoring can no longer be changed. Once anyone enters, the fee and prizes can only get better."
      confirm="Publish now"
      onConfirm={() =>
        change('POST /tournaments/:id/publish', { params: { id } }).then(() => toast.success('Published'))
      }
    />
  )
}
