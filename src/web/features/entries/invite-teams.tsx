import { useState } from 'react'
import { change } from '#app/queries.ts'
import { entryCalls } from '#contract/entries.ts'
import { namesIn } from '#rules/names.ts'
import { counted } from '#rules/words.ts'
import { SelectField, TextArea } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { toast } from '#ui/toast.tsx'

export function InviteTeams({ id, stages }: { id: string; stages: { value: string; label: string }[] }) {
  // A new key gives an empty form for the next list.
  const [lists, setLists] = useState(0)
  return (
    <Form
      key={lists}
      schema={entryCalls['POST /tournaments/:id/entries'].body}
      prepare={({ teams = '', entersAt }) => ({
        entersAt: Number(entersAt || stages[0]?.value),
        teams: namesIn(teams).map((name) => ({ name })),
      })}
      draft={`invited ${id}`}
      variant="secondary"
      submit="Add invited teams"
      onSubmit={async (body) => {
        const added = await change('POST /tournaments/:id/entries', { params: { id }, body })
        toast.success(`${counted(added.length, 'team')} added`)
        setLists(lists + 1)
      }}
    >
      <TextArea
        name="teams"
        label="Invited teams"
        rows={3}
        hint="One name to a line, up to 500 at a time. They need no accounts and pay no fee."
      />
      {stages.at(-1)?.value !== '1' && <SelectField name="entersAt" label="They join" options={stages} />}
    </Form>
  )
}
