import type { Query } from '@tanstack/react-query'
import { useEffect } from 'react'
import type { CallParts } from '#contract/base.ts'
import type { CallName } from '#contract/calls.ts'
import type { Followed } from '#contract/live.ts'
import { ApiError, request } from '../api.ts'
import { answerFromOpening, isOpening, reopen } from '../openings.ts'
import { freshAsOf, queryClient } from '../query-client.ts'
import { currentUserId, onUserChange } from '../session.ts'
import { asked } from './asked.ts'
import { createFollower } from './follower.ts'
import { type LiveQuery, sleep } from './reloader.ts'
import { followedBy } from './rules.ts'

/** A page shows its parts one after another. Nothing is lost by waiting, since a stream starts with what was missed. */
const SETTLE_MS = 250
const LONGEST_SETTLE_MS = 3000
const NO_ROOM = ['too_many_streams', 'overloaded']

const cache = queryClient.getQueryCache()

function asLive(query: Query): LiveQuery {
  const [name, input] = query.queryKey as [CallName, CallParts | undefined]
  const refetch = () => queryClient.refetchQueries({ predicate: (other) => other === query }, { cancelRefetch: false })
  return {
    key: query.queryHash,
    name,
    input,
    data: query.state.data,
    isOnScreen: () => !document.hidden && query.isActive(),
    freshAsOf: () => freshAsOf(query.queryKey),
    markStale: () => query.invalidate(),
    async settled() {
      await answerFromOpening(query.queryKey)
      if (query.state.fetchStatus === 'fetching') await refetch()
    },
    reload: refetch,
  }
}

const liveQueries = () => cache.getAll().filter(hasInput).map(asLive)
const hasInput = ({ queryKey: [, input] }: Query) => Boolean(input)

/** Not an EventSource, which cannot send a token. */
async function listen(followed: Followed, signal: AbortSignal, hear: (text: string) => void) {
  const query = Object.fromEntries(Object.entries(followed).map(([kind, ids]) => [kind, ids?.join()]))
  try {
    const { body } = await request('GET /events', { query, signal })
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader()
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) hear(chunk.value)
  } catch (error) {
    if (error instanceof ApiError && NO_ROOM.includes(error.code)) return error.retryAfterSeconds
  }
}

const follow = createFollower({ queries: liveQueries, reopen, listen })

function followThePage(): void {
  const userId = currentUserId()
  const onScreen = liveQueries().filter((query) => query.isOnScreen())
  const followed = followedBy([...asked], onScreen)
  const hasReason = (userId && asked.size > 0) || followed.tournaments
  follow(hasReason && !document.hidden ? followed : undefined, userId)
}

let isSettling = false

async function followSoon(): Promise<void> {
  if (isSettling) return
  isSettling = true
  for (let waitedMs = 0; waitedMs < LONGEST_SETTLE_MS; waitedMs += SETTLE_MS) {
    await sleep(SETTLE_MS)
    const isLoading = cache.getAll().some(({ state }) => state.fetchStatus === 'fetching' && state.data === undefined)
    if (!isLoading && !isOpening()) break
  }
  isSettling = false
  followThePage()
}

cache.subscribe(({ type }) => {
  if (type !== 'observerResultsUpdated' && type !== 'observerOptionsUpdated') void followSoon()
})
onUserChange(() => {
  follow()
  void followSoon()
})
if (!import.meta.env.SSR) document.addEventListener('visibilitychange', followThePage)

/** Adds to what the tab's one stream follows, while the tab is in view. The player's own changes always are. */
export function useFollowed(followed: Followed): void {
  const text = JSON.stringify(followed)
  useEffect(() => {
    const added: Followed = JSON.parse(text)
    asked.add(added)
    void followSoon()
    return () => {
      asked.delete(added)
      void followSoon()
    }
  }, [text])
}
