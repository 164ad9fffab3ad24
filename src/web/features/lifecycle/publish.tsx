import { Megaphone } from 'lucide-react'
import { change } from '#app/queries.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { toast } from '#ui/toast.tsx'

export function PublishTournament({ id }: { id: string }) {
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
