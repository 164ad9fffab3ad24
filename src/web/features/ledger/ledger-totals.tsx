import { Hourglass } from 'lucide-react'
import type { Wire } from '#contract/calls.ts'
import { payableNow } from '#rules/chargebacks.ts'
import { formatMoney } from '#rules/money.ts'
import { Stat } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'

export function LedgerTotals({ books }: { books: Wire<'GET /tournaments/:id/books'> }) {
  const { collected, refunded, refunding, gatewayFees, chargedBack, settled, owed, held } = books
  const sums = {
    [t('Collected')]: collected,
    [t('Refunded')]: refunded,
    [t('Being refunded')]: refunding,
    [t('Gateway fees')]: gatewayFees,
    ...(chargedBack > 0 && { [t('Charged back')]: chargedBack }),
    [t('Settled')]: settled,
  }
  return (
    <>
      <dl className={`grid grid-cols-2 gap-3 sm:grid-cols-3 ${chargedBack > 0 ? 'lg:grid-cols-4' : 'lg:grid-cols-6'}`}>
        {Object.entries(sums).map(([label, paise]) => (
          <Stat key={label} label={label}>
            {formatMoney(paise)}
          </Stat>
        ))}
        <Stat
          label={owed < 0 ? t('Owed by organizer') : t('Owed to organizer')}
          tone={owed < 0 ? 'text-live' : 'text-success'}
        >
          {formatMoney(Math.abs(owed))}
        </Stat>
      </dl>
      {held > 0 && (
        <Notice icon={Hourglass}>
          {held > owed
            ? t(
                'Chargebacks that are not decided may take {held}. The organizer would have to pay back what the fees do not cover.',
                { held: formatMoney(held) },
              )
            : t('{held} is held until its chargebacks are decided, which leaves {payable} to settle.', {
                held: formatMoney(held),
                payable: formatMoney(payableNow(books)),
              })}
          {refunding > 0 &&
            ` ${t('Where a refund is still unsent, a lost chargeback takes its place, and is not paid on top.')}`}
        </Notice>
      )}
    </>
  )
}
