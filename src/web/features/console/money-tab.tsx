import { Trophy } from 'lucide-react'
import { change, useCall, usePages, useReloadEvery } from '#app/queries.ts'
import { transferInput } from '#contract/prizes.ts'
import { formatMoney, parseRupees } from '#rules/money.ts'
import { Card, Section } from '#ui/card.tsx'
import { CopyButton } from '#ui/copy-button.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { useValue } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { asRupees, rupeeFaults } from '#ui/form/rupees.ts'
import { Empty, Loaded, PagedRows } from '#ui/states.tsx'
import { ChangeTerms } from '../editor/terms.tsx'
import { RefundTerms } from '../payments/refund-terms.tsx'
import { type Payout, PayoutCard, PayoutCards } from '../prizes/payout-card.tsx'
import { Cancelled } from '../tournaments/cancelled.tsx'
import { MoneyStats } from '../tournaments/facts.tsx'
import { isOver, type Tournament } from '../tournaments/tournament.tsx'
import { BookSums, CancelTournament, ExportLedger } from './books.tsx'

export function MoneyTab({ tournament }: { tournament: Tournament }) {
  const { _id: id, status } = tournament
  useReloadEvery(10, 'GET /tournaments/:id/books')
  return (
    <>
      {status === 'cancelled' && <Cancelled tournament={tournament} />}
      {status === 'completed' && <Payouts id={id} />}
      <Section title="Entry fees" action={<ExportLedger tournament={tournament} />}>
        <Card className="stack gap-3">
          <Loaded query={useCall('GET /tournaments/:id/books', { params: { id } })}>
            {(books) => <BookSums books={books} />}
          </Loaded>
          <p className="text-muted text-sm">
            The operator sends what you are owed to your bank once the tournament is over. You pay the prizes yourself.
          </p>
        </Card>
      </Section>
      {!isOver(tournament) && (
        <Section title="Terms">
          <Card className="stack gap-4">
            <MoneyStats tournament={tournament} />
            <RefundTerms terms={tournament} fee={tournament.entryFee} />
            {status !== 'draft' && (
              <div className="flex flex-wrap gap-2 max-sm:*:grow">
                <ChangeTerms tournament={tournament} />
                <CancelTournament tournament={tournament} />
              </div>
            )}
          </Card>
        </Section>
      )}
    </>
  )
}

function Payouts({ id }: { id: string }) {
  return (
    <Section title="Prizes to pay">
      <PagedRows
        query={usePages('GET /tournaments/:id/payouts', { params: { id } })}
        rowsOf={(page) => page.payouts}
        as={PayoutCards}
        empty={<Empty icon={Trophy} title="This tournament had no prizes" />}
      >
        {(payout) => (
          <PayoutCard key={payout._id} payout={payout}>
            <RecordTransfer {...payout} />
          </PayoutCard>
        )}
      </PagedRows>
    </Section>
  )
}

function RecordTransfer({ _id: id, payeeId, upiId, gross, withheld, reference, status }: Payout) {
  const label = status === 'sent' ? 'Correct the record' : 'Record the transfer'
  return (
    <FormButton
      button={{
        label,
        title: label,
        whyNot: payeeId && !upiId ? 'Waiting for the winner to give a UPI id' : undefined,
      }}
      schema={transferInput}
      defaults={{ reference: (status === 'sent' && reference) || '', withheld: asRupees(withheld) }}
      check={rupeeFaults}
      prepare={({ reference, withheld = '' }) => ({ reference, withheld: parseRupees(withheld) })}
      submit="Save the transfer"
      onSubmit={(body) => change('PUT /payouts/:id/transfer', { params: { id }, body })}
    >
      <TextField name="withheld" label="Tax withheld (₹)" inputMode="decimal" placeholder="None" />
      <WhatToSend gross={gross} upiId={upiId} />
      <TextField
        name="reference"
        label="Transfer reference"
        hint="The UPI or bank reference (UTR) that your app shows."
      />
    </FormButton>
  )
}

function WhatToSend({ gross, upiId }: Pick<Payout, 'gross' | 'upiId'>) {
  const net = Math.max(0, gross - (parseRupees(useValue('withheld')) ?? 0))
  return (
    <p className="flex min-h-14 items-center justify-between gap-2 rounded-md bg-raised px-3">
      <span>
        Send <strong className="font-semibold">{formatMoney(net)}</strong> to {upiId ?? 'the winner'}
      </span>
      {upiId && <CopyButton what="UPI id" text={upiId} />}
    </p>
  )
}
