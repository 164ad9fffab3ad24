import type { QueryKey } from '@tanstack/react-query'
import { type Query, queryOptions, skipToken, useInfiniteQuery, useQuery } from '@tanstack/react-query'
import { useEffect, useEffectEvent } from 'react'
import type { CallName, Wire } from '#contract/calls.ts'
import { api, type Input, worthRetrying } from './api.ts'
import { byTheClock } from './by-the-clock.ts'
import { answerOrKept } from './kept.ts'
import { answerFromOpening, stopWaitingForOpening } from './openings.ts'
import { askFor, queryClient } from './query-client.ts'
import { currentUserId, onUserChange } from './session.ts'
import { readUrgently, waitUnlessRefused } from './site-busy.ts'

let loadedFor = currentUserId()
onUserChange(() => {
  // Nothing that one account loaded may be shown to the next. What a visitor loaded is public, and stays while it is
  // loaded again, so that a sign-in in the middle of a page does not take the page away.
  void (loadedFor ? queryClient.resetQueries() : reload())
  loadedFor = currentUserId()
  unanswered.clear()
})

function load<Name extends CallName>(key: QueryKey, name: Name, input: Input<Name>): Promise<Wire<Name>> {
  async function ask(): Promise<Wire<Name>> {
    const brought = await answerFromOpening(key)
    return brought ? (brought.data as Wire<Name>) : askFor(key, () => api(name, input))
  }
  const nothingShown = queryClient.getQueryData(key) === undefined
  return answerOrKept(name, input, ask, nothingShown)
}

/**
 * Loads a call, unless `input` is falsy. `changesAt` names the instants at which the clock alone changes the answer,
 * such as the release of a room, and it is loaded again then.
 */
export function callQuery<Name extends CallName>(
  name: Name,
  input: Input<Name> | false | undefined | '',
  changesAt?: (data: Wire<Name>) => (string | null)[],
) {
  return queryOptions<Wire<Name>>({
    queryKey: [name, input],
    queryFn: input ? ({ queryKey }) => load(queryKey, name, input) : skipToken,
    ...(changesAt && byTheClock(changesAt)),
  })
}

export function useCall<Name extends CallName>(...call: Parameters<typeof callQuery<Name>>) {
  return useQuery(callQuery(...call))
}

type PagedCall = { [Name in CallName]: Wire<Name> extends { nextCursor: string | null } ? Name : never }[CallName]

/** Loads a list a page at a time. `data` is the pages so far. */
export function usePages<Name extends PagedCall>(name: Name, input: Input<Name> & { query?: object }) {
  const { data, ...query } = useInfiniteQuery({
    queryKey: [name, input, 'pages'],
    queryFn: ({ pageParam: cursor, queryKey }) =>
      cursor ? api(name, { ...input, query: { ...input.query, cursor } }) : load(queryKey, name, input),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => (page as { nextCursor: string | null }).nextCursor,
  })
  return { ...query, data: data?.pages as [Wire<Name>, ...Wire<Name>[]] | undefined }
}

export function reload(...names: CallName[]): Promise<void> {
  return waitUnlessRefused(loadAgain(names))
}

async function loadAgain(names: CallName[]): Promise<void> {
  const predicate = ({ queryKey }: Query) => names.length === 0 || names.some((name) => name === queryKey[0])
  stopWaitingForOpening()
  // A first load is not started again, though it may have been answered before the change. So it is repeated after.
  const loading = queryClient.getQueryCache().findAll({ predicate, fetchStatus: 'fetching' })
  const firstLoads = loading.filter(({ state }) => state.data === undefined)
  await queryClient.invalidateQueries({ predicate })
  await queryClient.invalidateQueries({ predicate: (query) => firstLoads.includes(query) })
}

/** For what other people change and no event announces, such as who has accepted an invite. Rests in a hidden tab. */
export function useReloadEvery(seconds: number | false, ...names: CallName[]): void {
  const reloadNow = useEffectEvent(() => document.hidden || reload(...names))
  useEffect(() => {
    const timer = seconds ? setInterval(reloadNow, seconds * 1000) : undefined
    return () => clearInterval(timer)
  }, [seconds])
}

const RETRY_WITHIN_MS = 30 * 60_000
/** Changes that may or may not have been made. Sent again, each keeps its key, by which the server does it once. */
const unanswered = new Map<string, { key: string; sentAt: number }>()

/** For when the person has moved on and seen how things stand, so that the same change would be a new one. */
export function forgetUnanswered(): void {
  unanswered.clear()
}

/** Makes a call that changes something, and reloads what is on screen. A refusal does too: it often means stale data. */
export async function change<Name extends CallName>(name: Name, input: Input<Name>): Promise<Wire<Name>> {
  const call = JSON.stringify([name, input])
  const earlier = unanswered.get(call)
  const isRetry = earlier && Date.now() - earlier.sentAt < RETRY_WITHIN_MS
  const key = isRetry ? earlier.key : crypto.getRandomValues(new Uint32Array(4)).join('-')
  const data = await api(name, { ...input, idempotencyKey: key }).catch((error) => {
    if (worthRetrying(error)) unanswered.set(call, { key, sentAt: Date.now() })
    void reload()
    throw error
  })
  forgetUnanswered()
  await readUrgently(reload)
  return data
}
