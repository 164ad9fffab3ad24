import { Info, MailCheck } from 'lucide-react'
import { Navigate, useLocation, useNavigate } from 'react-router'
import type { Purpose } from '#contract/accounts.ts'
import { SIGN_IN_MESSAGES } from '#contract/sign-in-messages.ts'
import { filled } from '#rules/messages.ts'
import { LinkButton, TextLink } from '#ui/button.tsx'
import { say } from '#ui/language.tsx'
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

const RECOVERING = { title: 'Forgot Credentials', send: 'Continue For OTP Verification' }
const WORDS = {
  register: {
    title: 'Create your account',
    lead: 'We will send you a six-digit code to confirm that it is yours.',
    send: 'Start Your Esports Career',
    verify: 'Start Adding Your Details',
  },
  login: {
    title: 'Log in with a code',
    lead: 'No password needed: we will send you a six-digit code.',
    send: 'Get Sign In Code',
    verify: 'Re-Begin Your Journey',
  },
  password: { ...RECOVERING, lead: 'Get a code, then choose a new password.', verify: 'Set-Up New Password' },
  username: { ...RECOVERING, lead: 'Get a code, and we will tell you your username.', verify: 'Send My Username' },
} satisfies Partial<Record<Purpose, unknown>>

const FOR_ORGANIZERS = {
  register: { title: 'Register as an organizer', send: 'Start Hosting Tournaments' },
  login: { title: 'Organizer login' },
  recover: {},
}

const FORGOTTEN = { password: 'Forgot Password', username: 'Forgot Username' }
const KEEP_SECURE = 'Please ensure that your mobile number login credentials are kept secure.'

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
        <Tabs label="What is forgotten" look="chips" param="forgot" value={purpose} options={FORGOTTEN} />
      )}
      {channel === 'phone' && !takesEither && !SITE.sms && (
        <Notice icon={Info}>
          {say(filled(SIGN_IN_MESSAGES.option_unavailable))}: this site sends no text messages.
        </Notice>
      )}
      {channel === 'phone' && intent === 'register' && SITE.sms && (
        <Notice icon={Info}>
          This makes a new account. If you have one already, log in with its email and verify your phone in the Account
          Center. A number that is only saved in a profile cannot log in.
          <TextLink to={flow.login.email} className="-mb-3 flex!">
            Log in with my email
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
          <TextLink to={flow.passwordLogin}>Back To Login</TextLink>
          {!takesEither && (
            <TextLink to={flow.recover[other] + search}>
              Use {other === 'phone' ? 'Mobile Number' : 'Email'} Instead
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
      return flow.signIn(session, 'Logged in successfully!')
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
      We sent a code to <strong className="mr-2 font-semibold text-text">{formatContact(contact)}</strong>
      <TextLink to={entry}>{flow.change[channel]}</TextLink>
    </>
  )
  const title =
    intent === 'recover' ? 'Identity Verification' : `Check your ${channel === 'email' ? 'mail' : 'messages'}`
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
          Back To Login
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
  const lead = sent ? `It is also on its way to ${formatContact(contact)}.` : 'We could not text it, so note it down.'
  return (
    <SignInStep title={sent ? 'Username Sent' : 'Your Username'} lead={lead}>
      <Empty
        success
        icon={sent ? MailCheck : Info}
        title={username ?? formatContact(contact)}
        text={username ? 'This is your username.' : 'Your account has no username, so log in with this.'}
      />
      <LinkButton variant="primary" to={flow.passwordLogin}>
        Continue To Login
      </LinkButton>
    </SignInStep>
  )
}
