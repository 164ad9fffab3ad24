import { Pencil } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { entryCodeInput } from '#contract/admission.ts'
import { CopyButton } from '#ui/copy-button.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import { isOver, type Tournament } from '../tournaments/tournament.ts'

export function EntryCode({ tournament }: { tournament: Tournament }) {
  const code = useCall('GET /tournaments/:id/entry-code', { params: { id: tournament._id } }).data?.entryCode
  return (
    <p className="-my-2 flex min-h-11 items-center gap-2 text-muted text-sm">
      <span className="shrink-0">{t('Entry code')}</span>
      {code && (
        <>
          <span className="heading min-w-0 text-text text-xl">{code}</span>
          <CopyButton what={t('the entry code')} text={code} />
          {!isOver(tournament) && <ChangeCode id={tournament._id} />}
        </>
      )}
    </p>
  )
}

function ChangeCode({ id }: { id: string }) {
  const title = t('Change the entry code')
  return (
    <FormButton
      button={{ variant: 'quiet', icon: Pencil, label: null, 'aria-label': title, title }}
      schema={entryCodeInput}
      submit={t('Change the code')}
      onSubmit={async (body) => {
        await change('PUT /tournaments/:id/entry-code', { params: { id }, body })
        toast.success(t('The entry code is changed'))
      }}
    >
      <p className="text-muted">{t('The old code stops working at once. Teams that have entered with it stay.')}</p>
      <TextField name="entryCode" label={t('New code')} spellCheck={false} />
    </FormButton>
  )
}
