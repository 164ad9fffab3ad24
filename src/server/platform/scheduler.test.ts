import { sql } from 'drizzle-orm'
import { expect, onTestFinished, test, vi } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { createScheduler } from './scheduler.ts'

const site = siteForFile()

const alwaysDue = (name, run, more = {}) => ({ name, due: () => sql`select`, run: vi.fn(run), ...more })

function schedulerOf(...tasks) {
  const scheduler = createScheduler(site.ctx, tasks)
  onTestFinished(scheduler.stop)
  return scheduler
}

test('a step runs what is due, and works off its backlog', async () => {
  let left = 3
  const backlog = alwaysDue('backlog', async () => (--left > 0 ? { restMs: 0 } : undefined))
  const idle = alwaysDue('idle', async () => {}, { due: () => sql`select where false` })
  expect(await schedulerOf(idle, backlog).step()).toEqual(['backlog'])
  expect(backlog.run).toHaveBeenCalledTimes(3)
  expect(idle.run).not.toHaveBeenCalled()
})

test('a task that hangs, fails or rests holds up no other, and only the one that failed is run again', async () => {
  let release
  const hanging = alwaysDue(
    'hanging',
    () =>
      new Promise((resolve) => {
        release = resolve
      }),
  )
  const failing = alwaysDue('a faulty task', () => Promise.reject(new Error('No')))
  const backingOff = alwaysDue('backing off', async () => ({ restMs: 3_600_000 }))
  const hourly = alwaysDue('hourly', async () => {}, { everyMs: 3_600_000 })
  const scheduler = schedulerOf(hanging, failing, backingOff, hourly)
  scheduler.start()
  await vi.waitUntil(() => failing.run.mock.calls.length >= 2, { timeout: 30_000 })
  release()
  await scheduler.stop()
  for (const task of [hanging, backingOff, hourly]) expect(task.run, task.name).toHaveBeenCalledOnce()
  expect(site.logs.join()).toContain('a faulty task failed')
})

test('a job that ended long ago is archived, and later deleted', async () => {
  await site.sql(`insert into pgboss.job (name, state, completed_on) values ('send-mail', 'completed', now())`)
  const whereItIs = async () => {
    await site.runDueWork()
    return site.sql(`select 'job' as place from pgboss.job union all select 'archive' from pgboss.archive`)
  }
  expect(await whereItIs()).toEqual([{ place: 'job' }])
  await site.sql(`update pgboss.job set completed_on = now() - interval '13 hours'`)
  expect(await whereItIs()).toEqual([{ place: 'archive' }])
  await site.sql(`update pgboss.archive set archived_on = now() - interval '8 days'`)
  expect(await whereItIs()).toEqual([])
})
