import { ReceiptIndianRupee } from 'lucide-react'
import { usePages } from '#app/queries.ts'
import { formatMoney } from '#rules/money.ts'
import { tournamentPath } from '#rules/paths.ts'
import { Badge } from '#ui/badge.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Row } from '#ui/card.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'

const STATUSES = {
  pending: ['To pay', 'accent'],
  unpaid: ['Not paid', 'neutral'],
  paid: ['Paid', 'success'],
  refunding: ['Refunding', 'link'],
  refunded: ['Refunded', 'link'],
} as const

export function HistoryPanel() {
  return (
    <PagedRows
      query={usePages('GET /payments', { query: { limit: 20 } })}
      rowsOf={(page) => page.payments}
      empty={<Empty icon={ReceiptIndianRupee} title="No payments yet" text="Entry fees and refunds show up here." />}
    >
      {({ entryId, paymentId, tournament, amount, status, at }) => (
        <Row
          key={paymentId ?? entryId}
          title={
            <CoverLink to={status === 'pending' ? `/payment?entry=${entryId}` : tournamentPath(tournament._id)}>
              {tournament.name}
            </CoverLink>
          }
          detail={<Time at={at} />}
        >
          <span className="heading whitespace-nowrap text-xl">{formatMoney(amount)}</span>
          <Badge tone={STATUSES[status][1]}>{STATUSES[status][0]}</Badge>
        </Row>
      )}
    </PagedRows>
  )
}
