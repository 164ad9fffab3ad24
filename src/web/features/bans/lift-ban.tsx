import { change } from '#app/queries.ts'
import { ConfirmButton, type DialogButtonProps } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'

type Props = { ban: { _id: string; name: string } } & Omit<DialogButtonProps, 'title'>

export function LiftBan({ ban: { _id: id, name }, ...button }: Props) {
  return (
    <ConfirmButton
      {...button}
      title={t('Lift the ban of {name}?', { name })}
      consequence={t(
        'They are told, and can enter again unless another ban stands. A scrim slot that you reserve for them comes back if one is free. Other entries that the ban removed do not.',
      )}
      confirm={t('Lift it')}
      onConfirm={() => change('DELETE /bans/:id', { params: { id } }).then(toast.answer)}
    />
  )
}
