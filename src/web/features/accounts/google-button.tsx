import { CircleUserRound } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { isRefusal } from '#app/api.ts'
import type { GoogleSignIn } from '#contract/accounts.ts'
import { SIGN_IN_MESSAGES } from '#contract/sign-in-messages.ts'
import { isInAppBrowser } from '#rules/browsers.ts'
import { filled } from '#rules/messages.ts'
import { Button } from '#ui/button.tsx'
import { say, t } from '#ui/language.tsx'
import { SITE } from '#ui/site.ts'
import { Notice } from '#ui/states.tsx'
import { askGoogle, loadGoogle } from './google.ts'

interface GoogleButtonProps {
  signIn: (proof: GoogleSignIn) => Promise<unknown>
  children: ReactNode
}

/** Opens Google's popup, and hands on its code unless the person backs out. */
export function GoogleButton({ signIn, children }: GoogleButtonProps) {
  const { google } = SITE
  const [codeDialog, setCodeDialog] = useState<ReactNode>()

  async function press(): Promise<void> {
    if (!google) throw new Error(say(filled(SIGN_IN_MESSAGES.option_unavailable)))
    const code = await askGoogle(google)
    if (!code) return
    try {
      await signIn({ code })
    } catch (error) {
      if (!isRefusal('google_needs_code', error)) throw error
      const { GoogleCodeDialog } = await import('./google-code-dialog.tsx')
      setCodeDialog(
        <GoogleCodeDialog
          reason={error.message}
          repeat={(added) => signIn({ code, ...added })}
          onClose={() => setCodeDialog(undefined)}
        />,
      )
    }
  }

  if (google && !import.meta.env.SSR && isInAppBrowser(navigator.userAgent)) {
    return (
      <Notice icon={CircleUserRound}>
        {t('Google login does not work inside this app. Ask for a code with your Gmail address instead.')}
      </Notice>
    )
  }

  // A popup must open soon after the press, so the script starts to load at the first sign of one.
  const preloadGoogle = () => google && loadGoogle(google).catch(() => undefined)
  return (
    <>
      <Button icon={CircleUserRound} onClick={press} onPointerDown={preloadGoogle} onFocus={preloadGoogle}>
        {children}
      </Button>
      {codeDialog}
    </>
  )
}
