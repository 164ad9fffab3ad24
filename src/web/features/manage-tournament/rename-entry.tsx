import { Pencil } from 'lucide-react'
import { change } from '#app/queries.ts'
import { entryNameInput } from '#contract/renaming.ts'
import { TextField } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import type { ListedEntry } from '../entries/entry-badge.tsx'

export function RenameEntry({ entry, inScrim }: { entry: ListedEntry; inScrim: boolean }) {
  const { _id: id, name, teamId, invited } = entry
  return (
    <FormButton
      button={{ icon: Pencil, label: t('Rename'), title: t('Rename {name}', { name }) }}
      schema={entryNameInput}
      defaults={{ name }}
      submit={t('Save the name')}
      onSubmit={async (body) => {
        const renamed = await change('PUT /entries/:id', { params: { id }, body })
        toast.success(t('It is now {name}', { name: renamed.name }))
      }}
    >
      <TextField name="name" label={t('Name')} />
      <p className="text-muted text-sm">
        {t("This event's tables, slot lists and passes show the new name at once.")}
        {!invited && ` ${t('Its players are told.')}`}
        {teamId && ` ${t('The team keeps its own name, and can no longer change this one.')}`}
        {invited &&
          inScrim &&
          ` ${t('A slot that the series reserves keeps its name in later lobbies, until you edit the series.')}`}
      </p>
    </FormButton>
  )
}
