import assert from 'node:assert/strict'
import { brotliCompressSync } from 'node:zlib'
import type { Browser, Page } from 'playwright-core'
import sharp from 'sharp'
import { LANGUAGES } from '#platform/catalogues.ts'
import { packagePath } from '#platform/package.ts'
import { launchChromium } from '../scripts/chromium.ts'
import { layoutShift, MOST_LAYOUT_SHIFT } from '../scripts/layout-shift.ts'
import { SCRIPT_BUDGETS, scriptWeight } from '../scripts/script-weight.ts'
import { publish, signIn, underWay } from './data.ts'
import { compare, type Figure } from './measure.ts'
import { compareReading } from './reading.ts'
import { call, originOf, type Site, serveCopy } from './site.ts'

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true }
const SIGNAL = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 }
const OF_A_PHONE = { languages: 'en-IN,en-GB;q=0.9,en;q=0.8,hi;q=0.7' }
const OVERVIEW = 'Sixteen squads drop on Erangel for three evenings, and the best four go on to the final. '.repeat(4)

/** A first visit: nothing is cached. */
async function visit<T>(
  browser: Browser,
  url: string,
  read: (page: Page) => Promise<T>,
  prepare?: (page: Page) => Promise<unknown>,
  locale = 'en',
) {
  const page = await browser.newPage({ ...PHONE, locale })
  await prepare?.(page)
  await page.goto(url)
  await page.locator('main, form').first().waitFor()
  return read(page).finally(() => page.close())
}

async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page)
  await session.send('Network.enable')
  await session.send('Network.emulateNetworkConditions', SIGNAL)
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 })
}

async function largestPaint(page: Page): Promise<number> {
  await page.locator('h2').first().waitFor()
  await page.waitForTimeout(3000)
  return page.evaluate(`new Promise((resolve) => new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime))
    .observe({ type: 'largest-contentful-paint', buffered: true }))`)
}

async function shiftOnceAwake(page: Page): Promise<number> {
  await page.locator('html[data-asleep]').waitFor({ state: 'detached' })
  await page.waitForTimeout(2000)
  return layoutShift(page)
}

/** Has bare Fastify serve the page as it looks once loaded: its markup, styles, fonts and pictures, and no script. */
async function freeze(site: Site, page: Page): Promise<void> {
  await page.waitForTimeout(2000)
  const { html, files } = await page.evaluate<{ html: string; files: string[] }>(`(() => {
    for (const part of document.querySelectorAll('script, link[rel$=preload], link[rel=manifest]')) part.remove()
    for (const image of document.images) if (image.checkVisibility()) image.removeAttribute('loading')
    return { html: document.documentElement.outerHTML, files: performance.getEntriesByType('resource').map(({ name }) => name) }
  })()`)
  const copy = (url: string, type: string, bytes: Buffer) =>
    type.startsWith('text/')
      ? serveCopy(
          site,
          new URL(url).pathname,
          `content-type: ${type}\r\ncontent-encoding: br`,
          brotliCompressSync(bytes),
        )
      : serveCopy(site, new URL(url).pathname, `content-type: ${type}`, bytes)
  await copy(page.url(), 'text/html; charset=utf-8', Buffer.from(`<!doctype html>${html}`))
  const needed = files.filter((url) => /\.(css|woff2|svg)$|\/images\//.test(url))
  const showsBanner = await page.locator('img[src*="/images/"]').first().isVisible()
  assert(!showsBanner || needed.some((url) => url.includes('/images/')), 'The banner was not loaded')
  for (const url of needed) {
    const response = await fetch(url)
    await copy(url, response.headers.get('content-type') ?? '', Buffer.from(await response.arrayBuffer()))
  }
}

export async function pages(site: Site): Promise<Figure[]> {
  const { token } = await signIn(site.ctx)
  const body = new FormData()
  const picture = await sharp(packagePath('docs/screenshot.webp')).resize(1200, 400).png().toBuffer()
  body.set('file', new File([new Uint8Array(picture)], 'banner.png'))
  const banner = await call(site, token, 'POST /image/addTeamImage', { body })
  const plan = { bannerUrl: banner.url, overview: OVERVIEW, teams: 16 }
  const openId = await publish(site.ctx, { ...plan, slots: 64 })
  const live = await underWay(site, plan)
  const tournaments = { open: openId, live: live.id }

  const browser = await launchChromium()
  const ours = originOf(site.port)
  const figures: Figure[] = []
  async function weigh(what: string, path: string, most: number, prepare?: (page: Page) => Promise<unknown>) {
    for (const language of LANGUAGES) {
      const weight = await visit(browser, ours + path, scriptWeight, prepare, language)
      figures.push({ work: `Script for ${what} (${language})`, unit: 'KB', ours: [weight], target: { most } })
    }
  }
  try {
    for (const [state, id] of Object.entries(tournaments)) {
      const { slug } = await call(site, token, 'GET /tournaments/:id', { params: { id } })
      const path = `/t/${slug}`
      await visit(browser, ours + path, (page) => freeze(site, page))
      const paintAt = (port: number) => () => visit(browser, originOf(port) + path, largestPaint, slowDown)
      const taken = await compare(paintAt(site.port), paintAt(site.bareFastify))
      figures.push({ work: `Largest paint of the ${state} tournament`, unit: 'ms', ...taken, target: { most: 1.3 } })
      for (const language of LANGUAGES) {
        const shift = await visit(browser, ours + path, shiftOnceAwake, slowDown, language)
        const work = `Layout shift of the ${state} tournament (${language})`
        figures.push({ work, unit: '', ours: [shift], target: { most: MOST_LAYOUT_SHIFT } })
      }
      const rates = await compareReading(site, path, OF_A_PHONE)
      figures.push({
        work: `Serving the ${state} tournament's HTML`,
        unit: 'a second',
        ...rates,
        target: { least: 0.5 },
      })
      await weigh(`the ${state} tournament`, path, SCRIPT_BUDGETS.public)
    }
    await weigh('sign-in', '/', SCRIPT_BUDGETS.app)
    await weigh('Home', '/HomePage', SCRIPT_BUDGETS.app, (page) =>
      page.addInitScript(`localStorage.accessToken = '${token}'`),
    )
  } finally {
    await browser.close()
  }
  return figures
}
