import { StrictMode } from 'react'
import { createRoot, hydrateRoot } from 'react-dom/client'
import { BrowserRouter } from 'react-router'
import { App } from '#app/app.tsx'
import { prepareForOffline } from '#app/install.ts'
import { storeAnswersInPage } from '#app/openings.ts'
import { queryClient } from '#app/query-client.ts'
import { takeReturnFromAddress } from '#app/return-page.ts'
import { AppRoutes, Embed } from '#app/routes.tsx'
import { keepSendingLogouts } from '#app/unsent-logouts.ts'
import { IS_EMBED } from '#ui/embedded.ts'

// Zod reads this when it loads. Without it, it probes for `eval`, which the content security policy reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } })

const root = document.getElementById('root')
if (!root) throw new Error('The page has no root element')

storeAnswersInPage()
takeReturnFromAddress()

const renderedAt = document.documentElement.dataset.asleep
const rendering = renderedAt ? { at: Number(renderedAt), address: location.pathname + location.search } : undefined

const app = (
  <StrictMode>
    <App queryClient={queryClient} rendering={rendering}>
      {IS_EMBED ? (
        <Embed />
      ) : (
        <BrowserRouter useTransitions={false}>
          <AppRoutes />
        </BrowserRouter>
      )}
    </App>
  </StrictMode>
)

// React's own report of a fault that it has got past is a bare number.
const onRecoverableError = (error: unknown) => console.error(error instanceof Error ? (error.cause ?? error) : error)

/**
 * A part whose code is still on its way would give way to its skeleton at the first change around it. If some never
 * comes, the page stays asleep, where it can still be read.
 */
async function takeOver(markup: HTMLElement): Promise<void> {
  const code = document.querySelectorAll<HTMLLinkElement>('link[rel=modulepreload]')
  await Promise.all(Array.from(code, ({ href }) => import(/* @vite-ignore */ href)))
  hydrateRoot(markup, app, { onRecoverableError })
}

if (rendering) void takeOver(root)
else createRoot(root, { onRecoverableError }).render(app)

if (!IS_EMBED) {
  keepSendingLogouts()
  if (import.meta.env.PROD) prepareForOffline()
}
