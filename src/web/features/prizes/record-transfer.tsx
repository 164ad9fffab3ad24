import { CircleAlert, Info } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { change, reload } from '#app/queries.ts'
import { transferInput } from '#contract/prizes.ts'
import { formatMoney, parseRupees } from '#rules/money.ts'
import { Button } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { DraftForm } from '#ui/form/draft-form.tsx'
import { SelectField, TextField } from '#ui/form/fields.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { asRupees, rupeeFaults } from '#ui/form/rupees.ts'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { deviceStore, tabStore } from '#ui/storage.ts'
import { isOnHold, type Payout } from './payout-card.tsx'
import { WhatToSend } from './what-to-send.tsx'

/** The payout whose form is open. A phone often reloads the tab while its owner is in the UPI app. */
const openFormKey = (tournamentId: string) => `transfer form ${tournamentId}`
export const payoutWithOpenForm = (tournamentId: string) => tabStore.readText(openFormKey(tournamentId))

const isOnlyToCorrect = ({ status, gross, overpaid }: Payout) => status === 'sent' || overpaid === gross

function whyNotPayable(payout: Payout): string | undefined {
  if (isOnHold(payout)) return t('Finish the tournament again first')
  if (payout.payeeId && !payout.upiId) return t('Waiting for the winner to give a UPI id')
}

export function RecordTransfer({ payout }: { payout: Payout }) {
  const [wasOpen] = useState(() => payoutWithOpenForm(payout.tournament._id) === payout._id)
  const button = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (wasOpen) button.current?.scrollIntoView({ block: 'center' })
  }, [wasOpen])
  const [isOpen, setOpen] = useState(wasOpen)
  const label = isOnlyToCorrect(payout) ? t('Correct the record') : t('Record the transfer')
  function show(open: boolean): void {
    tabStore.writeText(openFormKey(payout.tournament._id), open ? payout._id : undefined)
    setOpen(open)
  }
  return (
    <>
      <Button ref={button} aria-haspopup="dialog" whyNot={whyNotPayable(payout)} onClick={() => show(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={label} onClose={() => show(false)}>
          <TransferForm payout={payout} onSaved={() => show(false)} />
        </Dialog>
      )}
    </>
  )
}

function TransferForm({ payout, onSaved }: { payout: Payout; onSaved: () => void }) {
  const { _id: id, upiId, earlierUpiIds, paidTo, reference } = payout
  // The card reloads while the admin is away in their bank's app, and another admin may record a transfer meanwhile.
  const [atOpening] = useState(payout)
  const [hasOpenedApp, setOpenedApp] = useState(false)
  const replaces = atOpening.reference
  const isCorrection = isOnlyToCorrect(payout)
  const isRecorded = isCorrection || reference !== replaces
  const isToPay = !isRecorded && !isOnHold(payout)
  const hasChangedId = earlierUpiIds.length > 0

  useEffect(() => void reload('GET /tournaments/:id/payouts'), [])

  function findFaults(values: Values): Values {
    const faults = rupeeFaults(values)
    return hasChangedId && !values.paidTo ? { ...faults, paidTo: t('Choose the UPI id that you paid') } : faults
  }
  return (
    <DraftForm
      schema={transferInput}
      draft={`${isOnlyToCorrect(atOpening) ? 'correction' : 'transfer'} ${id} ${replaces}`}
      store={deviceStore}
      defaults={{
        reference: (isCorrection && reference) || '',
        withheld: asRupees(isCorrection ? payout.withheld : payout.suggestedWithheld),
        paidTo: (isCorrection && paidTo) || '',
      }}
      check={findFaults}
      // The id on screen is sent too, since the winner may have changed it since the card last loaded.
      prepare={({ reference, withheld = '', paidTo }) => ({
        reference,
        withheld: parseRupees(withheld),
        paidTo: paidTo || upiId || undefined,
      })}
      submit={t('Save the transfer')}
      variant={isToPay && upiId && !hasOpenedApp ? 'secondary' : 'primary'}
      onValues={({ openedFor }) => setOpenedApp(Boolean(openedFor))}
      onSubmit={async (body) => {
        await change('PUT /payouts/:id/transfer', { params: { id }, body: { ...body, replaces } })
        onSaved()
      }}
    >
      <TaxField payout={payout} isToPay={isToPay} />
      {isRecorded && (
        <Notice icon={Info}>
          {t(
            'This is recorded as sent, as {reference}. Do not send it again. If it was paid twice, keep this record and ask the winner to send the second payment back.',
            { reference: reference ?? '' },
          )}
        </Notice>
      )}
      {isOnHold(payout) && (
        <Notice tone="live" icon={CircleAlert}>
          {t(
            'The tournament is reopened, so this prize may change. Do not pay it yet. If you have paid it, keep the reference until the tournament is finished again.',
          )}
        </Notice>
      )}
      {isToPay && hasChangedId && (
        <Notice tone="live" icon={CircleAlert}>
          {t(
            'The winner has changed their UPI id. If you have just paid an earlier one, choose it below. Do not pay twice.',
          )}
        </Notice>
      )}
      {hasChangedId && upiId && (
        <SelectField
          name="paidTo"
          label={t('UPI id that you paid')}
          options={[{ value: '', label: t('Choose') }, upiId, ...earlierUpiIds]}
        />
      )}
      {isToPay && <WhatToSend payout={payout} />}
      <TextField
        name="reference"
        label={t('Transfer reference')}
        hint={t('The UPI or bank reference (UTR) that your app shows.')}
      />
    </DraftForm>
  )
}

function describeSuggestion({ reference, taxPercent, gross }: Payout): string {
  if (reference) return t('The same share as in the earlier transfer is suggested.')
  return t('{taxPercent}% of {gross} is suggested. You pay it to the government.', {
    taxPercent,
    gross: formatMoney(gross),
  })
}

function TaxField({ payout, isToPay }: { payout: Payout; isToPay: boolean }) {
  const [{ withheld, openedFor }, setValues] = useValues()
  const { suggestedWithheld } = payout
  const isSuggested = isToPay && suggestedWithheld > 0 && !openedFor
  return (
    <div className="stack gap-1.5">
      <div className="flex items-start gap-2">
        <TextField
          className="min-w-0 flex-1"
          name="withheld"
          label={t('Tax withheld (₹)')}
          inputMode="decimal"
          placeholder={t('None##tax')}
        />
        {isSuggested && (
          <Button
            className="mt-6.5"
            onClick={() => setValues({ withheld: withheld ? '' : asRupees(suggestedWithheld) })}
          >
            {withheld ? t('No tax') : t('Withhold {amount}', { amount: formatMoney(suggestedWithheld) })}
          </Button>
        )}
      </div>
      {isSuggested && <p className="text-muted text-sm">{describeSuggestion(payout)}</p>}
    </div>
  )
}
