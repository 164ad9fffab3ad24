import { expect, onTestFinished, vi } from 'vitest'
import { watchPage } from '#testing/client.ts'
import { holdOutside } from '#testing/databases.ts'
import { siteForFile, testOnPostgres as test } from '#testing/site.ts'
import { finishing, player, postResult, times, underWay } from '#testing/story.ts'
import { BURST_MS, MOST_READS } from './overload.ts'

const site = siteForFile()

/** Sends reads of payments, and waits until they have reached the site. */
async function askForPayments(person, count, signal = undefined) {
  let arrived = 0
  const countArrival = () => arrived++
  site.app.server.on('request', countArrival)
  const headers = { authorization: `Bearer ${person.token}` }
  const ask = () => fetch(`${site.url}/api/v1/payments`, { headers, signal })
  const statuses = times(count, () =>
    ask().then(
      ({ status }) => status,
      () => 'given up',
    ),
  )
  await expect.poll(() => arrived).toBe(count)
  site.app.server.off('request', countArrival)
  return { statuses }
}

function stopTheStopwatch() {
  vi.useFakeTimers({ toFake: ['performance'] })
  vi.advanceTimersByTime(process.uptime() * 1000 + BURST_MS)
  onTestFinished(() => vi.useRealTimers())
}

test('a line of reads that lasts turns away pages and reads, but no change, room, console, stream or file', async () => {
  const { cup, groups, match, entries } = await underWay(site)
  const someone = await player(site)
  const letGo = await holdOutside(site, 'lock table payments')
  stopTheStopwatch()
  const { statuses } = await askForPayments(someone, MOST_READS)
  expect((await someone.try('GET /user')).status).toBe(200)

  vi.advanceTimersByTime(BURST_MS + 1)
  const { status, code, headers } = await someone.try('GET /user')
  expect([status, code, headers.get('retry-after')]).toEqual([503, 'overloaded', '5'])
  const page = await fetch(`${site.url}/HomePage`)
  expect([page.status, page.headers.get('content-type')]).toEqual([503, 'text/html; charset=utf-8'])
  expect(await page.text()).toContain('The site has too much to do just now')

  const rooms = await cup.host.try('GET /admin/getT_Idp', { query: { tournamentId: cup._id, groupId: groups[0]._id } })
  const posted = await postResult(cup, match, finishing(entries))
  const stream = await watchPage(someone)
  stream.stop()
  const health = await fetch(`${site.url}/healthz`)
  const file = await fetch(`${site.url}/favicon.svg`)
  expect([rooms, posted, stream, health, file].map((answer) => answer.status)).toEqual([200, 200, 200, 200, 200])
  const marked = { authorization: `Bearer ${cup.host.token}`, 'x-urgent': '1' }
  const forConsole = await fetch(`${site.url}/api/v1/matches/${match._id}`, { headers: marked })
  const consolePage = await fetch(`${site.url}/organize/${cup._id}?tab=matches`)
  const passPage = await fetch(`${site.url}/pass?fbclid=shared`)
  expect([forConsole, consolePage, passPage].map((answer) => answer.status)).toEqual([200, 200, 200])

  await letGo()
  expect(new Set(await statuses)).toEqual(new Set([200]))
  expect((await someone.try('GET /user')).status).toBe(200)
})

test('reads whose callers have gone leave the line', async () => {
  const someone = await player(site)
  const letGo = await holdOutside(site, 'lock table payments')
  stopTheStopwatch()
  const leaving = new AbortController()
  await askForPayments(someone, MOST_READS, leaving.signal)
  vi.advanceTimersByTime(BURST_MS + 1)
  expect((await someone.try('GET /user')).status).toBe(503)
  leaving.abort()
  await expect.poll(async () => (await someone.try('GET /user')).status).toBe(200)
  await letGo()
})
