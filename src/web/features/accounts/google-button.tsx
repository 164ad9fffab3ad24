import { CircleUserRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { SIGN_IN_MESSAGES } from '#contract/sign-in-messages.ts'
import { Button } from '#ui/button.tsx'
import { SITE } from '#ui/site.ts'
import { askGoogle, loadGoogle } from './google.ts'

/** Opens Google's popup, and hands on its code unless the person backs out. */
export function GoogleButton({
  onCode,
  children,
}: {
  onCode: (code: string) => Promise<unknown>
  children: ReactNode
}) {
  const { google } = SITE

  async function press(): Promise<void> {
    if (!google) throw new Error(SIGN_IN_MESSAGES.option_unavailable)
    const code = await askGoogle(google)
    if (code) await onCode(code)
  }

  // A popup must open soon after the press, so the script starts to load at the first sign of one.
  const preloadGoogle = () => google && loadGoogle(google).catch(() => undefined)
  return (
    <Button icon={CircleUserRound} onClick={press} onPointerDown={preloadGoogle} onFocus={preloadGoogle}>
      {children}
    </Button>
  )
}
