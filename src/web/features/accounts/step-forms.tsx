import { useState } from 'react'
import { z } from 'zod'
import { LOCAL_MODE } from '#app/me.ts'
import { CODE_LENGTH, newPassword, otp, RESEND_SECONDS } from '#contract/accounts.ts'
import { twoDigits } from '#rules/draw.ts'
import { mixesClasses, PASSWORD_LENGTH } from '#rules/passwords.ts'
import { Button, TextLink } from '#ui/button.tsx'
import { Checklist } from '#ui/checklist.tsx'
import { serverNow, useNow } from '#ui/clock.ts'
import { CodeField } from '#ui/form/code-field.tsx'
import { PasswordField } from '#ui/form/fields.tsx'
import { Form, useValue } from '#ui/form/form.tsx'

interface CodeFormProps {
  contact: string
  submit: string
  verify: (code: string) => Promise<void>
  resend: () => Promise<void>
}

export function CodeForm({ contact, submit, verify, resend }: CodeFormProps) {
  const [sentAt, setSentAt] = useState(serverNow)
  const wait = RESEND_SECONDS - Math.floor((useNow() - sentAt) / 1000)
  return (
    <Form schema={z.object({ otp })} submit={submit} onSubmit={(values) => verify(values.otp)}>
      <CodeField name="otp" label="Six-digit code" length={CODE_LENGTH} />
      <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-4 text-sm">
        {wait > 0 ? (
          <p className="text-muted tabular-nums">Resend OTP in 00:{twoDigits(Math.min(wait, RESEND_SECONDS))}</p>
        ) : (
          <Button onClick={() => resend().then(() => setSentAt(serverNow()))}>Resend OTP</Button>
        )}
        {LOCAL_MODE && (
          <TextLink to={`/dev/inbox?${new URLSearchParams({ to: contact })}`} target="_blank">
            Open the local inbox
          </TextLink>
        )}
      </div>
    </Form>
  )
}

const twice = z
  .object({ password: newPassword, confirmPassword: z.string().min(1, 'Please confirm your password') })
  .refine((typed) => !typed.confirmPassword || typed.password === typed.confirmPassword, {
    path: ['confirmPassword'],
    error: 'Passwords do not match',
  })

export function NewPasswordForm({ save }: { save: (password: string) => Promise<void> }) {
  return (
    <Form schema={twice} submit="Save Your Password" onSubmit={({ password }) => save(password)}>
      <PasswordField name="password" label="New Password" autoComplete="new-password" />
      <Strength />
      <PasswordField name="confirmPassword" label="Confirm Password" autoComplete="new-password" />
    </Form>
  )
}

function Strength() {
  const password = useValue('password')
  const [long, mixed] = [password.length >= PASSWORD_LENGTH.least, mixesClasses(password)]
  const items = [
    { text: 'At least 8 characters', met: long },
    { text: 'Must be okay strength or better', met: long && mixed },
    { text: 'Password includes two of the following: letters, number or symbol', met: mixed },
  ]
  return <Checklist items={items} />
}
