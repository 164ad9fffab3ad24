import { Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatMoney } from '#rules/money.ts'
import { refundDeadline, refundOnWithdrawal } from '#rules/terms.ts'
import { useNowOnce } from '#ui/clock.ts'
import { rich, t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { isOver, type Tournament } from './tournament.ts'

type Terms = Pick<Tournament, 'status' | 'startsAt' | 'refundPercent' | 'refundHours'>

function RefundOffer({ deadline, refund, fee }: { deadline: Date; refund: number; fee: number }) {
  const time = <Time at={deadline.toISOString()} />
  const strong = (text: ReactNode) => <strong className="font-semibold">{text}</strong>
  if (refund === fee) {
    return rich('Withdraw before you play, and by {time}, to get <strong>all {fee}</strong> back.', {
      time,
      fee: formatMoney(fee),
      strong,
    })
  }
  return rich('Withdraw before you play, and by {time}, to get <strong>{refund} of {fee}</strong> back.', {
    time,
    refund: formatMoney(refund),
    fee: formatMoney(fee),
    strong,
  })
}

/** Shown wherever someone is about to pay. */
export function RefundTerms({ terms, fee }: { terms: Terms; fee: number }) {
  const now = useNowOnce()
  if (fee === 0 || isOver(terms)) return null
  const refund = refundOnWithdrawal(terms, fee, new Date(now))
  return (
    <Notice icon={Undo2}>
      {refund > 0 ? (
        <RefundOffer deadline={refundDeadline(terms)} refund={refund} fee={fee} />
      ) : (
        <strong className="font-semibold">{t('No refund if you withdraw.')}</strong>
      )}
      <p className="text-muted">
        {t('If the organizer cancels, or rejects your entry before you are due to play, you get it all back.')}
      </p>
    </Notice>
  )
}
