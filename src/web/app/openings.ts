import { hashKey, type QueryKey } from '@tanstack/react-query'
import { useEffectEvent, useLayoutEffect } from 'react'
import type { CallName } from '#contract/calls.ts'
import { DATE_TIMING } from '#contract/pages.ts'
import type { FirstAnswer } from '#contract/site.ts'
import { setServerTime } from '#ui/clock.ts'
import { api, type Input, isRefusal } from './api.ts'
import { keyOfCall, setAnswer } from './first-answers.ts'
import { keepAnswer } from './kept.ts'
import { sleep } from './live/reloader.ts'
import { freshAsOf, queryClient, retryDelay, setFreshAsOf } from './query-client.ts'
import { currentUserId, useSessionUserId } from './session.ts'
import { isSpared, waitUnlessBusy } from './site-busy.ts'

// Answers that come ahead of their calls: inside a public page, and from the opening call of a signed-in one.

type OpeningName = Extract<CallName, `GET /openings/${string}`>
type Open = () => Promise<FirstAnswer[]>

/** Anyone who may see these sees the same. Of other calls, someone who is signed in may see more, such as drafts. */
const SAME_FOR_ALL: string[] = [
  'GET /stages/:id/rounds',
  'GET /tournaments/:id',
  'GET /tournaments/:id/groups',
  'GET /tournaments/:id/slots',
  'GET /tournaments/:id/standings',
] satisfies CallName[]

/** An `askedAt` of 0 has it loaded again as soon as it is shown. */
function store(answer: FirstAnswer, askedAt: number): void {
  const { name, input, data, paged } = answer
  const key = keyOfCall(answer)
  const shownPages = paged ? queryClient.getQueryData<{ pages: unknown[] }>(key)?.pages : undefined
  // What is there may be newer, or a list that has been opened further.
  if (freshAsOf(key) > askedAt || (shownPages && shownPages.length > 1)) return
  keepAnswer(name, input, data)
  setAnswer(queryClient, answer, askedAt ? Date.now() : 1)
  setFreshAsOf(key, askedAt)
}

function takeTimeOfPage({ serverTiming, responseStart }: PerformanceNavigationTiming): void {
  const date = serverTiming?.find(({ name }) => name === DATE_TIMING)
  setServerTime(date?.description, performance.now() - responseStart)
}

export function storeAnswersInPage(): void {
  // Going back, a browser shows the HTML that it has, however old.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  const isFresh = navigation?.type !== 'back_forward'
  const pageAskedAt = isFresh ? Date.now() - performance.now() : 0
  const answers: FirstAnswer[] = JSON.parse(document.getElementById('first-answers')?.textContent ?? '[]')
  // Such a page may make no call that would tell the time. The copy that is kept for use offline has no answers.
  if (navigation && isFresh && answers.length > 0) takeTimeOfPage(navigation)
  for (const answer of answers) {
    const mayDiffer = currentUserId() && !SAME_FOR_ALL.includes(answer.name)
    store(answer, mayDiffer ? 0 : pageAskedAt)
  }
}

let openingOfThisPage: Open | undefined
let underWay: Promise<FirstAnswer[]> | undefined

/** A busy site is asked for the opening again, which costs it less than a call for each part. */
async function openPatiently(open: Open, isWanted: () => boolean): Promise<FirstAnswer[]> {
  for (let tries = 1; ; tries++) {
    try {
      return await open()
    } catch (error) {
      if (!isRefusal('overloaded', error)) return []
      await sleep(retryDelay(tries, error))
      if (!isWanted()) return []
    }
  }
}

/** Where it fails, each part of the page makes its own call. */
function start(open: Open): Promise<FirstAnswer[]> {
  const userId = currentUserId()
  const askedAt = Date.now()
  const opening: Promise<FirstAnswer[]> = openPatiently(open, () => underWay === opening).then((answers) => {
    if (underWay === opening) underWay = undefined
    if (userId !== currentUserId()) return []
    // The next page's opening can come first. A query that still waits for this one then makes its own call.
    const current = answers.filter((answer) => freshAsOf(keyOfCall(answer)) <= askedAt)
    for (const answer of current) store(answer, askedAt)
    return current
  })
  underWay = opening
  return opening
}

export const isOpening = () => underWay !== undefined

export async function whenOpened(): Promise<void> {
  if (underWay) await waitUnlessBusy(underWay)
}

/** For after a change, which the opening that is under way may not have seen, and for when its page is left. */
export function stopWaitingForOpening(): void {
  underWay = undefined
}

export async function reopen(): Promise<void> {
  if (openingOfThisPage) await waitUnlessBusy(underWay ?? start(openingOfThisPage))
}

/** Waits for the opening under way, and gives what it brought for this query. A room waits for none that is refused. */
export async function answerFromOpening(key: QueryKey): Promise<FirstAnswer | undefined> {
  if (!underWay) return undefined
  const answers = await (isSpared(key[0] as CallName) ? waitUnlessBusy(underWay) : underWay)
  return answers?.find((answer) => hashKey(keyOfCall(answer)) === hashKey(key))
}

/**
 * Has one call answer what a signed-in page asks first. `inputOf` is asked again whenever most of the page is outdated.
 * `page` tells one page from the next.
 */
export function useOpening<Name extends OpeningName>(
  name: Name,
  page: string,
  inputOf: (isFirst: boolean) => Input<Name>,
) {
  const userId = useSessionUserId()
  const open = useEffectEvent((isFirst: boolean) => api(name, inputOf(isFirst)))
  // A layout effect, so that it is under way before the parts of the page start their own calls.
  useLayoutEffect(() => {
    if (!userId || !page) return
    openingOfThisPage = () => open(false)
    void start(() => open(true))
    return () => {
      openingOfThisPage = undefined
      stopWaitingForOpening()
    }
  }, [page, userId])
}
