import type { Me } from '#app/me.ts'
import type { Wire } from '#contract/calls.ts'
import { canPayInPage } from '#rules/browsers.ts'
import { checkoutDescription, paymentReturnPath } from '#rules/checkout.ts'
import { serverNow } from '#ui/clock.ts'
import { t } from '#ui/language.tsx'
import { loadScript } from '#ui/script.ts'
import { SITE } from '#ui/site.ts'
import { toast } from '#ui/toast.tsx'
import { closeAttempt, openAttempt } from './open-attempt.ts'

export type Order = Wire<'GET /entries/:id/order'>
export type Proof = Wire<'POST /payment/validate-payment', 'body'>

declare const Razorpay: new (options: object) => { on(event: 'payment.failed', hear: () => void): void; open(): void }

/** Back from the bank can bring the page out of the browser's memory, with a window that waits for ever. */
function reloadIfRestored({ persisted }: PageTransitionEvent): void {
  if (persisted) location.reload()
}

/**
 * Opens Razorpay's window, and gives its proof of payment, or nothing if it closes without one. Where it has to
 * redirect, an attempt leaves this page, and its result comes to the return page.
 */
export async function payWithRazorpay(order: Order, me?: Me): Promise<Proof | undefined> {
  await loadScript(SITE.checkoutScript ?? '', t('Error initiating payment'))
  const redirects = !canPayInPage(navigator.userAgent)
  if (redirects) addEventListener('pageshow', reloadIfRestored)
  const proof = await new Promise<Proof | undefined>((resolve) => {
    const checkout = new Razorpay({
      key: order.keyId,
      order_id: order.orderId,
      amount: order.amount,
      currency: order.currency,
      name: 'Assemble',
      description: checkoutDescription(order.entry.tournament.name),
      prefill: { email: me?.email ?? undefined, contact: me?.verifiedPhone ?? me?.phone ?? undefined },
      // It closes with the hold, so that few pay for a seat that has gone.
      timeout: Math.max(1, Math.floor((Date.parse(order.holdExpiresAt ?? '') - serverNow()) / 1000)),
      handler: resolve,
      ...(redirects && { redirect: true, callback_url: location.origin + paymentReturnPath(order.entryId) }),
      modal: { confirm_close: true, ondismiss: () => resolve(undefined) },
    })
    // The window stays open, for another way to pay.
    checkout.on('payment.failed', () => toast.error(t('Payment failed')))
    openAttempt(order.entryId)
    checkout.open()
  })
  // Without a proof, only the server can tell whether they paid in another app first.
  if (proof) closeAttempt(order.entryId)
  return proof
}
