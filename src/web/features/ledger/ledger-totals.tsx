import type { Wire } from '#contract/calls.ts'
import { formatMoney } from '#rules/money.ts'
import { Stat } from '#ui/card.tsx'

export function LedgerTotals({ books }: { books: Wire<'GET /tournaments/:id/books'> }) {
  const { collected, refunded, refunding, gatewayFees, settled, owed } = books
  const sums = {
    Collected: collected,
    Refunded: refunded,
    'Being refunded': refunding,
    'Gateway fees': gatewayFees,
    Settled: settled,
  }
  return (
    <dl className="grid grid-cols-2 gap-3 sm:grid-cols-3 lg:grid-cols-6">
      {Object.entries(sums).map(([label, paise]) => (
        <Stat key={label} label={label}>
          {formatMoney(paise)}
        </Stat>
      ))}
      <Stat label={owed < 0 ? 'Owed by organizer' : 'Owed to organizer'} tone={owed < 0 ? 'text-live' : 'text-success'}>
        {formatMoney(Math.abs(owed))}
      </Stat>
    </dl>
  )
}
