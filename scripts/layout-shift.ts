import type { Page } from 'playwright-core'

export const MOST_LAYOUT_SHIFT = 0.05

/** The sum of every shift since the page began to load. */
export function layoutShift(page: Page): Promise<number> {
  return page.evaluate(`(() => {
    const observer = new PerformanceObserver(() => {})
    observer.observe({ type: 'layout-shift', buffered: true })
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0)
  })()`)
}
