import { CircleCheck, RotateCw } from 'lucide-react'
import { useState } from 'react'
import { change, useCall, useReloadEvery } from '#app/queries.ts'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { Row, RowCard, Section } from '#ui/card.tsx'
import { rich, t } from '#ui/language.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import { Chargebacks } from '../ledger/chargebacks.tsx'
import { PayoutCard, PayoutCards } from '../prizes/payout-card.tsx'
import { FailingRefunds } from './failing-refunds.tsx'
import { type Refund, RefundTransfer } from './refund-transfer.tsx'

export function Failures() {
  useReloadEvery(10, 'GET /operator/failures')
  // Not in its row, which goes when someone else deals with the refund. A form that went with it would look like success.
  const [toRecord, setToRecord] = useState<Refund>()
  return (
    <Loaded query={useCall('GET /operator/failures', {})}>
      {({ refunds, refundTotals, jobs, mismatches, disputes, chargebacks }) => (
        <>
          {refunds.length + jobs.length + mismatches.length + disputes.length + chargebacks.length === 0 && (
            <Empty
              icon={CircleCheck}
              success
              title={t('Nothing is failing')}
              text={t('Refunds, mail, SMS and pushes that fail show up here, as do chargebacks and disputed prizes.')}
            />
          )}
          <Chargebacks chargebacks={chargebacks} reader="operator" />
          {refunds.length > 0 && <FailingRefunds {...refundTotals} onRecord={setToRecord} />}
          {toRecord && (
            <RefundTransfer
              refund={refunds.find(({ paymentId }) => paymentId === toRecord.paymentId) ?? toRecord}
              onClose={() => setToRecord(undefined)}
            />
          )}
          {jobs.length > 0 && (
            <Section title={t('Jobs')}>
              <RowCard>
                {jobs.map(({ _id: id, name, tries, ...failure }) => (
                  <FailureRow
                    key={id}
                    {...failure}
                    title={t('{name}, after {tries, plural, one {# try} other {# tries}}', { name, tries })}
                    retry={() => change('POST /operator/jobs/:id/retry', { params: { id } })}
                  />
                ))}
              </RowCard>
            </Section>
          )}
          {mismatches.length > 0 && (
            <Section title={t('Books that differ from the gateway')}>
              <RowCard>
                {mismatches.map(({ _id, entryName, tournamentName, text }) => (
                  <Row key={_id} title={`${entryName}, ${tournamentName}`} detail={text} />
                ))}
              </RowCard>
            </Section>
          )}
          {disputes.length > 0 && (
            <Section title={t('Disputed prizes')}>
              <PayoutCards>
                {disputes.map((payout) => (
                  <PayoutCard key={payout._id} payout={payout} />
                ))}
              </PayoutCards>
            </Section>
          )}
        </>
      )}
    </Loaded>
  )
}

interface FailureProps {
  title: string
  reason: string
  gaveUp: boolean
  createdAt: string
  retry: () => Promise<{ message: string }>
}

function FailureRow({ title, reason, gaveUp, createdAt, retry }: FailureProps) {
  return (
    <Row title={title} detail={rich('{reason} · since {time}', { reason, time: <Time at={createdAt} /> })} wide>
      <Badge tone={gaveUp ? 'live' : 'accent'}>{gaveUp ? t('Failed') : t('Still trying')}</Badge>
      <Button icon={RotateCw} onClick={() => retry().then(toast.answer)}>
        {t('Retry')}
      </Button>
    </Row>
  )
}
