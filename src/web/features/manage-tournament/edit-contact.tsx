import { Contact } from 'lucide-react'
import { change } from '#app/queries.ts'
import { contactInput } from '#contract/passes.ts'
import { nationalPart } from '#rules/phones.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { changedFields } from '#ui/form/edits.ts'
import { TextField } from '#ui/form/fields.tsx'
import { PhoneField } from '#ui/form/phone-field.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'

interface Props {
  entry: { _id: string; name: string; phone: string | null; email: string | null }
}

/** For an invited team. Any other is reached at its captain's account. */
export function EditContact({ entry: { _id: id, name, phone, email } }: Props) {
  const saved = { phone: nationalPart(phone ?? ''), email: email ?? '' }
  return (
    <DialogButton icon={Contact} label={t('Edit the contact')} title={t('Contact of {team}', { team: name })}>
      {(close) => (
        <EditForm
          schema={contactInput}
          defaults={saved}
          prepare={(values) => changedFields(saved, values)}
          submit={t('Save')}
          onSubmit={async (body) => {
            const { passReplaced } = await change('PUT /entries/:id/contact', { params: { id }, body })
            toast.success(
              passReplaced ? t('Saved, and the pass is replaced. Send the new one') : t('The contact is saved'),
            )
            close()
          }}
        >
          <PhoneField name="phone" label={t('Phone')} />
          <TextField name="email" label={t('Email')} type="email" autoComplete="off" />
          {(phone || email) && (
            <p className="text-muted text-sm">
              {t(
                'If the pass has been sent or opened, correcting a contact replaces it, so that the wrong person loses it.',
              )}
            </p>
          )}
        </EditForm>
      )}
    </DialogButton>
  )
}
