import { Undo2 } from 'lucide-react'
import { formatMoney } from '#rules/money.ts'
import { refundDeadline, refundOnWithdrawal } from '#rules/terms.ts'
import { serverNow } from '#ui/clock.ts'
import { Notice } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { isOver, type Tournament } from './tournament.ts'

type Terms = Pick<Tournament, 'status' | 'startsAt' | 'refundPercent' | 'refundHours'>

/** Shown wherever someone is about to pay. */
export function RefundTerms({ terms, fee }: { terms: Terms; fee: number }) {
  if (fee === 0 || isOver(terms)) return null
  const refund = refundOnWithdrawal(terms, fee, new Date(serverNow()))
  return (
    <Notice icon={Undo2}>
      {refund > 0 ? (
        <>
          Withdraw before you play, and by <Time at={refundDeadline(terms).toISOString()} />, to get{' '}
          <strong className="font-semibold">
            {refund === fee ? `all ${formatMoney(fee)}` : `${formatMoney(refund)} of ${formatMoney(fee)}`}
          </strong>{' '}
          back.
        </>
      ) : (
        <strong className="font-semibold">No refund if you withdraw.</strong>
      )}
      <p className="text-muted">
        If the organizer cancels, or rejects your entry before you are due to play, you get it all back.
      </p>
    </Notice>
  )
}
