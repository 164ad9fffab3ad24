import { Ban } from 'lucide-react'
import { Notice } from '#ui/states.tsx'
import type { Tournament } from './tournament.ts'

export function CancelledNotice({ tournament: { cancelledBecause, entryFee } }: { tournament: Tournament }) {
  return (
    <Notice tone="live" icon={Ban}>
      <strong className="font-semibold">Cancelled:</strong> {cancelledBecause}
      {entryFee > 0 && <p className="text-muted">Every entry that had paid for a slot is refunded in full.</p>}
    </Notice>
  )
}
