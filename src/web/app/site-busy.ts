import { useSyncExternalStore } from 'react'

// The site is busy from a read that it had no time for, until that read would have been refused again.

const listeners = new Set<() => void>()
let isBusy = false
let calmTimer: ReturnType<typeof setTimeout> | undefined

function setBusy(value: boolean): void {
  isBusy = value
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function noteRefusedRead(retryAfterSeconds = 5): void {
  clearTimeout(calmTimer)
  calmTimer = setTimeout(() => setBusy(false), 2 * retryAfterSeconds * 1000)
  setBusy(true)
}

/** Waits for `reads`, but no longer once one is refused, since it may then take minutes. */
export async function waitUnlessRefused(reads: Promise<unknown>): Promise<void> {
  let unsubscribe = () => {}
  const refusal = new Promise<void>((resolve) => {
    unsubscribe = subscribe(() => isBusy && resolve())
  })
  await Promise.race([reads, refusal]).finally(unsubscribe)
}

export const useIsSiteBusy = () => useSyncExternalStore(subscribe, () => isBusy)
