import { Pencil } from 'lucide-react'
import { change } from '#app/queries.ts'
import { entryNameInput } from '#contract/renaming.ts'
import { TextField } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { toast } from '#ui/toast.tsx'
import type { ListedEntry } from '../entries/entry-badge.tsx'

export function RenameEntry({ entry, inScrim }: { entry: ListedEntry; inScrim: boolean }) {
  const { _id: id, name, teamId, invited } = entry
  return (
    <FormButton
      button={{ icon: Pencil, label: 'Rename', title: `Rename ${name}` }}
      schema={entryNameInput}
      defaults={{ name }}
      submit="Save the name"
      onSubmit={async (body) => {
        const renamed = await change('PUT /entries/:id', { params: { id }, body })
        toast.success(`It is now ${renamed.name}`)
      }}
    >
      <TextField name="name" label="Name" />
      <p className="text-muted text-sm">
        This event's tables, slot lists and passes show the new name at once.
        {!invited && ' Its players are told.'}
        {teamId && ' The team keeps its own name, and can no longer change this one.'}
        {invited &&
          inScrim &&
          ' A slot that the series reserves keeps its name in later lobbies, until you edit the series.'}
      </p>
    </FormButton>
  )
}
