import { Undo2 } from 'lucide-react'
import { useSearchParams } from 'react-router'
import { change } from '#app/queries.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import { useStageReferees } from '../referees/queries.ts'
import type { Stage } from '../tournaments/tournament.ts'

function describeUndoing(stage: Stage, isShared?: boolean): string {
  if (isHeadToHead(stage)) {
    return isShared
      ? t(
          'Its seeds, duels, rulings and history go, and the players and referees are told. After the next draw every referee reaches every group, until you share them again.',
        )
      : t('Its seeds, duels, rulings and history go, and the players are told.')
  }
  return isShared
    ? t(
        'Its groups, schedule, rooms, rulings and history go, and the players and referees are told. After the next draw every referee reaches every lobby, until you share them again.',
      )
    : t('Its groups, schedule, rooms, rulings and history go, and the players are told.')
}

export function UndoDraw({ stage }: { stage: Stage }) {
  const [, setSearch] = useSearchParams()
  const consequence = describeUndoing(stage, useStageReferees(stage._id).data?.shared)
  return (
    <ConfirmButton
      icon={Undo2}
      label={t('Undo the draw')}
      title={t('Undo the draw of {stage}?', { stage: stage.name })}
      consequence={consequence}
      confirm={t('Undo it')}
      onConfirm={() =>
        change('DELETE /stages/:id/draw', { params: { id: stage._id } })
          .then(toast.answer)
          .then(() => setSearch({ tab: 'overview' }))
      }
    />
  )
}
