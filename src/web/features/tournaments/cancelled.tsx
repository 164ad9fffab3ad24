import { Ban } from 'lucide-react'
import { rich, t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import type { Tournament } from './tournament.ts'

export function CancelledNotice({ tournament: { cancelledBecause, entryFee } }: { tournament: Tournament }) {
  return (
    <Notice tone="live" icon={Ban}>
      {rich('<strong>Cancelled:</strong> {reason}', {
        reason: cancelledBecause,
        strong: (text) => <strong className="font-semibold">{text}</strong>,
      })}
      {entryFee > 0 && <p className="text-muted">{t('Every entry that had paid for a slot is refunded in full.')}</p>}
    </Notice>
  )
}
