import type { Shown } from './rules.ts'

/** After a reload, further changes are gathered for this long. */
const REST_MS = 1000
const RETRY_MS = 5000
/** From this many outdated answers, the page's opening call is cheaper than a call for each. */
const REOPEN_FROM = 4

export interface LiveQuery extends Shown {
  key: string
  isOnScreen(): boolean
  /** When the call was sent that gave its answer, or 0 if the site has not answered it. */
  freshAsOf(): number
  /** Has it loaded anew when it is next shown. */
  markStale(): void
  /** Ends when no load of it is under way. Neither this nor `reload` fails. */
  settled(): Promise<unknown>
  reload(): Promise<unknown>
}

interface Plan {
  changedAt: number
  dueAt: number
  reopens: boolean
  isBusy: boolean
  timer?: ReturnType<typeof setTimeout>
}

export const randomWithin = (ms: number) => Math.random() * ms

export const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms))

/**
 * Reloads outdated answers: each at most once a second, never twice at a time, and not at all if it was asked for
 * after the change. One that fails is tried until it comes, since no event will tell of that change again.
 */
export function createReloader(reopen: () => Promise<unknown>) {
  const plans = new Map<string, Plan>()

  function schedule(query: LiveQuery, plan: Plan): void {
    clearTimeout(plan.timer)
    const waitMs = plan.dueAt - Date.now()
    if (waitMs > 0) plan.timer = setTimeout(() => run(query, plan), waitMs)
    else void run(query, plan)
  }

  async function run(query: LiveQuery, plan: Plan): Promise<void> {
    const { changedAt, reopens } = plan
    Object.assign(plan, { isBusy: true, dueAt: Number.POSITIVE_INFINITY, reopens: false })
    const isOutdated = (at: number) => query.isOnScreen() && query.freshAsOf() < at
    await query.settled()
    const hasWork = isOutdated(changedAt)
    if (hasWork && reopens) await reopen()
    if (isOutdated(changedAt)) await query.reload()
    if (isOutdated(changedAt)) plan.dueAt = Math.min(plan.dueAt, Date.now() + RETRY_MS + randomWithin(RETRY_MS))
    if (hasWork) await sleep(REST_MS)
    plan.isBusy = false
    if (isOutdated(plan.changedAt) && Number.isFinite(plan.dueAt)) schedule(query, plan)
    else plans.delete(query.key)
  }

  function reloadSoon(queries: LiveQuery[], changedAt: number, waitMs: number): void {
    const outdated = queries.filter((query) => query.freshAsOf() < changedAt)
    for (const query of outdated) query.markStale()
    const onScreen = outdated.filter((query) => query.isOnScreen())
    const dueAt = Date.now() + waitMs
    for (const query of onScreen) {
      const plan = plans.get(query.key) ?? { changedAt, dueAt, reopens: false, isBusy: false }
      plans.set(query.key, plan)
      plan.changedAt = Math.max(plan.changedAt, changedAt)
      // An answer that is wanted before its page's turn does not bring the whole page along.
      if (dueAt < plan.dueAt) plan.reopens = false
      plan.reopens ||= onScreen.length >= REOPEN_FROM
      plan.dueAt = Math.min(plan.dueAt, dueAt)
      if (!plan.isBusy) schedule(query, plan)
    }
  }

  return { reloadSoon, isPlanned: ({ key }: LiveQuery) => plans.has(key) }
}
