import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createFollower } from './follower.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers().restoreAllMocks())

const pass = (ms) => vi.advanceTimersByTimeAsync(ms)
const TABLE = ['GET /tournaments/:id/standings', { params: { id: 'cup' }, query: { groupId: 'own' } }]
const PAGE = [TABLE, ['GET /user', {}], ['GET /entries', {}], ['GET /notifications/unread', {}]]

/** A page whose calls take `loadMs`, with a stream that the test writes. */
async function openPage(shown = [TABLE], loadMs = 100) {
  const page = { calls: [], isDown: false, streams: [], refusedForSeconds: undefined }
  const queries = shown.map(([name, input]) => {
    const state = { freshAsOf: Date.now(), loading: undefined }
    async function load() {
      const askedAt = Date.now()
      page.calls.push(name)
      await new Promise((answer) => setTimeout(answer, loadMs))
      if (!page.isDown) state.freshAsOf = askedAt
      state.loading = undefined
    }
    const reload = () => (state.loading ??= load())
    const fixed = { key: name, name, input, state, isOnScreen: () => true, markStale() {} }
    return { ...fixed, freshAsOf: () => state.freshAsOf, settled: async () => state.loading, reload }
  })
  const follow = createFollower({
    queries: () => queries,
    async reopen() {
      if (page.calls.at(-1) !== 'opening') page.calls.push('opening')
      for (const { state } of queries) state.freshAsOf = Date.now()
    },
    listen: (_followed, signal, hear) =>
      new Promise((end) => {
        page.streams.push({ hear, end })
        signal.onabort = () => end()
        if (page.refusedForSeconds) end(page.refusedForSeconds)
      }),
  })
  page.send = (name, data) => page.streams.at(-1).hear(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`)
  page.result = (more) =>
    page.send('standings', { _id: 'cup', groupId: 'own', changeId: String(Math.random()), ...more })
  page.freshAsOf = queries[0].freshAsOf
  page.reconnect = async (knownMs, waitMs = 0) => {
    page.streams.at(-1).end()
    await pass(5000)
    page.send('open', { knownMs, waitMs })
  }
  page.queries = queries
  page.changed = () => follow({ tournaments: ['cup'] })
  page.changed()
  await pass(500)
  page.send('open', { knownMs: 300_000, waitMs: 0 })
  await pass(0)
  return page
}

test('a burst of changes costs a call at once and one more, which has seen the last', async () => {
  const page = await openPage()
  for (let change = 0; change < 10; change++) {
    page.result()
    await pass(50)
    expect(page.calls).toHaveLength(1)
  }
  const lastAt = Date.now()
  await pass(5000)
  expect(page.calls).toHaveLength(2)
  expect(page.freshAsOf()).toBeGreaterThan(lastAt)
})

test('on a slow connection the table still moves while changes keep coming', async () => {
  const page = await openPage([TABLE], 3000)
  for (let change = 0; change < 20; change++) {
    page.result()
    await pass(1000)
  }
  expect(page.calls).toHaveLength(6)
  expect(Date.now() - page.freshAsOf()).toBeLessThanOrEqual(8000)
})

test("a crowd's reload waits its turn, unless the change is in the viewer's own lobby too", async () => {
  vi.spyOn(Math, 'random').mockReturnValueOnce(0).mockReturnValueOnce(0.5)
  const page = await openPage([['GET /tournaments/:id/standings', { params: { id: 'cup' } }]])
  page.send('standings', { _id: 'cup', someGroups: true, spreadMs: 20_000 })
  await pass(9000)
  expect(page.calls).toHaveLength(0)
  page.result()
  await pass(10)
  expect(page.calls).toHaveLength(1)
  await pass(20_000)
  expect(page.calls).toHaveLength(1)
})

test('an answer from before a change is reloaded though it comes after the event, and a failure does not hurry that', async () => {
  const page = await openPage()
  const [table] = page.queries.splice(0)
  page.result()
  await pass(2000)
  page.queries.push(table)
  page.isDown = true
  for (let look = 0; look < 16; look++) {
    page.changed()
    await pass(250)
  }
  expect(page.calls).toHaveLength(1)
  page.isDown = false
  await pass(10_000)
  page.changed()
  await pass(10_000)
  expect(page.calls).toHaveLength(2)
})

test('a reload that fails is tried until it comes', async () => {
  const page = await openPage()
  page.isDown = true
  const changedAt = Date.now()
  page.result()
  await pass(25_000)
  page.isDown = false
  await pass(15_000)
  expect(page.freshAsOf()).toBeGreaterThan(changedAt)
  const made = page.calls.length
  await pass(15_000)
  expect(page.calls).toHaveLength(made)
})

test('a stream that knows what was missed costs only that, and one that does not reopens the page in its turn', async () => {
  const page = await openPage(PAGE)
  page.result({ agoMs: 60_000 })
  await pass(10)
  expect(page.calls).toEqual([])
  page.result({ changeId: 'heard' })
  await page.reconnect(300_000)
  // A slower connection makes it seem later than the reload that it caused.
  page.result({ changeId: 'heard', agoMs: 4000 })
  await pass(2000)
  expect(page.calls.splice(0)).toEqual([TABLE[0]])
  page.result({ agoMs: 3000 })
  await pass(2000)
  expect(page.calls.splice(0)).toEqual([TABLE[0]])

  await page.reconnect(1000, 8000)
  await pass(7900)
  expect(page.calls).toEqual([])
  await pass(5000)
  expect(page.calls).toEqual(['opening'])
})

test('after a restart, a repeated change waits for the turn of its page, and a new one costs only its own call', async () => {
  const page = await openPage(PAGE)
  await page.reconnect(1000, 60_000)
  page.send('alerts', { _id: 'player', changeId: 'repeated', agoMs: 500 })
  page.result({ agoMs: 500 })
  await pass(30_000)
  expect(page.calls).toEqual([])
  page.result()
  await pass(29_000)
  expect(page.calls.splice(0)).toEqual([TABLE[0]])
  await pass(5000)
  expect(page.calls).toEqual(['opening'])
})

test('after a restart, a room that was set before the stream was back waits for no turn', async () => {
  const rooms = ['GET /admin/getT_Idp', { query: { tournamentId: 'cup', groupId: 'own' } }]
  const page = await openPage([...PAGE, rooms])
  await page.reconnect(1000, 60_000)
  page.send('room', { _id: 'cup', groupId: 'own', changeId: 'repeated', agoMs: 500 })
  await pass(10)
  expect(page.calls).toEqual([rooms[0]])
})

test('a stream that goes silent is replaced, and a page that may have none asks instead', async () => {
  const page = await openPage()
  page.refusedForSeconds = 30
  await pass(59_000)
  expect(page.streams).toHaveLength(1)
  await pass(6000)
  expect(page.streams).toHaveLength(2)
  expect(page.calls).toHaveLength(1)
  await pass(24_000)
  expect(page.streams).toHaveLength(2)
  await pass(20_000)
  expect(page.calls).toHaveLength(2)
})
