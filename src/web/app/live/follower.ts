import { type EventName, type Followed, type LiveChange, readEvents, type StreamOpened } from '#contract/live.ts'
import { createReloader, type LiveQuery, randomWithin } from './reloader.ts'
import { isLive, isOutdatedBy } from './rules.ts'

/** The server writes every 25 seconds. A connection that a carrier has dropped just goes quiet. */
const SILENCE_MS = 60_000
/** What was heard last may have been this long on its way. */
const TRANSIT_MS = 10_000
const FIRST_RETRY_MS = 4000
const LONGEST_RETRY_MS = 16_000
/** An old room on screen sends a squad to the wrong lobby. */
const NEVER_WAITING: EventName[] = ['room', 'entry']

export interface LivePage {
  queries(): LiveQuery[]
  /** Makes the page's opening call again, if it has one. Does not fail. */
  reopen(): Promise<unknown>
  /** Opens the stream, and ends when it does. Gives the seconds to wait where the site had no room for it. */
  listen(followed: Followed, signal: AbortSignal, hear: (text: string) => void): Promise<number | undefined>
}

interface Heard {
  change: LiveChange
  changedAt: number
  /** This page's turn to reload for it. */
  dueAt: number
}

const subjectOf = ({ name, _id, groupId, someGroups }: LiveChange) => [name, _id, groupId, someGroups].join()
const isRepeated = ({ agoMs }: LiveChange) => agoMs !== undefined

/** Keeps a tab's one stream open, and reloads what it says has changed. */
export function createFollower(page: LivePage) {
  const { reloadSoon, isPlanned } = createReloader(page.reopen)
  const liveQueries = () => page.queries().filter(({ name }) => isLive(name))
  const lastHeard = new Map<string, Heard>()
  let following: string | undefined
  let connection: AbortController | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let heardAt = 0
  let catchUpAt = 0
  let retryMs = FIRST_RETRY_MS

  function catchUp({ knownMs, waitMs }: StreamOpened, now: number): void {
    retryMs = FIRST_RETRY_MS
    const knownSince = now - knownMs
    const hasGap = heardAt - TRANSIT_MS < knownSince
    catchUpAt = hasGap ? now + waitMs : 0
    // Without a gap, only what the site has never answered is in doubt.
    reloadSoon(liveQueries(), hasGap ? knownSince : 1, waitMs)
  }

  /** A stream that opens repeats the latest changes, which an earlier one may have brought. */
  function isNews(change: LiveChange): boolean {
    return !isRepeated(change) || lastHeard.get(subjectOf(change))?.change.changeId !== change.changeId
  }

  function reloadFor({ change, changedAt, dueAt }: Heard, queries: LiveQuery[]): void {
    const outdated = queries.filter((query) => isOutdatedBy(query, change))
    reloadSoon(outdated, changedAt, dueAt - Date.now())
  }

  /** An answer that was asked for before a change can come, or come into view, after the change was heard of. */
  function reloadLatecomers(): void {
    const unplanned = liveQueries().filter((query) => !isPlanned(query))
    for (const heard of lastHeard.values()) reloadFor(heard, unplanned)
  }

  function hearEvents(text: string): void {
    const now = Date.now()
    const { opened, changes } = readEvents(text)
    if (opened) catchUp(opened, now)
    heardAt = now
    // One draw for all of them, so that a page's calls still go together.
    const turn = Math.random()
    for (const change of changes.filter(isNews)) {
      // A process does its overdue work as it starts, so it may have something to repeat to every page.
      const waitsForPage = isRepeated(change) && !NEVER_WAITING.includes(change.name)
      const dueAt = waitsForPage ? Math.max(now, catchUpAt) : now + turn * (change.spreadMs ?? 0)
      const heard = { change, changedAt: now - (change.agoMs ?? 0), dueAt }
      lastHeard.set(subjectOf(change), heard)
      reloadFor(heard, liveQueries())
    }
  }

  async function connect(followed: Followed): Promise<void> {
    const own = new AbortController()
    connection = own
    let unread = ''
    function hear(text: string): void {
      if (connection !== own) return
      clearTimeout(timer)
      timer = setTimeout(() => own.abort(), SILENCE_MS)
      const events = (unread + text).split('\n\n')
      unread = events.pop() ?? ''
      if (events.length > 0) hearEvents(events.join('\n\n'))
    }
    hear('')
    const refusedForSeconds = await page.listen(followed, own.signal, hear).catch(() => undefined)
    if (connection !== own) return
    clearTimeout(timer)
    // A page that may not listen asks instead, each time that it is refused.
    if (refusedForSeconds) reloadSoon(liveQueries(), Date.now() - refusedForSeconds * 1000, 0)
    const leastMs = (refusedForSeconds ?? 0.5) * 1000
    timer = setTimeout(() => connect(followed), leastMs + randomWithin(retryMs))
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS)
  }

  /**
   * For whenever the page has changed. Without `followed`, nothing is. `asWhom` tells one account's stream from the
   * next one's.
   */
  return function follow(followed?: Followed, asWhom?: string): void {
    if (followed) reloadLatecomers()
    const wanted = followed && JSON.stringify([followed, asWhom])
    if (wanted === following) return
    following = wanted
    clearTimeout(timer)
    connection?.abort()
    connection = undefined
    if (followed) void connect(followed)
  }
}
