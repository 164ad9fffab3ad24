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
import { t } from '#ui/language.tsx'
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
      <Row
        title={t('Email Id')}
        detail={email ? t('{email}. {why}.', { email, why: refusalMessage('email_fixed') }) : t('None yet')}
      >
        {!email && <AddContact channel="email" label={t('Add')} title={t('Add email')} />}
      </Row>
      <Row title={t('Login phone')} detail={phone ? formatContact(phone) : t('Verify one to log in by SMS')}>
        {phone && email && (
          <ConfirmButton
            variant="quiet"
            label={t('Remove')}
            title={t('Remove this phone?')}
            consequence={t('{phone} will no longer log you in or reset your password.', {
              phone: formatContact(phone),
            })}
            confirm={t('Remove it')}
            onConfirm={() => change('DELETE /contacts/phone', {}).then(toast.answer)}
          />
        )}
        {SITE.sms && (
          <AddContact
            channel="phone"
            label={phone ? t('Change##verb') : t('Add')}
            title={phone ? t('Change phone') : t('Add phone')}
          />
        )}
      </Row>
      {unverified && (
        <Row
          title={t('Phone in your profile')}
          detail={t('{phone} cannot log you in until you verify it', { phone: formatContact(unverified) })}
        >
          <AddContact
            channel="phone"
            label={t('Verify')}
            title={t('Verify phone')}
            suggested={nationalPart(unverified)}
          />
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
      schema={z.object({ userName: z.string().trim().min(1, t('Username is required.')).pipe(username) })}
      defaults={{ userName: me.username ?? '' }}
      submit={t('Save')}
      onlyIfChanged
      failure={t('Error Updating Details')}
      onSubmit={(body) => change('POST /user/updateUserName', { body }).then(toastAndClose(onSaved))}
    >
      <NameField
        name="userName"
        label={t('Username')}
        hint={t('Squads find you by it. After a change, you can change it again in {days} days.', {
          days: USERNAME_REST_DAYS,
        })}
      />
    </StepForm>
  )
}

const ON_A_NEW_PASSWORD = t('A new password signs out your other devices.')
const ON_A_FIRST_PASSWORD = t(
  'You have no password, and need none: a code logs you in. Setting one signs out your other devices.',
)

export function PasswordAndSecurity({ me, onSaved }: ItemProps) {
  return (
    <>
      <p className="text-muted">{me.hasPassword ? ON_A_NEW_PASSWORD : ON_A_FIRST_PASSWORD}</p>
      <NewPasswordForm
        loginName={me.username ?? me.email ?? me.verifiedPhone ?? ''}
        mismatch={t('Passwords do not match.')}
        onlyIfChanged
        save={(body) => changeByProof('POST /user/updatePassword', { body }).then(toastAndClose(onSaved))}
      >
        <ConfirmOwner />
      </NewPasswordForm>
      <Devices />
    </>
  )
}

interface NewContactProps {
  channel: Channel
  suggested?: string
}

function AddContact({ label, title, ...props }: NewContactProps & { label: string; title: string }) {
  return (
    <DialogButton label={label} title={title} aria-label={title}>
      {(close) => <VerifyContact {...props} close={close} />}
    </DialogButton>
  )
}

function VerifyContact({ close, ...props }: NewContactProps & { close: () => void }) {
  const [contact, setContact] = useState<string>()
  if (!contact) return <ContactForm {...props} purpose="contact" submit={t('Send my code')} onSent={setContact} />
  return (
    <>
      <p className="text-muted">{t('We sent a code to {contact}.', { contact: formatContact(contact) })}</p>
      <CodeForm
        contact={contact}
        purpose="contact"
        submit={t('Verify')}
        verify={(typed) =>
          changeByProof('POST /contacts', { body: { ...contactFields(contact), ...typed } }).then(toastAndClose(close))
        }
      >
        <ConfirmOwner />
      </CodeForm>
    </>
  )
}
