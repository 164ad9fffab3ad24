import { useState } from 'react'
import { z } from 'zod'
import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { USERNAME_REST_DAYS, username } from '#contract/accounts.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { Row } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { NameField } from '#ui/form/fields.tsx'
import { SITE } from '#ui/site.ts'
import { toast } from '#ui/toast.tsx'
import { CodeForm, ContactForm } from './code-forms.tsx'
import type { Channel } from './paths.ts'
import { named, showContact } from './progress.ts'
import { CurrentPassword, NewPasswordForm, StepForm } from './step-forms.tsx'

/** Ends a dialog with what the server said. */
const saying = (close?: () => void) => (answer: { message: string }) => {
  toast.success(answer.message)
  close?.()
}

/** The rows of the Account Center for what the account logs in with. */
export function WaysIn({ me }: { me: Me }) {
  const { email, verifiedPhone: phone } = me
  return (
    <>
      <Row title="Email Id" detail={email ? `${email}. ${refusalMessage('email_fixed')}.` : 'None yet'}>
        {!email && <AddContact channel="email" verb="Add" />}
      </Row>
      <Row title="Phone number" detail={phone ? showContact(phone) : 'Verify one to log in by SMS'}>
        {phone && email && (
          <ConfirmButton
            variant="quiet"
            label="Remove"
            title="Remove this phone?"
            consequence={`${showContact(phone)} will no longer log you in or reset your password.`}
            confirm="Remove it"
            onConfirm={() => change('DELETE /contacts/phone', {}).then(saying())}
          />
        )}
        {SITE.sms && <AddContact channel="phone" verb={phone ? 'Change' : 'Add'} />}
      </Row>
      <Row title="Username" detail={me.username ?? 'Squads find you by it'}>
        <DialogButton {...editor(me.username ? 'Change' : 'Add', 'username')}>
          {(close) => (
            <StepForm
              schema={z.object({ userName: username })}
              defaults={{ userName: me.username ?? '' }}
              submit="Save"
              failure="Error Updating Details"
              onSubmit={(body) => change('POST /user/updateUserName', { body }).then(saying(close))}
            >
              <NameField
                name="userName"
                label="Username"
                hint={`After a change, you can change it again in ${USERNAME_REST_DAYS} days.`}
              />
            </StepForm>
          )}
        </DialogButton>
      </Row>
      <Row title="Password And Security" detail="A change signs out your other devices">
        <DialogButton {...editor('Change', 'password')}>
          {(close) => (
            <NewPasswordForm
              loginName={me.username ?? email ?? phone ?? ''}
              save={(body) => change('POST /user/updatePassword', { body }).then(saying(close))}
            >
              <CurrentPassword />
            </NewPasswordForm>
          )}
        </DialogButton>
      </Row>
    </>
  )
}

/** A row's button shows only its verb. Its name and its dialog's title say what it acts on. */
export const editor = (verb: string, thing: string) => ({
  label: verb,
  title: `${verb} ${thing}`,
  'aria-label': `${verb} ${thing}`,
})

function AddContact({ channel, verb }: { channel: Channel; verb: string }) {
  return <DialogButton {...editor(verb, channel)}>{(close) => <Verify channel={channel} close={close} />}</DialogButton>
}

function Verify({ channel, close }: { channel: Channel; close: () => void }) {
  const [contact, setContact] = useState<string>()
  if (!contact) return <ContactForm channel={channel} purpose="contact" submit="Send my code" onSent={setContact} />
  return (
    <>
      <p className="text-muted">We sent a code to {showContact(contact)}.</p>
      <CodeForm
        contact={contact}
        purpose="contact"
        submit="Verify"
        verify={(typed) => change('POST /contacts', { body: { ...named(contact), ...typed } }).then(saying(close))}
      >
        <CurrentPassword />
      </CodeForm>
    </>
  )
}
