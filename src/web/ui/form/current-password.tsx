import { FRESH_MINUTES } from '#contract/accounts.ts'
import { PasswordField } from './fields.tsx'

export function CurrentPassword() {
  const hint = `Not needed within ${FRESH_MINUTES} minutes of logging in.`
  return <PasswordField name="currentPassword" label="Current password" hint={hint} autoComplete="current-password" />
}
