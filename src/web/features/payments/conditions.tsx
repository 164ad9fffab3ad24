import { Clock, Hourglass } from 'lucide-react'
import { formatMoney } from '#rules/money.ts'
import { refundOnWithdrawal } from '#rules/terms.ts'
import { useNow } from '#ui/clock.ts'
import { Notice } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import type { Order } from './razorpay.ts'

/** What the slot needs beside its fee, to be read before paying. */
export function Conditions({ order }: { order: Order }) {
  return (
    <>
      {order.entry.needsApproval && (
        <Notice icon={Hourglass}>
          <strong className="font-semibold">The organizer must approve your entry after you pay.</strong>
          <p className="text-muted">Your slot is kept for you until they decide.</p>
        </Notice>
      )}
      <CheckInCondition order={order} />
    </>
  )
}

function CheckInCondition({ order: { entry, amount } }: { order: Order }) {
  const { checkIn, tournament } = entry
  const now = useNow()
  // Once it has opened, paying checks the entry in.
  if (!checkIn || now >= Date.parse(checkIn.opensAt)) return null
  const lastMoment = new Date(Date.parse(checkIn.closesAt) - 1000)
  const refund = refundOnWithdrawal(tournament, amount, lastMoment)
  return (
    <Notice icon={Clock}>
      <strong className="font-semibold">
        You must check in between <Time at={checkIn.opensAt} /> and <Time at={checkIn.closesAt} />.
      </strong>
      <p className="text-muted">
        {refund > 0
          ? `If you do not, you lose the slot, and get ${formatMoney(refund)} of ${formatMoney(amount)} back.`
          : `If you do not, you lose the slot and your ${formatMoney(amount)}.`}
      </p>
    </Notice>
  )
}
