import { Info, MailCheck } from 'lucide-react'
import { Navigate, useLocation, useNavigate } from 'react-router'
import { api } from '#app/api.ts'
import type { Purpose } from '#contract/accounts.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { LinkButton, TextLink } from '#ui/button.tsx'
import { SITE } from '#ui/site.ts'
import { Empty, Notice } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { toast } from '#ui/toast.tsx'
import { CodeForm, ContactForm } from './code-forms.tsx'
import { KeepSignedIn, OtherWays } from './other-ways.tsx'
import { type Aim, type Channel, codePath, FORGOT, RECOVERY } from './paths.ts'
import { channelOf, keepContact, kept, named, needsNoCode, reach, sessionChoice, showContact } from './progress.ts'
import { useDoor } from './sign-in-flow.ts'
import { Step } from './sign-in-layout.tsx'

interface Way {
  aim: Aim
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
function useWay({ aim, channel }: Way) {
  const door = useDoor()
  const forgot = useChoice('forgot', ['password', 'username'], 'password')
  const carried = new URLSearchParams({
    ...(forgot === 'username' && { forgot }),
    ...(aim === 'recover' && !door.organizer && { as: 'player' }),
  }).toString()
  const search = carried && `?${carried}`
  const purpose = aim === 'recover' ? forgot : aim
  return { door, purpose, search, entry: door[aim][channel] + search }
}

export function ContactStep({ aim, channel }: Way) {
  const { door, purpose, search } = useWay({ aim, channel })
  const navigate = useNavigate()
  const { title, lead, send } = { ...WORDS[purpose], ...(door.organizer && FOR_ORGANIZERS[aim]) }
  const takesEither = door[aim][channel] === FORGOT
  const other = channel === 'email' ? 'phone' : 'email'

  async function onSent(contact: string): Promise<void> {
    keepContact(contact)
    await navigate(needsNoCode(purpose, contact) ? door.name : codePath(door, aim, channelOf(contact)) + search)
  }

  return (
    <Step title={title} lead={lead}>
      {aim === 'recover' && (
        <Tabs label="What is forgotten" look="chips" param="forgot" value={purpose} options={FORGOTTEN} />
      )}
      {channel === 'phone' && !takesEither && !SITE.sms && (
        <Notice icon={Info}>{refusalMessage('option_unavailable')}: this site sends no text messages.</Notice>
      )}
      <ContactForm
        channel={takesEither ? 'either' : channel}
        purpose={purpose}
        invalidEmail={aim === 'recover' ? undefined : door.invalidEmail}
        submit={send}
        onSent={onSent}
      >
        <div className="-my-2 text-sm">
          {purpose !== 'username' && (
            <KeepSignedIn hint={channel === 'phone' && aim !== 'recover' ? KEEP_SECURE : undefined} />
          )}
        </div>
      </ContactForm>
      {aim === 'recover' ? (
        <div className="flex flex-wrap justify-between gap-x-4">
          <TextLink to={door.passwordLogin}>Back To Login</TextLink>
          {!takesEither && (
            <TextLink to={door.recover[other] + search}>
              Use {other === 'phone' ? 'Mobile Number' : 'Email'} Instead
            </TextLink>
          )}
        </div>
      ) : (
        <OtherWays aim={aim} current={channel} />
      )}
    </Step>
  )
}

export function CodeStep({ aim, channel }: Way) {
  const { door, purpose, search, entry } = useWay({ aim, channel })
  const navigate = useNavigate()
  const recovered: { username: string | null } | null = useLocation().state
  const contact = kept(channel)
  if (!contact) return <Navigate to={entry} replace />
  if (recovered) return <UsernameSent contact={contact} {...recovered} />

  async function verify(otp: string): Promise<void> {
    const body = { ...named(contact), otp }
    if (purpose === 'login') {
      const session = await api('POST /user/verifyLoginOTP', { body: { ...body, ...sessionChoice() } })
      return door.enter(session, 'Logged in successfully!')
    }
    if (purpose === 'username') {
      const { username } = await api('POST /user/forgotUsernameVerify', { body })
      return navigate({ search }, { state: { username }, replace: true })
    }
    const registering = purpose === 'register'
    const { message } = await api(registering ? 'POST /user/verifyEmail' : 'POST /user/forgotPasswordVerify', { body })
    reach('proved', purpose, contact)
    toast.success(message)
    await navigate(registering ? door.name : RECOVERY[channel].change + search, { replace: true })
  }

  const elsewhere = door.backTo({ no_account: door.register[channel], phone_taken: door.login.phone })
  const lead = (
    <>
      We sent a code to <strong className="mr-2 font-semibold text-text">{showContact(contact)}</strong>
      <TextLink to={entry}>{door.change[channel]}</TextLink>
    </>
  )
  const title = aim === 'recover' ? 'Identity Verification' : `Check your ${channel === 'email' ? 'mail' : 'messages'}`
  return (
    <Step title={title} lead={lead} parent={entry}>
      <CodeForm
        contact={contact}
        purpose={purpose}
        submit={WORDS[purpose].verify}
        verify={({ otp }) => verify(otp).catch(elsewhere)}
      />
      {aim === 'recover' ? (
        <TextLink to={door.passwordLogin} className="justify-self-start">
          Back To Login
        </TextLink>
      ) : (
        <OtherWays aim={aim} current={channel} />
      )}
    </Step>
  )
}

function UsernameSent({ contact, username }: { contact: string; username: string | null }) {
  const door = useDoor()
  return (
    <Step title="Username Sent" lead={`It is also on its way to ${showContact(contact)}.`}>
      <Empty
        success
        icon={MailCheck}
        title={username ?? showContact(contact)}
        text={username ? 'This is your username.' : 'Your account has no username, so log in with this.'}
      />
      <LinkButton variant="primary" to={door.passwordLogin}>
        Continue To Login
      </LinkButton>
    </Step>
  )
}
