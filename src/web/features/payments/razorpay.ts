import type { Me } from '#app/me.ts'
import type { Wire } from '#contract/calls.ts'
import { serverNow } from '#ui/clock.ts'
import { loadScript } from '#ui/script.ts'
import { SITE } from '#ui/site.ts'
import { toast } from '#ui/toast.tsx'

export type Order = Wire<'GET /entries/:id/order'>
export type Proof = Wire<'POST /payment/validate-payment', 'body'>

declare const Razorpay: new (options: object) => { on(event: 'payment.failed', hear: () => void): void; open(): void }

/** Opens Razorpay's window, and gives its proof of payment, or nothing if it closes without one. */
export async function payWithRazorpay(order: Order, me?: Me): Promise<Proof | undefined> {
  await loadScript(SITE.checkoutScript ?? '', 'Error initiating payment')
  return new Promise((resolve) => {
    const checkout = new Razorpay({
      key: order.keyId,
      order_id: order.orderId,
      amount: order.amount,
      currency: order.currency,
      name: 'Assemble',
      description: order.entry.tournament.name,
      prefill: { email: me?.email ?? undefined, contact: me?.verifiedPhone ?? me?.phone ?? undefined },
      // It closes with the hold, so that few pay for a seat that has gone.
      timeout: Math.max(1, Math.floor((Date.parse(order.holdExpiresAt ?? '') - serverNow()) / 1000)),
      handler: resolve,
      modal: { confirm_close: true, ondismiss: () => resolve(undefined) },
    })
    // The window stays open, for another way to pay.
    checkout.on('payment.failed', () => toast.error('Payment failed'))
    checkout.open()
  })
}
