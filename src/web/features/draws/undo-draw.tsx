import { Undo2 } from 'lucide-react'
import { useSearchParams } from 'react-router'
import { change } from '#app/queries.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { toast } from '#ui/toast.tsx'
import type { Stage } from '../tournaments/tournament.ts'

export function UndoDraw({ stage }: { stage: Stage }) {
  const [, setSearch] = useSearchParams()
  return (
    <ConfirmButton
      icon={Undo2}
      label="Undo the draw"
      title={`Undo the draw of ${stage.name}?`}
      consequence="Its groups, schedule, rooms, rulings and history go, and the players are told."
      confirm="Undo it"
      onConfirm={() =>
        change('DELETE /stages/:id/draw', { params: { id: stage._id } })
          .then(toast.answer)
          .then(() => setSearch({ tab: 'overview' }))
      }
    />
  )
}
