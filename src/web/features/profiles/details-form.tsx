import type { z } from 'zod'
import { alsoToast, type Input } from '#app/api.ts'
import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { LinkField, SelectField, TextField } from '#ui/form/fields.tsx'
import { Form, type FormProps } from '#ui/form/form.tsx'
import { PhoneField } from '#ui/form/phone-field.tsx'
import { type Detail, type Part, savedText } from './sections.ts'

interface Props extends Pick<FormProps<z.ZodType>, 'submit' | 'onlyIfChanged' | 'onValues'> {
  me: Me
  part: Part
  onSaved: () => unknown
}

/** One form serves the wizard's steps and the Account Center's items. */
export function DetailsForm({ me, part, onSaved, ...form }: Props) {
  const { title, fields, schema, call } = part
  return (
    <Form
      {...form}
      schema={schema}
      defaults={savedText(me, part)}
      prepare={({ youtube, discord, twitch, other, ...values }) =>
        'youtube' in fields ? { ...values, socialLinks: { youtube, discord, twitch, other } } : values
      }
      fieldOf={(path) => path.at(-1)}
      draft={title}
      onSubmit={async (body) => {
        await change(call, { params: { userId: me._id }, body } as Input<typeof call>).catch(
          alsoToast('error adding details'),
        )
        await onSaved()
      }}
    >
      <div className="stack gap-4 sm:grid-cols-2">
        {Object.entries(fields).map(([name, detail]) => (
          <DetailField key={name} name={name} {...detail} />
        ))}
      </div>
    </Form>
  )
}

function DetailField({ kind, options, autoComplete = 'off', ...field }: Detail & { name: string }) {
  if (options) return <SelectField {...field} options={[{ value: '', label: 'Choose' }, ...options]} />
  if (kind === 'phone') return <PhoneField {...field} />
  if (kind === 'link') return <LinkField {...field} />
  return <TextField {...field} autoComplete={autoComplete} inputMode={kind === 'number' ? 'numeric' : 'text'} />
}
