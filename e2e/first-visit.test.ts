import { expect } from 'vitest'
import { browserForFile, follow, see, tableOn, test } from '#testing/browser.ts'
import { bracketOf } from '#testing/duels.ts'
import { startSeries } from '#testing/scrims.ts'
import { playEvent, startSeason } from '#testing/seasons.ts'
import { logInOn } from '#testing/sign-in.ts'
import { sponsorOrganization, sponsorsCalled } from '#testing/sponsors.ts'
import {
  draw,
  enterSolo,
  finishing,
  organizer,
  player,
  postResult,
  published,
  schedule,
  team,
  underWay,
} from '#testing/story.ts'
import { layoutShift, MOST_LAYOUT_SHIFT } from '../scripts/layout-shift.ts'
import { SCRIPT_BUDGETS, scriptWeight } from '../scripts/script-weight.ts'

const site = browserForFile()

const LANGUAGES = ['en', 'hi']

async function liveCup() {
  const { cup, match, entries } = await underWay(site, ['Thar Vipers', 'Konkan Krakens'])
  await postResult(cup, match, finishing(entries))
  return cup
}

/** Each gives its address, and a text that only its data can have put there. */
const PAGES = {
  async 'open tournament'() {
    const cup = await published(site, { entryFee: 5000, overview: 'Three evenings on Erangel' })
    return [`/t/${cup.slug}`, 'Three evenings on Erangel']
  },
  'live tournament': async () => [`/t/${(await liveCup()).slug}`, 'Konkan Krakens'],
  async 'sponsored bracket'() {
    const cup = await bracketOf(site, 8)
    await sponsorOrganization(cup.host, await sponsorsCalled(cup.host, ['Pingless']))
    return [`/t/${cup.slug}`, 'T5']
  },
  embed: async () => [`/embed/${(await liveCup()).slug}`, 'Konkan Krakens'],
  async series() {
    const series = await startSeries(site)
    return [`/scrims/${series.slug}`, series.name]
  },
  async season() {
    const season = await startSeason(await organizer(site))
    await playEvent(site, season, ['Thar Vipers', 'Konkan Krakens'])
    return [`/seasons/${season.slug}`, 'Konkan Krakens']
  },
  async organization() {
    const cup = await published(site)
    return [`/o/${cup.organizationSlug}`, cup.name]
  },
  async player() {
    const { leader, teamName } = await team(site, 1)
    return [`/p/${leader.assembleId}`, teamName]
  },
  async team() {
    const { _id, leader } = await team(site, 1)
    return [`/team/${_id}`, leader.username]
  },
  list: async () => ['/tournaments', (await published(site)).organizationName],
}

/** Opens a page with its script held back, and gives the way to let that come. */
async function openAsleep(path, options) {
  const page = await site.open('/healthz', options)
  let release
  const released = new Promise((resolve) => {
    release = resolve
  })
  await page.route('**/*.js', (route) => released.then(() => route.continue()))
  await page.goto(path, { waitUntil: 'commit' })
  // Nothing is painted before the styles have come, but Playwright would find it all visible.
  await expect
    .poll(() => page.evaluate(() => Boolean(document.querySelector('link[rel=stylesheet]')?.sheet)))
    .toBe(true)
  async function wake() {
    release()
    await page.locator('html[data-asleep]').waitFor({ state: 'detached' })
  }
  return { page, wake }
}

const loadedPaths = (page) =>
  page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname))

test.for(Object.keys(PAGES))('the %s reads without script, and wakes in place within its budget', async (name) => {
  const [path, text] = await PAGES[name]()
  for (const language of LANGUAGES) {
    // Far from India, so that its times have to be written again.
    const { page, wake } = await openAsleep(path, { locale: language, timezoneId: 'America/Toronto' })
    const shown = await page.locator('main').getByText(text).filter({ visible: true }).first().elementHandle()
    expect(await page.locator('main .animate-pulse.bg-raised').count()).toBe(0)
    const named = await page.locator('script[data-code]').getAttribute('data-code')

    await wake()
    expect(await scriptWeight(page), language).toBeLessThanOrEqual(SCRIPT_BUDGETS.public)
    expect(await shown.evaluate((element) => element.isConnected)).toBe(true)
    expect(await layoutShift(page), language).toBeLessThan(MOST_LAYOUT_SHIFT)
    const loaded = new Set(await loadedPaths(page))
    expect([...loaded].filter((file) => file.endsWith('.js')).sort()).toEqual(named.split(' ').sort())
    expect([...loaded].filter((file) => /^\/api\/v1\/(?!events|images|artwork)/.test(file))).toEqual([])
    expect(page.url()).toBe(site.url + path)
    await page.close()
  }
})

test.for(['player', 'team'])("the pattern that a %s's card names is a file of the site", async (name) => {
  const [path] = await PAGES[name]()
  const html = await (await fetch(site.url + path)).text()
  const [pattern] = /\/assets\/[\w-]+\.svg/.exec(html)
  expect((await fetch(site.url + pattern)).status).toBe(200)
})

test('"Log in" leads back to the page, even before its script has come', async () => {
  const cup = await published(site)
  const person = await player(site)
  const { page, wake } = await openAsleep(`/t/${cup.slug}?tab=details`)
  await page.getByRole('link', { name: 'Log in', exact: true }).click({ noWaitAfter: true })
  await wake()
  await logInOn(page, person.username)
  await page.waitForURL(`**/t/${cup.slug}?tab=details`)
})

test('what is typed or picked before the script has come takes effect when it does', async () => {
  const list = await openAsleep('/tournaments')
  await list.page.getByRole('searchbox').fill('monsoon')
  await list.page.getByLabel('Mode').selectOption('solo')
  await list.page.getByLabel('Entry').selectOption('free')
  await list.wake()
  await expect.poll(() => new URL(list.page.url()).search).toBe('?mode=solo&fee=free&search=monsoon')

  const table = await openAsleep(`/t/${(await liveCup()).slug}`)
  await table.page.getByRole('searchbox').fill('Konkan')
  await table.wake()
  await expect.poll(async () => (await tableOn(table.page)).map(([, name]) => name)).toEqual(['Konkan Krakens'])
})

test.for([
  ['any', '**/*.js'],
  ['part', '**/tournament-page-*.js'],
])('a page that is without %s of its code can still be read, and says that it is slow', async ([, code]) => {
  const cup = await published(site)
  const page = await site.open('/healthz', { expecting: /dynamically imported module/ })
  await page.route(code, (route) => route.fulfill({ status: 404 }))
  await page.goto(`/t/${cup.slug}`, { waitUntil: 'commit' })
  await see(page, 'Assemble is slow to load')
  await see(page, cup.name)

  await page.unrouteAll()
  await follow(page, 'Load it again')
  await page.locator('html:not([data-asleep]) main').waitFor()
  await page.getByText('Assemble is slow to load').waitFor({ state: 'hidden' })
})

test("a countdown wakes by the site's time, on a phone whose clock is five hours out", async () => {
  const cup = await published(site, schedule(site, { opens: 90 }))
  const page = await site.open('/healthz')
  // Playwright's own clock hides the page's timings.
  await page.addInitScript(() => {
    const { now } = Date
    Date.now = () => now() - 5 * 3_600_000
  })
  // Not every page has a stream that would tell it.
  await page.route('**/events?*', () => {})
  await page.goto(`/t/${cup.slug}`)
  expect(await page.getByRole('timer').first().textContent()).toMatch(/^01:(30|29|28):/)
})

test('someone who is signed in is not asked to log in, and gets their own view with no skeleton between', async () => {
  const cup = await published(site, { mode: 'solo' })
  const person = await player(site)
  await enterSolo(cup, person)
  await enterSolo(cup, await player(site))
  await draw(cup)
  const { page, wake } = await openAsleep(`/t/${cup.slug}`, { as: person })
  await see(page, cup.name)
  expect(await page.getByText('Log in').isVisible()).toBe(false)
  await page.evaluate(() => {
    const look = () =>
      document.querySelector('[role=status] .animate-pulse') && Object.assign(window, { sawSkeleton: true })
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true })
  })

  await wake()
  expect(await page.evaluate(() => 'sawSkeleton' in window)).toBe(false)
  await follow(page, 'Round & Match Details')
  await see(page, person.username)
})

test('what a player has still to do takes its room without moving what they are reading', async () => {
  const cup = await published(site, { overview: 'Three evenings on Erangel' })
  const { page, wake } = await openAsleep(`/t/${cup.slug}`, { as: await player(site) })
  await see(page, cup.name)
  // A slow machine must not run the wait out.
  await page.evaluate(() => document.getAnimations().map((animation) => animation.pause()))
  await wake()
  await see(page, 'Before you register')
  await see(page, 'Three evenings on Erangel')
  expect(await layoutShift(page)).toBeLessThan(MOST_LAYOUT_SHIFT)
})

test('a player whose script does not come can read the whole page all the same', async () => {
  const cup = await published(site, { overview: 'Three evenings on Erangel' })
  const { page } = await openAsleep(`/t/${cup.slug}`, { as: await player(site) })
  await expect.poll(() => page.getByText('Three evenings on Erangel').isVisible(), { timeout: 10_000 }).toBe(true)
})

test.for(LANGUAGES)('sign-in and Home stay within their budget in %s', async (locale) => {
  for (const [path, as, part] of [
    ['/', undefined, 'button:visible'],
    ['/HomePage', await player(site), 'main h2'],
  ]) {
    const page = await site.open(path, { as, locale })
    await page.locator(part).first().waitFor()
    expect(await scriptWeight(page), path).toBeLessThanOrEqual(SCRIPT_BUDGETS.app)
  }
})
