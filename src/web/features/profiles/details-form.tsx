import type { z } from 'zod'
import { toastAndRethrow } from '#app/api.ts'
import { type Me, useMe } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { detailChanges } from '#contract/profile-details.ts'
import { isMinor, isUnderAge } from '#rules/ages.ts'
import { CONTACTS_PATH } from '#rules/paths.ts'
import { readPhone } from '#rules/phones.ts'
import { EditForm } from '#ui/form/edit-form.tsx'
import { LinkField, SelectField, TextField } from '#ui/form/fields.tsx'
import { type FormProps, useValue } from '#ui/form/form.tsx'
import { PhoneField } from '#ui/form/phone-field.tsx'
import { t } from '#ui/language.tsx'
import { Link } from '#ui/link.tsx'
import { SITE } from '#ui/site.ts'
import { ContactLink } from '#ui/site-links.tsx'
import { choiceName } from './choice-names.ts'
import { type Detail, type Part, savedText, toChanges } from './sections.ts'

interface Props extends Pick<FormProps<z.ZodType>, 'submit' | 'onlyIfChanged' | 'onValues'> {
  me: Me
  part: Part
  /** The toast for a save that fails. */
  failure: string
  onSaved: () => unknown
}

/** One form serves the wizard's steps and the Account Center's items. */
export function DetailsForm({ me, part, failure, onSaved, ...form }: Props) {
  const { id, fields } = part
  const saved = savedText(me, part)
  async function save(body: z.input<typeof detailChanges>): Promise<void> {
    const isChanged = Object.keys(body).length > 0
    if (isChanged) await change('POST /user/updateUserDetails', { body }).catch(toastAndRethrow(failure))
    await onSaved()
  }
  return (
    <EditForm
      {...form}
      schema={detailChanges}
      defaults={saved}
      prepare={(values) => toChanges(saved, values)}
      fieldOf={(path) => path.at(-1)}
      draft={`details ${id}`}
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
  if (options) {
    const named = options.map((value) => ({ value, label: choiceName(value) }))
    return <SelectField {...field} options={[{ value: '', label: t('Choose') }, ...named]} />
  }
  if (kind === 'phone') return <PhoneField {...field} hint={<LoginPhoneHint />} />
  if (kind === 'link') return <LinkField {...field} />
  if (field.name === 'age') return <TextField {...field} autoComplete="off" inputMode="numeric" hint={<AgeHint />} />
  return <TextField {...field} autoComplete={autoComplete} inputMode={kind === 'number' ? 'numeric' : 'text'} />
}

/** An age under 18 cannot simply be taken back, so a slip of the finger has to be seen before it is saved. */
function AgeHint() {
  const me = useMe().data
  const typed = useValue('age').trim()
  if (!me || typed.length < 2) return null
  const isTypedUnderAge = isUnderAge(Number(typed))
  if (isTypedUnderAge && !isMinor(me))
    return t('Check your age. Under 18, a parent has to allow paid entries, even if you type a higher age later.')
  if (!isTypedUnderAge && me.needsGuardian)
    return (
      <>
        {t(
          'You gave an age under 18 before, so a parent still has to allow paid entries. If that was a mistake, ask the people who run this site to correct it.',
        )}
        <ContactLink />
      </>
    )
  return null
}

/** The number in a profile is only text, and people take it for a way in. */
function LoginPhoneHint() {
  const me = useMe().data
  const typed = readPhone(useValue('phone'))
  if (!SITE.sms || !typed || !me) return null
  if (typed === me.verifiedPhone) return t('This number can log you in.')
  if (typed !== readPhone(me.phone ?? ''))
    return t('To log in with this number, save it and verify it in Account Settings.')
  return (
    <>
      {t('This number cannot log you in yet.')}{' '}
      <Link to={CONTACTS_PATH} className="whitespace-nowrap text-link underline underline-offset-4">
        {t('Verify it')}
      </Link>
    </>
  )
}
