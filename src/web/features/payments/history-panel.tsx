import { ReceiptIndianRupee, Trophy } from 'lucide-react'
import { usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { formatMoney } from '#rules/money.ts'
import { checkoutPath, PRIZES_PATH, receiptPath, tournamentPath } from '#rules/paths.ts'
import { CoverLink, LinkButton } from '#ui/button.tsx'
import { Row } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { PaymentBadge } from './payment-badge.tsx'

export function HistoryPanel() {
  return (
    <>
      <LinkButton icon={Trophy} to={PRIZES_PATH}>
        {t('My prizes')}
      </LinkButton>
      <PagedRows
        query={usePages('GET /payments', { query: { limit: 20 } })}
        rowsOf={(page) => page.payments}
        empty={
          <Empty
            icon={ReceiptIndianRupee}
            title={t('No payments yet')}
            text={t('Entry fees and refunds show up here.')}
          />
        }
      >
        {(payment) => <PaymentRow key={payment.paymentId ?? payment.entryId} {...payment} />}
      </PagedRows>
    </>
  )
}

function PaymentRow({
  entryId,
  paymentId,
  tournament,
  amount,
  status,
  refund,
  chargedBack,
  at,
}: Wire<'GET /payments'>['payments'][number]) {
  const unpaid = status === 'pending' ? checkoutPath(entryId) : tournamentPath(tournament._id)
  return (
    <Row
      title={<CoverLink to={paymentId ? receiptPath(paymentId) : unpaid}>{tournament.name}</CoverLink>}
      detail={
        <>
          <Time at={at} />
          {refund && refund.amount < amount && ` · ${t('{amount} back', { amount: formatMoney(refund.amount) })}`}
          {chargedBack > 0 && (
            <span className="block">{t('Your bank gave back {amount}', { amount: formatMoney(chargedBack) })}</span>
          )}
        </>
      }
    >
      <span className="heading whitespace-nowrap text-xl">{formatMoney(amount)}</span>
      <PaymentBadge status={status} />
    </Row>
  )
}
