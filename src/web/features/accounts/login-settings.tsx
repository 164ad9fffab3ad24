import { useState } from 'react'
import { z } from 'zod'
import { ConfirmOwner } from '#app/confirm-owner.tsx'
import type { Me } from '#app/me.ts'
import { change, reload } from '#app/queries.ts'
import { USERNAME_REST_DAYS, username } from '#contract/accounts.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { nationalPart, readPhone } from '#rules/phones.ts'
import { Row, Rows } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { NameField } from '#ui/form/fields.tsx'
import { say } from '#ui/language.tsx'
import { SITE } from '#ui/site.ts'
import { toast } from '#ui/toast.tsx'
import { CodeForm, ContactForm } from './code-forms.tsx'
import { Devices } from './devices.tsx'
import { NewPasswordForm } from './new-password-form.tsx'
import type { Channel } from './paths.ts'
import { contactFields, formatContact } from './progress.ts'
import { repeatableCall } from './repeatable.ts'
import { StepForm } from './step-forms.tsx'

/** Ends a dialog with what the server said. */
const toastAndClose = (close: () => void) => (answer: { message: string }) => {
  toast.answer(answer)
  close()
}

/** As `change`, for a call that uses up its code or its password. */
const changeByProof: typeof change = (name, input) => repeatableCall(name, input).finally(() => reload())

/** The email and the phone that the account logs in with. */
export function Contacts({ me }: { me: Me }) {
  const { email, verifiedPhone: phone } = me
  const profilePhone = readPhone(me.phone ?? '')
  const unverified = SITE.sms && profilePhone !== phone ? profilePhone : undefined
  return (
    <Rows>
      <Row title="Email Id" detail={email ? `${email}. ${say(refusalMessage('email_fixed'))}.` : 'None yet'}>
        {!email && <AddContact channel="email" verb="Add" />}
      </Row>
      <Row title="Login phone" detail={phone ? formatContact(phone) : 'Verify one to log in by SMS'}>
        {phone && email && (
          <ConfirmButton
            variant="quiet"
            label="Remove"
            title="Remove this phone?"
            consequence={`${formatContact(phone)} will no longer log you in or reset your password.`}
            confirm="Remove it"
            onConfirm={() => change('DELETE /contacts/phone', {}).then(toast.answer)}
          />
        )}
        {SITE.sms && <AddContact channel="phone" verb={phone ? 'Change' : 'Add'} />}
      </Row>
      {unverified && (
        <Row
          title="Phone in your profile"
          detail={`${formatContact(unverified)} cannot log you in until you verify it`}
        >
          <AddContact channel="phone" verb="Verify" suggested={nationalPart(unverified)} />
        </Row>
      )}
    </Rows>
  )
}

interface ItemProps {
  me: Me
  onSaved: () => void
}

export function UsernameForm({ me, onSaved }: ItemProps) {
  return (
    <StepForm
      schema={z.object({ userName: z.string().trim().min(1, 'Username is required.').pipe(username) })}
      defaults={{ userName: me.username ?? '' }}
      submit="Save"
      onlyIfChanged
      failure="Error Updating Details"
      onSubmit={(body) => change('POST /user/updateUserName', { body }).then(toastAndClose(onSaved))}
    >
      <NameField
        name="userName"
        label="Username"
        hint={`Squads find you by it. After a change, you can change it again in ${USERNAME_REST_DAYS} days.`}
      />
    </StepForm>
  )
}

const ON_A_NEW_PASSWORD = 'A new password signs out your other devices.'
const ON_A_FIRST_PASSWORD =
  'You have no password, and need none: a code logs you in. Setting one signs out your other devices.'

export function PasswordAndSecurity({ me, onSaved }: ItemProps) {
  return (
    <>
      <p className="text-muted">{me.hasPassword ? ON_A_NEW_PASSWORD : ON_A_FIRST_PASSWORD}</p>
      <NewPasswordForm
        loginName={me.username ?? me.email ?? me.verifiedPhone ?? ''}
        mismatch="Passwords do not match."
        onlyIfChanged
        save={(body) => changeByProof('POST /user/updatePassword', { body }).then(toastAndClose(onSaved))}
      >
        <ConfirmOwner />
      </NewPasswordForm>
      <Devices />
    </>
  )
}

/** A row's button shows only its verb. Its name and its dialog's title say what it acts on. */
const dialogLabels = (verb: string, thing: string) => ({
  label: verb,
  title: `${verb} ${thing}`,
  'aria-label': `${verb} ${thing}`,
})

interface NewContactProps {
  channel: Channel
  suggested?: string
}

function AddContact({ verb, ...props }: NewContactProps & { verb: string }) {
  return (
    <DialogButton {...dialogLabels(verb, props.channel)}>
      {(close) => <VerifyContact {...props} close={close} />}
    </DialogButton>
  )
}

function VerifyContact({ close, ...props }: NewContactProps & { close: () => void }) {
  const [contact, setContact] = useState<string>()
  if (!contact) return <ContactForm {...props} purpose="contact" submit="Send my code" onSent={setContact} />
  return (
    <>
      <p className="text-muted">We sent a code to {formatContact(contact)}.</p>
      <CodeForm
        contact={contact}
        purpose="contact"
        submit="Verify"
        verify={(typed) =>
          changeByProof('POST /contacts', { body: { ...contactFields(contact), ...typed } }).then(toastAndClose(close))
        }
      >
        <ConfirmOwner />
      </CodeForm>
    </>
  )
}
