import { LRUCache } from 'lru-cache'
import type { EventName, LiveChange, StreamOpened } from '#contract/live.ts'
import type { Addressed, Topic } from './stream-topics.ts'

const REMEMBERED_MS = 300_000
/** A draw of 20,000 squads is news to 80,000 players. */
const MOST_TOPICS = 50_000
/** The time that one page's reload and its token's refresh are given, when all come back at once. */
const CATCH_UP_MS = 14
export const CATCH_UP_AT_ONCE = 100
/**
 * A larger crowd waits until its streams are in. Node accepts one connection in each turn of its loop, so while it is busy
 * with reloads, thousands of streams would stand in front of every new connection.
 */
export const STREAMS_FIRST_MS = 15_000

interface Remembered {
  at: number
  change: LiveChange
}

/**
 * The latest change of each kind to each topic, for five minutes. With them a stream that opens can say what its page
 * has missed, so the page need not reload everything.
 */
export function createRecentChanges() {
  let knownSince = performance.now()
  let caughtUpAt = 0
  const byTopic = new LRUCache<Topic, Partial<Record<EventName, Remembered>>>({
    max: MOST_TOPICS,
    dispose(forgotten, _topic, reason) {
      if (reason !== 'evict') return
      for (const { at } of Object.values(forgotten)) knownSince = Math.max(knownSince, at)
    },
  })

  /** Gives each page its own turn. */
  function nextWait(now: number): number {
    caughtUpAt = Math.max(caughtUpAt, now) + CATCH_UP_MS
    const inLineMs = caughtUpAt - now - CATCH_UP_MS * CATCH_UP_AT_ONCE
    return inLineMs > 0 ? STREAMS_FIRST_MS + inLineMs : 0
  }

  return {
    remember({ topic, change }: Addressed): void {
      byTopic.set(topic, { ...byTopic.peek(topic), [change.name]: { at: performance.now(), change } })
    },

    /** For when changes may have gone unheard. */
    forget(): void {
      byTopic.clear()
      knownSince = performance.now()
    },

    recall(topics: Topic[]): { opened: StreamOpened; changes: LiveChange[] } {
      const now = performance.now()
      const knownMs = Math.floor(Math.min(now - knownSince, REMEMBERED_MS))
      const waitMs = knownMs < REMEMBERED_MS ? Math.round(nextWait(now)) : 0
      const remembered = topics.flatMap((topic) => Object.values(byTopic.peek(topic) ?? {}))
      const changes = remembered.map(({ at, change }) => ({ ...change, agoMs: Math.floor(now - at) }))
      return { opened: { knownMs, waitMs }, changes: changes.filter(({ agoMs }) => agoMs <= knownMs) }
    },
  }
}
