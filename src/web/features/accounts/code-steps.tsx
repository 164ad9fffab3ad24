import { Info, MailCheck } from 'lucide-react'
import { Navigate, useLocation, useNavigate } from 'react-router'
import type { Purpose } from '#contract/accounts.ts'
import { LinkButton, TextLink } from '#ui/button.tsx'
import { rich, t } from '#ui/language.tsx'
import { SITE } from '#ui/site.ts'
import { Empty, Notice } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { toast } from '#ui/toast.tsx'
import { CodeForm, ContactForm } from './code-forms.tsx'
import { KeepSignedIn, OtherSignInMethods } from './other-ways.tsx'
import { type Channel, codePath, type Intent, PLAYER_RECOVERY_PATH, RECOVERY_PATHS } from './paths.ts'
import {
  channelOf,
  contactFields,
  formatContact,
  markMilestone,
  needsNoCode,
  readProgress,
  saveContact,
  sessionChoice,
} from './progress.ts'
import { repeatableCall } from './repeatable.ts'
import { useSignInFlow } from './sign-in-flow.ts'
import { SignInStep } from './sign-in-layout.tsx'

interface CodeStepProps {
  intent: Intent
  channel: Channel
}

const RECOVERING = { title: t('Forgot Credentials'), send: t('Continue For OTP Verification') }
const WORDS = {
  register: {
    title: t('Create your account'),
    lead: t('We will send you a six-digit code to confirm that it is yours.'),
    send: t('Start Your Esports Career'),
    verify: t('Start Adding Your Details'),
  },
  login: {
    title: t('Log in with a code'),
    lead: t('No password needed: we will send you a six-digit code.'),
    send: t('Get Sign In Code'),
    verify: t('Re-Begin Your Journey'),
  },
  password: { ...RECOVERING, lead: t('Get a code, then choose a new password.'), verify: t('Set-Up New Password') },
  username: {
    ...RECOVERING,
    lead: t('Get a code, and we will tell you your username.'),
    verify: t('Send My Username'),
  },
} satisfies Partial<Record<Purpose, unknown>>

const FOR_ORGANIZERS = {
  register: { title: t('Register as an organizer'), send: t('Start Hosting Tournaments') },
  login: { title: t('Organizer login') },
  recover: {},
}

const FORGOTTEN = { password: t('Forgot Password'), username: t('Forgot Username') }
const KEEP_SECURE = t('Please ensure that your mobile number login credentials are kept secure.')

/** Recovery carries what was forgotten, and by whom, from one address to the next. */
function useCodeFlow({ intent, channel }: CodeStepProps) {
  const flow = useSignInFlow()
  const forgot = useChoice('forgot', ['password', 'username'], 'password')
  const carried = new URLSearchParams({
    ...(forgot === 'username' && { forgot }),
    ...(intent === 'recover' && !flow.organizer && { as: 'player' }),
  }).toString()
  const search = carried && `?${carried}`
  const purpose = intent === 'recover' ? forgot : intent
  return { flow, purpose, search, entry: flow[intent][channel] + search }
}

export function ContactStep({ intent, channel }: CodeStepProps) {
  const { flow, purpose, search } = useCodeFlow({ intent, channel })
  const navigate = useNavigate()
  const { title, lead, send } = { ...WORDS[purpose], ...(flow.organizer && FOR_ORGANIZERS[intent]) }
  const takesEither = flow[intent][channel] === PLAYER_RECOVERY_PATH
  const other = channel === 'email' ? 'phone' : 'email'

  async function onSent(contact: string): Promise<void> {
    saveContact(contact)
    await navigate(needsNoCode(purpose, contact) ? flow.name : codePath(flow, intent, channelOf(contact)) + search)
  }

  return (
    <SignInStep title={title} lead={lead}>
      {intent === 'recover' && (
        <Tabs label={t('What is forgotten')} look="chips" param="forgot" value={purpose} options={FORGOTTEN} />
      )}
      {channel === 'phone' && !takesEither && !SITE.sms && (
        <Notice icon={Info}>{t('Option Currently Unavailable: this site sends no text messages.')}</Notice>
      )}
      {channel === 'phone' && intent === 'register' && SITE.sms && (
        <Notice icon={Info}>
          {t(
            'This makes a new account. If you have one already, log in with its email and verify your phone in the Account Center. A number that is only saved in a profile cannot log in.',
          )}
          <TextLink to={flow.login.email} className="-mb-3 flex!">
            {t('Log in with my email')}
          </TextLink>
        </Notice>
      )}
      <ContactForm
        channel={takesEither ? 'either' : channel}
        purpose={purpose}
        invalidEmail={intent === 'recover' ? undefined : flow.invalidEmail}
        submit={send}
        onSent={onSent}
      >
        <div className="-my-2 text-sm">
          {purpose !== 'username' && (
            <KeepSignedIn hint={channel === 'phone' && intent !== 'recover' ? KEEP_SECURE : undefined} />
          )}
        </div>
      </ContactForm>
      {intent === 'recover' ? (
        <div className="flex flex-wrap justify-between gap-x-4">
          <TextLink to={flow.passwordLogin}>{t('Back To Login')}</TextLink>
          {!takesEither && (
            <TextLink to={flow.recover[other] + search}>
              {other === 'phone' ? t('Use Mobile Number Instead') : t('Use Email Instead')}
            </TextLink>
          )}
        </div>
      ) : (
        <OtherSignInMethods intent={intent} current={channel} />
      )}
    </SignInStep>
  )
}

export function CodeStep({ intent, channel }: CodeStepProps) {
  const { flow, purpose, search, entry } = useCodeFlow({ intent, channel })
  const navigate = useNavigate()
  const recovered: Recovered | null = useLocation().state
  const contact = readProgress(channel)
  if (!contact) return <Navigate to={entry} replace />
  if (recovered) return <UsernameSent contact={contact} {...recovered} />

  async function verify(otp: string): Promise<void> {
    const body = { ...contactFields(contact), otp }
    if (purpose === 'login') {
      const session = await repeatableCall('POST /user/verifyLoginOTP', { body: { ...body, ...sessionChoice() } })
      return flow.signIn(session, t('Logged in successfully!'))
    }
    if (purpose === 'username') {
      const { username, sent } = await repeatableCall('POST /user/forgotUsernameVerify', { body })
      return navigate({ search }, { state: { username, sent }, replace: true })
    }
    const registering = purpose === 'register'
    const { message } = await repeatableCall(
      registering ? 'POST /user/verifyEmail' : 'POST /user/forgotPasswordVerify',
      { body },
    )
    markMilestone('proved', purpose, contact)
    toast.success(message)
    await navigate(registering ? flow.name : RECOVERY_PATHS[channel].change + search, { replace: true })
  }

  const redirectOnRefusal = flow.redirectRefusals({ no_account: flow.register[channel], phone_taken: flow.login.phone })
  const lead = (
    <>
      {rich('We sent a code to {contact}', {
        contact: <strong className="mr-2 font-semibold text-text">{formatContact(contact)}</strong>,
      })}
      <TextLink to={entry}>{flow.change[channel]}</TextLink>
    </>
  )
  const whereToLook = channel === 'email' ? t('Check your mail') : t('Check your messages')
  const title = intent === 'recover' ? t('Identity Verification') : whereToLook
  return (
    <SignInStep title={title} lead={lead} parent={entry}>
      <CodeForm
        contact={contact}
        purpose={purpose}
        submit={WORDS[purpose].verify}
        verify={({ otp }) => verify(otp).catch(redirectOnRefusal)}
      />
      {intent === 'recover' ? (
        <TextLink to={flow.passwordLogin} className="justify-self-start">
          {t('Back To Login')}
        </TextLink>
      ) : (
        <OtherSignInMethods intent={intent} current={channel} />
      )}
    </SignInStep>
  )
}

interface Recovered {
  username: string | null
  sent: boolean
}

function UsernameSent({ contact, username, sent }: Recovered & { contact: string }) {
  const flow = useSignInFlow()
  const lead = sent
    ? t('It is also on its way to {contact}.', { contact: formatContact(contact) })
    : t('We could not text it, so note it down.')
  return (
    <SignInStep title={sent ? t('Username Sent') : t('Your Username')} lead={lead}>
      <Empty
        success
        icon={sent ? MailCheck : Info}
        title={username ?? formatContact(contact)}
        text={username ? t('This is your username.') : t('Your account has no username, so log in with this.')}
      />
      <LinkButton variant="primary" to={flow.passwordLogin}>
        {t('Continue To Login')}
      </LinkButton>
    </SignInStep>
  )
}
