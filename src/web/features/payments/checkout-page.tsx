import { CircleCheck, FlaskConical, TimerOff } from 'lucide-react'
import { useRef } from 'react'
import { useSearchParams } from 'react-router'
import { api, orSay } from '#app/api.ts'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { formatMoney } from '#rules/money.ts'
import { tournamentPath } from '#rules/paths.ts'
import { Button, LinkButton } from '#ui/button.tsx'
import { Card, Row, Rows, Stat } from '#ui/card.tsx'
import { Empty, Loaded, Notice } from '#ui/states.tsx'
import { Countdown } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import { EntryBadge, EntryPicture } from '../entries/entry-list.tsx'
import { ShortLineup } from '../entries/short-lineup.tsx'
import { Badges } from '../tournaments/facts.tsx'

type Order = Wire<'GET /entries/:id/order'>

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
  const back = (
    <LinkButton variant="primary" to={tournamentPath(tournament._id)} replace>
      Back to the tournament
    </LinkButton>
  )
  return (
    <>
      <Card className="stack gap-3">
        <Badges tournament={tournament} />
        <h2 className="heading text-3xl">{tournament.name}</h2>
        <Rows className="border-line border-y">
          <Row
            picture={<EntryPicture entry={entry} mode={tournament.mode} className="size-10" />}
            title={entry.name}
            detail={entry.lineup.map((player) => player.inGameName).join(', ')}
          >
            <EntryBadge status={status} />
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
      {status === 'held' && orderId && <Sandbox orderId={orderId} amount={order.amount} />}
      {status === 'confirmed' && (
        <Empty
          icon={CircleCheck}
          success
          title="Your slot is confirmed"
          text="Your group and room ID will appear on Home and on the tournament's page."
        >
          {back}
        </Empty>
      )}
      {status === 'withdrawn' && (
        <Empty
          icon={TimerOff}
          title="The slot was released"
          text="The hold ended before a payment came. You can register again while there are slots."
        >
          {back}
        </Empty>
      )}
    </>
  )
}

function Sandbox({ orderId, amount }: { orderId: string; amount: number }) {
  // If the confirmation is lost on the way, pressing Pay again reports the same payment and does not make a second.
  const paid = useRef<Wire<'POST /payment/validate-payment', 'body'>>(undefined)
  const attempt = (outcome: 'captured' | 'failed') =>
    api('POST /dev/gateway/orders/:orderId/payments', { params: { orderId }, body: { outcome } })

  async function pay(): Promise<void> {
    paid.current ??= await attempt('captured').catch(orSay('Error initiating payment'))
    await change('POST /payment/validate-payment', { body: paid.current }).catch(orSay('Payment validation failed'))
    toast.success('Payment successful')
  }
  const decline = () => attempt('failed').then(() => toast.error('Payment failed'))
  const dismiss = () =>
    change('POST /payment/failed-payment', {
      body: { orderId, reason: 'User dismissed the payment modal without paying' },
    })

  return (
    <div className="stack gap-3">
      <Notice icon={FlaskConical}>
        <strong className="font-semibold">Sandbox gateway.</strong> This site runs in local mode, and no real money
        moves.
      </Notice>
      <Button variant="primary" onClick={pay}>
        Pay {formatMoney(amount)}
      </Button>
      <div className="grid gap-3 sm:grid-cols-2">
        <Button onClick={decline}>Try a declined payment</Button>
        <Button onClick={dismiss}>Cancel and free the slot</Button>
      </div>
    </div>
  )
}
