import { hashKey, type Query, QueryClient, type QueryObserverOptions, skipToken } from '@tanstack/react-query'
import { prerender } from 'react-dom/static.edge'
import { createPath, type Navigator, Router } from 'react-router'
import { App } from '#app/app.tsx'
import { callOfKey, keyOfCall, setAnswer } from '#app/first-answers.ts'
import { AppRoutes, Embed } from '#app/routes.tsx'
import type { PageToRender, RenderedPage } from '#contract/pages.ts'
import type { FirstAnswer, FirstCall } from '#contract/site.ts'
import { isEmbedPath } from '#rules/paths.ts'
import { SITE } from '#ui/site.ts'
import { NotedModules } from './noted-code.tsx'

/** A page's calls follow one from another: a tournament, its groups, their rounds, and then the duels. */
const MOST_PASSES = 8

/** A page leads on to another only in the browser. `StaticRouter` would warn of each, among the server's logs. */
const STAYING: Navigator = {
  createHref: (to) => (typeof to === 'string' ? to : createPath(to)),
  push() {},
  replace() {},
  go() {},
}

async function renderOnce({ address, now }: PageToRender, queryClient: QueryClient) {
  const modules = new Set<string>()
  const faults: unknown[] = []
  const page = (
    <NotedModules value={modules}>
      <App queryClient={queryClient} rendering={{ at: now, address }}>
        {isEmbedPath(address) ? (
          <Embed />
        ) : (
          <Router location={address} navigator={STAYING}>
            <AppRoutes />
          </Router>
        )}
      </App>
    </NotedModules>
  )
  // Left alone, React moves a large part to the end, with a script that puts it in its place.
  const options = { progressiveChunkSize: Infinity, onError: (fault: unknown) => void faults.push(fault) }
  const { prelude } = await prerender(page, options)
  const markup = await new Response(prelude).text()
  if (faults.length > 0) throw faults[0]
  return { markup, modules: [...modules] }
}

/** Only a part of the page gives a query its function. One that was merely handed an answer has none. */
function isAskedFor({ options }: Query): boolean {
  const { queryFn, enabled } = options as QueryObserverOptions
  return Boolean(queryFn) && queryFn !== skipToken && enabled !== false
}

/**
 * The page's own parts say what data it needs, as they do in a browser. It is rendered, the calls that they asked for are
 * made, and it is rendered again, until they ask for nothing new.
 */
export async function renderPage(page: PageToRender): Promise<RenderedPage> {
  Object.assign(SITE, page.site)
  const tried = new Map<string, FirstAnswer>()
  const idOf = (call: FirstCall) => hashKey(keyOfCall(call))

  async function make(call: FirstCall): Promise<void> {
    tried.set(idOf(call), { ...call, data: await page.ask(call.name, call.input) })
  }

  await Promise.all(page.likelyCalls.map(make))
  for (let pass = 1; ; pass++) {
    const queryClient = new QueryClient()
    const answered = [...tried.values()].filter(({ data }) => data !== undefined)
    for (const answer of answered) setAnswer(queryClient, answer, Date.now())
    const rendered = await renderOnce(page, queryClient)
    const asked = queryClient.getQueryCache().getAll().filter(isAskedFor)
    const calls = asked.map(({ queryKey }) => callOfKey(queryKey))
    const untried = calls.filter((call) => !tried.has(idOf(call)))
    if (untried.length === 0 || pass === MOST_PASSES) {
      const used = new Set(calls.map(idOf))
      return { ...rendered, answers: answered.filter((answer) => used.has(idOf(answer))) }
    }
    await Promise.all(untried.map(make))
  }
}
