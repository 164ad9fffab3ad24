import { CircleAlert, RotateCw, SearchX } from 'lucide-react'
import { change, usePages, useReloadEvery } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { formatMoney } from '#rules/money.ts'
import { BALANCE_RETRY_MINUTES } from '#rules/refunds.ts'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { Row, RowCard, Section } from '#ui/card.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { rich, t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Empty, Notice, PagedRows } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import { Time } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import { CHARGED_BACK, type Refund } from './refund-transfer.tsx'

type Totals = Wire<'GET /operator/failures'>['refundTotals']
type OnRecord = { onRecord: (refund: Refund) => void }

/** Few enough that the other failures stay within reach below them. */
const PAGE = 10

export function FailingRefunds({ failing, retriable, shortBalance, onRecord }: Totals & OnRecord) {
  const [search, setSearch] = useParam('search')
  const query = usePages('GET /operator/refunds', { query: { search: search || undefined, limit: PAGE } })
  useReloadEvery(10, 'GET /operator/refunds')
  const retryAll = () => change('POST /operator/refunds/retry', {}).then(toast.answer)
  return (
    <Section
      title={t('Refunds')}
      action={
        retriable > 1 && <Button onClick={retryAll}>{t('Retry all {count, number}', { count: retriable })}</Button>
      }
    >
      {shortBalance && (
        <Notice tone="live" icon={CircleAlert}>
          <p className="font-semibold">
            {t('Add {amount} to your Razorpay balance, for {refunds, plural, one {# refund} other {# refunds}}.', {
              amount: formatMoney(shortBalance.amount),
              refunds: shortBalance.refunds,
            })}
          </p>
          <p className="text-muted">
            {t("You can add it in Razorpay's dashboard, under Balances. We try again every {minutes} minutes.", {
              minutes: BALANCE_RETRY_MINUTES,
            })}
          </p>
        </Notice>
      )}
      {(failing > PAGE || search) && (
        <SearchBox label={t('Entry, tournament or payment ID')} value={search} onSearch={setSearch} />
      )}
      <PagedRows
        query={query}
        rowsOf={(page) => page.refunds}
        as={RowCard}
        empty={<Empty icon={SearchX} title={t('No refund found')} />}
      >
        {(refund) => <RefundRow key={refund.paymentId} refund={refund} onRecord={onRecord} />}
      </PagedRows>
    </Section>
  )
}

function RefundRow({ refund, onRecord }: { refund: Refund } & OnRecord) {
  const { paymentId, amount, entryName, tournamentName, reason, createdAt, waitsFor, chargedBack } = refund
  const isStopped = waitsFor === 'operator'
  return (
    <Row
      title={
        <>
          <span className="mr-1">
            {t('{amount} to {entry}, {tournament}', {
              amount: formatMoney(amount),
              entry: entryName,
              tournament: tournamentName,
            })}
          </span>{' '}
          <Status {...refund} />
        </>
      }
      detail={
        <>
          {rich('{reason} · {paymentId} · owed since {time}', { reason, paymentId, time: <Time at={createdAt} /> })}
          {isStopped && chargedBack && <strong className="block text-live">{CHARGED_BACK}</strong>}
        </>
      }
      wide
    >
      {isStopped ? <StoppedActions refund={refund} onRecord={onRecord} /> : <FailingActions {...refund} />}
    </Row>
  )
}

function Status({ waitsFor, gaveUp }: Refund) {
  if (waitsFor === 'operator') return <Badge tone="live">{t('Stopped')}</Badge>
  return gaveUp ? <Badge tone="live">{t('Failed')}</Badge> : <Badge tone="accent">{t('Still trying')}</Badge>
}

function FailingActions(refund: Refund) {
  const { paymentId, chargedBack } = refund
  const retry = () => change('POST /operator/refunds/:paymentId/retry', { params: { paymentId } }).then(toast.answer)
  return (
    <>
      {!chargedBack && <Stop {...refund} />}
      <Button icon={RotateCw} onClick={retry}>
        {t('Retry')}
      </Button>
    </>
  )
}

function StoppedActions({ refund, onRecord }: { refund: Refund } & OnRecord) {
  const params = { paymentId: refund.paymentId }
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => onRecord(refund)}>
        {t('Record the transfer')}
      </Button>
      <ConfirmButton
        label={t('Retry')}
        icon={RotateCw}
        title={t('Send it through the gateway?')}
        consequence={t('Do this only if nobody has paid it another way, or the player gets it twice.')}
        confirm={t('Send it')}
        onConfirm={() => change('DELETE /operator/refunds/:paymentId/stop', { params }).then(toast.answer)}
      />
    </>
  )
}

function Stop({ paymentId, amount, entryName }: Refund) {
  return (
    <ConfirmButton
      label={t('Pay another way')}
      title={t('Pay {amount} to {entry} yourself?', { amount: formatMoney(amount), entry: entryName })}
      consequence={t(
        "First stop the refund, so that the gateway cannot send it too. Then pay by UPI or bank, and record the transfer here. Razorpay's dashboard shows who paid, under the payment ID.",
      )}
      confirm={t('Stop the refund')}
      onConfirm={() =>
        change('POST /operator/refunds/:paymentId/stop', { params: { paymentId }, body: { amount } }).then(toast.answer)
      }
    />
  )
}
