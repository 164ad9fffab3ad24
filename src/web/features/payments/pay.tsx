import { CircleAlert, FlaskConical } from 'lucide-react'
import { api, withFallbackMessage } from '#app/api.ts'
import { useMe } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { formatMoney } from '#rules/money.ts'
import { Button } from '#ui/button.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { say } from '#ui/language.tsx'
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
        withFallbackMessage('Error initiating payment'),
      ))
    if (proof) return report.send(proof)
    const { status } = await dismiss().catch((error) => {
      attempt.ask()
      throw error
    })
    attempt.close()
    if (status === 'confirmed') toast.success('Payment successful')
    else toast.error('Payment failed')
  }

  return (
    <div className="stack gap-3">
      {sandbox && (
        <Notice icon={FlaskConical}>
          <strong className="font-semibold">Sandbox gateway.</strong> This site runs in local mode, and no real money
          moves.
        </Notice>
      )}
      {report.wasRefused && (
        <Notice tone="live" icon={CircleAlert}>
          {say(refusalMessage('payment_unchecked'))}.
        </Notice>
      )}
      <Button variant="primary" onClick={pay}>
        {report.proof ? 'Check my payment again' : `Pay ${formatMoney(order.amount)}`}
      </Button>
      <div className="flex flex-wrap gap-3 *:grow">
        {sandbox && (
          <Button onClick={() => onSandbox('failed').then(() => toast.error('Payment failed'))}>
            Try a declined payment
          </Button>
        )}
        <ConfirmButton
          label="Cancel and free the slot"
          title="Free the slot?"
          consequence={`${order.entry.name} gives up its slot, and someone else can take it at once. You may not get it back.`}
          confirm="Yes, free it"
          onConfirm={dismiss}
        />
      </div>
      <p className="text-center text-muted text-sm">If you pay in time, the slot is yours even if this page closes.</p>
    </div>
  )
}
