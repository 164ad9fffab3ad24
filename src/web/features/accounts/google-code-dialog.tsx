import { useRef, useState } from 'react'
import { z } from 'zod'
import { isRefusal } from '#app/api.ts'
import { type GoogleSignIn, otp, RESEND_SECONDS } from '#contract/accounts.ts'
import { Dialog } from '#ui/dialog.tsx'
import { Form } from '#ui/form/form.tsx'
import { ResendCode } from '#ui/form/resend-code.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import { type Emptiable, EmptiableCodeField } from './emptiable-code-field.tsx'

interface GoogleCodeProps {
  /** The server's words, which name the address. */
  reason: string
  /** Makes the refused call again, with these fields added. */
  repeat: (added: Omit<GoogleSignIn, 'code'>) => Promise<unknown>
  onClose: () => void
}

const codeInput = z.object({ otp })

/** Asks for the code that we mail to an address that Google does not vouch for. */
export function GoogleCodeDialog({ reason, repeat, onClose }: GoogleCodeProps) {
  const boxes = useRef<Emptiable>(null)
  const [sentAt, setSentAt] = useState(Date.now)
  const secondsToWait = () => RESEND_SECONDS.google - Math.floor((Date.now() - sentAt) / 1000)

  async function resend(): Promise<void> {
    try {
      await repeat({ resendOtp: true })
    } catch (error) {
      if (!isRefusal('google_needs_code', error)) throw error
    }
    setSentAt(Date.now())
    boxes.current?.empty()
    toast.success(t('OTP sent!'))
  }

  async function submit(typed: z.input<typeof codeInput>): Promise<void> {
    try {
      await repeat({ otp: typed.otp })
    } catch (error) {
      if (isRefusal('invalid_code', error)) boxes.current?.empty()
      throw error
    }
    onClose()
  }

  return (
    <Dialog title={t('Check your mail')} onClose={onClose}>
      <Form schema={codeInput} submit={t('Continue')} onSubmit={submit}>
        <p className="text-muted">{t('{reason}. You do this only once.', { reason })}</p>
        <EmptiableCodeField ref={boxes} />
        <ResendCode contact="" secondsToWait={secondsToWait} onResend={resend} />
      </Form>
    </Dialog>
  )
}
