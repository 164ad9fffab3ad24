import { Ban } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { formatMoney } from '#rules/money.ts'
import { ReasonButton } from '#ui/form/form-button.tsx'
import { t } from '#ui/language.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import type { ListedTournament } from '../tournaments/tournament.ts'

export function CancelTournament({
  tournament: { _id: id, name },
}: {
  tournament: Pick<ListedTournament, '_id' | 'name'>
}) {
  return (
    <ReasonButton
      icon={Ban}
      label={t('Cancel tournament')}
      title={t('Cancel {tournament}?', { tournament: name })}
      consequence={<CancellationEffects id={id} />}
      confirm={t('Cancel it for good')}
      onConfirm={(body) => change('POST /tournaments/:id/cancel', { params: { id }, body })}
    />
  )
}

function CancellationEffects({ id }: { id: string }) {
  return (
    <Loaded query={useCall('GET /tournaments/:id/books', { params: { id } })} skeleton={<Skeleton rows={1} />}>
      {({ paidEntries, paidForSlots }) => (
        <>
          {paidEntries > 0 &&
            t(
              'This refunds {count, plural, one {# entry} other {# entries}}, {amount} in all. The gateway keeps its fees, which the organizer bears.',
              { count: paidEntries, amount: formatMoney(paidForSlots) },
            )}{' '}
          {t('Every entrant is told the reason, no prize is awarded, and it cannot be undone.')}
        </>
      )}
    </Loaded>
  )
}
