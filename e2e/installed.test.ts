import { text } from 'node:stream/consumers'
import { expect } from 'vitest'
import { fakePush } from '#testing/alert-services.ts'
import { browserForFile, fill, follow, openPanel, press, see, tableOn, test } from '#testing/browser.ts'
import { runIntervals, runTimeouts } from '#testing/page-timers.ts'
import { expectSound } from '#testing/soundness.ts'
import { about, addMatch, addTeams, draw, enterSolo, finishing, player, postResult, published } from '#testing/story.ts'

const push = fakePush()
const site = browserForFile(push.settings, { fullBrowser: true })

const MISSING_CODE = /dynamically imported module|ERR_FAILED/

async function installed(page) {
  // The page puts off the worker's registration.
  await runTimeouts(page, { seconds: 3 })
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
}

/** A page waits five seconds for each answer before it shows the one that it kept. */
async function seeKept(page, text) {
  async function isShown() {
    await runTimeouts(page, { seconds: 5 })
    return page.getByText(text).filter({ visible: true }).first().isVisible()
  }
  await expect.poll(isShown).toBe(true)
}

async function matchDay() {
  const cup = await published(site, { mode: 'solo' })
  const person = await player(site)
  await enterSolo(cup, person)
  await addTeams(cup, ['Rival'])
  const [group] = await draw(cup)
  const entries = group.entries.toSorted((a, b) => b.name.localeCompare(a.name))
  const played = await addMatch(cup, group, site.inMinutes(-40))
  await postResult(cup, played, finishing(entries))
  return { cup, person, entries, played, next: await addMatch(cup, group, site.inMinutes(90), 'Miramar') }
}

test('offline, the last schedule and standings show and say so, until a logout', async () => {
  const { cup, person, entries, played } = await matchDay()
  const page = await site.open('/HomePage', {
    as: person,
    serviceWorkers: 'allow',
    expecting: MISSING_CODE,
  })
  await follow(page, 'Schedule and slot list')
  await see(page, 'Miramar')
  await follow(page, 'Result View')
  await expect.poll(async () => (await tableOn(page))[0]?.at(-1)).toBe(10)
  await installed(page)

  // The browser's own cache would hide a file that the worker does not have.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache')
  await page.context().setOffline(true)
  await postResult(cup, played, finishing(entries, [5]))
  await page.reload()
  await see(page, 'Offline. Saved on')
  await expect.poll(async () => (await tableOn(page))[0]?.at(-1)).toBe(10)
  await expectSound(page, 'offline-table')
  await follow(page, 'Round & Match Details')
  await see(page, 'Miramar')
  await page.goto('/HomePage')
  await see(page, 'Your next match')
  await expectSound(page, 'offline-home')
  await follow(page, 'Organize')
  await see(page, 'This did not load')
  await follow(page, 'Home')
  await see(await openPanel(page, 'Profile'), person.username)

  for (const address of [`/t/${cup.slug}`, `/TournamentDetails?id=${cup._id}`]) {
    await page.goto(address)
    await see(page, 'Offline. Saved on')
    await expect.poll(async () => (await tableOn(page))[0]?.at(-1)).toBe(10)
  }
  await page.context().setOffline(false)
  await expect.poll(async () => (await tableOn(page))[0]?.at(-1)).toBe(15)
  await page.getByText('Offline. Saved on').waitFor({ state: 'detached' })

  await follow(page, 'Team')
  const panel = await openPanel(page, 'Profile')
  await page.context().setOffline(true)
  await press(panel, 'Logout')
  await see(page, 'Logged out successfully!')
  await see(page, 'Forgot Credentials')
  await page.goto('/')
  const left = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).matchAll()))
    return JSON.stringify([
      localStorage,
      sessionStorage,
      await Promise.all(stores.flat().map((response) => response.text())),
    ])
  })
  expect([left.includes('<title>Assemble'), left.includes(person.username), left.includes(person.id)]).toEqual([
    true,
    false,
    false,
  ])
  await page.context().setOffline(false)
  await expect.poll(async () => (await person.try('GET /user')).status).toBe(401)
})

test("a page that a link put in Hindi opens offline in Hindi, though the browser's language is English", async () => {
  const cup = await published(site)
  const page = await site.open(`/t/${cup.slug}?lang=hi`, { serviceWorkers: 'allow' })
  await page.reload()
  await installed(page)
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache')
  await page.context().setOffline(true)
  await page.reload()
  await seeKept(page, cup.name)
  expect(await page.locator('html').getAttribute('lang')).toBe('hi-IN')
})

test('the browser finds the site fit to install', async () => {
  const page = await site.open(`/t/${(await published(site)).slug}`, { serviceWorkers: 'allow' })
  await see(page, 'REGISTER NOW')
  await page.reload()
  await see(page, 'REGISTER NOW')
  await installed(page)
  const browser = await page.context().newCDPSession(page)
  const { errors, data } = await browser.send('Page.getAppManifest')
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors')
  // A test's window is a private one, in which nothing installs.
  expect([errors, installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')]).toEqual([[], []])
  for (const { src } of JSON.parse(data).icons)
    expect((await fetch(site.url + src)).headers.get('content-type')).toBe('image/png')
})

test('a tab from before a release loads itself again when its code is gone, and says so if nothing loads', async () => {
  const page = await site.open('/HomePage', { as: await player(site), expecting: MISSING_CODE })
  await see(page, 'Tournaments')
  await page.route('**/assets/account-center-*.js', (route) => route.fulfill({ status: 404 }), { times: 1 })
  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'Account', exact: true }).click()])
  await see(page, 'Account Settings')

  await page.route('**/assets/*', (route) => route.fulfill({ status: 404, contentType: 'text/css' }))
  await page.reload()
  // An animation shows the message after eight seconds.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.currentTime = 8000
  })
  await see(page, 'Assemble is slow to load')
  await page.unrouteAll()
  await follow(page, 'Load it again')
  await see(page, 'Account Settings')
})

test('a player turns alerts on, gets an announcement on the page and as a notification, and adds the matches to a calendar', async () => {
  const { cup, person, next } = await matchDay()
  const device = push.device((await person.call('GET /alerts')).pushKey)
  const page = await site.open('/favicon.svg', { as: person, serviceWorkers: 'allow' })
  await page.context().grantPermissions(['notifications'])
  // The browser would ask its maker's push service, so this one answer is stood in for.
  await page.addInitScript((subscription) => {
    PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription })
  }, device.subscription)
  const browser = await page.context().newCDPSession(page)
  let registrationId
  browser.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId ??= registrations[0]?.registrationId
  })
  await browser.send('ServiceWorker.enable')
  await page.goto(`/t/${cup.slug}?tab=matches`)
  await see(page, 'Miramar')
  await runTimeouts(page, { seconds: 3 })
  await press(page, 'Get alerts on this device')
  await see(page, 'Alerts are on')

  const staff = await site.open(`/organize/${cup._id}`, { as: cup.host })
  await press(staff, 'Announce')
  await fill(staff, { To: 'Main event', Announcement: 'We start <b>late</b>' })
  await expectSound(staff, 'announce')
  await press(staff, 'Send it')
  await see(page.getByRole('region', { name: 'Announcements' }), 'We start <b>late</b>')
  await expectSound(page, 'announced')

  await expect.poll(() => device.received.length).toBe(1)
  await expect.poll(() => registrationId).toBeDefined()
  // The page lists notifications only once this one is shown, so that the two cannot race in the browser.
  const [worker] = page.context().serviceWorkers()
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration)
    self.whenShown = new Promise((resolve) => {
      self.registration.showNotification = (...given) => show(...given).then(resolve)
    })
  })
  await browser.send('ServiceWorker.deliverPushMessage', {
    origin: site.url,
    registrationId,
    data: JSON.stringify(device.received[0]),
  })
  await worker.evaluate(() => self.whenShown)
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body, data }) => [body, data]),
    )
  await expect
    .poll(shown)
    .toEqual([
      [`An announcement in ${cup.name}, for Main event. Open it to read it`, `/TournamentDetails?id=${cup._id}`],
    ])

  const [calendar] = await Promise.all([page.waitForEvent('download'), follow(page, 'Add to calendar')])
  expect([calendar.suggestedFilename(), await text(await calendar.createReadStream())]).toEqual([
    `${cup.slug}.ics`,
    expect.stringContaining(next._id),
  ])

  await page.goto('/AccountCenter?item=alerts')
  await page.getByLabel('Push: Room released').uncheck()
  await press(page, 'Stop alerts on this device')
  await expect
    .poll(() => person.call('GET /alerts'))
    .toMatchObject({ subscribed: false, kinds: expect.arrayContaining([{ kind: 'room', push: false, mail: null }]) })
})

test("on a signal that stalls, Home and the next match's schedule show what was kept, and then catch up", async () => {
  const { cup, person, next } = await matchDay()
  const page = await site.open('/HomePage', { as: person })
  await see(page, 'Your next match')
  const keptCalls = () => page.evaluate(() => localStorage.kept)
  await expect.poll(keptCalls).toMatch(/(?=.*tournaments\/:id\\")(?=.*:id\/groups)(?=.*entries[^\]]*tournamentId)/)
  const stalled = []
  await page.route('**/api/v1/**', (route) => stalled.push(route))
  await cup.host.call('PUT /matches/:id', about(next, { map: 'Livik', startsAt: next.startsAt }))
  await page.reload()
  await seeKept(page, 'Schedule and slot list')
  await follow(page, 'Schedule and slot list')
  await seeKept(page, 'M02 · Miramar')
  await see(page, 'Offline. Saved on')
  await page.unrouteAll()
  await runIntervals(page, { seconds: 10 })
  await see(page, 'M02 · Livik')
})
