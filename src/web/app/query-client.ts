import { hashKey, type Query, QueryClient, type QueryKey } from '@tanstack/react-query'
import type { CallName } from '#contract/calls.ts'
import { ApiError, isRefusal, worthRetrying } from './api.ts'
import { asked } from './live/asked.ts'
import { isToldOf } from './live/rules.ts'

/** A stream that opens tells of what was missed for this long. */
const TRUSTED_MS = 300_000

/** A phone goes to the game and back all evening, and need not ask again for what events tell of. */
export function reloadsOnReturn({ queryKey, state }: Pick<Query, 'queryKey' | 'state'>): boolean {
  const name = queryKey[0] as CallName
  const isRecent = Date.now() - freshAsOf(queryKey) < TRUSTED_MS
  const isTrusted = isRecent && name !== 'GET /user' && isToldOf(name, [...asked])
  return !isTrusted || state.isInvalidated
}

/** Random, so that a crowd which was refused together does not come back together. */
export function retryDelay(tries: number, error: Error): number {
  const askedSeconds = error instanceof ApiError ? error.retryAfterSeconds : undefined
  const leastMs = askedSeconds ? askedSeconds * 1000 : 750 * 2 ** tries
  return leastMs * (1 + Math.random() / 2)
}

/** What the site had no time for is asked for until it comes, while it is on screen. */
function shouldRetry(tries: number, error: Error): boolean {
  if (!navigator.onLine) return false
  return isRefusal('overloaded', error) || (tries < 2 && worthRetrying(error))
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // Offline, a query should fail and say so, not wait behind a skeleton.
    queries: {
      staleTime: 5000,
      networkMode: 'offlineFirst',
      retry: shouldRetry,
      retryDelay,
      refetchOnWindowFocus: reloadsOnReturn,
    },
  },
})

const askedAtByHash = new Map<string, number>()
queryClient.getQueryCache().subscribe(({ type, query }) => {
  if (type === 'removed') askedAtByHash.delete(query.queryHash)
})

/** When the call was sent that gave a query its answer, or 0 if the site has not answered it. */
export const freshAsOf = (key: QueryKey) => askedAtByHash.get(hashKey(key)) ?? 0

export function setFreshAsOf(key: QueryKey, askedAt: number): void {
  askedAtByHash.set(hashKey(key), askedAt)
}

/** Makes a query's call, and notes when it was sent. A refusal is an answer too, unless it says to try again. */
export async function askFor<Data>(key: QueryKey, ask: () => Promise<Data>): Promise<Data> {
  const askedAt = Date.now()
  try {
    const data = await ask()
    setFreshAsOf(key, askedAt)
    return data
  } catch (error) {
    const isTooSoon = error instanceof ApiError && error.status === 429
    if (!isTooSoon && !worthRetrying(error as Error)) setFreshAsOf(key, askedAt)
    throw error
  }
}
