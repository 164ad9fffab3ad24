import { Refusal } from '#contract/refusals.ts'
import type { Config } from '../config.ts'

const MOST_IN_A_PROCESS = 16_000
/** A carrier can drop a connection without a word, and it then counts until a heartbeat fails. */
const MOST_FOR_AN_ACCOUNT = 50

export interface StreamHolder {
  userId?: string
  address: string
}

/** Counts open streams by account, and those of visitors by address. */
export function createStreamLimits({ requestsPerMinute }: Config) {
  const mostForAnAddress = requestsPerMinute > 0 ? Math.ceil(requestsPerMinute / 3) : Number.POSITIVE_INFINITY
  const held = new Map<string, number>()
  let total = 0

  function add(key: string, streams: number): void {
    const count = (held.get(key) ?? 0) + streams
    total += streams
    if (count > 0) held.set(key, count)
    else held.delete(key)
  }

  return {
    count: () => total,
    /** Takes a place for one more stream, or refuses. Gives the way to free it. */
    take({ userId, address }: StreamHolder): () => void {
      const key = userId ?? address
      const most = userId ? MOST_FOR_AN_ACCOUNT : mostForAnAddress
      if ((held.get(key) ?? 0) >= most) throw new Refusal('too_many_streams')
      if (total >= MOST_IN_A_PROCESS) throw new Refusal('overloaded').retryAfter(30)
      add(key, 1)
      return () => add(key, -1)
    },
  }
}
