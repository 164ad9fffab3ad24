import { createFollower } from '#app/live/follower.ts'
import type { LiveQuery } from '#app/live/reloader.ts'
import { followedBy } from '#app/live/rules.ts'
import { addressOf } from '#contract/base.ts'
import type { CallName } from '#contract/calls.ts'
import type { Followed } from '#contract/live.ts'
import type { FirstAnswer } from '#contract/site.ts'
import { type Answer, requestOf } from './connection.ts'
import type { Asked, Screen } from './screens.ts'
import { askAs, type Session } from './session.ts'
import { textOf, type Wire } from './wire.ts'

export interface Watcher {
  /** For each call that the tab makes. `askedAt` is by `performance.now`. */
  onAnswer?(name: CallName, answer: Answer, askedAt: number): void
  onFailure(what: string): void
}

export type Tab = ReturnType<typeof createTab>

const FIRST_ANSWERS = /id="first-answers">(.*?)<\/script>/

/** A browser tab without the browser: the app's own follower and reload rules, over bare sockets. */
export function createTab(wire: Wire, screen: Screen, session: Session | undefined, watcher: Watcher) {
  const queries = new Map<string, LiveQuery>()
  const freshAsOf = new Map<string, number>()
  const etags = new Map<string, string>()
  let ownGroups: unknown
  let reopening: Promise<unknown> | undefined
  let poll: NodeJS.Timeout | undefined
  let isClosed = false
  let isListening = false

  async function get(name: CallName, address: string): Promise<Answer | undefined> {
    const askedAt = performance.now()
    const asking = askAs(wire, session, `GET ${address}`, { etag: etags.get(address) })
    const answer = await asking.catch((error) => watcher.onFailure(`${name}: ${error.message}`))
    if (!answer) return undefined
    if (answer.status >= 400) return void watcher.onFailure(`${name} answered ${answer.status}`)
    const etag = /^etag: ([^\r]+)/im.exec(answer.head)?.[1]
    if (etag) etags.set(address, etag)
    watcher.onAnswer?.(name, answer, askedAt)
    return answer
  }

  function store(answers: FirstAnswer[], askedAt: number): void {
    for (const { name, input, data } of answers) {
      freshAsOf.set(addressOf(name, input), askedAt)
      if (name === 'GET /admin/getGroup') ownGroups = (data as { _id: string }[]).map(({ _id }) => ({ _id }))
    }
  }

  function createQuery([name, input]: Asked, key: string): LiveQuery {
    let loading: Promise<void> | undefined
    async function load(): Promise<void> {
      const askedAt = Date.now()
      if (await get(name, key)) freshAsOf.set(key, askedAt)
      loading = undefined
      void loadWhatIsNew()
    }
    return {
      key,
      name,
      input,
      get data() {
        return ownGroups
      },
      isOnScreen: () => !isClosed,
      freshAsOf: () => freshAsOf.get(key) ?? 0,
      markStale() {},
      settled: async () => loading,
      reload: () => (loading ??= load()),
    }
  }

  const known = new WeakSet<Asked>()

  function addQueries(): LiveQuery[] {
    const added: LiveQuery[] = []
    for (const asked of screen.shows()) {
      if (known.has(asked)) continue
      known.add(asked)
      const key = addressOf(...asked)
      if (queries.has(key)) continue
      const query = createQuery(asked, key)
      queries.set(key, query)
      added.push(query)
    }
    return added
  }

  function loadWhatIsNew(): Promise<unknown> {
    const unanswered = addQueries().filter((query) => query.freshAsOf() === 0)
    return Promise.all(unanswered.map((query) => query.reload()))
  }

  async function askOpening(isFirst: boolean): Promise<void> {
    const opening = session ? screen.opening?.(isFirst) : undefined
    const askedAt = Date.now()
    const answer = opening && (await get(opening[0], addressOf(...opening)))
    if (answer) store(JSON.parse(textOf(answer)).data, askedAt)
  }

  function reopen(): Promise<unknown> {
    reopening ??= askOpening(false).finally(() => {
      reopening = undefined
    })
    return reopening
  }

  async function listen(followed: Followed, signal: AbortSignal, hear: (text: string) => void) {
    const query = Object.fromEntries(Object.entries(followed).map(([kind, ids]) => [kind, ids?.join()]))
    const status = await wire.listen(addressOf('GET /events', { query }), session?.token, signal, (text) => {
      isListening = true
      hear(text)
    })
    isListening = false
    if (!signal.aborted) watcher.onFailure(`A stream ended, with the status ${status}`)
    return undefined
  }

  const follow = createFollower({ queries: () => [...queries.values()], reopen, listen })
  const reload = (names?: CallName[]) =>
    Promise.all([...queries.values()].filter(({ name }) => names?.includes(name) ?? true).map(({ reload }) => reload()))

  function stayOpen(): void {
    follow(followedBy([{ tournaments: [screen.tournamentId] }], [...queries.values()]))
    const { polls } = screen
    if (polls) poll = setInterval(() => reload(polls.names), polls.seconds * 1000)
  }

  return {
    /** As from a link: the page, its opening call, what those did not bring, and then the stream. */
    async open(): Promise<void> {
      const askedAt = Date.now()
      const page = screen.path ? await wire.ask(requestOf(`GET ${screen.path}`)) : undefined
      if (page && page.status !== 200) watcher.onFailure(`The page answered ${page.status}`)
      store(JSON.parse(FIRST_ANSWERS.exec(page ? textOf(page) : '')?.[1] ?? '[]'), askedAt)
      await askOpening(true)
      await loadWhatIsNew()
      stayOpen()
    },

    /** For a bare server, which has no pages: as if everything had just been loaded. */
    openAsLoaded(ownGroupId: string): void {
      ownGroups = [{ _id: ownGroupId }]
      for (const { key } of addQueries()) freshAsOf.set(key, Date.now())
      stayOpen()
    },

    /** What the app does after a change that was made in this tab. */
    reloadAll: () => reload(),
    queries: () => [...queries.values()],
    isListening: () => isListening,

    close(): void {
      isClosed = true
      clearInterval(poll)
      follow()
    },
  }
}
