import type { z } from 'zod'
import { type Input, toastAndRethrow } from '#app/api.ts'
import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { LinkField, SelectField, TextField } from '#ui/form/fields.tsx'
import { EditForm, type FormProps } from '#ui/form/form.tsx'
import { PhoneField } from '#ui/form/phone-field.tsx'
import { type Detail, type Part, savedText } from './sections.ts'

interface Props extends Pick<FormProps<z.ZodType>, 'submit' | 'onlyIfChanged' | 'onValues'> {
  me: Me
  part: Part
  /** The toast for a save that fails. */
  failure: string
  onSaved: () => unknown
}

/** One form serves the wizard's steps and the Account Center's items. */
export function DetailsForm({ me, part, failure, onSaved, ...form }: Props) {
  const { title, fields, schema, call } = part
  const saved = savedText(me, part)
  async function save(all: unknown): Promise<void> {
    // Only what was edited, where the call allows it, so that a stale tab does not undo what another has saved.
    const edited = Object.entries(all as object).filter(([name, value]) => value !== saved[name])
    const body = form.onlyIfChanged ? Object.fromEntries(edited) : all
    await change(call, { params: { userId: me._id }, body } as Input<typeof call>).catch(toastAndRethrow(failure))
    await onSaved()
  }
  return (
    <EditForm
      {...form}
      schema={schema}
      defaults={saved}
      prepare={({ youtube, discord, twitch, other, ...values }) =>
        'youtube' in fields ? { ...values, socialLinks: { youtube, discord, twitch, other } } : values
      }
      fieldOf={(path) => path.at(-1)}
      draft={title}
      onSubmit={save}
    >
      <div className="stack gap-4 sm:grid-cols-2">
        {Object.entries(fields).map(([name, detail]) => (
          <DetailField key={name} name={name} {...detail} />
        ))}
      </div>
    </EditForm>
  )
}

function DetailField({ kind, options, autoComplete = 'off', ...field }: Detail & { name: string }) {
  if (options) return <SelectField {...field} options={[{ value: '', label: 'Choose' }, ...options]} />
  if (kind === 'phone') return <PhoneField {...field} />
  if (kind === 'link') return <LinkField {...field} />
  return <TextField {...field} autoComplete={autoComplete} inputMode={kind === 'number' ? 'numeric' : 'text'} />
}
