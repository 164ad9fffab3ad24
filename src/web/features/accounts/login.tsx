import { api } from '#app/api.ts'
import { storeToken } from '#app/session.ts'
import { credentials } from '#contract/accounts.ts'
import { Checkbox, PasswordField, TextField } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { toast } from '#ui/toast.tsx'
import { Step } from './sign-in-layout.tsx'

export function Login() {
  return (
    <Step title="Back to the lobby" lead="Your squad, your slots and your room IDs, in one place.">
      <Form
        schema={credentials}
        defaults={{ keepSignedIn: 'on' }}
        prepare={(values) => ({ ...values, keepSignedIn: Boolean(values.keepSignedIn) })}
        draft="login"
        submit="Log in"
        onSubmit={async (body) => {
          storeToken((await api('POST /user/login', { body })).accessToken)
          toast.success('Logged in successfully!')
        }}
      >
        <TextField
          name="username"
          label="Username or email"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
        />
        <PasswordField name="password" label="Password" autoComplete="current-password" />
        <Checkbox name="keepSignedIn">Keep me signed in</Checkbox>
      </Form>
    </Step>
  )
}
