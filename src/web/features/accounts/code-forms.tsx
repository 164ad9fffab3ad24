import { type ReactNode, useState } from 'react'
import { z } from 'zod'
import { api, messageOf } from '#app/api.ts'
import { CODE_LENGTH, currentPassword, otp } from '#contract/accounts.ts'
import { emailAddress, emailOrPhone, phone } from '#contract/contacts.ts'
import { CodeField } from '#ui/form/code-field.tsx'
import { NameField, TextField } from '#ui/form/fields.tsx'
import { PhoneField } from '#ui/form/phone-field.tsx'
import { ResendCode } from '#ui/form/resend-code.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import type { Channel } from './paths.ts'
import {
  clearProgress,
  contactFields,
  markMilestone,
  needsNoCode,
  readProgress,
  savedContact,
  secondsToResend,
} from './progress.ts'
import { StepForm } from './step-forms.tsx'

const joining = { notSent: t('Failed to send OTP'), notChecked: t('OTP verification failed') }
const recovering = { notSent: t('Error sending OTP'), notChecked: t('Error verifying OTP') }

/** The call that sends each kind of code, and what to say when the server gives no answer of its own. */
const CODES = {
  register: { ...joining, call: 'POST /user/registerEmail' },
  contact: { ...joining, call: 'POST /contacts/codes' },
  login: { ...joining, call: 'POST /user/loginByEmail', notSent: t('Error sending otp') },
  password: { ...recovering, call: 'POST /user/forgotPasswordEmail' },
  username: { ...recovering, call: 'POST /user/forgotUsernameEmail' },
} as const

type Purpose = keyof typeof CODES

async function sendCode(purpose: Purpose, contact: string): Promise<void> {
  toast.success((await api(CODES[purpose].call, { body: contactFields(contact) })).message)
  markMilestone('codeSent', purpose, contact)
}

interface ContactFormProps {
  channel: Channel | 'either'
  purpose: Purpose
  invalidEmail?: string
  /** What the field starts with, in place of the contact that was last used here. */
  suggested?: string
  submit: string
  onSent: (contact: string) => unknown
  children?: ReactNode
}

export function ContactForm({ channel, purpose, invalidEmail, suggested, submit, onSent, children }: ContactFormProps) {
  const email = emailAddress(invalidEmail, purpose === 'register' ? invalidEmail : undefined)
  const contact = { email, phone, either: emailOrPhone(invalidEmail) }[channel]
  const lastUsed = channel === 'either' ? savedContact() : readProgress(channel)
  return (
    <StepForm
      schema={z.object({ contact })}
      defaults={{ contact: suggested ?? lastUsed }}
      draft={suggested ? undefined : `contact ${channel}`}
      submit={submit}
      failure={CODES[purpose].notSent}
      onSubmit={async (typed) => {
        const to = contact.parse(typed.contact)
        // Someone who only stepped back still has their code, or has given it already.
        const hasCode = secondsToResend(purpose, to) > 0 || needsNoCode(purpose, to)
        if (!hasCode) await sendCode(purpose, to)
        await onSent(to)
      }}
    >
      {channel === 'email' && <TextField name="contact" label={t('Email')} type="email" autoComplete="email" />}
      {channel === 'phone' && <PhoneField name="contact" label={t('Phone number')} />}
      {channel === 'either' && <NameField name="contact" label={t('Email or phone (+91)')} />}
      {children}
    </StepForm>
  )
}

const codeInput = z.object({ otp, currentPassword })

interface CodeFormProps {
  contact: string
  purpose: Purpose
  submit: string
  verify: (typed: z.input<typeof codeInput>) => Promise<void>
  children?: ReactNode
}

export function CodeForm({ contact, purpose, submit, verify, children }: CodeFormProps) {
  const [resent, setResent] = useState(0)
  const { notSent, notChecked } = CODES[purpose]
  const resend = () =>
    sendCode(purpose, contact).then(
      () => setResent(resent + 1),
      (error) => toast.error(messageOf(error, notSent)),
    )

  return (
    // A new code starts with empty boxes.
    <StepForm
      key={resent}
      schema={codeInput}
      submit={submit}
      failure={notChecked}
      onSubmit={(typed) => verify(typed).then(() => clearProgress('codeSent'))}
    >
      <CodeField name="otp" label={t('Six-digit code')} length={CODE_LENGTH} />
      <ResendCode contact={contact} secondsToWait={() => secondsToResend(purpose, contact)} onResend={resend} />
      {children}
    </StepForm>
  )
}
