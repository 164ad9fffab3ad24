import type { SiteFacts } from '#contract/site.ts'
import { t } from '#ui/language.tsx'
import { loadScript } from '#ui/script.ts'

type Google = NonNullable<SiteFacts['google']>

interface CodeClientOptions {
  client_id: string
  scope: string
  ux_mode: 'popup'
  callback(answer: { code?: string }): void
  error_callback(failure: { type: string }): void
}

declare const google: { accounts: { oauth2: { initCodeClient(options: CodeClientOptions): { requestCode(): void } } } }

/** Not with the page: Google hears of a visitor only once they reach for its button. */
export function loadGoogle({ script }: Google): Promise<unknown> {
  return loadScript(script, t('We cannot reach Google. Check your connection and try again'))
}

/** Opens Google's popup, and gives its code, or nothing if the person backs out. */
export async function askGoogle(settings: Google): Promise<string | undefined> {
  await loadGoogle(settings)
  return new Promise((resolve, reject) => {
    const client = google.accounts.oauth2.initCodeClient({
      client_id: settings.clientId,
      scope: 'openid email',
      ux_mode: 'popup',
      callback: ({ code }) => resolve(code),
      error_callback({ type }) {
        if (type === 'popup_closed') resolve(undefined)
        else reject(new Error(t("Google's window did not open. Allow pop-ups and press again")))
      },
    })
    client.requestCode()
  })
}
