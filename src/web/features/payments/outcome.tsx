import { CircleCheck, Hourglass, TimerOff } from 'lucide-react'
import { useCall } from '#app/queries.ts'
import { receiptPath, tournamentPath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Empty } from '#ui/states.tsx'
import { CheckIn } from '../entries/check-in.tsx'
import type { OwnEntry } from '../entries/own-entry.ts'
import { TakeSeatAgain } from '../entries/take-seat.tsx'
import type { Order } from './razorpay.ts'

const IF_CHARGED = t(
  'If you were charged, there is nothing to do: you get a slot if one can still be had, or else a refund.',
)

const EXITS = {
  no_show: t('The check-in was missed, so the slot is gone'),
  rejected: t('The organizer rejected the entry'),
  replaced: t('The organizer gave the slot to another team'),
}

function describeSeat({ pending, slot, tournament }: OwnEntry) {
  if (tournament.status === 'completed') return { icon: CircleCheck, title: t('The tournament is over') }
  if (pending) {
    return {
      icon: Hourglass,
      title: t('Paid, and waiting for approval'),
      text: t('We tell you when the organizer decides. If your entry is rejected, you get it all back.'),
    }
  }
  return {
    icon: CircleCheck,
    success: true,
    title: slot ? t('Slot {slot} is yours', { slot }) : t('Your slot is confirmed'),
    text: tournament.headToHead
      ? t("After the draw, your duel will appear on Home and on the tournament's page.")
      : t("Your group and room ID will appear on Home and on the tournament's page."),
  }
}

function whyNoSeat({ status, exit, tournament }: OwnEntry): string {
  if (exit) return EXITS[exit]
  if (tournament.status === 'cancelled') return t('The tournament was cancelled')
  return status === 'disqualified' ? t('The entry is disqualified') : t('The slot was released')
}

/** Its hold ended before any payment was heard of. The API calls that `withdrawn`, though nobody withdrew. */
export const wasReleased = ({ status, paymentId }: Order) => status === 'withdrawn' && !paymentId

/** What became of an order that is no longer held. */
export function Outcome({ order }: { order: Order }) {
  const { entry, paymentId } = order
  const { tournament } = entry
  const released = wasReleased(order)
  // An earlier try may have been paid after all, and then it has the seat.
  const own = useCall('GET /entries', released && { query: { tournamentId: tournament._id } }).data?.entries ?? []
  const confirmed = [entry, ...own].find((candidate) => candidate.status === 'confirmed')
  const seated = tournament.status === 'cancelled' ? undefined : confirmed
  const retry = released && !seated && tournament.status === 'registration'
  const aboutMoney = paymentId ? t('Your receipt shows whether any money comes back.') : IF_CHARGED
  const words = seated ? describeSeat(seated) : { icon: TimerOff, title: whyNoSeat(entry), text: aboutMoney }
  return (
    <>
      {seated && <CheckIn entry={seated} />}
      <Empty {...words}>
        <div className="stack gap-3">
          {retry && <TakeSeatAgain entry={entry}>{t('Try again')}</TakeSeatAgain>}
          <LinkButton variant={retry ? 'secondary' : 'primary'} to={tournamentPath(tournament._id)} replace>
            {t('Back to the tournament')}
          </LinkButton>
          {paymentId && <LinkButton to={receiptPath(paymentId)}>{t('See the receipt')}</LinkButton>}
        </div>
      </Empty>
    </>
  )
}
