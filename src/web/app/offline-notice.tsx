import { WifiOff } from 'lucide-react'
import { useEffect } from 'react'
import { Time } from '#ui/time.tsx'
import { useKeptAnswerTime } from './kept.ts'
import { reload } from './queries.ts'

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

/** Says that the page shows kept answers, and tries for fresh ones until they come. */
export function OfflineNotice() {
  const keptAt = useKeptAnswerTime()
  const offline = Boolean(keptAt)
  useEffect(() => {
    const reloadAll = () => void reload()
    const timer = offline ? setInterval(reloadAll, RETRY_MS) : undefined
    const watching = new AbortController()
    // Losing the signal loads them too: they fail, and so the notice shows.
    for (const change of ['online', 'offline']) addEventListener(change, reloadAll, { signal: watching.signal })
    return () => {
      clearInterval(timer)
      watching.abort()
      if (offline) reloadTheRest()
    }
  }, [offline])
  if (!keptAt) return null
  return (
    <p role="status" className="flex items-center justify-center gap-2 bg-raised px-4 py-2 text-sm">
      <WifiOff size={18} className="shrink-0 text-accent" />
      <span>
        Offline. Saved on <Time at={new Date(keptAt).toISOString()} />
      </span>
    </p>
  )
}
