import type { ReactNode } from 'react'
import type { Wire } from '#contract/calls.ts'
import { formatMoney } from '#rules/money.ts'
import { prizeName, titleOf } from '#rules/prizes.ts'
import { Badge } from '#ui/badge.tsx'
import { CARD, Facts } from '#ui/card.tsx'
import { Time } from '#ui/time.tsx'

export type Payout = Wire<'GET /payouts'>['payouts'][number]

const STATUSES = {
  owed: ['Owed', 'accent'],
  sent: ['Sent', 'link'],
  confirmed: ['Confirmed paid', 'success'],
  disputed: ['Disputed', 'live'],
} as const

/** The same card for the winner, the organizer and the operator. `children` are what the viewer can do about it. */
export function PayoutCard({ payout, children }: { payout: Payout; children?: ReactNode }) {
  const { gross, withheld, net, sentAt } = payout
  const [label, tone] = STATUSES[payout.status]
  return (
    <li className={`${CARD} stack gap-2 p-4`}>
      <div className="flex items-start justify-between gap-3">
        <h3 className="heading text-2xl">
          {prizeName(titleOf(payout))} · {formatMoney(gross)}
        </h3>
        <Badge tone={tone}>{label}</Badge>
      </div>
      <Facts
        facts={{
          Tournament: payout.tournament.name,
          'Won by': payout.name,
          'UPI id': payout.upiId ?? (payout.payeeId ? 'Not given yet' : 'None: the winner has no account here'),
          'Tax withheld': withheld > 0 && formatMoney(withheld),
          Sent: sentAt && (
            <>
              {formatMoney(net)} on <Time at={sentAt} />
            </>
          ),
          Reference: payout.reference,
          Dispute: payout.disputedBecause,
        }}
      />
      <div className="flex flex-wrap items-start gap-2 *:grow empty:hidden">
        {payout.status !== 'confirmed' && children}
      </div>
    </li>
  )
}

export function PayoutCards({ children }: { children?: ReactNode }) {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(22rem,100%),1fr))] items-start gap-4">{children}</ul>
  )
}
