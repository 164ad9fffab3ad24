import { useEffect, useEffectEvent } from 'react'

declare const CloseWatcher: (new () => { onclose: () => void; destroy(): void }) | undefined

/** Android's Back closes what is open, and does not leave the page. Elsewhere the same signal is Escape, which is handled. */
export function useBackKey(onBack: () => void): void {
  const close = useEffectEvent(onBack)
  useEffect(() => {
    if (typeof CloseWatcher === 'undefined' || !navigator.userAgent.includes('Android')) return
    const watcher = new CloseWatcher()
    watcher.onclose = () => close()
    return () => watcher.destroy()
  }, [])
}
