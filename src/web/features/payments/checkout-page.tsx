import { CircleCheck, TimerOff } from 'lucide-react'
import { useSearchParams } from 'react-router'
import { Page } from '#app/page.tsx'
import { useCall, useReloadEvery } from '#app/queries.ts'
import { formatMoney } from '#rules/money.ts'
import { receiptPath, tournamentPath } from '#rules/paths.ts'
import { EntryPicture } from '#ui/artwork/picture.tsx'
import { LinkButton } from '#ui/button.tsx'
import { Card, Row, Rows, Stat } from '#ui/card.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { Countdown } from '#ui/time.tsx'
import { EntryBadge } from '../entries/entry-badge.tsx'
import { ShortLineup } from '../entries/short-lineup.tsx'
import { TakeSeatAgain } from '../entries/take-seat.tsx'
import { TournamentBadges } from '../tournaments/facts.tsx'
import { RefundTerms } from '../tournaments/refund-terms.tsx'
import { Pay } from './pay.tsx'
import type { Order } from './razorpay.ts'

const IF_CHARGED =
  'If you were charged, there is nothing to do: you get a slot if one can still be had, or else a refund.'

export function CheckoutPage() {
  const id = useSearchParams()[0].get('entry')
  const order = useCall('GET /entries/:id/order', id ? { params: { id } } : undefined, (order) => [order.holdExpiresAt])
  return (
    <Page title="Payment" narrow>
      {id ? (
        <Loaded query={order}>{(order) => <Checkout order={order} />}</Loaded>
      ) : (
        <Empty
          icon={CircleCheck}
          title="Nothing to pay"
          text="Register for a paid tournament, and its checkout opens here."
        >
          <LinkButton to="/HomePage">Find a tournament</LinkButton>
        </Empty>
      )}
    </Page>
  )
}

function Checkout({ order }: { order: Order }) {
  const { entry, status, orderId, holdExpiresAt } = order
  const { tournament } = entry
  // A payment may be heard of first by the server, while the event stream is down after a switch to a UPI app.
  useReloadEvery(status !== 'confirmed' && !order.paymentId && 5, 'GET /entries/:id/order')
  return (
    <>
      <Card className="stack gap-3">
        <TournamentBadges tournament={tournament} />
        <h2 className="heading text-3xl">{tournament.name}</h2>
        <Rows className="border-line border-y">
          <Row
            picture={<EntryPicture entry={entry} mode={tournament.mode} className="size-10" />}
            title={entry.name}
            detail={entry.players.map((player) => player.inGameName).join(', ')}
          >
            <EntryBadge entry={entry} />
          </Row>
        </Rows>
        <dl className="grid grid-cols-2 gap-3 [&_dd]:text-4xl">
          <Stat label="Entry fee">{formatMoney(order.amount)}</Stat>
          {status === 'held' && holdExpiresAt && (
            <Stat label="Slot held for">
              <Countdown to={holdExpiresAt} />
            </Stat>
          )}
        </dl>
      </Card>
      <ShortLineup entry={entry} />
      {status === 'held' && <RefundTerms terms={tournament} fee={order.amount} />}
      {status === 'held' &&
        (orderId ? (
          <Pay key={orderId} order={order} orderId={orderId} />
        ) : (
          <TakeSeatAgain entry={entry}>Continue</TakeSeatAgain>
        ))}
      {status !== 'held' && <Outcome order={order} />}
    </>
  )
}

function outcomeWords({ seated, cancelled, paid }: { seated: boolean; cancelled: boolean; paid: boolean }) {
  if (seated) {
    return {
      title: 'Your slot is confirmed',
      text: "Your group and room ID will appear on Home and on the tournament's page.",
    }
  }
  return {
    title: cancelled ? 'The tournament was cancelled' : 'The slot was released',
    text: paid ? 'Your receipt shows what is coming back.' : IF_CHARGED,
  }
}

function Outcome({ order: { entry, status, paymentId } }: { order: Order }) {
  const { tournament } = entry
  const released = status === 'withdrawn' && !paymentId
  const cancelled = tournament.status === 'cancelled'
  // An earlier try may have been paid after all, and then it has the seat.
  const own = useCall('GET /entries', released && { query: { tournamentId: tournament._id } }).data?.entries
  const confirmed = status === 'confirmed' || Boolean(own?.some((other) => other.status === 'confirmed'))
  const seated = confirmed && !cancelled
  const retry = released && !seated && tournament.status === 'registration'
  const { title, text } = outcomeWords({ seated, cancelled, paid: Boolean(paymentId) })
  return (
    <Empty icon={seated ? CircleCheck : TimerOff} success={seated} title={title} text={text}>
      <div className="stack gap-3">
        {retry && <TakeSeatAgain entry={entry}>Try again</TakeSeatAgain>}
        <LinkButton variant={retry ? 'secondary' : 'primary'} to={tournamentPath(tournament._id)} replace>
          Back to the tournament
        </LinkButton>
        {paymentId && <LinkButton to={receiptPath(paymentId)}>See the receipt</LinkButton>}
      </div>
    </Empty>
  )
}
