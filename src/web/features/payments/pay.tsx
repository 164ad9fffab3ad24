import { CircleAlert, FlaskConical } from 'lucide-react'
import { api, withFallbackMessage } from '#app/api.ts'
import { useMe } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { formatMoney } from '#rules/money.ts'
import { Button } from '#ui/button.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import type { Attempt } from './open-attempt.ts'
import { type Order, payWithRazorpay } from './razorpay.ts'
import type { PaymentReport } from './use-payment-report.ts'

interface PayProps {
  order: Order
  orderId: string
  report: PaymentReport
  attempt: Attempt
}

/** The buttons of a held order. Only the way in which a proof is got differs between the gateways. */
export function Pay({ order, orderId, report, attempt }: PayProps) {
  const me = useMe().data
  const sandbox = order.keyId === 'sandbox'
  const variant = order.entry.teamId ? ('-sd' as const) : ('' as const)
  const onSandbox = (outcome: 'captured' | 'failed') =>
    api('POST /dev/gateway/orders/:orderId/payments', { params: { orderId }, body: { outcome } })
  const dismiss = () =>
    change(`POST /payment/failed-payment${variant}`, {
      body: { orderId, reason: 'User dismissed the payment modal without paying' },
    })

  async function pay(): Promise<void> {
    // A payment that was made is reported again, so that the button cannot make a second.
    const proof =
      report.proof ??
      (await (sandbox ? onSandbox('captured') : payWithRazorpay(order, me)).catch(
        withFallbackMessage(t('Error initiating payment')),
      ))
    if (proof) return report.send(proof)
    const { status } = await dismiss().catch((error) => {
      attempt.ask()
      throw error
    })
    attempt.close()
    if (status === 'confirmed') toast.success(t('Payment successful'))
    else toast.error(t('Payment failed'))
  }

  return (
    <div className="stack gap-3">
      {sandbox && (
        <Notice icon={FlaskConical}>
          <strong className="font-semibold">{t('Sandbox gateway.')}</strong>{' '}
          {t('This site runs in local mode, and no real money moves.')}
        </Notice>
      )}
      {report.wasRefused && (
        <Notice tone="live" icon={CircleAlert}>
          {t('{sentence}.', { sentence: refusalMessage('payment_unchecked') })}
        </Notice>
      )}
      <Button variant="primary" onClick={pay}>
        {report.proof ? t('Check my payment again') : t('Pay {amount}', { amount: formatMoney(order.amount) })}
      </Button>
      <div className="flex flex-wrap gap-3 *:grow">
        {sandbox && (
          <Button onClick={() => onSandbox('failed').then(() => toast.error(t('Payment failed')))}>
            {t('Try a declined payment')}
          </Button>
        )}
        <ConfirmButton
          label={t('Cancel and free the slot')}
          title={t('Free the slot?')}
          consequence={t('{entry} gives up its slot, and someone else can take it at once. You may not get it back.', {
            entry: order.entry.name,
          })}
          confirm={t('Yes, free it')}
          onConfirm={dismiss}
        />
      </div>
      <p className="text-center text-muted text-sm">
        {t('If you pay in time, the slot is yours even if this page closes.')}
      </p>
    </div>
  )
}
