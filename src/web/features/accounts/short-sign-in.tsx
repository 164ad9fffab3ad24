import { Info } from 'lucide-react'
import { useRef, useState } from 'react'
import { z } from 'zod'
import { isRefusal } from '#app/api.ts'
import { currentUserId } from '#app/session.ts'
import { type GoogleSignIn, otp } from '#contract/accounts.ts'
import { TextField } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { ResendCode } from '#ui/form/resend-code.tsx'
import { rich, t } from '#ui/language.tsx'
import { SITE } from '#ui/site.ts'
import { Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { TermsLine } from '../privacy/documents.tsx'
import { type Emptiable, EmptiableCodeField } from './emptiable-code-field.tsx'
import { GoogleButton } from './google-button.tsx'
import {
  awaitedContact,
  channelOf,
  clearProgress,
  formatContact,
  markMilestone,
  saveContact,
  savedContact,
  secondsToResend,
} from './progress.ts'
import { asksOnlyEmail, contactFault, sendShortCode, signInByCode, signInByGoogle } from './short-code.ts'

// The short way in, as parts for a form that needs its sender signed in. None of them leaves the page.

export { contactFault, sendShortCode, TermsLine }

interface SignInProps {
  /** Called once the token is stored, even if that has taken the part off the screen. A promise keeps it busy. */
  onSignedIn?: () => unknown
}

const CONTACT_HINT = t('We send a six-digit code to it. No password is needed.')

/** The surrounding form's `contact`. */
export function ContactField({ hint = CONTACT_HINT, emailOnly }: { hint?: string; emailOnly?: boolean }) {
  const onlyEmail = asksOnlyEmail(emailOnly)
  return (
    <TextField
      name="contact"
      label={onlyEmail ? t('Your email') : t('Your phone or email')}
      hint={hint}
      inputMode="email"
      autoComplete={onlyEmail ? 'email' : 'username'}
      autoCapitalize="none"
      spellCheck={false}
    />
  )
}

const codeInput = z.object({ otp })

/** A form of its own, so it goes in place of the one that asked for the contact, and not inside it. */
export function CodeStep({ contact, onSignedIn, onBack }: SignInProps & { contact: string; onBack: () => unknown }) {
  const boxes = useRef<Emptiable>(null)

  async function resend(): Promise<void> {
    clearProgress('codeSent')
    await sendShortCode(contact)
    boxes.current?.empty()
    toast.success(t('OTP sent!'))
  }

  async function verify(code: string): Promise<void> {
    try {
      await signInByCode(contact, code)
    } catch (error) {
      if (isRefusal('invalid_code', error)) boxes.current?.empty()
      throw error
    }
  }

  async function submit(typed: z.input<typeof codeInput>): Promise<void> {
    // Already in, if what follows the sign-in has failed and is being tried again.
    if (!currentUserId()) await verify(typed.otp)
    await onSignedIn?.()
  }

  return (
    <Form
      schema={codeInput}
      submit={t('Continue')}
      onSubmit={submit}
      cancel={channelOf(contact) === 'email' ? t('Change email') : t('Change number')}
      onCancel={onBack}
    >
      <p className="text-muted">
        {rich('We sent a code to {contact}', {
          contact: <strong className="font-semibold text-text">{formatContact(contact)}</strong>,
        })}
      </p>
      {channelOf(contact) === 'phone' && (
        <Notice icon={Info}>
          {t(
            'If this number has never been verified here, it gets a new account. If you have an account with your email, press Change number and type that email.',
          )}
        </Notice>
      )}
      <EmptiableCodeField ref={boxes} />
      <ResendCode contact={contact} secondsToWait={() => secondsToResend('login', contact)} onResend={resend} />
    </Form>
  )
}

export function ContinueWithGoogle({ onSignedIn }: SignInProps) {
  if (!SITE.google) return null

  async function signIn(proof: GoogleSignIn): Promise<void> {
    await signInByGoogle(proof)
    await onSignedIn?.()
  }
  return <GoogleButton signIn={signIn}>{t('Continue With Google')}</GoogleButton>
}

const contactInput = z.object({ contact: z.string() })

/** For a page that needs only the sign-in. */
export function ShortSignIn({ submit, onSignedIn }: SignInProps & { submit: string }) {
  const [contact, setContact] = useState(awaitedContact)

  async function send(typed: z.input<typeof contactInput>): Promise<void> {
    const sentTo = await sendShortCode(typed.contact)
    saveContact(sentTo)
    markMilestone('codeAwaited', 'login', sentTo)
    setContact(sentTo)
  }

  function goBack(): void {
    clearProgress('codeAwaited')
    setContact(undefined)
  }

  if (contact) return <CodeStep contact={contact} onSignedIn={onSignedIn} onBack={goBack} />
  return (
    <div className="stack gap-2">
      <Form
        schema={contactInput}
        defaults={{ contact: savedContact() }}
        draft="contact"
        submit={submit}
        onSubmit={send}
      >
        <ContactField />
        <TermsLine />
      </Form>
      <ContinueWithGoogle onSignedIn={onSignedIn} />
    </div>
  )
}
