import { gzipSync } from 'node:zlib'
import type { Page } from 'playwright-core'

/** In kilobytes of 1,000 bytes. */
export const SCRIPT_BUDGETS = { public: 150, app: 190 }

/** The gzipped size of every script that a page has loaded, once it has stopped asking for more. */
export async function scriptWeight(page: Page): Promise<number> {
  const loaded = () =>
    page.evaluate(
      `performance.getEntriesByType('resource').map(({ name }) => name).filter((name) => name.endsWith('.js'))`,
    ) as Promise<string[]>
  let before: string[] = []
  let scripts: string[] = await loaded()
  while (scripts.length > before.length) {
    await page.waitForTimeout(1000)
    before = scripts
    scripts = await loaded()
  }
  let bytes = 0
  for (const url of new Set(scripts)) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length
  return bytes / 1000
}
