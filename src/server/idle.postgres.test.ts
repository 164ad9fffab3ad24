import pg from 'pg'
import { expect, onTestFinished, vi } from 'vitest'
import { siteForFile, testOnPostgres as test } from '#testing/site.ts'
import { oneOfEverything } from '#testing/world.ts'

const site = siteForFile()

test('a site with nothing due makes one query a second, beside its heartbeat', async () => {
  await oneOfEverything(site)
  await site.eventually(() => site.sql(`select from pgboss.job where state <> 'completed'`)).toEqual([])
  await site.runDueWork()

  const queries = vi.spyOn(pg.Client.prototype, 'query')
  onTestFinished(() => queries.mockRestore())
  const startedAt = performance.now()
  site.scheduler.start()
  const withoutHeartbeats = () => queries.mock.calls.filter(([text]) => text !== 'select 1')
  await vi.waitUntil(() => withoutHeartbeats().length >= 3, { timeout: 30_000 })
  // A slow machine can only make this later. A timer may fire a millisecond early.
  expect(performance.now() - startedAt).toBeGreaterThan(2990)
})
