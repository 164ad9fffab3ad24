import { LONGEST_ANSWER, type Question } from '#contract/admission.ts'
import { ANSWER_IMAGE_DAYS, anyOfDomains } from '#rules/admission.ts'
import { CheckField, SelectField, TextField } from '#ui/form/fields.tsx'
import { PhoneField } from '#ui/form/phone-field.tsx'
import { t } from '#ui/language.tsx'
import { answerField, CODE_FIELD } from './admission-values.ts'
import type { AskingTournament } from './asks-more.ts'
import { ContactNotice } from './contact-notice.tsx'
import { PictureField } from './picture-field.tsx'

/** The part of an entry form that the organizer wrote, and who reads it. It belongs inside a `Form`. */
export function AdmissionFields({ tournament }: { tournament: AskingTournament }) {
  const { questions, needsEntryCode, emailDomains } = tournament
  return (
    <>
      {emailDomains.length > 0 && (
        <p className="text-sm">
          {t('To enter, your account needs an email at {domains}.', { domains: anyOfDomains(emailDomains) })}
        </p>
      )}
      {needsEntryCode && (
        <TextField
          name={CODE_FIELD}
          label={t('Entry code')}
          hint={t('The organizer gives it to those who may enter.')}
          autoCapitalize="characters"
          spellCheck={false}
        />
      )}
      {questions.map((question) => (
        <QuestionField key={question.key} question={question} />
      ))}
      {questions.length > 0 ? <p className="text-muted text-sm">{whoSeesWhat(questions)}</p> : <ContactNotice />}
    </>
  )
}

function whoSeesWhat(questions: Question[]): string {
  const seen = t("The organizer's admins see your answers, phone and email. Nobody else does.")
  if (questions.every(({ kind }) => kind !== 'image')) return seen
  const deleted = t('Pictures are deleted {days} days after the tournament ends.', { days: ANSWER_IMAGE_DAYS })
  return `${seen} ${deleted}`
}

function QuestionField({ question: { key, label, kind, required, options = [] } }: { question: Question }) {
  const field = { name: answerField(key), label: required ? label : t('{label} (optional)', { label }) }
  switch (kind) {
    case 'text':
      return <TextField {...field} maxLength={LONGEST_ANSWER} />
    case 'choice':
      return <SelectField {...field} options={[{ value: '', label: t('Choose') }, ...options]} />
    case 'phone':
      return <PhoneField {...field} />
    case 'image':
      return <PictureField {...field} />
    case 'agree':
      return <CheckField {...field} />
  }
}
