import { Navigate, useNavigate } from 'react-router'
import { z } from 'zod'
import { ApiError, api } from '#app/api.ts'
import { storeToken } from '#app/session.ts'
import { email, username } from '#contract/accounts.ts'
import { Refusal } from '#contract/refusals.ts'
import { TextLink } from '#ui/button.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { deviceStore } from '#ui/storage.ts'
import { toast } from '#ui/toast.tsx'
import { Step } from './sign-in-layout.tsx'
import { CodeForm, NewPasswordForm } from './step-forms.tsx'

// On the device and not in the tab: a cheap phone often discards the tab while its owner reads the mail.
const EMAIL = 'email'
const USERNAME = 'usernameId'
const kept = (key: string) => deviceStore.read<string>(key) ?? ''

/** Where the player can mend a refusal that only shows at the last step. */
const STEP_FOR: Record<string, string> = {
  username_taken: '/RegisterUsername',
  proof_missing: '/RegisterViaEmail',
  email_taken: '/',
}

async function sendCode(address: string): Promise<void> {
  toast.success((await api('POST /user/registerEmail', { body: { email: address } })).message)
}

export function EmailStep() {
  const navigate = useNavigate()
  return (
    <Step title="Start your esports career" lead="We will mail you a six-digit code to confirm the address.">
      <Form
        schema={z.object({ email })}
        defaults={{ email: kept(EMAIL) }}
        draft="register"
        submit="Send my code"
        onSubmit={async (values) => {
          const address = email.parse(values.email)
          await sendCode(address)
          deviceStore.write(EMAIL, address)
          await navigate('/RegisterViaEmailOTP')
        }}
      >
        <TextField name="email" label="Email" type="email" autoComplete="email" />
      </Form>
    </Step>
  )
}

export function CodeStep() {
  const navigate = useNavigate()
  const address = kept(EMAIL)
  if (!address) return <Navigate to="/RegisterViaEmail" replace />

  const lead = (
    <>
      We sent a code to <strong className="mr-2 font-semibold text-text">{address}</strong>
      <TextLink to="/RegisterViaEmail">change email id</TextLink>
    </>
  )
  async function verify(otp: string): Promise<void> {
    toast.success((await api('POST /user/verifyEmail', { body: { email: address, otp } })).message)
    await navigate('/RegisterUsername', { replace: true })
  }
  return (
    <Step title="Check your mail" lead={lead} parent="/RegisterViaEmail">
      <CodeForm contact={address} submit="Start Adding Your Details" verify={verify} resend={() => sendCode(address)} />
    </Step>
  )
}

export function UsernameStep() {
  const navigate = useNavigate()
  if (!kept(EMAIL)) return <Navigate to="/RegisterViaEmail" replace />
  return (
    <Step title="The Origin Scroll" lead="Pick the name that squads will find you by." parent="/RegisterViaEmail">
      <Form
        schema={z.object({ username })}
        defaults={{ username: kept(USERNAME) }}
        draft="username"
        submit="Set-up Password"
        onSubmit={async (body) => {
          if (await api('POST /user/dupUser', { body })) throw new Refusal('username_taken').at('username')
          deviceStore.write(USERNAME, body.username.trim())
          await navigate('/PasswordSetup')
        }}
      >
        <TextField name="username" label="Username" autoComplete="username" autoCapitalize="none" spellCheck={false} />
      </Form>
    </Step>
  )
}

export function PasswordStep() {
  const navigate = useNavigate()
  const details = { email: kept(EMAIL), username: kept(USERNAME) }
  if (!details.username) return <Navigate to="/RegisterUsername" replace />

  async function save(password: string): Promise<void> {
    try {
      const { accessToken } = await api('POST /user/addRegistrationDetails', { body: { ...details, password } })
      for (const key of [EMAIL, USERNAME]) deviceStore.write(key, undefined)
      storeToken(accessToken)
      toast.success('Registered successfully!')
    } catch (error) {
      if (!(error instanceof ApiError && error.code in STEP_FOR)) throw error
      toast.error(error.message)
      await navigate(STEP_FOR[error.code] ?? '/')
    }
  }
  return (
    <Step title="Lock it in" lead={`Choose a password for ${details.username}.`} parent="/RegisterUsername">
      <NewPasswordForm save={save} />
    </Step>
  )
}
