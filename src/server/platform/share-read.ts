import { setTimeout as sleep } from 'node:timers/promises'
import { type Context, oncePerSite } from './context.ts'

/** A read that hangs holds up the next one for no longer than this. */
const LONGEST_WAIT_MS = 500

interface SharedRead {
  running: Promise<unknown>
  next?: Promise<unknown>
}

/**
 * For what a crowd asks at one moment. Those who come while a read of `key` is under way share the next one. That
 * starts after they came, so unlike a cache it is never staler than a read of their own. Not for use in a transaction.
 */
export const sharedReads = oncePerSite(() => {
  const byKey = new Map<string, SharedRead>()

  function start<T>(key: string, read: () => Promise<T>): Promise<T> {
    const running = read()
    const shared: SharedRead = { running: running.catch(() => {}) }
    byKey.set(key, shared)
    void shared.running.then(() => {
      if (!shared.next) byKey.delete(key)
    })
    return running
  }

  return <T>(key: string, read: () => Promise<T>): Promise<T> => {
    const shared = byKey.get(key)
    if (!shared) return start(key, read)
    shared.next ??= Promise.race([shared.running, sleep(LONGEST_WAIT_MS, undefined, { ref: false })]).then(() =>
      start(key, read),
    )
    return shared.next as Promise<T>
  }
})

/** For when each of a crowd asks about another key. Those who come together are answered by one read of all theirs. */
export function batchedReads<Key, Value>(
  ctx: Context,
  name: string,
  readAll: (keys: Key[]) => Promise<Map<Key, Value>>,
) {
  const wanted: Key[] = []
  return async (key: Key): Promise<Value | undefined> => {
    wanted.push(key)
    const found = await sharedReads(ctx)(name, () => readAll(wanted.splice(0)))
    return found.get(key)
  }
}
