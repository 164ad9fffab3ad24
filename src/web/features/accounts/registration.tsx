import { Navigate, useNavigate } from 'react-router'
import { z } from 'zod'
import { api } from '#app/api.ts'
import { organizationName, username } from '#contract/accounts.ts'
import { SIGN_IN_MESSAGES } from '#contract/sign-in-messages.ts'
import { filled } from '#rules/messages.ts'
import { NameField, TextField } from '#ui/form/fields.tsx'
import { say, t } from '#ui/language.tsx'
import { TermsLine } from '../privacy/documents.tsx'
import { NewPasswordForm } from './new-password-form.tsx'
import { contactFields, provedContact, readProgress, saveProgress, sessionChoice } from './progress.ts'
import { repeatableCall } from './repeatable.ts'
import { useSignInFlow } from './sign-in-flow.ts'
import { SignInStep } from './sign-in-layout.tsx'
import { StepForm } from './step-forms.tsx'

/** A player picks a username, and an organizer the name of their organization. */
const NAMES = {
  player: {
    key: 'usernameId',
    field: 'username',
    schema: username,
    title: t('The Origin Scroll'),
    lead: t('Pick the name that squads will find you by.'),
    submit: t('Set-up Password'),
  },
  organizer: {
    key: 'organizationName',
    field: 'organizationName',
    schema: organizationName,
    title: t('Name your organization'),
    lead: t('Players see it on every tournament. A password comes next, and then your logo.'),
    submit: t('Set Up Organization Logo'),
  },
} as const

function useRegistration() {
  const flow = useSignInFlow()
  const contact = provedContact('register')
  const start = flow.register[readProgress('phone') ? 'phone' : 'email']
  return { flow, contact, start, ...NAMES[flow.who] }
}

export function NameStep() {
  const { flow, contact, start, key, schema, title, lead, submit } = useRegistration()
  const navigate = useNavigate()
  if (!contact) return <Navigate to={start} replace />

  async function save({ name }: { name: string }): Promise<void> {
    const taken = !flow.organizer && (await api('POST /user/dupUser', { body: { username: name } }))
    const message = say(filled(SIGN_IN_MESSAGES.username_taken))
    if (taken) throw Object.assign(new Error(message), { fields: { name: message } })
    saveProgress(key, name.trim())
    await navigate(flow.newPassword)
  }
  return (
    <SignInStep title={title} lead={lead} parent={start}>
      <StepForm
        schema={z.object({ name: schema })}
        defaults={{ name: readProgress(key) }}
        draft={key}
        submit={submit}
        failure={t('Registration failed')}
        onSubmit={save}
      >
        {flow.organizer ? (
          <TextField name="name" label={t('Organization name')} autoComplete="organization" />
        ) : (
          <NameField name="name" label={t('Username')} />
        )}
      </StepForm>
    </SignInStep>
  )
}

export function PasswordStep() {
  const { flow, contact, start, key, field } = useRegistration()
  const name = readProgress(key)
  if (!contact || !name) return <Navigate to={flow.name} replace />

  const save = async (password: string) => {
    const body = { ...contactFields(contact), ...sessionChoice(), [field]: name, password }
    const session = await repeatableCall('POST /user/addRegistrationDetails', { body })
    flow.signIn(session, t('Registered successfully!'), flow.welcome)
  }
  const redirectOnRefusal = flow.redirectRefusals({
    username_taken: flow.name,
    proof_missing: start,
    account_was_made: flow.passwordLogin,
    email_taken: flow.passwordLogin,
    phone_taken: flow.login.phone,
  })
  return (
    <SignInStep title={t('Lock it in')} lead={t('Choose a password for {name}.', { name })} parent={flow.name}>
      <NewPasswordForm
        loginName={flow.organizer ? contact : name}
        failure={t('Registration failed')}
        save={({ newPassword }) => save(newPassword).catch(redirectOnRefusal)}
      />
      <TermsLine />
    </SignInStep>
  )
}
