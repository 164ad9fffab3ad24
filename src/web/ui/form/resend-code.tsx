import { CODE_MINUTES, CODE_TRIES } from '#contract/accounts.ts'
import { twoDigits } from '#rules/draw.ts'
import { Button, TextLink } from '../button.tsx'
import { useNow } from '../clock.ts'
import { t } from '../language.tsx'
import { SITE } from '../site.ts'

interface ResendCodeProps {
  contact: string
  /** Asked each second. */
  secondsToWait: () => number
  onResend: () => Promise<unknown>
}

/** Goes under a code's boxes: how long the code is good for, and the way to another once its wait is over. */
export function ResendCode({ contact, secondsToWait, onResend }: ResendCodeProps) {
  useNow()
  const wait = secondsToWait()
  return (
    <>
      <p className="-my-2 text-muted text-sm">
        {t('After {minutes} minutes or {tries} wrong tries, ask for a new one.', {
          minutes: CODE_MINUTES,
          tries: CODE_TRIES,
        })}
      </p>
      <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-4 text-sm">
        {wait > 0 ? (
          <p className="text-muted tabular-nums">{t('Resend OTP in {time}', { time: `00:${twoDigits(wait)}` })}</p>
        ) : (
          <Button onClick={onResend}>{t('Resend OTP')}</Button>
        )}
        {SITE.local && (
          <TextLink to={`/dev/inbox?${new URLSearchParams({ to: contact })}`} target="_blank">
            {t('Open the local inbox')}
          </TextLink>
        )}
      </div>
    </>
  )
}
