import { WifiOff } from 'lucide-react'
import { useEffect } from 'react'
import { Time } from '#ui/time.tsx'
import { useShownFrom } from './kept.ts'
import { reload } from './queries.ts'

const RETRY_MS = 10_000

/** Says that the page shows kept answers, and tries for fresh ones until they come. */
export function OfflineNotice() {
  const from = useShownFrom()
  const offline = Boolean(from)
  useEffect(() => {
    const again = () => void reload()
    const timer = offline ? setInterval(again, RETRY_MS) : undefined
    const watching = new AbortController()
    // Losing the signal loads them too: they fail, and so the notice shows.
    for (const change of ['online', 'offline']) addEventListener(change, again, { signal: watching.signal })
    return () => {
      clearInterval(timer)
      watching.abort()
      // One fresh answer has come, and the rest of the page must follow. Not at once, in case one call alone keeps failing.
      if (offline) setTimeout(again, 1000)
    }
  }, [offline])
  if (!from) return null
  return (
    <p role="status" className="flex items-center justify-center gap-2 bg-raised px-4 py-2 text-sm">
      <WifiOff size={18} className="shrink-0 text-accent" />
      <span>
        Offline. Saved on <Time at={new Date(from).toISOString()} />
      </span>
    </p>
  )
}
