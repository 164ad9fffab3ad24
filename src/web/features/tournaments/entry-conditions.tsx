import { Clock, Hourglass } from 'lucide-react'
import { formatMoney } from '#rules/money.ts'
import { refundOnWithdrawal } from '#rules/terms.ts'
import { useNow } from '#ui/clock.ts'
import { rich, t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import type { Tournament } from './tournament.ts'

interface Props {
  tournament: Pick<Tournament, 'startsAt' | 'refundPercent' | 'refundHours'>
  fee: number
  needsApproval: boolean
  checkIn?: Record<'opensAt' | 'closesAt', Date | string> | null
}

/** What a slot needs beside its fee. The checkout says it of a paid slot, and the entry's form of a free one. */
export function EntryConditions({ tournament, fee, needsApproval, checkIn }: Props) {
  return (
    <>
      {needsApproval && (
        <Notice icon={Hourglass}>
          <strong className="font-semibold">{t('The organizer must approve your entry.')}</strong>
          <p className="text-muted">{t('Your slot is kept for you until they decide.')}</p>
        </Notice>
      )}
      <CheckInCondition tournament={tournament} fee={fee} checkIn={checkIn} />
    </>
  )
}

function describeLoss(fee: number, refund: number): string {
  if (fee === 0) return t('If you do not, you lose the slot.')
  if (refund === 0) return t('If you do not, you lose the slot and your {fee}.', { fee: formatMoney(fee) })
  return t('If you do not, you lose the slot, and get {refund} of {fee} back.', {
    refund: formatMoney(refund),
    fee: formatMoney(fee),
  })
}

function CheckInCondition({ tournament, fee, checkIn }: Omit<Props, 'needsApproval'>) {
  const now = useNow()
  if (!checkIn) return null
  const opensAt = new Date(checkIn.opensAt)
  const closesAt = new Date(checkIn.closesAt)
  // Once it has opened, taking the slot checks the entry in.
  if (now >= opensAt.getTime()) return null
  const lastMoment = new Date(closesAt.getTime() - 1000)
  const refund = refundOnWithdrawal(tournament, fee, lastMoment)
  return (
    <Notice icon={Clock}>
      <strong className="font-semibold">
        {rich('You must check in between {opens} and {closes}.', {
          opens: <Time at={opensAt.toISOString()} />,
          closes: <Time at={closesAt.toISOString()} />,
        })}
      </strong>
      <p className="text-muted">{describeLoss(fee, refund)}</p>
    </Notice>
  )
}
