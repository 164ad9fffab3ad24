import { Printer } from 'lucide-react'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { Page } from '#app/page.tsx'
import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { formatMoney } from '#rules/money.ts'
import { tournamentPath } from '#rules/paths.ts'
import { REFUND_REASONS } from '#rules/terms.ts'
import { Button, LinkButton } from '#ui/button.tsx'
import { Card, Facts, Stat } from '#ui/card.tsx'
import { Checklist } from '#ui/checklist.tsx'
import { t } from '#ui/language.tsx'
import { ContactLink } from '#ui/site-links.tsx'
import { Loaded } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import { Time } from '#ui/time.tsx'
import { PaymentBadge } from './payment-badge.tsx'

type Receipt = Wire<'GET /payments/:paymentId'>

const OUTLOOK = {
  queued: t('We are asking the gateway for it. There is nothing for you to do.'),
  pending: t('It goes back to where it was paid from, usually in 5 to 7 working days.'),
  processed: t('Your bank can take 5 to 7 working days to show it.'),
  failed: t('The gateway could not send it. The operator of this site has been told, and you are still owed it.'),
}

const WAITS_FOR_BANK = t('You asked your bank for this money too. The refund waits until your bank has decided.')

const DELAYS = {
  balance: t(
    "It is late, because this site's payment account needs more money first. The operator has been told, and we keep trying. You are still owed it.",
  ),
  operator: t('The operator of this site will send it to you directly. You are still owed it.'),
}
const PAID_BY_OPERATOR = t(
  'The operator of this site sent it to you directly. Look for the reference below in your bank or UPI app.',
)

const WHY_KEPT = {
  withdrawn: t('The entry withdrew, and by the terms none was due'),
  no_show: t('The entry did not check in, and by the terms none was due'),
  rejected: t('The organizer took the entry out, and by the terms none was due'),
  replaced: t('The organizer replaced the entry, and by the terms none was due'),
}

export function ReceiptPage() {
  const [paymentId] = useParam('payment')
  const query = useCall('GET /payments/:paymentId', paymentId && { params: { paymentId } })
  if (!paymentId || isNotFound(query.error)) return <NotFound thing="payment" />
  return (
    <Page title={t('Receipt')} narrow>
      <Loaded query={query}>
        {(receipt) => (
          <>
            <Payment {...receipt} />
            {receipt.refund && <Refund {...receipt.refund} chargebackOpen={receipt.chargebackOpen} />}
            <div className="flex gap-3 *:grow print:hidden">
              <LinkButton to={tournamentPath(receipt.tournament._id)}>{t('The tournament')}</LinkButton>
              <Button icon={Printer} onClick={() => print()}>
                {t('Print or save')}
              </Button>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  )
}

function Payment({ amount, status, tournament, at, sandbox, ...receipt }: Receipt) {
  return (
    <Card className="stack gap-3">
      <div className="flex items-start justify-between gap-3">
        <dl className="[&_dd]:text-4xl">
          <Stat label={t('Entry fee paid on Assemble')}>{formatMoney(amount)}</Stat>
        </dl>
        <PaymentBadge status={status} />
      </div>
      <Facts
        facts={{
          [t('Tournament')]: tournament.name,
          [t('Organizer')]: receipt.organizationName,
          [t('Entry')]: receipt.entryName,
          [t('Approval')]:
            status === 'paid' && receipt.entry.pending && t('The organizer has yet to approve the entry'),
          [t('Convenience fee included')]: receipt.convenienceFee > 0 && formatMoney(receipt.convenienceFee),
          [t('Paid on')]: <Time at={at} />,
          [t('Payment ID')]: receipt.paymentId,
          [t('Order ID')]: receipt.orderId,
          [t('Gateway')]: sandbox ? t('Sandbox: no real money moved') : 'Razorpay',
          [t('Chargeback')]: receipt.chargebackOpen && t('Your bank has yet to decide'),
          [t('Given back by your bank')]: receipt.chargedBack > 0 && formatMoney(receipt.chargedBack),
          [t('Refund')]: status === 'forfeited' && WHY_KEPT[receipt.entry.exit ?? 'withdrawn'],
        }}
      />
    </Card>
  )
}

function Refund({
  amount,
  cause,
  status,
  createdAt,
  processedAt,
  gatewayRefundId,
  bankReference,
  covered,
  waitsFor,
  paidByOperator,
  paidDirectly,
  directReferences,
  chargebackOpen,
}: NonNullable<Receipt['refund']> & Pick<Receipt, 'chargebackOpen'>) {
  if (covered === amount) return <CoveredRefund amount={amount} cause={cause} />
  const waits = chargebackOpen && status === 'queued'
  const usual = paidByOperator ? PAID_BY_OPERATOR : OUTLOOK[status]
  const outlook = waitsFor ? DELAYS[waitsFor] : usual
  const accepted = { text: t('Accepted by the gateway'), met: status === 'pending' || status === 'processed' }
  const earlierTransfers = directReferences.filter((reference) => reference !== bankReference)
  const isByHand = paidByOperator || waitsFor === 'operator'
  return (
    <Card className="stack gap-3">
      <h2 className="heading text-2xl">{t('Refund of {amount}', { amount: formatMoney(amount) })}</h2>
      <p className="text-muted text-sm">
        {t('{sentence}.', { sentence: REFUND_REASONS[cause] })} {waits ? WAITS_FOR_BANK : outlook}
        {status !== 'processed' && <ContactLink />}
      </p>
      <Checklist
        items={[
          { text: t('Refund started'), met: true },
          isByHand ? { text: t('Taken over by the operator'), met: true } : accepted,
          { text: t('Sent to your bank'), met: status === 'processed' },
        ]}
      />
      <Facts
        facts={{
          [t('Started on')]: <Time at={createdAt} />,
          [t('After the chargeback')]: covered > 0 && formatMoney(amount - covered),
          [t('Sent to you directly')]: paidDirectly > 0 && paidDirectly < amount && formatMoney(paidDirectly),
          [t('Earlier transfer')]: earlierTransfers.length > 0 && earlierTransfers.join(', '),
          [t('Sent on')]: processedAt && <Time at={processedAt} />,
          [t('Refund ID')]: gatewayRefundId,
          [t('Bank reference')]: bankReference,
        }}
      />
    </Card>
  )
}

function CoveredRefund({ amount, cause }: Pick<NonNullable<Receipt['refund']>, 'amount' | 'cause'>) {
  return (
    <Card className="stack gap-3">
      <h2 className="heading text-2xl">{t('Refund of {amount}', { amount: formatMoney(amount) })}</h2>
      <p className="text-muted text-sm">
        {t('{cause}. Your bank has already given you this money back, so it is not sent again.', {
          cause: REFUND_REASONS[cause],
        })}
      </p>
    </Card>
  )
}
