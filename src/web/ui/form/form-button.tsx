import type { ReactNode } from 'react'
import { z } from 'zod'
import { reason } from '#contract/fields.ts'
import { DialogButton, type DialogButtonProps } from '../dialog.tsx'
import { t } from '../language.tsx'
import { DraftForm } from './draft-form.tsx'
import { TextField } from './fields.tsx'
import type { FormProps } from './form.tsx'

/** A button that opens a short form, which closes once it has been sent. */
export function FormButton<Schema extends z.ZodType>({
  button,
  onSubmit,
  ...form
}: FormProps<Schema> & { button: DialogButtonProps }) {
  return (
    <DialogButton {...button}>
      {(close) => (
        <DraftForm
          {...form}
          onSubmit={async (input, values) => {
            const outcome = await onSubmit(input, values)
            if (outcome === false) return false
            close()
          }}
        />
      )}
    </DialogButton>
  )
}

const withReason = z.object({ reason })

interface ReasonButtonProps extends DialogButtonProps {
  consequence: ReactNode
  confirm: string
  onConfirm: (body: { reason: string }) => Promise<unknown>
}

/** A `ConfirmButton` for what someone else is owed an explanation of. */
export function ReasonButton({ consequence, confirm, onConfirm, ...button }: ReasonButtonProps) {
  return (
    <FormButton button={button} schema={withReason} submit={confirm} onSubmit={onConfirm}>
      <div className="text-muted">{consequence}</div>
      <TextField name="reason" label={t('Reason')} />
    </FormButton>
  )
}
