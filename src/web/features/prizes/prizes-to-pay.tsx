import { CircleAlert, Info, Trophy } from 'lucide-react'
import { change, usePages } from '#app/queries.ts'
import { transferInput } from '#contract/prizes.ts'
import { formatMoney, parseRupees } from '#rules/money.ts'
import { Section, Stat } from '#ui/card.tsx'
import { CopyButton } from '#ui/copy-button.tsx'
import { SelectField, TextField } from '#ui/form/fields.tsx'
import { useValue, type Values } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { asRupees, rupeeFaults } from '#ui/form/rupees.ts'
import { Empty, Notice, PagedRows } from '#ui/states.tsx'
import { isOnHold, type Payout, PayoutCard, PayoutCards } from './payout-card.tsx'

export function PrizesToPay({ id }: { id: string }) {
  const query = usePages('GET /tournaments/:id/payouts', { params: { id }, query: { limit: 24 } })
  const totals = query.data?.[0].totals
  return (
    <Section title="Prizes to pay">
      {totals && totals.unsent + totals.sent > 0 && (
        <dl className="flex flex-wrap gap-x-8 gap-y-3">
          <Stat label="Still to send">{formatMoney(totals.unsent)}</Stat>
          <Stat label="Sent so far">{formatMoney(totals.sent)}</Stat>
          {totals.overpaid > 0 && (
            <Stat label="Overpaid" tone="text-live">
              {formatMoney(totals.overpaid)}
            </Stat>
          )}
        </dl>
      )}
      <PagedRows
        query={query}
        rowsOf={(page) => page.payouts}
        as={PayoutCards}
        empty={<Empty icon={Trophy} title="There is no prize to pay" />}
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

function whyNotPayable(payout: Payout): string | undefined {
  if (isOnHold(payout)) return 'Finish the tournament again first'
  if (payout.payeeId && !payout.upiId) return 'Waiting for the winner to give a UPI id'
}

function RecordTransfer(payout: Payout) {
  const { _id: id, upiId, earlierUpiIds, paidTo, gross, withheld, reference, status, overpaid } = payout
  const isCorrection = status === 'sent' || overpaid === gross
  const label = isCorrection ? 'Correct the record' : 'Record the transfer'
  const hasChangedId = earlierUpiIds.length > 0
  function findFaults(values: Values): Values {
    const faults = rupeeFaults(values)
    return hasChangedId && !values.paidTo ? { ...faults, paidTo: 'Choose the UPI id that you paid' } : faults
  }
  return (
    <FormButton
      button={{
        label,
        title: label,
        whyNot: whyNotPayable(payout),
      }}
      schema={transferInput}
      defaults={{
        reference: (isCorrection && reference) || '',
        withheld: asRupees(withheld),
        paidTo: (isCorrection && paidTo) || '',
        replaces: reference ?? '',
      }}
      check={findFaults}
      // The id on screen is sent too, since the winner may have changed it since the card last loaded.
      prepare={({ reference, withheld = '', paidTo }) => ({
        reference,
        withheld: parseRupees(withheld),
        paidTo: paidTo || upiId || undefined,
      })}
      submit="Save the transfer"
      // As it was when the form opened, since the card reloads while the admin is away in their bank's app.
      onSubmit={(body, { replaces }) =>
        change('PUT /payouts/:id/transfer', { params: { id }, body: { ...body, replaces: replaces || null } })
      }
    >
      <TextField name="withheld" label="Tax withheld (₹)" inputMode="decimal" placeholder="None" />
      {isCorrection && <Notice icon={Info}>This is recorded as sent, as {reference}. Do not send it again.</Notice>}
      {!isCorrection && hasChangedId && (
        <Notice tone="live" icon={CircleAlert}>
          The winner has changed their UPI id. If you have just paid an earlier one, choose it below. Do not pay twice.
        </Notice>
      )}
      {!isCorrection && !isOnHold(payout) && <WhatToSend gross={gross - overpaid} upiId={upiId} />}
      {hasChangedId && upiId && (
        <SelectField
          name="paidTo"
          label="UPI id that you paid"
          options={[{ value: '', label: 'Choose' }, upiId, ...earlierUpiIds]}
        />
      )}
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
