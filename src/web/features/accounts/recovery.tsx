import { ShieldCheck } from 'lucide-react'
import { Navigate, useLocation } from 'react-router'
import { api } from '#app/api.ts'
import { OnwardButton } from '#app/page.tsx'
import { TextLink } from '#ui/button.tsx'
import { Empty } from '#ui/states.tsx'
import { tabStore } from '#ui/storage.ts'
import { type Channel, RECOVERY } from './paths.ts'
import { named, provedContact, sessionChoice, showContact } from './progress.ts'
import { useDoor } from './sign-in-flow.ts'
import { Step } from './sign-in-layout.tsx'
import { NewPasswordForm } from './step-forms.tsx'

const JUST_RESET = 'justReset'

export function ResetStep({ channel }: { channel: Channel }) {
  const door = useDoor()
  const { search } = useLocation()
  const contact = provedContact('password')
  const start = door.recover[channel]
  if (!contact) return <Navigate to={start} replace />

  const save = async (newPassword: string) => {
    const session = await api('POST /user/forgotPassword', {
      body: { ...named(contact), ...sessionChoice(), newPassword },
    })
    door.enter(session, 'Password updated successfully', RECOVERY[channel].done + search)
    tabStore.write(JUST_RESET, true)
  }
  return (
    <Step title="Change Password" lead={`Choose a new one for ${showContact(contact)}.`} parent={start}>
      <NewPasswordForm
        loginName={contact}
        unconfirmed="Please confirm your password"
        save={({ newPassword }) => save(newPassword).catch(door.backTo({ proof_missing: start }))}
      />
      <TextLink to={door.passwordLogin} className="justify-self-start">
        Back To Login
      </TextLink>
    </Step>
  )
}

export function ResetDone() {
  const { home } = useDoor()
  if (!tabStore.read(JUST_RESET)) return <Navigate to={home} replace />
  return (
    <Step title="Password changed" lead="You are logged in on this device.">
      <Empty success icon={ShieldCheck} title="Only you are in" text="Every other device has been signed out." />
      <OnwardButton variant="primary" home={home}>
        Go To Homepage
      </OnwardButton>
    </Step>
  )
}
