import { lazy, Suspense, useState } from 'react'
import { z } from 'zod'
import { api } from '#app/api.ts'
import { change } from '#app/queries.ts'
import { fault } from '#contract/faults.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { MOST_SHEET_BYTES } from '#rules/sheets/limits.ts'
import { SelectField, TextArea } from '#ui/form/fields.tsx'
import { Form, useValue } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import { SheetButton } from '#ui/sheet-button.tsx'
import { toast } from '#ui/toast.tsx'
import { isNamesAlone } from './team-sheet/names-alone.ts'
import type { SheetDialogProps } from './team-sheet/sheet-dialog.tsx'

const SheetDialog = lazy(() => import('./team-sheet/sheet-dialog.tsx'))

const pasted = z.object({ teams: z.string().regex(/\S/, fault('Give at least one team')) })

export function InviteTeams({ id, stages }: { id: string; stages: { value: string; label: string }[] }) {
  // A new key gives an empty form for the next list.
  const [lists, setLists] = useState(0)
  const [sheet, setSheet] = useState<Omit<SheetDialogProps, 'id'>>()
  const stageOf = (entersAt?: string) => Number(entersAt || stages[0]?.value)

  /** Resolves when the preview closes, with whether it was saved. */
  async function preview(file: File, entersAt?: string): Promise<boolean> {
    if (file.size > MOST_SHEET_BYTES) throw new Error(say(refusalMessage('too_large', { limit: '5 MB' })))
    // A copy, since the preview sends it several times, and a phone can change or withdraw the file meanwhile.
    const copy = new File([await file.arrayBuffer()], file.name)
    const saved = await new Promise<boolean>((onClose) =>
      setSheet({ file: copy, entersAt: stageOf(entersAt), onClose }),
    )
    setSheet(undefined)
    return saved
  }

  /** Only what the sheet's reader takes for names, line for line, is added unseen. */
  async function addPasted(text: string, entersAt?: string): Promise<boolean> {
    const file = new File([text], t('The pasted text'))
    const input = { params: { id }, file, options: { entersAt: stageOf(entersAt) } }
    const reading = await api('POST /tournaments/:id/entries-sheet-preview', input)
    if (!isNamesAlone(text, reading)) return preview(file, entersAt)
    const added = await change('POST /tournaments/:id/entries-sheet', input)
    toast.success(t('{count, plural, one {# team} other {# teams}} added', { count: added.length }))
    return true
  }

  return (
    <>
      <Form
        key={lists}
        schema={pasted}
        draft={`invited ${id}`}
        variant="secondary"
        submit={t('Add invited teams')}
        onSubmit={async ({ teams }, { entersAt }) => {
          const saved = await addPasted(teams, entersAt)
          if (saved) setLists(lists + 1)
          return saved
        }}
      >
        {stages.at(-1)?.value !== '1' && <SelectField name="entersAt" label={t('They join')} options={stages} />}
        <SheetChooser onChoose={preview} />
        <TextArea
          name="teams"
          label={t('Invited teams')}
          rows={3}
          hint={t(
            'One name to a line, or paste a slot list or cells from a sheet. They need no accounts and pay no fee.',
          )}
        />
      </Form>
      <Suspense>{sheet && <SheetDialog id={id} {...sheet} />}</Suspense>
    </>
  )
}

function SheetChooser({ onChoose }: { onChoose: (file: File, entersAt: string) => Promise<unknown> }) {
  const entersAt = useValue('entersAt')
  const choose = (file: File) => onChoose(file, entersAt).catch((error: Error) => toast.error(error.message))
  return <SheetButton onChoose={choose}>{t('Teams from a sheet')}</SheetButton>
}
