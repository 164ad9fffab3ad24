import { CircleAlert, CircleCheck, Hourglass } from 'lucide-react'
import { useSearchParams } from 'react-router'
import { isRefusal } from '#app/api.ts'
import { Page } from '#app/page.tsx'
import { useCall, useReloadEvery } from '#app/queries.ts'
import { formatMoney } from '#rules/money.ts'
import { EntryPicture } from '#ui/artwork/picture.tsx'
import { Button, LinkButton } from '#ui/button.tsx'
import { Card, Row, Rows, Stat } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded, Notice } from '#ui/states.tsx'
import { Countdown } from '#ui/time.tsx'
import { EntryBadge } from '../entries/entry-badge.tsx'
import { ShortLineup } from '../entries/short-lineup.tsx'
import { TakeSeatAgain } from '../entries/take-seat.tsx'
import { EntryConditions } from '../tournaments/entry-conditions.tsx'
import { TournamentBadges } from '../tournaments/facts.tsx'
import { RefundTerms } from '../tournaments/refund-terms.tsx'
import { type Attempt, useOpenAttempt } from './open-attempt.ts'
import { Outcome, wasReleased } from './outcome.tsx'
import { Pay } from './pay.tsx'
import type { Order } from './razorpay.ts'
import { useRedirectResult } from './redirect-result.ts'
import { type PaymentReport, usePaymentReport } from './use-payment-report.ts'

const WHILE_CHECKING = t(
  'Do not pay again. The answer shows here by itself. You get your slot or your money back, even if this page closes.',
)

const AFTER_FAILURE = t(
  'Payment failed. You can try again while your slot is held. If money left your account, you get the slot or a refund.',
)

const WHILE_IN_DOUBT = t('If you paid, do not pay again. Your slot shows here by itself, usually within a minute.')

const OF_ANOTHER_ACCOUNT = t(
  'If you paid, do not pay again. Go back to the app where you started, or log in with the account that you used there.',
)

export function CheckoutPage() {
  const id = useSearchParams()[0].get('entry')
  const order = useCall('GET /entries/:id/order', id ? { params: { id } } : undefined, (order) => [order.holdExpiresAt])
  // A payment app can open the return page in a browser where someone else is logged in.
  if (isRefusal('not_yourself', order.error)) {
    return (
      <Page title={t('Payment')} narrow>
        <Empty icon={CircleAlert} title={t('This slot belongs to another account')} text={OF_ANOTHER_ACCOUNT} />
      </Page>
    )
  }
  return (
    <Page title={t('Payment')} narrow>
      {id ? (
        <Loaded query={order}>{(order) => <Checkout key={order.entryId} order={order} />}</Loaded>
      ) : (
        <Empty
          icon={CircleCheck}
          title={t('Nothing to pay')}
          text={t('Register for a paid tournament, and its checkout opens here.')}
        >
          <LinkButton to="/HomePage">{t('Find a tournament')}</LinkButton>
        </Empty>
      )}
    </Page>
  )
}

function Checkout({ order }: { order: Order }) {
  const { entry, status, holdExpiresAt } = order
  const { tournament } = entry
  const report = usePaymentReport(order)
  const attempt = useOpenAttempt(order.entryId)
  const { failed } = useRedirectResult()
  const awaitsPayment = status === 'held' && !report.proof
  const isInDoubt = awaitsPayment && attempt.isOpen
  // A payment may be heard of first by the server, while the event stream is down after a switch to a UPI app.
  useReloadEvery(status !== 'confirmed' && !order.paymentId && 5, 'GET /entries/:id/order')
  return (
    <>
      {failed && awaitsPayment && !isInDoubt && (
        <Notice tone="live" icon={CircleAlert}>
          {AFTER_FAILURE}
        </Notice>
      )}
      <Card className="stack gap-3">
        <TournamentBadges tournament={tournament} />
        <h2 className="heading text-3xl">{tournament.name}</h2>
        <Rows className="border-line border-y">
          <Row
            picture={<EntryPicture entry={entry} mode={tournament.mode} className="size-10" />}
            title={entry.name}
            detail={entry.players.map((player) => player.inGameName).join(', ')}
          >
            {!wasReleased(order) && <EntryBadge entry={entry} isCancelled={tournament.status === 'cancelled'} />}
          </Row>
        </Rows>
        <dl className="grid grid-cols-2 gap-3 [&_dd]:text-4xl">
          <Stat label={t('Entry fee')}>{formatMoney(order.amount)}</Stat>
          {status === 'held' && holdExpiresAt && (
            <Stat label={t('Slot held for')}>
              <Countdown to={holdExpiresAt} />
            </Stat>
          )}
        </dl>
      </Card>
      <ShortLineup entry={entry} />
      {isInDoubt ? (
        <Empty icon={Hourglass} title={t('Did you pay?')} text={WHILE_IN_DOUBT}>
          <Button onClick={attempt.close}>{t('I did not pay')}</Button>
        </Empty>
      ) : (
        <NextStep order={order} report={report} attempt={attempt} />
      )}
    </>
  )
}

function NextStep({ order, report, attempt }: { order: Order; report: PaymentReport; attempt: Attempt }) {
  const { entry, status, orderId } = order
  // Also once the hold has run out, since the payment may still get the slot.
  if (report.isChecking) {
    return (
      <div role="status">
        <Empty icon={Hourglass} title={t('We are checking your payment')} text={WHILE_CHECKING} />
      </div>
    )
  }
  if (status !== 'held') return <Outcome order={order} />
  return (
    <div className="stack gap-3">
      <EntryConditions
        tournament={entry.tournament}
        fee={order.amount}
        needsApproval={entry.needsApproval}
        checkIn={entry.checkIn}
      />
      <RefundTerms terms={entry.tournament} fee={order.amount} />
      {orderId ? (
        <Pay order={order} orderId={orderId} report={report} attempt={attempt} />
      ) : (
        <TakeSeatAgain entry={entry}>{t('Continue')}</TakeSeatAgain>
      )}
    </div>
  )
}
