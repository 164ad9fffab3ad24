import { CircleAlert } from 'lucide-react'
import { change } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { refundTransferInput } from '#contract/operator.ts'
import { formatMoney, parseRupees } from '#rules/money.ts'
import { Dialog } from '#ui/dialog.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { rupeeFaults } from '#ui/form/rupees.ts'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'

export type Refund = Wire<'GET /operator/refunds'>['refunds'][number]

export const CHARGED_BACK = t(
  'The payer has asked their bank for this money back. If you have not paid it yet, retry it instead.',
)

/** The amount is typed, because the list may show another by the time that the operator is back from their bank. */
export function RefundTransfer({ refund, onClose }: { refund: Refund; onClose: () => void }) {
  const { paymentId, amount, entryName, chargedBack } = refund

  async function record(body: Wire<'PUT /operator/refunds/:paymentId/transfer', 'body'>): Promise<void> {
    const answer = await change('PUT /operator/refunds/:paymentId/transfer', { params: { paymentId }, body })
    toast.answer(answer)
    onClose()
  }

  return (
    <Dialog title={t('{amount} to {entry}', { amount: formatMoney(amount), entry: entryName })} onClose={onClose}>
      <Form
        schema={refundTransferInput}
        check={rupeeFaults}
        prepare={(values) => ({ amount: parseRupees(values.amount ?? '') ?? 0, reference: values.reference })}
        submit={t('Record it')}
        onSubmit={record}
      >
        {chargedBack && (
          <Notice tone="live" icon={CircleAlert}>
            {CHARGED_BACK}
          </Notice>
        )}
        <p className="text-muted">{t('Record it once you have sent the money. This cannot be undone.')}</p>
        <TextField
          name="amount"
          label={t('Amount sent (₹)')}
          inputMode="decimal"
          hint={t('As your bank or UPI app shows it.')}
        />
        <TextField name="reference" label={t('Transfer reference')} hint={t('The player sees it on their receipt.')} />
      </Form>
    </Dialog>
  )
}
