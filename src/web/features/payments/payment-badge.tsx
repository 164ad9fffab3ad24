import { Badge } from '#ui/badge.tsx'
import { t } from '#ui/language.tsx'

const STATUSES = {
  pending: [t('To pay'), 'accent'],
  unpaid: [t('Not paid'), 'neutral'],
  paid: [t('Paid##payment'), 'success'],
  refunding: [t('Refunding'), 'link'],
  refunded: [t('Refunded'), 'link'],
  forfeited: [t('Not refunded'), 'neutral'],
} as const

export function PaymentBadge({ status }: { status: keyof typeof STATUSES }) {
  const [label, tone] = STATUSES[status]
  return <Badge tone={tone}>{label}</Badge>
}
