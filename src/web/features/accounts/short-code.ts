import { ApiError, api, isRefusal } from '#app/api.ts'
import { storeToken } from '#app/session.ts'
import type { GoogleSignIn } from '#contract/accounts.ts'
import { emailAddress, emailOrPhone } from '#contract/contacts.ts'
import { faultOf } from '#contract/faults.ts'
import { say, t } from '#ui/language.tsx'
import { SITE } from '#ui/site.ts'
import { clearAllProgress, contactFields, markMilestone, secondsToResend, sessionChoice } from './progress.ts'
import { repeatableCall } from './repeatable.ts'

// The calls of the short way in: one code, or Google, logs a known person in and registers a new one.

export const asksOnlyEmail = (emailOnly = false) => emailOnly || !SITE.sms

function contactSchema(emailOnly?: boolean) {
  return asksOnlyEmail(emailOnly) ? emailAddress() : emailOrPhone(t('Enter a valid mobile number or email address'))
}

export function contactFault(text = '', emailOnly?: boolean): string | undefined {
  if (!text.trim() && !asksOnlyEmail(emailOnly)) return t('Enter your mobile number or email address')
  const { error } = contactSchema(emailOnly).safeParse(text)
  return error && say(faultOf(error.issues[0]))
}

const atContactField = (message: string) => Object.assign(new Error(message), { fields: { contact: message } })

/** The contact of a request that got no answer. Its code may have been sent all the same. */
let unanswered: string | undefined

/** Gives the contact as the server spells it. A refusal shows at the surrounding form's `contact` field. */
export async function sendShortCode(text: string): Promise<string> {
  const fault = contactFault(text)
  if (fault) throw atContactField(fault)
  const contact = contactSchema().parse(text)
  // Someone who only stepped back still has their code.
  if (secondsToResend('login', contact) > 0) return contact

  const mayBeSent = unanswered === contact
  unanswered = undefined
  try {
    await api('POST /user/loginByEmail', { body: { ...contactFields(contact), orRegister: true } })
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    if (error.status === 0) unanswered = contact
    const wasSent = mayBeSent && isRefusal('too_many_requests', error)
    if (!wasSent) throw atContactField((error as Error).message)
  }
  markMilestone('codeSent', 'login', contact)
  markMilestone('codeAwaited', 'login', contact)
  return contact
}

const shortChoices = () => ({ ...sessionChoice(), orRegister: true })

function startSession(accessToken: string): void {
  clearAllProgress()
  storeToken(accessToken)
}

export async function signInByCode(contact: string, otp: string): Promise<void> {
  const body = { ...contactFields(contact), otp, ...shortChoices() }
  const session = await repeatableCall('POST /user/verifyLoginOTP', { body })
  startSession(session.accessToken)
}

export async function signInByGoogle(proof: GoogleSignIn): Promise<void> {
  const session = await repeatableCall('POST /user/googleAuth', { body: { ...proof, ...shortChoices() } })
  if (session) startSession(session.accessToken)
}
