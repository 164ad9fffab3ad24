import { Pencil } from 'lucide-react'
import { useCall, useReloadEvery } from '#app/queries.ts'
import { LinkButton } from '#ui/button.tsx'
import { Card, Section } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { Chargebacks } from '../ledger/chargebacks.tsx'
import { ExportLedger } from '../ledger/export-ledger.tsx'
import { LedgerTotals } from '../ledger/ledger-totals.tsx'
import { CancelTournament } from '../lifecycle/cancel.tsx'
import { PrizesToPay } from '../prizes/prizes-to-pay.tsx'
import { ExportButton } from '../reports/export-button.tsx'
import { CancelledNotice } from '../tournaments/cancelled.tsx'
import { MoneyStats } from '../tournaments/facts.tsx'
import { RefundTerms } from '../tournaments/refund-terms.tsx'
import { isOver, type Tournament } from '../tournaments/tournament.ts'

export function MoneyTab({ tournament }: { tournament: Tournament }) {
  const { _id: id, status } = tournament
  const hasFinished = status === 'completed' || (status !== 'cancelled' && tournament.reopenings.length > 0)
  // Another admin may be paying the same prizes, and not every turn of a chargeback is news.
  useReloadEvery(10, 'GET /tournaments/:id/books', 'GET /tournaments/:id/payouts', 'GET /tournaments/:id/chargebacks')
  const chargebacks = useCall('GET /tournaments/:id/chargebacks', { params: { id } })
  return (
    <>
      {status === 'cancelled' && <CancelledNotice tournament={tournament} />}
      {hasFinished && (
        <PrizesToPay id={id} exportButton={<ExportButton tournament={tournament} lists={['prizes']} />} />
      )}
      <Section title={t('Entry fees')} action={<ExportLedger tournament={tournament} />}>
        <Card className="stack gap-3">
          <Loaded query={useCall('GET /tournaments/:id/books', { params: { id } })}>
            {(books) => <LedgerTotals books={books} />}
          </Loaded>
          <p className="text-muted text-sm">
            {t(
              'The operator sends what you are owed to your bank once the tournament is over. You pay the prizes yourself.',
            )}
          </p>
        </Card>
      </Section>
      <Chargebacks chargebacks={chargebacks.data ?? []} reader="staff" />
      {!isOver(tournament) && (
        <Section title={t('Terms')}>
          <Card className="stack gap-4">
            <MoneyStats tournament={tournament} />
            <RefundTerms terms={tournament} fee={tournament.entryFee} />
            {status !== 'draft' && (
              <div className="flex flex-wrap gap-2 max-sm:*:grow">
                <LinkButton icon={Pencil} to="edit?step=entry">
                  {t('Change fee or prizes')}
                </LinkButton>
                <CancelTournament tournament={tournament} />
              </div>
            )}
          </Card>
        </Section>
      )}
    </>
  )
}
