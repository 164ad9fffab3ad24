import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest'
import { readConfig } from '#platform/config.ts'
import { createLog } from '#platform/log.ts'
import { startServer } from '#server/start.ts'
import { Client } from './client.ts'
import { createDatabase } from './databases.ts'
import { POSTGRES_URL } from './machine.ts'
import { watchTransactions } from './transaction-watch.ts'

/** For what one embedded connection cannot show, such as a race. Skipped where there is no PostgreSQL server. */
export const testOnPostgres = test.skipIf(!POSTGRES_URL)

/** One step can make another due. This bound is for work that keeps failing. */
const MOST_STEPS = 10
const SECONDS_A_LOOK = 3

/** The real server on a free port, with a clock that a test can move on and a scheduler that it can step. */
export async function startSite(settings, logLevel = 'info') {
  let aheadMs = 0
  const logs = []
  const config = readConfig({ PORT: '0', HOST: '127.0.0.1', DEMO: '0', RATE_LIMIT_IP_PER_MINUTE: '0', ...settings })
  const clock = () => new Date(Date.now() + aheadMs)
  const log = createLog(logLevel, { write: (line) => logs.push(line) })
  const server = await startServer(config, { clock, log, steppedByHand: process.env.TEST_SCHEDULER !== 'running' })
  watchTransactions(server.ctx.db)

  async function runDueWork() {
    for (let step = 0; step < MOST_STEPS; step++) {
      const ran = await server.scheduler.step()
      if (ran.length === 0) return
    }
  }

  /** As `expect`, for what takes several tries or ends in the background. It skips at most `mostSeconds` ahead. */
  function eventually(read, mostSeconds = 0) {
    let secondsLeft = mostSeconds
    return expect.poll(async () => {
      const seconds = Math.min(SECONDS_A_LOOK, secondsLeft)
      secondsLeft -= seconds
      aheadMs += seconds * 1000
      await runDueWork()
      return read()
    })
  }

  return {
    ...server,
    settings,
    logs,
    now: clock,
    inMinutes: (minutes) => new Date(clock().getTime() + minutes * 60_000).toISOString(),
    wait({ minutes = 0, seconds = 0 }) {
      aheadMs += (minutes * 60 + seconds) * 1000
    },
    resetClock() {
      aheadMs = 0
    },
    runDueWork,
    eventually,
    visitor: () => new Client(server.url),
    sql: async (text, values) => (await server.ctx.db.executeSql(text, values)).rows,
  }
}

/** One site, on a database of its own, for the tests of a file. */
export function siteForFile(settings = () => ({}), skip = false) {
  const site = {}
  if (skip) return site
  let database
  beforeAll(async () => {
    database = await createDatabase()
    Object.assign(site, await startSite({ ...database.settings, ...settings() }))
  })
  beforeEach(() => site.resetClock())
  afterAll(async () => {
    await site.stop?.()
    await database?.drop()
  })
  return site
}

/** A site of its own, for a test that needs other settings or stops it. Production is on PostgreSQL. */
export async function anotherSite(settings = {}, logLevel = undefined) {
  const database = await createDatabase(settings.PUBLIC_URL ? 'server' : undefined)
  const other = await startSite({ ...database.settings, ...settings }, logLevel)
  onTestFinished(() => other.stop().then(database.drop))
  return other
}
