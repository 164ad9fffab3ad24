import { Component, type ReactNode } from 'react'
import { Failure } from '#ui/states.tsx'
import { tabStore } from '#ui/storage.ts'

const RELOADED_AT = 'reloadedAt'
const LEAST_GAP_MS = 30_000
const PROBE_MS = 3000

let codeIsMissing = false
addEventListener('vite:preloadError', () => {
  codeIsMissing = true
})

/** Only once the site answers, or the browser would show its own error page. And not in a tight loop. */
async function reloadWhenPossible(): Promise<void> {
  const rested = Date.now() - (tabStore.read<number>(RELOADED_AT) ?? 0) > LEAST_GAP_MS
  const answer = rested ? await fetch('/healthz', { cache: 'no-store' }).catch(() => undefined) : undefined
  if (!answer?.ok) return void setTimeout(reloadWhenPossible, PROBE_MS)
  tabStore.write(RELOADED_AT, Date.now())
  location.reload()
}

/** Mostly catches a page whose code did not arrive, on a lost signal or after a release. It then reloads by itself. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  state = { crashed: false }

  static getDerivedStateFromError() {
    return { crashed: true }
  }

  componentDidMount() {
    // Back from a page that is not to be had offline, to one that is.
    addEventListener('popstate', () => this.state.crashed && location.reload())
  }

  componentDidCatch() {
    if (codeIsMissing) void reloadWhenPossible()
  }

  render() {
    if (!this.state.crashed) return this.props.children
    return (
      <main className="stack mx-auto max-w-md gap-2 p-4 pt-24">
        <Failure message="Check your connection, then load the page again." retry={() => location.reload()} />
        <a href="/HomePage" className="justify-self-center py-3 text-link underline underline-offset-4">
          Go to Home
        </a>
      </main>
    )
  }
}
