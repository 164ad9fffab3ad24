import { type ReactNode, useEffect, useState } from 'react'
import { z } from 'zod'
import { api } from '#app/api.ts'
import { currentPassword, newPassword } from '#contract/accounts.ts'
import { SIGN_IN_MESSAGES } from '#contract/sign-in-messages.ts'
import { filled } from '#rules/messages.ts'
import { mixesClasses, PASSWORD_LENGTH } from '#rules/passwords.ts'
import { Checklist } from '#ui/checklist.tsx'
import { PasswordField } from '#ui/form/fields.tsx'
import { useValue } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import { StepForm } from './step-forms.tsx'

const newPasswordSchema = (error = t('Passwords do not match'), unconfirmed?: string) =>
  z
    .object({ newPassword, currentPassword, confirmPassword: z.string() })
    .refine((typed) => typed.confirmPassword || !unconfirmed, { path: ['confirmPassword'], error: unconfirmed })
    .refine((typed) => typed.newPassword === typed.confirmPassword, { path: ['confirmPassword'], error })

interface NewPasswordFormProps {
  /** What the password will go with, so that a password manager saves the pair. */
  loginName: string
  failure?: string
  mismatch?: string
  /** The fault of an empty second field, where that is not just a mismatch. */
  unconfirmed?: string
  onlyIfChanged?: boolean
  save: (typed: { newPassword: string; currentPassword?: string }) => Promise<void>
  children?: ReactNode
}

export function NewPasswordForm({
  loginName,
  failure = t('Error updating password'),
  mismatch,
  unconfirmed,
  onlyIfChanged,
  save,
  children,
}: NewPasswordFormProps) {
  return (
    <StepForm
      schema={newPasswordSchema(mismatch, unconfirmed)}
      fieldOf={([field]) => (field === 'password' ? 'newPassword' : field)}
      submit={t('Save Your Password')}
      failure={failure}
      onlyIfChanged={onlyIfChanged}
      onSubmit={({ newPassword, currentPassword }) => save({ newPassword, currentPassword })}
    >
      <input hidden readOnly autoComplete="username" value={loginName} />
      {children}
      <PasswordField name="newPassword" label={t('New Password')} autoComplete="new-password" />
      <PasswordStrength />
      <PasswordField name="confirmPassword" label={t('Confirm Password')} autoComplete="new-password" />
    </StepForm>
  )
}

const TYPING_PAUSE_MS = 300

/** Undefined until the server has said. Its list is too large for a phone to load. */
function useIsWellKnown(password: string | false): boolean | undefined {
  const [verdict, setVerdict] = useState<{ password: string; isWellKnown: boolean }>()
  useEffect(() => {
    if (!password) return
    const asking = new AbortController()
    const timer = setTimeout(() => {
      api('POST /user/commonPassword', { body: { password }, signal: asking.signal }).then(
        (isWellKnown) => setVerdict({ password, isWellKnown }),
        // The check stays open, and saving has the last word.
        () => {},
      )
    }, TYPING_PAUSE_MS)
    return () => {
      clearTimeout(timer)
      asking.abort()
    }
  }, [password])
  return verdict?.password === password ? verdict.isWellKnown : undefined
}

function PasswordStrength() {
  const password = useValue('newPassword')
  const mixed = mixesClasses(password)
  const long = password.length >= PASSWORD_LENGTH.least
  const isWellKnown = useIsWellKnown(long && mixed && password)
  const items = [
    { text: t('At least 8 characters'), met: long },
    {
      text: t('Must be okay strength or better'),
      met: isWellKnown === false,
      remedy: isWellKnown && say(filled(SIGN_IN_MESSAGES.common_password)),
    },
    { text: t('Password includes two of the following: letters, number or symbol'), met: mixed },
  ]
  return <Checklist items={items} />
}
