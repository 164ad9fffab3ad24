import { setTimeout as sleep } from 'node:timers/promises'
import { oncePerSite } from './context.ts'

/** A read that hangs holds up the next one for no longer than this. */
const PATIENCE_MS = 500

interface Lane {
  running: Promise<unknown>
  next?: Promise<unknown>
}

/**
 * For what a crowd asks at one moment. Those who come while a read of `key` is under way share the next one. That
 * starts after they came, so unlike a cache it is never staler than a read of their own. Not for use in a transaction.
 */
export const sharedReads = oncePerSite(() => {
  const lanes = new Map<string, Lane>()

  function start<T>(key: string, read: () => Promise<T>): Promise<T> {
    const running = read()
    const lane: Lane = { running: running.catch(() => {}) }
    lanes.set(key, lane)
    void lane.running.then(() => {
      if (!lane.next) lanes.delete(key)
    })
    return running
  }

  return <T>(key: string, read: () => Promise<T>): Promise<T> => {
    const lane = lanes.get(key)
    if (!lane) return start(key, read)
    lane.next ??= Promise.race([lane.running, sleep(PATIENCE_MS, undefined, { ref: false })]).then(() =>
      start(key, read),
    )
    return lane.next as Promise<T>
  }
})
