import { CircleAlert, Info } from 'lucide-react'
import { formatMoney, parseRupees } from '#rules/money.ts'

import { upiAmount } from '#rules/upi-link.ts'
import { Button } from '#ui/button.tsx'
import { CopyButton } from '#ui/copy-button.tsx'
import { CheckField } from '#ui/form/fields.tsx'
import { useValues } from '#ui/form/form.tsx'
import { rich, t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { PayByUpi } from './pay-by-upi.tsx'
import type { Payout } from './payout-card.tsx'

/** Undefined while the tax cannot be read, or leaves nothing. */
function netOf({ gross, overpaid }: Payout, typedTax = ''): number | undefined {
  const tax = typedTax.trim() ? parseRupees(typedTax) : 0
  const due = gross - overpaid
  return tax !== undefined && tax < due ? due - tax : undefined
}

/**
 * The part of the transfer's form that pays. It keeps two values in the form, and so in its draft: `openedFor`, the
 * paise that the UPI app was opened to send, and `earlierFailed`, the organizer's word on a disputed transfer.
 */
export function WhatToSend({ payout }: { payout: Payout }) {
  const [values, setValues] = useValues()
  const { reference } = payout
  const upiId = values.paidTo || payout.upiId
  const net = netOf(payout, values.withheld)

  if (values.openedFor) {
    return (
      <div className="stack gap-2">
        <Notice icon={Info}>
          {t(
            'You opened your UPI app to send {amount} to {upiId}. If it was sent, type its reference below. Do not pay twice.',
            { amount: formatMoney(Number(values.openedFor)), upiId: upiId ?? '' },
          )}
        </Notice>
        <Button onClick={() => setValues({ openedFor: '', paidTo: '' })}>{t('Not sent? Try again')}</Button>
      </div>
    )
  }
  if (net === undefined) {
    const due = formatMoney(payout.gross - payout.overpaid)
    return <Notice icon={CircleAlert}>{t('Type a tax of less than {due}, to see what to send.', { due })}</Notice>
  }

  const amount = <strong className="font-semibold">{formatMoney(net)}</strong>
  return (
    <>
      {reference && (
        <>
          <Notice icon={CircleAlert}>
            {t('{net} is recorded as sent, as {reference}. Check with your bank before you pay again.', {
              net: formatMoney(payout.net),
              reference,
            })}
          </Notice>
          <CheckField name="earlierFailed" label={t('That transfer failed')} />
        </>
      )}
      <div className="stack gap-2 rounded-md bg-raised p-3">
        <p>
          {upiId
            ? rich('Send {amount} to {upiId}', { amount, upiId })
            : rich('Send {amount} to the winner', { amount })}
        </p>
        {upiId && (!reference || values.earlierFailed) && (
          <PayByUpi
            payment={{ upiId, name: payout.name, paise: net, note: payout.upiNote }}
            onOpen={() => setValues({ openedFor: String(net), paidTo: upiId })}
          />
        )}
        <div className="flex flex-wrap gap-x-6 text-sm">
          {upiId && <ToCopy label={t('UPI id')} what={t('UPI id')} text={upiId} />}
          <ToCopy label={t('Amount')} what={t('amount')} text={upiAmount(net)} />
        </div>
      </div>
    </>
  )
}

function ToCopy({ label, what, text }: { label: string; what: string; text: string }) {
  return (
    <span className="flex items-center">
      {label}
      <CopyButton what={what} text={text} />
    </span>
  )
}
