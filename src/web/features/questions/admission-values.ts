import { type GivenAnswers, type Question, readAnswer } from '#contract/admission.ts'
import { email } from '#contract/contacts.ts'
import { anyOfDomains, isEmailAt } from '#rules/admission.ts'
import type { Values } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import type { AskingTournament } from './asks-more.ts'
import { findPicture, uploadPicture } from './kept-pictures.ts'

export const CODE_FIELD = 'entryCode'

/** In digits, since a form does not keep a field whose name holds `otp`, as the key `footprint` does. */
export function answerField(key: string): string {
  const digits = Array.from(key, (character) => character.charCodeAt(0))
  return `answer_${digits.join('_')}`
}

/** For a form's `fieldOf`: the control that shows the server's fault at this path, if it is one of these. */
export function admissionFieldOf([first, key]: string[]): string | undefined {
  if (first === 'entryCode') return CODE_FIELD
  return first === 'answers' && key ? answerField(key) : undefined
}

/** For a form's `check`. */
export function admissionFaults({ questions, needsEntryCode }: AskingTournament, values: Values): Values {
  const faults: Values = {}
  if (needsEntryCode && !values[CODE_FIELD]?.trim())
    faults[CODE_FIELD] = t('Enter the code that the organizer gave you')
  for (const question of questions) {
    const field = answerField(question.key)
    const fault = faultOf(question, values[field])
    if (fault) faults[field] = fault
  }
  return faults
}

/** For the email that someone is about to sign in with. An account made with another could not enter, nor change it. */
export function domainFault({ emailDomains }: AskingTournament, typedEmail = ''): string | undefined {
  const address = email.safeParse(typedEmail).data ?? ''
  if (emailDomains.length === 0 || isEmailAt(address, emailDomains)) return undefined
  return t('Use your email at {domains}', { domains: anyOfDomains(emailDomains) })
}

function faultOf(question: Question, text = ''): string | undefined {
  if (question.kind === 'image' && findPicture(text)) return undefined
  const given = question.kind === 'agree' ? Boolean(text) : text
  const { fault } = readAnswer(question, question.kind === 'image' ? null : given)
  return fault && say(fault)
}

/** What create-order and waitlist take. It uploads the pictures, so it needs a session. */
export async function admissionBody(
  { _id: tournamentId, questions, needsEntryCode }: AskingTournament,
  values: Values,
): Promise<{ answers?: GivenAnswers; entryCode?: string }> {
  const answers: GivenAnswers = {}
  for (const question of questions) {
    answers[question.key] = await answerTo(tournamentId, question, values[answerField(question.key)])
  }
  return {
    answers: questions.length > 0 ? answers : undefined,
    entryCode: needsEntryCode ? values[CODE_FIELD] : undefined,
  }
}

async function answerTo(tournamentId: string, { kind }: Question, text = ''): Promise<string | boolean> {
  if (kind === 'agree') return Boolean(text)
  if (kind !== 'image') return text
  const picture = findPicture(text)
  return picture ? uploadPicture(tournamentId, picture) : ''
}
