import { Lock } from 'lucide-react'
import { change } from '#app/queries.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'

/** A scrim's one draw, ahead of its time. */
export function CloseRegistration({ id }: { id: string }) {
  return (
    <ConfirmButton
      icon={Lock}
      label={t('Close slots now')}
      title={t('Close the slots now?')}
      consequence={t(
        'The slot list becomes final as it stands, and the matches appear. Nobody can then take a slot, but you can still replace or add a team.',
      )}
      confirm={t('Close them')}
      onConfirm={() => change('POST /admin/createGroup', { body: { tournamentId: id } })}
    />
  )
}
