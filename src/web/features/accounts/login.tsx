import { useEffect, useState } from 'react'
import { api, isRefusal } from '#app/api.ts'
import { credentials } from '#contract/accounts.ts'
import { emailOrPhone } from '#contract/contacts.ts'
import { TextLink } from '#ui/button.tsx'
import { NameField, PasswordField } from '#ui/form/fields.tsx'
import { KeepSignedIn, OtherSignInMethods } from './other-ways.tsx'
import { clearProgress, provedContact, sessionChoice } from './progress.ts'
import { useSignInFlow } from './sign-in-flow.ts'
import { SignInStep } from './sign-in-layout.tsx'
import { StepForm } from './step-forms.tsx'

const WORDS = {
  player: {
    title: 'Back to the lobby',
    lead: 'Your squad, your slots and your room IDs, in one place.',
    label: 'Username, email or phone',
  },
  organizer: {
    title: 'Organizer login',
    lead: 'Pick up your tournaments where you left them.',
    label: 'Email or phone',
  },
}

export function PasswordLogin() {
  const flow = useSignInFlow()
  const { label, ...words } = WORDS[flow.who]
  const [refused, setRefused] = useState(false)
  // Coming back here gives up a reset, so that the next person at the phone cannot finish it.
  useEffect(() => {
    if (provedContact('password')) clearProgress('proved')
  }, [])

  function noteRefusal(error: unknown): never {
    setRefused(isRefusal('wrong_password', error))
    throw error
  }

  return (
    <SignInStep {...words}>
      <StepForm
        schema={flow.organizer ? credentials.extend({ username: emailOrPhone(flow.invalidEmail) }) : credentials}
        draft={`login ${flow.passwordLogin}`}
        submit="Log in"
        failure="Login failed"
        onSubmit={async (typed) => {
          const body = { ...typed, ...sessionChoice() }
          const session = await api('POST /user/login', { body }).catch(noteRefusal)
          flow.signIn(session, 'Logged in successfully!')
        }}
      >
        <NameField name="username" label={label} />
        <PasswordField name="password" label="Password" autoComplete="current-password" />
        <div className="-my-2 flex flex-wrap items-center justify-between gap-x-3 text-sm">
          <KeepSignedIn />
          <TextLink to={flow.recover.email}>Forgot Credentials</TextLink>
        </div>
      </StepForm>
      {/* For everyone, since the refusal must not tell whether an account has a password. */}
      {refused && <p className="text-center text-muted text-sm">If you never chose a password, log in with a code.</p>}
      <TextLink to={flow.login.email} className="-my-2 justify-self-center">
        Login Via Sign-In Code
      </TextLink>
      <OtherSignInMethods intent="login" current="password" />
    </SignInStep>
  )
}
