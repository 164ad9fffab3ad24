import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, onTestFinished, test as vitestTest } from 'vitest'
import { acceptTerms } from '#workflows/privacy/index.ts'
import { CHROMIUM, HEADLESS_SHELL, launchChromium } from '../scripts/chromium.ts'
import { trackTimers } from './page-timers.ts'
import { siteForFile } from './site.ts'

export const test = vitestTest.skipIf(!CHROMIUM)
export const PHONE = { width: 390, height: 844 }
export const DESKTOP = { width: 1440, height: 900 }

/** The browser logs every refused call, and tests make those on purpose. */
const REFUSED_CALL =
  /Failed to load resource: .*(status of (4\d\d|502)|ERR_(INTERNET_DISCONNECTED|INCOMPLETE_CHUNKED_ENCODING))/

/**
 * A site and a browser for the tests of a file. `site.open` gives a page that fails its test on any console error.
 * Pages ask for reduced motion, since without a graphics card every frame of an animation is drawn by the processor.
 * `fullBrowser` is for what the headless shell lacks, such as notifications and installing.
 */
export function browserForFile(settings = undefined, { fullBrowser = false } = {}) {
  const site = siteForFile(settings, !CHROMIUM)
  if (!CHROMIUM) return site
  let browser
  beforeAll(async () => {
    browser = await launchChromium(fullBrowser ? CHROMIUM : (HEADLESS_SHELL ?? CHROMIUM))
  })
  afterAll(() => browser?.close())

  site.open = async (
    path,
    {
      as = undefined,
      viewport = PHONE,
      userAgent = undefined,
      locale = undefined,
      serviceWorkers = 'block',
      reducedMotion = 'reduce',
      expecting = undefined,
      acceptedTerms = true,
      timezoneId = 'Asia/Kolkata',
    } = {},
  ) => {
    // As every sign-in through the app does.
    if (as?.id && acceptedTerms) await acceptTerms(site.ctx, as.id)
    const origins = as ? [{ origin: site.url, localStorage: [{ name: 'accessToken', value: as.token }] }] : []
    const context = await browser.newContext({
      viewport,
      userAgent,
      locale,
      serviceWorkers,
      reducedMotion,
      baseURL: site.url,
      timezoneId,
      storageState: { cookies: [], origins },
    })
    await context.addCookies(
      [...(as?.cookies ?? [])].map(([name, value]) => ({ name, value, domain: '127.0.0.1', path: '/api/v1/user' })),
    )
    await context.addInitScript(trackTimers)
    const errors = []
    context.on('weberror', (error) => errors.push(error.error().message))
    context.on(
      'console',
      (line) => line.type() === 'error' && !REFUSED_CALL.test(line.text()) && errors.push(line.text()),
    )
    onTestFinished(async () => {
      await context.close()
      // The browser would make up for it, and no test would notice.
      expect(site.logs.filter((line) => line.includes('could not be rendered'))).toEqual([])
      expect(errors.filter((error) => !expecting?.test(error))).toEqual([])
    })
    context.on('page', waitToWake)
    const page = await context.newPage()
    await page.goto(path)
    return page
  }
  return site
}

/** A page from the server shows its buttons before they work, and a test is quicker to press them than a person. */
function waitToWake(page) {
  for (const name of ['goto', 'reload']) {
    const load = page[name].bind(page)
    page[name] = async (...args) => {
      const response = await load(...args)
      if (args.at(-1)?.waitUntil !== 'commit') await page.locator('html[data-asleep]').waitFor({ state: 'detached' })
      return response
    }
  }
}

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).first().click()
/** Taps a team in a result's finishing order. */
export const tapTeam = (page, name) => page.getByRole('button').getByText(name, { exact: true }).click()
export async function follow(scope, name) {
  await scope.getByRole('link', { name, exact: true }).first().click()
  await arrival(scope)
}
/** A person cannot use a page that is being left, but Playwright can still find its text and fill its fields. */
const arrival = (scope) => (scope.page?.() ?? scope).locator('#root > [inert]').waitFor({ state: 'detached' })
export const see = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor()

export async function fill(scope, fields) {
  await arrival(scope)
  for (const [label, value] of Object.entries(fields)) {
    const control = scope.getByLabel(label, { exact: true }).first()
    const isSelect = await control.evaluate((element) => element.tagName === 'SELECT')
    await (isSelect ? control.selectOption({ label: value }) : control.fill(value))
  }
}

/** The standings on the page: rank, name, matches, wins, placement points, kill points and total. */
export function tableOn(page) {
  return page
    .locator('tr[data-entry]')
    .evaluateAll((rows) =>
      rows.map(({ cells: [rank, name, ...figures] }) => [
        Number(rank.querySelector('span').textContent),
        name.querySelector('bdi').textContent,
        ...figures.map((cell) => Number(cell.textContent)),
      ]),
    )
}

/** Opens a panel of the top bar, which on a phone is behind the menu. */
export async function openPanel(page, name) {
  if (page.viewportSize().width < 1024) await page.getByRole('button', { name: /^Menu/ }).click()
  await page.getByRole('button', { name: new RegExp(`^${name}(,|$)`) }).click()
  return page.getByRole('dialog', { name })
}

/** Presses a button, and gives the name and the content of the file that it downloads. */
/** One of the links that Organize keeps folded away. */
export async function followTool(page, name) {
  await page.getByText('Seasons, tiers, sponsors and bots').first().click()
  await follow(page, name)
}

export async function downloadBy(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)])
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) }
}

/** Does `action` while the calls whose address matches get no answer, as on a lost signal. */
export async function withoutSignal(page, address, action) {
  await page.route(address, (route) => route.abort('internetdisconnected'))
  await action()
  await page.unroute(address)
}

/** Does `action`, which opens the phone's file chooser, and picks a file there. */
export async function choose(page, action, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()])
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(buffer) })
}
