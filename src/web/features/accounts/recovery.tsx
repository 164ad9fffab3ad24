import { ShieldCheck } from 'lucide-react'
import { Navigate, useLocation } from 'react-router'
import { FinishOnboardingButton } from '#app/page.tsx'
import { TextLink } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Empty } from '#ui/states.tsx'
import { tabStore } from '#ui/storage.ts'
import { TermsLine } from '../privacy/documents.tsx'
import { NewPasswordForm } from './new-password-form.tsx'
import { type Channel, RECOVERY_PATHS } from './paths.ts'
import { contactFields, formatContact, provedContact, sessionChoice } from './progress.ts'
import { repeatableCall } from './repeatable.ts'
import { useSignInFlow } from './sign-in-flow.ts'
import { SignInStep } from './sign-in-layout.tsx'

const JUST_RESET = 'justReset'

export function ResetStep({ channel }: { channel: Channel }) {
  const flow = useSignInFlow()
  const { search } = useLocation()
  const contact = provedContact('password')
  const start = flow.recover[channel]
  if (!contact) return <Navigate to={start} replace />

  const save = async (newPassword: string) => {
    const session = await repeatableCall('POST /user/forgotPassword', {
      body: { ...contactFields(contact), ...sessionChoice(), newPassword },
    })
    flow.signIn(session, t('Password updated successfully'), RECOVERY_PATHS[channel].done + search)
    tabStore.write(JUST_RESET, true)
  }
  const redirectOnRefusal = flow.redirectRefusals({ proof_missing: start, password_was_set: flow.passwordLogin })
  return (
    <SignInStep
      title={t('Change Password')}
      lead={t('Choose a new one for {contact}.', { contact: formatContact(contact) })}
      parent={start}
    >
      <NewPasswordForm
        loginName={contact}
        unconfirmed={t('Please confirm your password')}
        save={({ newPassword }) => save(newPassword).catch(redirectOnRefusal)}
      />
      <TermsLine />
      <TextLink to={flow.passwordLogin} className="justify-self-start">
        {t('Back To Login')}
      </TextLink>
    </SignInStep>
  )
}

export function ResetDone() {
  const { home } = useSignInFlow()
  if (!tabStore.read(JUST_RESET)) return <Navigate to={home} replace />
  return (
    <SignInStep title={t('Password changed')} lead={t('You are logged in on this device.')}>
      <Empty
        success
        icon={ShieldCheck}
        title={t('Only you are in')}
        text={t('Every other device has been signed out.')}
      />
      <FinishOnboardingButton variant="primary" home={home}>
        {t('Go To Homepage')}
      </FinishOnboardingButton>
    </SignInStep>
  )
}
