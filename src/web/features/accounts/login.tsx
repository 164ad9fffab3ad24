import { useEffect, useState } from 'react'
import { api, isRefusal } from '#app/api.ts'
import { credentials } from '#contract/accounts.ts'
import { emailOrPhone } from '#contract/contacts.ts'
import { TextLink } from '#ui/button.tsx'
import { NameField, PasswordField } from '#ui/form/fields.tsx'
import { t } from '#ui/language.tsx'
import { KeepSignedIn, OtherSignInMethods } from './other-ways.tsx'
import { clearProgress, provedContact, sessionChoice } from './progress.ts'
import { useSignInFlow } from './sign-in-flow.ts'
import { SignInStep } from './sign-in-layout.tsx'
import { StepForm } from './step-forms.tsx'

const WORDS = {
  player: {
    title: t('Back to the lobby'),
    lead: t('Your squad, your slots and your room IDs, in one place.'),
    label: t('Username, email or phone'),
  },
  organizer: {
    title: t('Organizer login'),
    lead: t('Pick up your tournaments where you left them.'),
    label: t('Email or phone'),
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
        submit={t('Log in')}
        failure={t('Login failed')}
        onSubmit={async (typed) => {
          const body = { ...typed, ...sessionChoice() }
          const session = await api('POST /user/login', { body }).catch(noteRefusal)
          flow.signIn(session, t('Logged in successfully!'))
        }}
      >
        <NameField name="username" label={label} />
        <PasswordField name="password" label={t('Password')} autoComplete="current-password" />
        <div className="-my-2 flex flex-wrap items-center justify-between gap-x-3 text-sm">
          <KeepSignedIn />
          <TextLink to={flow.recover.email}>{t('Forgot Credentials')}</TextLink>
        </div>
      </StepForm>
      {/* For everyone, since the refusal must not tell whether an account has a password. */}
      {refused && (
        <p className="text-center text-muted text-sm">{t('If you never chose a password, log in with a code.')}</p>
      )}
      <TextLink to={flow.login.email} className="-my-2 justify-self-center">
        {t('Login Via Sign-In Code')}
      </TextLink>
      <OtherSignInMethods intent="login" current="password" />
    </SignInStep>
  )
}
