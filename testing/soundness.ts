import { mkdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect } from 'vitest'
import { DESKTOP, PHONE } from './browser.ts'
import { runTimeouts } from './page-timers.ts'
import { UNWORDED } from './words.ts'

// A sound screen does not scroll sideways, and breaks no accessibility rule.

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')
const LONGEST_TOAST = { seconds: 4 }
const OFTEN = { interval: 10 }

/** Checks the screen on a phone and on a desktop, and leaves the page at the width that it had. */
export const expectSound = (page, name) => atBothWidths(page, () => expectSoundAtThisWidth(page, name))

/** Does `look` at the page's width and then at the other one, and puts the width back. */
export async function atBothWidths(page, look) {
  const own = page.viewportSize()
  await look()
  await page.setViewportSize(own.width === PHONE.width ? DESKTOP : PHONE)
  await look()
  await page.setViewportSize(own)
}

/** Waits until the screen has loaded and stands still. SCREENSHOTS names a folder to save it in. */
export async function settle(page, name) {
  await expect.poll(() => page.getByRole('status', { name: 'Loading' }).count(), OFTEN).toBe(0)
  await endToasts(page)
  await page.evaluate(animationsFinished)
  const { width } = page.viewportSize()
  if (process.env.SCREENSHOTS) {
    mkdirSync(process.env.SCREENSHOTS, { recursive: true })
    await page.screenshot({
      path: `${process.env.SCREENSHOTS}/${width}-${name}.png`,
      fullPage: Boolean(process.env.WHOLE_PAGES),
    })
  }
}

export async function expectSoundAtThisWidth(page, name) {
  await settle(page, name)
  const { width } = page.viewportSize()
  const hasAxe = await page.evaluate(() => 'axe' in window)
  if (!hasAxe) await page.evaluate(AXE_SOURCE)
  const { faults, overflow } = await page.evaluate(findFaults)
  expect({ name, width, faults, overflow }).toEqual({ name, width, faults: [], overflow: 0 })
  expect(await page.locator('body').innerText()).not.toMatch(UNWORDED)
}

/** A toast would hide what is under it from the check of contrast. */
async function endToasts(page) {
  const toasts = page.locator('[data-toast]')
  async function toastsLeft() {
    const count = await toasts.count()
    if (count > 0) await runTimeouts(page, LONGEST_TOAST)
    return count
  }
  await expect.poll(toastsLeft, OFTEN).toBe(0)
}

/** Runs in the page. */
async function animationsFinished() {
  const ending = document.getAnimations().filter((animation) => animation.effect.getTiming().iterations === 1)
  await Promise.allSettled(ending.map((animation) => animation.finished))
}

/** Runs in the page. */
async function findFaults() {
  // Every rule still runs. This only spares axe from describing each element that passed.
  const { violations } = await window.axe.run({ resultTypes: ['violations'] })
  const { scrollWidth, clientWidth } = document.documentElement
  return {
    faults: violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    overflow: scrollWidth - clientWidth,
  }
}
