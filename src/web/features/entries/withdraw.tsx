import { change, useCall } from '#app/queries.ts'
import { formatMoney } from '#rules/money.ts'
import { Confirmation, DialogButton } from '#ui/dialog.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import type { OwnEntry } from './own-entry.ts'

export function Withdraw({ entry }: { entry: OwnEntry }) {
  const label = entry.status === 'waitlisted' ? 'Leave the waiting list' : 'Withdraw'
  return (
    <DialogButton label={label} title={`${label}?`}>
      {(close) => <ConfirmWithdrawal entry={entry} close={close} />}
    </DialogButton>
  )
}

function ConfirmWithdrawal({ entry: { _id: id, name, status }, close }: { entry: OwnEntry; close: () => void }) {
  const params = { id }
  const lost = status === 'waitlisted' ? 'its place in the line' : 'its slot'
  return (
    <Loaded query={useCall('GET /entries/:id/withdrawal', { params })} skeleton={<Skeleton rows={1} />}>
      {({ paid, refund }) => (
        <Confirmation
          consequence={`${name} gives up ${lost}. ${paid > 0 ? describeRefund(paid, refund) : 'You can enter again while registration is open.'}`}
          confirm="Withdraw now"
          onConfirm={() =>
            change('POST /entries/:id/withdrawal', { params, body: { refund } }).then(() => toast.success('Withdrawn'))
          }
          close={close}
        />
      )}
    </Loaded>
  )
}

function describeRefund(paid: number, refund: number): string {
  if (refund === 0) return `Under the refund terms, nothing of the ${formatMoney(paid)} comes back.`
  return `${formatMoney(refund)} of the ${formatMoney(paid)} goes back to where it was paid from, in 5 to 7 working days.`
}
