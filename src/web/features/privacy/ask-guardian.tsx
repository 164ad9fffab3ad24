import { MailCheck } from 'lucide-react'
import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { guardianInput } from '#contract/privacy.ts'
import { isUnderAge } from '#rules/ages.ts'
import { TextField } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { LOCALE, t } from '#ui/language.tsx'
import { ContactLink } from '#ui/site-links.tsx'
import { toast } from '#ui/toast.tsx'

function WhyGuardian({ me: { age, minorUntil } }: { me: Me }) {
  if (!minorUntil || isUnderAge(age)) return <p className="text-sm">{t('Your profile says that you are under 18.')}</p>
  return (
    <p className="text-sm">
      {t(
        'You told us before that you are under 18, so this holds until {day}. Have you turned 18, or was it a typing mistake? Ask a parent to allow paid entries, or ask the people who run this site to correct your age.',
        { day: showDay(minorUntil) },
      )}
      <ContactLink />
    </p>
  )
}

const showDay = (at: string) => new Date(at).toLocaleDateString(LOCALE, { dateStyle: 'long' })

export function AskGuardian({ me }: { me: Me }) {
  const { guardianEmail } = me
  return (
    <div className="stack mt-2 w-full justify-items-start gap-2">
      <WhyGuardian me={me} />
      {guardianEmail && <p className="text-sm">{t('We sent the link to {guardianEmail}.', { guardianEmail })}</p>}
      <FormButton
        button={{
          icon: MailCheck,
          label: guardianEmail ? t('Send it again') : t('Ask your guardian'),
          title: t('Ask your guardian'),
        }}
        schema={guardianInput}
        defaults={{ email: guardianEmail ?? '' }}
        submit={t('Send the link')}
        onSubmit={(body) => change('POST /user/guardian', { body }).then(toast.answer)}
      >
        <p className="text-muted">{t('We mail them a link, and once they confirm you can be in any paid entry.')}</p>
        <TextField name="email" label={t("Parent's or guardian's email")} type="email" />
      </FormButton>
    </div>
  )
}
