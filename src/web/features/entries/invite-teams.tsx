import { lazy, Suspense, useState } from 'react'
import { z } from 'zod'
import { change } from '#app/queries.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { namesIn } from '#rules/names.ts'
import { MOST_SHEET_BYTES } from '#rules/sheets/limits.ts'
import { counted } from '#rules/words.ts'
import { SelectField, TextArea } from '#ui/form/fields.tsx'
import { Form, useValue } from '#ui/form/form.tsx'
import { SheetButton } from '#ui/sheet-button.tsx'
import { toast } from '#ui/toast.tsx'
import type { SheetDialogProps } from './team-sheet/sheet-dialog.tsx'

const SheetDialog = lazy(() => import('./team-sheet/sheet-dialog.tsx'))

/** Cells, a UID, a slot's number or a heading. */
const MORE_THAN_NAMES = /\S\t+\S|\p{Nd}{7}|^\W*slot\W*\d|\bteam name\b/imu

/** What the call for a list of names takes at once. */
const MOST_NAMES = 500

const pasted = z.object({ teams: z.string().regex(/\S/, 'Give at least one team') })

export function InviteTeams({ id, stages }: { id: string; stages: { value: string; label: string }[] }) {
  // A new key gives an empty form for the next list.
  const [lists, setLists] = useState(0)
  const [sheet, setSheet] = useState<Omit<SheetDialogProps, 'id'>>()
  const stageOf = (entersAt?: string) => Number(entersAt || stages[0]?.value)

  /** Resolves when the preview closes, with whether it was saved. */
  async function preview(file: File, entersAt?: string): Promise<boolean> {
    if (file.size > MOST_SHEET_BYTES) throw new Error(refusalMessage('too_large', { limit: '5 MB' }))
    // A copy, since the preview sends it several times, and a phone can change or withdraw the file meanwhile.
    const copy = new File([await file.arrayBuffer()], file.name)
    const saved = await new Promise<boolean>((onClose) =>
      setSheet({ file: copy, entersAt: stageOf(entersAt), onClose }),
    )
    setSheet(undefined)
    return saved
  }

  async function addNames(names: string[], entersAt?: string): Promise<boolean> {
    const body = { entersAt: stageOf(entersAt), teams: names.map((name) => ({ name })) }
    const added = await change('POST /tournaments/:id/entries', { params: { id }, body })
    toast.success(`${counted(added.length, 'team')} added`)
    return true
  }

  return (
    <>
      <Form
        key={lists}
        schema={pasted}
        draft={`invited ${id}`}
        variant="secondary"
        submit="Add invited teams"
        onSubmit={async ({ teams }, { entersAt }) => {
          const names = namesIn(teams)
          const isSheet = MORE_THAN_NAMES.test(teams) || names.length > MOST_NAMES
          const saved = await (isSheet
            ? preview(new File([teams], 'The pasted text'), entersAt)
            : addNames(names, entersAt))
          if (saved) setLists(lists + 1)
          return saved
        }}
      >
        {stages.at(-1)?.value !== '1' && <SelectField name="entersAt" label="They join" options={stages} />}
        <SheetChooser onChoose={preview} />
        <TextArea
          name="teams"
          label="Invited teams"
          rows={3}
          hint="One name to a line, or paste a slot list or cells from a sheet. They need no accounts and pay no fee."
        />
      </Form>
      <Suspense>{sheet && <SheetDialog id={id} {...sheet} />}</Suspense>
    </>
  )
}

function SheetChooser({ onChoose }: { onChoose: (file: File, entersAt: string) => Promise<unknown> }) {
  const entersAt = useValue('entersAt')
  const choose = (file: File) => onChoose(file, entersAt).catch((error: Error) => toast.error(error.message))
  return <SheetButton onChoose={choose}>Teams from a sheet</SheetButton>
}
