import { Trophy } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { usePages } from '#app/queries.ts'
import { formatMoney } from '#rules/money.ts'
import { Section, Stat } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { AskForPan } from './pans.tsx'
import { PayoutCard, PayoutCards } from './payout-card.tsx'
import { payoutWithOpenForm, RecordTransfer } from './record-transfer.tsx'

export function PrizesToPay({ id, exportButton }: { id: string; exportButton: ReactNode }) {
  const query = usePages('GET /tournaments/:id/payouts', { params: { id }, query: { limit: 24 } })
  const totals = query.data?.[0].totals
  const hasPrizes = totals && totals.unsent + totals.sent > 0

  // After a reload, the form that was open may be that of a prize on a later page.
  const { data: pages = [], hasNextPage, isFetching, isError, fetchNextPage } = query
  const openId = payoutWithOpenForm(id)
  const isLoaded = pages.some((page) => page.payouts.some(({ _id }) => _id === openId))
  const isFurtherOn = Boolean(openId) && !isLoaded && hasNextPage && !isFetching && !isError
  useEffect(() => {
    if (isFurtherOn && pages.length > 0) void fetchNextPage()
  }, [isFurtherOn, pages.length, fetchNextPage])

  return (
    <Section title={t('Prizes to pay')} action={hasPrizes && exportButton}>
      {hasPrizes && (
        <dl className="flex flex-wrap gap-x-8 gap-y-3">
          <Stat label={t('Still to send')}>{formatMoney(totals.unsent)}</Stat>
          <Stat label={t('Sent so far')}>{formatMoney(totals.sent)}</Stat>
          {totals.overpaid > 0 && (
            <Stat label={t('Overpaid')} tone="text-live">
              {formatMoney(totals.overpaid)}
            </Stat>
          )}
        </dl>
      )}
      <PagedRows
        query={query}
        rowsOf={(page) => page.payouts}
        as={PayoutCards}
        empty={<Empty icon={Trophy} title={t('There is no prize to pay')} />}
      >
        {(payout) => (
          <PayoutCard key={payout._id} payout={payout}>
            {payout.status !== 'confirmed' && <RecordTransfer payout={payout} />}
            <AskForPan payout={payout} />
          </PayoutCard>
        )}
      </PagedRows>
    </Section>
  )
}
