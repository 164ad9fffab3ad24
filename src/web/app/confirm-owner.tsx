import { Mail, ShieldCheck, Smartphone } from 'lucide-react'
import { useId, useState } from 'react'
import { type Channel, CODE_LENGTH, CODE_MINUTES, FRESH_MINUTES, RESEND_SECONDS } from '#contract/accounts.ts'
import { showPhone } from '#rules/phones.ts'
import { Button } from '#ui/button.tsx'
import { CodeBoxes } from '#ui/form/code-field.tsx'
import { PasswordField, useField } from '#ui/form/fields.tsx'
import { useValues } from '#ui/form/form.tsx'
import { ResendCode } from '#ui/form/resend-code.tsx'
import { t } from '#ui/language.tsx'
import { SITE } from '#ui/site.ts'
import { Loaded, Notice } from '#ui/states.tsx'
import { tabStore } from '#ui/storage.ts'
import { api } from './api.ts'
import { type Me, useMe } from './me.ts'
import { reload, useCall } from './queries.ts'

/** For a form whose call takes `currentPassword`: asks for that, or for a fresh code in its place. */
export function ConfirmOwner() {
  const confirmation = useCall('GET /confirmation', {}, ({ confirmedUntil }) => [confirmedUntil])
  const [, setValues] = useValues()
  const [prefersCode, setPrefersCode] = useState(false)
  const me = useMe().data
  if (!me) return null

  function preferCode(): void {
    setValues({ currentPassword: '' })
    setPrefersCode(true)
  }

  const confirmed = Boolean(confirmation.data?.confirmedUntil)
  if (me.hasPassword && !prefersCode) {
    const hint = t('Not needed within {minutes} minutes of logging in.', { minutes: FRESH_MINUTES })
    return (
      <div className="stack gap-1">
        <PasswordField
          name="currentPassword"
          label={t('Current password')}
          hint={hint}
          autoComplete="current-password"
        />
        {!confirmed && <Switch onClick={preferCode}>{t('Use a code instead')}</Switch>}
      </div>
    )
  }
  if (confirmed) {
    return (
      <Notice tone="success" icon={ShieldCheck}>
        <span role="status">{t('You have just shown that it is you.')}</span>
      </Notice>
    )
  }
  return (
    <div className="stack gap-1">
      <Loaded query={confirmation}>{() => <ByCode me={me} />}</Loaded>
      {me.hasPassword && <Switch onClick={() => setPrefersCode(false)}>{t('Use my password instead')}</Switch>}
    </div>
  )
}

function Switch({ onClick, children }: { onClick: () => void; children: string }) {
  return (
    <button
      type="button"
      className="min-h-11 justify-self-start text-link text-sm underline underline-offset-4"
      onClick={onClick}
    >
      {children}
    </button>
  )
}

interface SentCode {
  channel: Channel
  contact: string
  at: number
}

const shown = ({ channel, contact }: SentCode) => (channel === 'phone' ? showPhone(contact) : contact)
const secondsSince = ({ at }: SentCode) => Math.floor((Date.now() - at) / 1000)

/** A cheap phone may load the page afresh when its owner comes back from reading the code. */
const SENT_CODE = 'confirmationCodeSent'

function awaitedCode(): SentCode | undefined {
  const sent = tabStore.read<SentCode>(SENT_CODE)
  return sent && secondsSince(sent) < CODE_MINUTES * 60 ? sent : undefined
}

function ByCode({ me: { email, verifiedPhone } }: { me: Me }) {
  const [sent, setSent] = useState(awaitedCode)
  // The surrounding form's refusal names `currentPassword`, and shows here.
  const { note } = useField('currentPassword')
  const phone = SITE.sms ? verifiedPhone : null

  async function send(channel: Channel, contact: string): Promise<void> {
    await api('POST /confirmation/codes', { body: { channel } })
    const code = { channel, contact, at: Date.now() }
    tabStore.write(SENT_CODE, code)
    setSent(code)
  }

  return (
    <div data-field="currentPassword" className="stack gap-3 rounded-md border border-line p-3">
      {sent ? (
        <EnterCode key={sent.at} sent={sent} onResend={() => send(sent.channel, sent.contact)} />
      ) : (
        <p className="text-sm">{t('First show that it is you, with a six-digit code.')}</p>
      )}
      {email && sent?.channel !== 'email' && (
        <Button icon={Mail} onClick={() => send('email', email)}>
          {t('Send a code to my email')}
        </Button>
      )}
      {phone && sent?.channel !== 'phone' && (
        <Button icon={Smartphone} onClick={() => send('phone', phone)}>
          {t('Send a code to my phone')}
        </Button>
      )}
      {note}
    </div>
  )
}

/** The code is no value of the surrounding form: its last digit sends it. */
function EnterCode({ sent, onResend }: { sent: SentCode; onResend: () => Promise<void> }) {
  const id = useId()
  const [fault, setFault] = useState<string>()
  const [tries, setTries] = useState(0)
  const [, setValues] = useValues()

  async function confirm(otp: string): Promise<void> {
    try {
      await api('POST /confirmation', { body: { channel: sent.channel, otp } })
      tabStore.write(SENT_CODE, undefined)
      // An edit takes away the refusal that asked for this code.
      setValues({ currentPassword: '' })
    } catch (error) {
      setFault((error as Error).message)
      setTries(tries + 1)
    }
    // After a failure too, since it may be only the answer that was lost.
    await reload('GET /confirmation')
  }

  return (
    <>
      <label htmlFor={id} className="font-medium text-sm">
        {t('Code sent to {contact}', { contact: shown(sent) })}
      </label>
      <CodeBoxes
        key={tries}
        id={id}
        length={CODE_LENGTH}
        invalid={Boolean(fault)}
        onValueChange={() => setFault(undefined)}
        onValueComplete={confirm}
      />
      {fault && (
        <p role="alert" className="text-live text-sm">
          {fault}
        </p>
      )}
      <div className="stack mt-2 gap-4">
        <ResendCode
          contact={sent.contact}
          secondsToWait={() => RESEND_SECONDS.confirm - secondsSince(sent)}
          onResend={onResend}
        />
      </div>
    </>
  )
}
