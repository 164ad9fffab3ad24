import { Navigate, useNavigate } from 'react-router'
import { z } from 'zod'
import { api } from '#app/api.ts'
import { organizationName, username } from '#contract/accounts.ts'
import { Refusal } from '#contract/refusals.ts'
import { NameField, TextField } from '#ui/form/fields.tsx'
import { keep, kept, named, provedContact, sessionChoice } from './progress.ts'
import { useDoor } from './sign-in-flow.ts'
import { Step } from './sign-in-layout.tsx'
import { NewPasswordForm, StepForm } from './step-forms.tsx'

/** A player picks a username, and an organizer the name of their organization. */
const NAMES = {
  player: {
    key: 'usernameId',
    field: 'username',
    schema: username,
    title: 'The Origin Scroll',
    lead: 'Pick the name that squads will find you by.',
    submit: 'Set-up Password',
  },
  organizer: {
    key: 'organizationName',
    field: 'organizationName',
    schema: organizationName,
    title: 'Name your organization',
    lead: 'Players see it on every tournament. A password comes next, and then your logo.',
    submit: 'Set Up Organization Logo',
  },
} as const

function useRegistration() {
  const door = useDoor()
  const contact = provedContact('register')
  const start = door.register[kept('phone') ? 'phone' : 'email']
  return { door, contact, start, ...NAMES[door.who] }
}

export function NameStep() {
  const { door, contact, start, key, schema, title, lead, submit } = useRegistration()
  const navigate = useNavigate()
  if (!contact) return <Navigate to={start} replace />

  async function save({ name }: { name: string }): Promise<void> {
    const taken = !door.organizer && (await api('POST /user/dupUser', { body: { username: name } }))
    if (taken) throw new Refusal('username_taken').at('name')
    keep(key, name.trim())
    await navigate(door.newPassword)
  }
  return (
    <Step title={title} lead={lead} parent={start}>
      <StepForm
        schema={z.object({ name: schema })}
        defaults={{ name: kept(key) }}
        draft={key}
        submit={submit}
        failure="Registration failed"
        onSubmit={save}
      >
        {door.organizer ? (
          <TextField name="name" label="Organization name" autoComplete="organization" />
        ) : (
          <NameField name="name" label="Username" />
        )}
      </StepForm>
    </Step>
  )
}

export function PasswordStep() {
  const { door, contact, start, key, field } = useRegistration()
  const name = kept(key)
  if (!contact || !name) return <Navigate to={door.name} replace />

  const save = async (password: string) => {
    const body = { ...named(contact), ...sessionChoice(), [field]: name, password }
    door.enter(await api('POST /user/addRegistrationDetails', { body }), 'Registered successfully!', door.welcome)
  }
  const elsewhere = door.backTo({
    username_taken: door.name,
    proof_missing: start,
    email_taken: door.passwordLogin,
    phone_taken: door.login.phone,
  })
  return (
    <Step title="Lock it in" lead={`Choose a password for ${name}.`} parent={door.name}>
      <NewPasswordForm
        loginName={door.organizer ? contact : name}
        failure="Registration failed"
        save={({ newPassword }) => save(newPassword).catch(elsewhere)}
      />
    </Step>
  )
}
