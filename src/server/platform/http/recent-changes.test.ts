import { expect, onTestFinished, test, vi } from 'vitest'
import { CATCH_UP_AT_ONCE, createRecentChanges, STREAMS_FIRST_MS } from './recent-changes.ts'

test('after a start, a few pages catch up at once, and a crowd in turns once its streams are in', () => {
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => vi.useRealTimers())
  const recent = createRecentChanges()
  const nextWait = () => recent.recall([]).opened.waitMs
  const waits = Array.from({ length: 8192 }, nextWait)

  expect(waits.filter((waitMs) => waitMs === 0)).toHaveLength(CATCH_UP_AT_ONCE)
  const turns = waits.slice(CATCH_UP_AT_ONCE)
  expect(new Set(turns).size).toBe(turns.length)
  expect(Math.min(...turns)).toBeGreaterThan(STREAMS_FIRST_MS)
  expect(Math.max(...turns)).toBeLessThan(130_000)

  vi.advanceTimersByTime(130_000)
  expect(nextWait()).toBe(0)
})
