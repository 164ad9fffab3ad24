import { Hourglass, WifiOff } from 'lucide-react'
import { useEffect } from 'react'
import { rich, t } from '#ui/language.tsx'
import { Time } from '#ui/time.tsx'
import { useKeptAnswerTime } from './kept.ts'
import { isOpening } from './openings.ts'
import { reload } from './queries.ts'
import { queryClient } from './query-client.ts'
import { useIsSiteBusy } from './site-busy.ts'

const RETRY_MS = 10_000

let followUp: ReturnType<typeof setTimeout> | undefined
let followedUpAt = 0

/** One fresh answer has come, and the rest of the page must follow. Seldom, in case one call alone keeps failing. */
function reloadTheRest(): void {
  clearTimeout(followUp)
  const waitMs = Math.max(1000, followedUpAt + RETRY_MS - Date.now())
  followUp = setTimeout(() => {
    followedUpAt = Date.now()
    void reload()
  }, waitMs)
}

function reloadUnlessAsking(): void {
  if (!isOpening() && !queryClient.isFetching()) void reload()
}

/** Says that the site is busy, or that the page shows kept answers, and then tries for fresh ones until they come. */
export function ConnectionNotice() {
  const keptAt = useKeptAnswerTime()
  const offline = Boolean(keptAt)
  const isBusy = useIsSiteBusy()
  useEffect(() => {
    const reloadAll = () => void reload()
    const timer = offline ? setInterval(reloadUnlessAsking, RETRY_MS) : undefined
    const watching = new AbortController()
    // Losing the signal loads them too: they fail, and so the notice shows.
    for (const change of ['online', 'offline']) addEventListener(change, reloadAll, { signal: watching.signal })
    return () => {
      clearInterval(timer)
      watching.abort()
      if (offline) reloadTheRest()
    }
  }, [offline])
  if (!keptAt && !isBusy) return null
  const Icon = isBusy ? Hourglass : WifiOff
  const savedAt = keptAt && <Time at={new Date(keptAt).toISOString()} />
  return (
    <p role="status" className="flex items-center justify-center gap-2 bg-raised px-4 py-2 text-sm">
      <Icon size={18} className="shrink-0 text-accent" />
      {!isBusy && <span>{rich('Offline. Saved on {savedAt}', { savedAt })}</span>}
      {isBusy && savedAt && <span>{rich('The site is busy. Saved on {savedAt}', { savedAt })}</span>}
      {isBusy && !savedAt && <span>{t('The site is busy. This page will catch up by itself.')}</span>}
    </p>
  )
}
