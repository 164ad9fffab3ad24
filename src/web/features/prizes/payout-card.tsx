import type { ReactNode } from 'react'
import type { Wire } from '#contract/calls.ts'
import { formatMoney } from '#rules/money.ts'
import { describePrizes, prizeName, titleOf } from '#rules/prizes.ts'
import { Badge } from '#ui/badge.tsx'
import { CARD, Facts } from '#ui/card.tsx'
import { rich, say, t } from '#ui/language.tsx'
import { Time } from '#ui/time.tsx'

export type Payout = Wire<'GET /payouts'>['payouts'][number]

const STATUSES = {
  owed: [t('Owed'), 'accent'],
  on_hold: [t('On hold##prize'), 'neutral'],
  sent: [t('Sent##prize'), 'link'],
  confirmed: [t('Confirmed paid'), 'success'],
  disputed: [t('Disputed'), 'live'],
} as const

export const isOnHold = ({ status, tournament }: Payout) =>
  status === 'on_hold' || (status === 'disputed' && tournament.status !== 'completed')

/** What a correction after the finish has made of a payout. */
function describeDifference({ status, gross, paidBefore, overpaid, holdsInstead }: Payout): string | undefined {
  const excess = formatMoney(overpaid)
  if (status === 'disputed' && overpaid > 0 && overpaid < gross) {
    return t('After a correction only {amount} of this is due. If the transfer did arrive, {excess} is overpaid.', {
      amount: formatMoney(gross - overpaid),
      excess,
    })
  }
  if (holdsInstead?.length === 0)
    return t('After a correction this winner has no prize, so {excess} is overpaid.', { excess })
  if (holdsInstead && overpaid > 0) {
    return t('After a correction this winner has {prizes} instead, so {excess} is overpaid.', {
      prizes: describePrizes(holdsInstead),
      excess,
    })
  }
  if (holdsInstead)
    return t('After a correction this counts towards {prizes}.', { prizes: describePrizes(holdsInstead) })
  if (overpaid > 0) return t('After a correction, {excess} of this is overpaid.', { excess })
  if (paidBefore === 0) return undefined
  return t('This is the rest of a prize of {amount}, since {paidBefore} was sent before a correction.', {
    amount: formatMoney(gross + paidBefore),
    paidBefore: formatMoney(paidBefore),
  })
}

/** The same card for the winner, the organizer and the operator. `children` are what the viewer can do about it. */
export function PayoutCard({ payout, children }: { payout: Payout; children?: ReactNode }) {
  const { gross, withheld, net, sentAt } = payout
  const isOverpaid = payout.status === 'disputed' ? payout.overpaid === gross : payout.overpaid > 0
  const [label, tone] = isOverpaid ? ([t('Overpaid'), 'live'] as const) : STATUSES[payout.status]
  const difference = describeDifference(payout)
  return (
    <li className={`${CARD} stack gap-2 p-4`}>
      <div className="flex items-start justify-between gap-3">
        <h3 className="heading text-2xl">
          {say(prizeName(titleOf(payout)))} · {formatMoney(gross)}
        </h3>
        <Badge tone={tone}>{label}</Badge>
      </div>
      {difference && <p className="rounded-md bg-raised p-3 text-sm">{difference}</p>}
      {isOnHold(payout) && (
        <p className="text-muted text-sm">
          {t('The tournament is reopened. This prize may change when it is finished again.')}
        </p>
      )}
      <Facts
        facts={{
          [t('Tournament')]: payout.tournament.name,
          [t('Won by')]: payout.name,
          [t('UPI id')]:
            payout.upiId ?? (payout.payeeId ? t('Not given yet') : t('None: the winner has no account here')),
          PAN: payout.pan ?? (payout.panAskedAt && t('Asked for')),
          [t('Name on PAN')]: payout.nameOnPan,
          [t('Tax withheld')]: withheld > 0 && formatMoney(withheld),
          [t('Sent##prize')]:
            sentAt && rich('{amount} on {time}', { amount: formatMoney(net), time: <Time at={sentAt} /> }),
          [t('Paid to')]: payout.paidTo,
          [t('Reference')]: payout.reference,
          [t('Arrived')]: payout.overpaid > 0 && payout.status === 'confirmed' && t('Confirmed by the winner'),
          [t('Dispute##noun')]: payout.disputedBecause,
        }}
      />
      <div className="flex flex-wrap items-start gap-2 *:grow empty:hidden">{children}</div>
    </li>
  )
}

export function PayoutCards({ children }: { children?: ReactNode }) {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(22rem,100%),1fr))] items-start gap-4">{children}</ul>
  )
}
