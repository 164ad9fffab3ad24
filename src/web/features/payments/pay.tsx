import { FlaskConical } from 'lucide-react'
import { useRef } from 'react'
import { api, withFallbackMessage } from '#app/api.ts'
import { useMe } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { formatMoney } from '#rules/money.ts'
import { Button } from '#ui/button.tsx'
import { Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { type Order, type Proof, payWithRazorpay } from './razorpay.ts'

/** The buttons of a held order. Only the way in which a proof is got differs between the gateways. */
export function Pay({ order, orderId }: { order: Order; orderId: string }) {
  const me = useMe().data
  const sandbox = order.keyId === 'sandbox'
  const variant = order.entry.teamId ? ('-sd' as const) : ('' as const)
  // If the confirmation is lost on the way, pressing Pay again reports the same payment and does not make a second.
  const paid = useRef<Proof>(undefined)
  const onSandbox = (outcome: 'captured' | 'failed') =>
    api('POST /dev/gateway/orders/:orderId/payments', { params: { orderId }, body: { outcome } })
  const dismiss = () =>
    change(`POST /payment/failed-payment${variant}`, {
      body: { orderId, reason: 'User dismissed the payment modal without paying' },
    })

  async function pay(): Promise<void> {
    paid.current ??= await (sandbox ? onSandbox('captured') : payWithRazorpay(order, me)).catch(
      withFallbackMessage('Error initiating payment'),
    )
    const answer = paid.current ? change(`POST /payment/validate-payment${variant}`, { body: paid.current }) : dismiss()
    const { status } = await answer.catch(
      withFallbackMessage(paid.current ? 'Payment validation failed' : 'Payment failed'),
    )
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
      <Button variant="primary" onClick={pay}>
        Pay {formatMoney(order.amount)}
      </Button>
      <div className="flex flex-wrap gap-3 *:grow">
        {sandbox && (
          <Button onClick={() => onSandbox('failed').then(() => toast.error('Payment failed'))}>
            Try a declined payment
          </Button>
        )}
        <Button onClick={dismiss}>Cancel and free the slot</Button>
      </div>
      <p className="text-center text-muted text-sm">If you pay in time, the slot is yours even if this page closes.</p>
    </div>
  )
}
