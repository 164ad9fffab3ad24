import { KeyRound, Mail, Smartphone } from 'lucide-react'
import { useState } from 'react'
import { useNavigate } from 'react-router'
import { isRefusal, withFallbackMessage } from '#app/api.ts'
import { keepsSignedIn, setKeepSignedIn } from '#app/session.ts'
import type { GoogleSignIn } from '#contract/accounts.ts'
import { SIGN_IN_MESSAGES } from '#contract/sign-in-messages.ts'
import { filled } from '#rules/messages.ts'
import { Button, LinkButton } from '#ui/button.tsx'
import { Checkbox } from '#ui/form/fields.tsx'
import { say, t } from '#ui/language.tsx'
import { SITE } from '#ui/site.ts'
import { toast } from '#ui/toast.tsx'
import { TermsLine } from '../privacy/documents.tsx'
import { GoogleButton } from './google-button.tsx'
import type { Channel } from './paths.ts'
import { markMilestone, saveContact, sessionChoice } from './progress.ts'
import { repeatableCall } from './repeatable.ts'
import { useSignInFlow } from './sign-in-flow.ts'

type Intent = 'login' | 'register'

const WORDS = {
  login: {
    email: t('Login With Email ID'),
    phone: t('Login With Phone Number'),
    google: t('Login With Google'),
    failure: t('Login failed'),
  },
  register: {
    email: t('Register With Email ID'),
    phone: t('Register With Phone Number'),
    google: t('Register With Google'),
    failure: t('Register failed'),
  },
}

const unavailable = () => toast.error(say(filled(SIGN_IN_MESSAGES.option_unavailable)))

/** Outside any form's values, since it holds for whichever way is taken, and for the steps after this one. */
export function KeepSignedIn({ hint }: { hint?: string }) {
  const [checked, setChecked] = useState(keepsSignedIn)
  function toggle(ticked: boolean): void {
    setKeepSignedIn(ticked)
    setChecked(ticked)
  }
  return (
    <Checkbox checked={checked} onToggle={toggle}>
      {t('Keep me signed in')}
      {hint && <span className="block text-muted text-sm">{hint}</span>}
    </Checkbox>
  )
}

/** Every way in but the one on screen, under the terms that hold for them all. */
export function OtherSignInMethods({ intent, current }: { intent: Intent; current: Channel | 'password' }) {
  const flow = useSignInFlow()
  return (
    <div className="stack gap-2">
      <TermsLine />
      <p className="caption flex items-center gap-3 text-muted before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
        {t('or')}
      </p>
      <WithGoogle intent={intent} />
      {current === 'phone' ? (
        <LinkButton icon={Mail} to={flow[intent].email}>
          {WORDS[intent].email}
        </LinkButton>
      ) : (
        <PhoneButton intent={intent} />
      )}
      {intent === 'login' && current !== 'password' && (
        <LinkButton icon={KeyRound} to={flow.passwordLogin}>
          {t('Login With Password')}
        </LinkButton>
      )}
    </div>
  )
}

function PhoneButton({ intent }: { intent: Intent }) {
  const flow = useSignInFlow()
  const label = WORDS[intent].phone
  if (!SITE.sms) {
    return (
      <Button icon={Smartphone} onClick={unavailable}>
        {label}
      </Button>
    )
  }
  return (
    <LinkButton icon={Smartphone} to={flow[intent].phone}>
      {label}
    </LinkButton>
  )
}

function WithGoogle({ intent }: { intent: Intent }) {
  const flow = useSignInFlow()
  const navigate = useNavigate()

  async function proceed(proof: GoogleSignIn): Promise<void> {
    const body = { ...proof, ...sessionChoice() }
    const answer = await repeatableCall(intent === 'login' ? 'POST /user/googleAuth' : 'POST /user/googleAuthR', {
      body,
    })
    if (answer?.accessToken) return flow.signIn({ accessToken: answer.accessToken }, t('Logged in successfully!'))
    if (answer && 'email' in answer) {
      saveContact(answer.email)
      markMilestone('proved', 'register', answer.email)
      return navigate(flow.name)
    }
    toast.error(say(filled(SIGN_IN_MESSAGES.no_account)))
    await navigate(flow.register.email)
  }

  function explain(error: Error): never {
    // The button acts on a refusal's code, which the fallback would drop.
    if (!isRefusal('no_answer', error)) throw error
    return withFallbackMessage(WORDS[intent].failure)(error)
  }
  return <GoogleButton signIn={(proof) => proceed(proof).catch(explain)}>{WORDS[intent].google}</GoogleButton>
}
