import { Badge } from '#ui/badge.tsx'

const STATUSES = {
  pending: ['To pay', 'accent'],
  unpaid: ['Not paid', 'neutral'],
  paid: ['Paid', 'success'],
  refunding: ['Refunding', 'link'],
  refunded: ['Refunded', 'link'],
  forfeited: ['Not refunded', 'neutral'],
} as const

export function PaymentBadge({ status }: { status: keyof typeof STATUSES }) {
  const [label, tone] = STATUSES[status]
  return <Badge tone={tone}>{label}</Badge>
}
