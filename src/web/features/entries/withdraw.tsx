import { Undo2 } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { formatMoney } from '#rules/money.ts'
import { FULL_REFUND_HOURS } from '#rules/terms.ts'
import { serverNow } from '#ui/clock.ts'
import { Confirmation, DialogButton } from '#ui/dialog.tsx'
import { rich, t } from '#ui/language.tsx'
import { Loaded, Notice, Skeleton } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import type { OwnEntry } from './own-entry.ts'

type Quote = Wire<'GET /entries/:id/withdrawal'>

/** It asks the server at once only after a recent change. */
export function Withdraw({ tournament, entry }: { tournament: Tournament; entry: OwnEntry }) {
  const sinceChange = serverNow() - Date.parse(tournament.amendedAt ?? '')
  const mayHaveOffer = entry.status === 'confirmed' && sinceChange < FULL_REFUND_HOURS * 3_600_000
  const { data: quote } = useCall(
    'GET /entries/:id/withdrawal',
    mayHaveOffer && { params: { id: entry._id } },
    ({ fullRefundUntil }) => [fullRefundUntil],
  )
  const isWaiting = entry.status === 'waitlisted'
  const label = isWaiting ? t('Leave the waiting list') : t('Withdraw##entry')
  const title = isWaiting ? t('Leave the waiting list?') : t('Withdraw?')
  return (
    <>
      <DialogButton label={label} title={title}>
        {(close) => <ConfirmWithdrawal entry={entry} close={close} />}
      </DialogButton>
      {quote?.fullRefundUntil && <FullRefundOffer paid={quote.paid} until={quote.fullRefundUntil} />}
    </>
  )
}

/** Above the row of buttons. */
function FullRefundOffer({ paid, until }: { paid: number; until: string }) {
  return (
    <div className="order-first basis-full">
      <Notice icon={Undo2}>
        {rich(
          'The tournament has changed since you paid. Withdraw by {time}, before you play, to get <strong>all {fee}</strong> back.',
          {
            time: <Time at={until} />,
            fee: formatMoney(paid),
            strong: (text) => <strong className="font-semibold">{text}</strong>,
          },
        )}
      </Notice>
    </div>
  )
}

function ConfirmWithdrawal({ entry, close }: { entry: OwnEntry; close: () => void }) {
  const params = { id: entry._id }
  return (
    <Loaded query={useCall('GET /entries/:id/withdrawal', { params })} skeleton={<Skeleton rows={1} />}>
      {(quote) => (
        <Confirmation
          consequence={[describeLoss(entry, quote), describeRefund(quote)].filter(Boolean).join(' ')}
          confirm={t('Withdraw now')}
          onConfirm={async () => {
            await change('POST /entries/:id/withdrawal', { params, body: { refund: quote.refund } })
            toast.success(t('Withdrawn'))
          }}
          close={close}
        />
      )}
    </Loaded>
  )
}

function describeLoss({ name, status, tournament }: OwnEntry, { hasPlayed }: Quote): string {
  const { headToHead } = tournament
  if (hasPlayed) {
    return headToHead
      ? t('{team} forfeits the duels that it has left. Its results so far stay, but it can win no prize.', {
          team: name,
        })
      : t(
          '{team} plays no more matches, and loses its room at once. Its results so far stay, but it can win no prize.',
          { team: name },
        )
  }
  const mayEnterAgain = tournament.status === 'registration'
  if (status === 'waitlisted') {
    return mayEnterAgain
      ? t('{team} gives up its place in the line. You can enter again while registration is open.', { team: name })
      : t('{team} gives up its place in the line. Registration is closed, so you cannot join it again.', { team: name })
  }
  if (mayEnterAgain)
    return t('{team} gives up its slot. You can enter again while registration is open.', { team: name })
  return headToHead
    ? t('{team} gives up its slot and its duels at once. Registration is closed, so you cannot enter again.', {
        team: name,
      })
    : t('{team} gives up its slot and its rooms at once. Registration is closed, so you cannot enter again.', {
        team: name,
      })
}

function describeRefund({ paid, refund, hasPlayed, fullRefundUntil }: Quote): string | undefined {
  if (paid === 0) return undefined
  const fee = formatMoney(paid)
  if (hasPlayed) return t('Since it has played, nothing of the {fee} comes back.', { fee })
  if (fullRefundUntil) {
    return t(
      'Since the tournament has changed, all {fee} goes back to where it was paid from, in 5 to 7 working days.',
      { fee },
    )
  }
  if (refund === 0) return t('Under the refund terms, nothing of the {fee} comes back.', { fee })
  return t('{refund} of the {fee} goes back to where it was paid from, in 5 to 7 working days.', {
    refund: formatMoney(refund),
    fee,
  })
}
