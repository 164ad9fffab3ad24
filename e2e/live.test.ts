import { expect, onTestFinished } from 'vitest'
import { calls } from '#contract/calls.ts'
import * as screens from '../bench/screens.ts'
import { createTab } from '../bench/tab.ts'
import { createWire } from '../bench/wire.ts'
import { browserForFile, fill, follow, press, see, tableOn, test } from '../testing/browser.ts'
import { duelsOf, postDuel } from '../testing/duels.ts'
import { lobbyCup } from '../testing/lobbies.ts'
import { POSTGRES_URL } from '../testing/machine.ts'
import { runIntervals, runTimeouts } from '../testing/page-timers.ts'
import { passOf } from '../testing/passes.ts'
import { queriesDuring } from '../testing/queries.ts'
import { expectSound } from '../testing/soundness.ts'
import {
  about,
  addMatch,
  addTeams,
  complete,
  drawByHand,
  enterTeam,
  finishing,
  playMatch,
  postResult,
  published,
  schedule,
  standings,
  team,
  underWay,
} from '../testing/story.ts'

// What screens cost, in calls and queries. The benchmark's stand-in for a tab is held to the same calls.

const site = browserForFile()

const MOST_CALLS = 5
const MOST_QUERIES = 15
const PATTERNS = Object.keys(calls).map((name) => [name, new RegExp(`^${name.replace(/:\w+/g, '[^/]+')}$`)])

function nameOf(request) {
  const line = `${request.method()} ${new URL(request.url()).pathname.replace('/api/v1', '')}`
  return calls[line] ? line : PATTERNS.find(([, pattern]) => pattern.test(line))?.[0]
}

/** Opens a page, and waits for its stream and for the text that it shows last. */
async function openCounted(path, person, lastText) {
  const page = await site.open('/healthz', { as: person })
  const made = []
  const streams = new Set()
  page.on('request', (request) => {
    const name = request.resourceType() === 'fetch' && nameOf(request)
    if (name) made.push(name)
    if (name === 'GET /events') streams.add(request)
  })
  page.on('requestfailed', (request) => streams.delete(request))
  // Alerts that are still to be written would count as the page's queries.
  await site.runDueWork()
  const queries = await queriesDuring(async () => {
    await Promise.all([page.waitForResponse(/\/events/), page.goto(path)])
    await see(page, lastText)
  })
  return { page, streams, queries, takeCalls: () => made.splice(0).sort() }
}

/** A slow page opens its stream before it knows its groups, and then replaces it. */
const withoutStreams = (made) => made.filter((name) => name !== 'GET /events')

async function openStandIn(screen, { token }) {
  const wire = createWire([Number(new URL(site.url).port)])
  const made = []
  const tab = createTab(wire, screen, { token }, { onAnswer: (name) => made.push(name), onFailure: expect.fail })
  onTestFinished(() => tab.close())
  onTestFinished(() => wire.close())
  await tab.open()
  await expect.poll(tab.isListening).toBe(true)
  return { made, takeCalls: () => made.splice(0).sort(), close: tab.close }
}

async function expectCheapOpening({ streams, queries }, made) {
  expect(made.length).toBeLessThanOrEqual(MOST_CALLS)
  await expect.poll(() => streams.size).toBe(1)
  if (!POSTGRES_URL) return
  expect(queries).toBeGreaterThan(0)
  expect(queries).toBeLessThanOrEqual(MOST_QUERIES)
}

/** Three lobbies of an event that is live. The squad plays in the first, and the third has had a match. */
async function evening() {
  const cup = await lobbyCup(site, 3)
  const squad = await team(site)
  const { data: order } = await enterTeam(cup, squad)
  const own = { _id: order.entryId }
  const others = await addTeams(cup, ['B', 'C', 'D', 'E', 'F'])
  const groups = await drawByHand(cup, [own, others[0]], others.slice(1, 3), others.slice(3))
  await playMatch(cup, groups[2])
  const matches = []
  for (const group of groups.slice(0, 2)) matches.push(await addMatch(cup, group, site.inMinutes(5)))
  // A table is computed once for all its viewers.
  const stageId = groups[0].stageId
  for (const scope of [{ stageId }, { stageId, groupId: groups[0]._id }]) await standings(site, cup, scope)
  const played = { inGroup: 0, inStage: () => 1 }
  const seat = { tournamentId: cup._id, stageId, groupId: groups[0]._id, entryId: own._id, teamId: squad._id, played }
  return { cup, squad, groups, matches, seat }
}

const setRoom = (cup, match, roomId) => cup.host.call('PUT /matches/:id/room', about(match, { roomId, password: 'pw' }))

test("a player's screens open in a few calls, and only their own lobby's news costs them any more", async () => {
  const { cup, squad, groups, matches, seat } = await evening()
  const viewers = []
  for (const [screen, lastText] of [
    [screens.home(seat), 'Open the team'],
    [screens.schedule(seat), 'Slot list'],
    [screens.ownTable(seat), 'No results yet'],
  ]) {
    const real = await openCounted(screen.path, squad.leader, lastText)
    const standIn = await openStandIn(screen, squad.leader)
    const made = real.takeCalls()
    await expectCheapOpening(real, made)
    expect(standIn.takeCalls()).toEqual(withoutStreams(made))
    viewers.push({ real, standIn })
  }
  const [home, schedule, table] = viewers.map(({ real }) => real.page)

  /** Events keep their order, so a call that earlier news had caused would be among these. */
  async function expectCalls(...ofEachScreen) {
    for (const [index, { real, standIn }] of viewers.entries()) {
      const expected = ofEachScreen[index].toSorted()
      for (const viewer of [real, standIn]) {
        const made = []
        await expect
          .poll(() => made.push(...withoutStreams(viewer.takeCalls())))
          .toBeGreaterThanOrEqual(expected.length)
        expect(made.sort()).toEqual(expected)
      }
    }
  }

  await setRoom(cup, matches[1], '222222')
  await postResult(cup, matches[1], finishing(groups[1].entries))
  await setRoom(cup, matches[0], '111111')
  for (const page of [home, schedule]) await see(page, '111111')
  const rooms = ['GET /admin/getT_Idp', 'GET /notifications/unread']
  await expectCalls(rooms, rooms, ['GET /groups/:id/matches', 'GET /notifications/unread'])

  seat.played.inGroup = 1
  await postResult(cup, matches[0], finishing(groups[0].entries))
  await expect.poll(() => tableOn(table)).toHaveLength(2)
  await expectCalls(
    rooms,
    [...rooms, 'GET /tournaments/:id/disputes'],
    ['GET /groups/:id/matches', 'GET /notifications/unread', 'GET /tournaments/:id/standings'],
  )
  await expectSound(table, 'own-table')

  // The table of all groups is one that every lobby's result changes.
  await fill(table, { 'Select Group': 'All groups' })
  await expect.poll(() => tableOn(table)).toHaveLength(6)
  await postResult(cup, matches[1], finishing(groups[1].entries, [40]))
  await expect.poll(async () => (await tableOn(table))[0][1]).toBe(groups[1].entries[0].name)
  await expect.poll(() => viewers[2].real.streams.size).toBe(1)

  // A stream that drops and comes back brings what was missed, and no more.
  const [{ real }] = viewers
  // To a stand-in, a connection that drops under a call is a failure.
  for (const { standIn } of viewers) standIn.close()
  const next = await addMatch(cup, groups[0], site.inMinutes(9))
  await see(home, 'Your next match')
  await home.route('**/events?*', (route) => route.abort('internetdisconnected'))
  site.app.server.closeAllConnections()
  await expect.poll(() => real.streams.size).toBe(0)
  await setRoom(cup, next, '333333')
  real.takeCalls()
  await home.unroute('**/events?*')
  await runTimeouts(home, { seconds: 20 })
  await see(home, '333333')
  const besideTheBell = withoutStreams(real.takeCalls()).filter((name) => name !== 'GET /notifications/unread')
  expect(besideTheBell).toEqual(['GET /admin/getT_Idp'])
})

test('so does a tournament that is open, before and after entering it', async () => {
  const cup = await published(site)
  const squad = await team(site)
  const before = await openCounted(`/t/${cup.slug}`, squad.leader, 'REGISTER NOW')
  await expectCheapOpening(before, before.takeCalls())
  await before.page.close()
  await enterTeam(cup, squad)
  const after = await openCounted(`/t/${cup.slug}`, squad.leader, 'Change the line-up')
  await expectCheapOpening(after, after.takeCalls())
})

/** Hides a tab or shows it again, `minutesLater` by its own clock. */
function setHidden(page, hidden, minutesLater = 0) {
  return page.evaluate(
    ([hidden, laterMs]) => {
      const { now } = Date
      Date.now = () => now() + laterMs
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })
      Object.defineProperty(document, 'visibilityState', { value: hidden ? 'hidden' : 'visible', configurable: true })
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))
    },
    [hidden, minutesLater * 60_000],
  )
}

test('a tab that comes back shows what no event tells of: a room that is out by the clock, and a reopening', async () => {
  const { cup, squad, groups, matches } = await evening()
  const room = { roomId: '444444', password: 'pw', releaseAt: site.inMinutes(1) }
  await cup.host.call('PUT /matches/:id/room', about(matches[0], room))
  const { url } = await passOf(cup.host, groups[0].entries[1])
  const finished = await underWay(site)
  await postResult(finished.cup, finished.match, finishing(finished.entries))
  await complete(finished.cup)
  const home = await openCounted('/HomePage', squad.leader, 'Your next match')
  const pass = await openCounted(url, undefined, 'Erangel')
  const table = await openCounted(`/t/${finished.cup.slug}`, squad.leader, 'Total')
  const pages = [home.page, pass.page, table.page]

  // The site has just started, so a new stream would have the page reload everything.
  for (const page of pages) await page.route(/\/events/, () => {})
  for (const page of pages) await setHidden(page, true)
  site.wait({ minutes: 2 })
  await finished.cup.host.call('POST /tournaments/:id/reopening', about(finished.cup, { reason: 'A wrong result' }))
  for (const page of pages) await setHidden(page, false, 2)
  for (const { page } of [home, pass]) await see(page, '444444')
  await see(table.page, 'A wrong result')
})

test('a room is not lost to a slow opening, nor to a call that is told to slow down', async () => {
  const { cup, squad, matches, seat } = await evening()
  const { page } = await openCounted(screens.ownTable(seat).path, squad.leader, 'No results yet')
  await page.route('**/openings/home', async (route) => {
    const response = await route.fetch()
    await setRoom(cup, matches[0], '555555')
    // Long enough for the event to overtake the answer.
    await page.waitForTimeout(200)
    await route.fulfill({ response })
  })
  await follow(page, 'Home')
  await see(page, '555555')

  const json = { code: 'too_many_requests', message: 'Slow down' }
  await page.route('**/getT_Idp?*', (route) => route.fulfill({ status: 429, json }), { times: 1 })
  await Promise.all([page.waitForResponse(/getT_Idp/), setRoom(cup, matches[0], '666666')])
  await expect.poll(() => runTimeouts(page, { seconds: 10 }).then(() => page.getByText('666666').count())).toBe(1)
})

/** Refuses a page's reads as a busy site does. Gives the names of those that it has refused. */
async function makeBusy(page) {
  const refused = []
  const json = { code: 'overloaded', message: 'The site has too much to do just now' }
  await page.route(/\/api\/v1\/(?!events|admin\/getT_Idp)/, (route) => {
    const request = route.request()
    if (request.method() !== 'GET' || request.headers()['x-urgent']) return route.continue()
    refused.push(nameOf(request))
    return route.fulfill({ status: 503, headers: { 'retry-after': '600' }, json })
  })
  return refused
}

test('on a busy site, Home has its room and what was saved without a wait, and asks only for its opening', async () => {
  const { cup, squad, matches } = await evening()
  await setRoom(cup, matches[0], '444444')
  const page = await site.open('/HomePage', { as: squad.leader, expecting: /503/ })
  await see(page, '444444')
  await page.goto('/healthz')
  await setRoom(cup, matches[0], '888888')

  const refused = await makeBusy(page)
  await page.goto('/HomePage')
  await see(page, '888888')
  await setRoom(cup, matches[0], '999999')
  await see(page, '999999')
  await see(page, /^The site is busy\. Saved on/)
  const later = (look) => runTimeouts(page, { seconds: 900 }).then(look)
  await expect.poll(() => later(() => refused.length), { interval: 200 }).toBeGreaterThan(5)
  expect(new Set(refused)).toEqual(new Set(['GET /openings/home']))

  await page.unrouteAll()
  await expect.poll(() => later(() => page.getByText('Saved on').count()), { interval: 200 }).toBe(0)
})

test('on a busy site, a player sees that a check-in has worked', async () => {
  const times = schedule(site, { closes: 20, starts: 35 })
  const cup = await published(site, { ...times, checkInOpens: 30, checkInCloses: 5 })
  const squad = await team(site)
  await enterTeam(cup, squad)
  site.wait({ minutes: 6 })
  const page = await site.open(`/t/${cup.slug}`, { as: squad.leader, expecting: /503/ })
  await see(page, 'Check-in closes in')
  await makeBusy(page)
  await press(page, 'Check in')
  await see(page, 'You are checked in')
})

test('the opening of a page that was left does not take a room away', async () => {
  const { cup, squad, matches } = await evening()
  const { page } = await openCounted('/HomePage', squad.leader, 'Your next match')
  await follow(page, 'Schedule and slot list')
  await see(page, /^Slot list/)
  // A minute on, so that Home wants its rooms again.
  await setHidden(page, false, 1)
  const held = []
  await page.route('**/openings/home', async (route) => held.push({ route, response: await route.fetch() }))
  await follow(page, 'Home')
  await expect.poll(() => held).toHaveLength(1)
  await setRoom(cup, matches[0], '777777')
  // Long enough for the event to come.
  await page.waitForTimeout(200)
  await page.goBack()
  await see(page, '777777')

  const [{ route, response }] = held
  await route.fulfill({ response })
  // Long enough for the older answer to be shown.
  await page.waitForTimeout(300)
  expect(await page.getByText('777777').count()).toBe(1)
})

test('a room comes to a phone that asked a moment early and was then told to slow down', async () => {
  const { cup, squad, groups, matches } = await evening()
  const releaseAt = site.inMinutes(1)
  await cup.host.call('PUT /matches/:id/room', about(matches[0], { roomId: '888888', password: 'pw', releaseAt }))
  const query = { tournamentId: cup._id, groupId: groups[0]._id }
  const data = await squad.leader.call('GET /admin/getT_Idp', { query })
  const { page } = await openCounted('/HomePage', squad.leader, 'Your next match')
  function stopClockAfterRelease(ms) {
    return page.evaluate((now) => void Object.assign(Date, { now: () => now }), Date.parse(releaseAt) + ms)
  }

  await page.route(/getT_Idp/, (route) => route.fulfill({ json: { data } }))
  await stopClockAfterRelease(500)
  await Promise.all([page.waitForResponse(/getT_Idp/), runIntervals(page, { seconds: 70 })])
  const json = { code: 'too_many_requests', message: 'Slow down' }
  await page.route(/getT_Idp/, (route) => route.fulfill({ status: 429, json }))
  await stopClockAfterRelease(10_000)
  await runIntervals(page, { seconds: 1 })
  // Long enough for that call to be refused.
  await page.waitForTimeout(200)
  await page.unroute(/getT_Idp/)
  site.wait({ minutes: 2 })
  await expect.poll(() => runIntervals(page, { seconds: 5 }).then(() => page.getByText('888888').count())).toBe(1)
})

test("Home opens on the next duel in as few calls, and does not hear of the bracket's other duels", async () => {
  const cup = await published(site, { stages: [{ name: 'Play-offs', format: 'singleElimination' }] })
  const squad = await team(site)
  const { data: order } = await enterTeam(cup, squad)
  const others = await addTeams(cup, ['B', 'C', 'D'])
  await drawByHand(cup, [{ _id: order.entryId }, ...others])
  const [own, another] = await duelsOf(cup, {}, cup.stages[0])
  const home = await openCounted('/HomePage', squad.leader, 'vs D')
  await expectCheapOpening(home, home.takeCalls())
  await expect.poll(() => [...home.streams][0]?.url()).toContain(`entries=${order.entryId}`)
  expect([...home.streams][0].url()).not.toMatch(/group/i)

  await postDuel(cup, another, { games: [[40, 31]] })
  await postDuel(cup, own, { games: [[40, 12]] })
  await see(home.page, 'vs B')
  expect(home.takeCalls()).not.toContain('GET /admin/getGroup')
})
