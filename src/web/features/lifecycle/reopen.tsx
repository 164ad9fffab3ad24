import { RotateCcw } from 'lucide-react'
import { useSearchParams } from 'react-router'
import { change, useCall } from '#app/queries.ts'
import { Effects } from '#ui/effects.tsx'
import { ReasonButton } from '#ui/form/form-button.tsx'
import { t } from '#ui/language.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

export function ReopenTournament({ tournament: { _id: id, name } }: { tournament: Tournament }) {
  const [, setSearch] = useSearchParams()
  return (
    <ReasonButton
      icon={RotateCcw}
      label={t('Reopen')}
      title={t('Reopen {tournament}?', { tournament: name })}
      consequence={<ReopeningEffects id={id} />}
      confirm={t('Reopen for results')}
      onConfirm={async (body) => {
        toast.answer(await change('POST /tournaments/:id/reopening', { params: { id }, body }))
        setSearch({ tab: 'matches' })
      }}
    />
  )
}

function ReopeningEffects({ id }: { id: string }) {
  return (
    <Loaded query={useCall('GET /tournaments/:id/reopening', { params: { id } })} skeleton={<Skeleton rows={2} />}>
      {({ effects }) => <Effects effects={effects} />}
    </Loaded>
  )
}
