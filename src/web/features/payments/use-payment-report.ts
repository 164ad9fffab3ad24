import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { ApiError, worthRetrying } from '#app/api.ts'
import { change } from '#app/queries.ts'
import { t } from '#ui/language.tsx'
import { tabStore } from '#ui/storage.ts'
import { toast } from '#ui/toast.tsx'
import type { Order, Proof } from './razorpay.ts'

const RETRY_MS = 5000

/** `checking` lasts until the server has said what became of the payment. */
type Report = { proof: Proof; state: 'unsent' | 'checking' | 'refused' }

export type PaymentReport = ReturnType<typeof usePaymentReport>

const isUnanswered = (error: Error) => worthRetrying(error) || (error instanceof ApiError && error.status === 429)

const keyOf = (entryId: string) => `payment ${entryId}`

/** For the checkout to report when it next opens in this tab, which may be after a login. */
export function keepUnsentProof(entryId: string, proof: Proof): void {
  tabStore.write(keyOf(entryId), { proof, state: 'unsent' } satisfies Report)
}

function keptReport({ entryId, orderId }: Order): Report | undefined {
  const report = tabStore.read<Report>(keyOf(entryId))
  return report?.proof.razorpay_order_id === orderId ? report : undefined
}

/** Tells the server of a payment that was made, again and again until it answers, and also after a reload of the tab. */
export function usePaymentReport(order: Order) {
  const { entryId, entry, paymentId } = order
  const [report, setReport] = useState(() => keptReport(order))
  const isSending = useRef(false)
  // The server may also hear of it from the gateway.
  const isChecking = report !== undefined && report.state !== 'refused' && !paymentId

  function note(changed?: Report): void {
    tabStore.write(keyOf(entryId), changed)
    setReport(changed)
  }

  async function send(proof: Proof): Promise<void> {
    if (isSending.current) return
    isSending.current = true
    note({ proof, state: 'checking' })
    try {
      await change(entry.teamId ? 'POST /payment/validate-payment-sd' : 'POST /payment/validate-payment', {
        body: proof,
      })
      toast.success(t('Payment successful'))
    } catch (error) {
      if (isUnanswered(error as Error)) return
      note({ proof, state: 'refused' })
      toast.error((error as Error).message)
    } finally {
      isSending.current = false
    }
  }

  const sendUnsent = useEffectEvent(() => report?.state === 'unsent' && send(report.proof))
  useEffect(() => void sendUnsent(), [])

  const sendAgain = useEffectEvent(() => report && send(report.proof))
  useEffect(() => {
    const timer = isChecking ? setInterval(sendAgain, RETRY_MS) : undefined
    return () => clearInterval(timer)
  }, [isChecking])

  return { proof: report?.proof, isChecking, wasRefused: report?.state === 'refused', send }
}
