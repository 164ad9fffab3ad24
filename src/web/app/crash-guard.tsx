import { Component, type ReactNode } from 'react'
import { t } from '#ui/language.tsx'
import { Failure } from '#ui/states.tsx'
import { tabStore } from '#ui/storage.ts'

const RELOADED_AT = 'reloadedAt'
const LEAST_GAP_MS = 30_000
const PROBE_MS = 3000

let codeIsMissing = false
if (!import.meta.env.SSR) {
  addEventListener('vite:preloadError', () => {
    codeIsMissing = true
  })
}

interface Props {
  /** Another one gets a fresh start, so that a page which is not to be had offline does not block the others. */
  page: string
  children: ReactNode
}

/** Mostly catches a page whose code did not arrive, on a lost signal or after a release. It then reloads by itself. */
export class CrashGuard extends Component<Props, { page: string; crashed: boolean }> {
  state = { page: this.props.page, crashed: false }

  static getDerivedStateFromProps({ page }: Props, state: { page: string }) {
    return page === state.page ? null : { page, crashed: false }
  }

  static getDerivedStateFromError() {
    return { crashed: true }
  }

  componentDidCatch() {
    if (codeIsMissing) void this.reloadWhenPossible()
  }

  /** Only once the site answers, or the browser would show its own error page. And not in a tight loop. */
  async reloadWhenPossible(): Promise<void> {
    const mayReload = Date.now() - (tabStore.read<number>(RELOADED_AT) ?? 0) > LEAST_GAP_MS
    const answer = mayReload ? await fetch('/healthz', { cache: 'no-store' }).catch(() => undefined) : undefined
    if (!this.state.crashed) return
    if (!answer?.ok) return void setTimeout(() => this.reloadWhenPossible(), PROBE_MS)
    tabStore.write(RELOADED_AT, Date.now())
    location.reload()
  }

  render() {
    if (!this.state.crashed) return this.props.children
    return (
      <main className="mx-auto max-w-md p-4 pt-24">
        <Failure message={t('Check your connection, then load the page again.')} retry={() => location.reload()} />
      </main>
    )
  }
}
