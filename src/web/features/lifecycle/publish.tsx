import { CircleAlert, Megaphone } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { warnIfOutlasted } from '#rules/paid-entry.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

function LastDayWarning({ tournament }: { tournament: Tournament }) {
  const { organizationId, entryFee, wildCardFee, registrationClosesAt } = tournament
  const organizations = useCall('GET /organizations', {}).data
  const paidEntry = organizations?.find(({ _id }) => _id === organizationId)?.paidEntry
  if (!paidEntry || entryFee + wildCardFee === 0) return null
  const warning = warnIfOutlasted(paidEntry, new Date(registrationClosesAt))
  if (!warning) return null
  return (
    <Notice tone="live" icon={CircleAlert}>
      {t('{sentence}.', { sentence: warning })}
    </Notice>
  )
}

export function PublishTournament({ tournament }: { tournament: Tournament }) {
  const id = tournament._id
  return (
    <ConfirmButton
      variant="primary"
      icon={Megaphone}
      label={t('Publish')}
      title={t('Publish this tournament?')}
      consequence={
        <div className="stack gap-3">
          <p>
            {t(
              'Everyone will see it, and its game and mode can no longer be changed. Once anyone enters, the fee and prizes can only get better.',
            )}
          </p>
          <LastDayWarning tournament={tournament} />
        </div>
      }
      confirm={t('Publish now')}
      onConfirm={() =>
        change('POST /tournaments/:id/publish', { params: { id } }).then(() => toast.success(t('Published')))
      }
    />
  )
}
