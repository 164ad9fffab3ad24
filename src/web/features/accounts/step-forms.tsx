import type { ReactNode } from 'react'
import { z } from 'zod'
import { messageOf } from '#app/api.ts'
import { currentPassword, newPassword } from '#contract/accounts.ts'
import { mixesClasses, PASSWORD_LENGTH } from '#rules/passwords.ts'
import { Checklist } from '#ui/checklist.tsx'
import { PasswordField } from '#ui/form/fields.tsx'
import { Form, type FormProps, useValue } from '#ui/form/form.tsx'
import { toast } from '#ui/toast.tsx'

/**
 * A short form whose refusals are toasts as well, since a phone's keyboard covers the rest of the page. `failure` is
 * the toast when the server says nothing.
 */
export function StepForm<Schema extends z.ZodType>({ failure, ...form }: FormProps<Schema> & { failure: string }) {
  return (
    <Form
      {...form}
      clearOnFocus
      onSubmit={(input, values) =>
        form.onSubmit(input, values).catch((error) => {
          toast.error(messageOf(error, failure))
          throw error
        })
      }
    />
  )
}

const newPasswordSchema = (error = 'Passwords do not match', unconfirmed?: string) =>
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
  failure = 'Error updating password',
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
      submit="Save Your Password"
      failure={failure}
      onlyIfChanged={onlyIfChanged}
      onSubmit={({ newPassword, currentPassword }) => save({ newPassword, currentPassword })}
    >
      <input hidden readOnly autoComplete="username" value={loginName} />
      {children}
      <PasswordField name="newPassword" label="New Password" autoComplete="new-password" />
      <PasswordStrength />
      <PasswordField name="confirmPassword" label="Confirm Password" autoComplete="new-password" />
    </StepForm>
  )
}

function PasswordStrength() {
  const password = useValue('newPassword')
  const mixed = mixesClasses(password)
  const long = password.length >= PASSWORD_LENGTH.least
  const items = [
    { text: 'At least 8 characters', met: long },
    { text: 'Must be okay strength or better', met: long && mixed },
    { text: 'Password includes two of the following: letters, number or symbol', met: mixed },
  ]
  return <Checklist items={items} />
}
