import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import pg from 'pg'
import { expect, onTestFinished, vi } from 'vitest'
import { createDatabase, holdOutside } from '#testing/databases.ts'
import { siteForFile, startSite, testOnPostgres as test } from '#testing/site.ts'
import { finishing, logIn, player, postResult, standings, times, underWay } from '#testing/story.ts'
import { createLog } from '../log.ts'
import { SERVING_LIMITS } from './limits.ts'
import { openPostgres } from './postgres.ts'

const site = siteForFile()

async function driverWith(limits) {
  const driver = await openPostgres(site.settings.DATABASE_URL, createLog('silent'), { ...SERVING_LIMITS, ...limits })
  onTestFinished(driver.close)
  return driver
}

/** A site whose database is behind a relay, which can fall silent or drop the answer to a commit. */
async function siteBehindRelay() {
  const database = await createDatabase()
  const url = new URL(database.settings.DATABASE_URL)
  const { host, port } = new pg.Client(url.href)
  const relay = { silent: false, cutsAtCommit: false }
  const server = createServer((near) => {
    const far = host.startsWith('/') ? connect(`${host}/.s.PGSQL.${port}`) : connect(port, host)
    near.on('error', () => {}).on('close', () => far.end())
    far.on('error', () => {}).on('close', () => near.destroy())
    far.on('data', (bytes) => {
      if (relay.cutsAtCommit && bytes.includes('COMMIT')) near.destroy()
      else if (!relay.silent) near.write(bytes)
    })
    near.pipe(far)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  url.host = `127.0.0.1:${server.address().port}`
  url.searchParams.delete('host')
  const behind = await startSite({ ...database.settings, DATABASE_URL: url.href })
  onTestFinished(async () => {
    await behind.stop()
    server.close()
    await database.drop()
  })
  return { behind, relay }
}

test('both sides of a deadlock go through, and each has its effects once', async () => {
  let holding = 0
  const effects = []
  const lockBoth = (first, second) =>
    site.ctx.db.transact(async (tx) => {
      tx.afterCommit(() => effects.push(first))
      await tx.executeSql('select pg_advisory_xact_lock($1)', [first])
      holding++
      await vi.waitUntil(() => holding >= 2, { timeout: 30_000 })
      await tx.executeSql('select pg_advisory_xact_lock($1)', [second])
    })
  await Promise.all([lockBoth(1, 2), lockBoth(2, 1)])
  expect(holding).toBeGreaterThan(2)
  expect(effects.sort()).toEqual([1, 2])
})

test("the tests' own watch refuses a query that goes around its transaction", async () => {
  const { db } = site.ctx
  await expect(db.transact(() => db.executeSql('select 1'))).rejects.toThrow('went around its transaction')
})

test('twelve writers behind one long write take one connection, hold up nobody else, and all go through', async () => {
  const [jammed, other, someone] = await Promise.all([underWay(site), underWay(site), player(site)])
  const letGo = await holdOutside(site, 'select from tournaments where id = $1 for no key update', [jammed.cup._id])
  const transact = vi.spyOn(site.ctx.db, 'transact')
  const posting = times(12, () => postResult(jammed.cup, jammed.match, finishing(jammed.entries)))
  await expect.poll(() => transact.mock.calls.length).toBeGreaterThanOrEqual(12)
  transact.mockRestore()

  expect((await postResult(other.cup, other.match, finishing(other.entries))).status).toBe(200)
  expect((await logIn(site, someone.username)).status).toBe(200)
  const blocked = `select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()`
  await expect.poll(() => site.sql(blocked)).toHaveLength(1)
  await letGo()
  expect((await posting).map(({ status }) => status)).toEqual(Array(12).fill(200))
})

test('a wait for a lock, a statement or an idle transaction ends at its limit', async () => {
  const driver = await driverWith({ firstLockMs: 10, lockMs: 50, idleInTransactionMs: 200 })
  await holdOutside(site, 'select pg_advisory_xact_lock(3)')
  const lock = ({ executeSql }) => executeSql('select pg_advisory_xact_lock(3)')
  const overloaded = { kind: 'overloaded' }
  await expect(lock(driver)).rejects.toMatchObject(overloaded)
  await expect(driver.transaction((tx) => lock(tx).catch(() => 'swallowed'))).rejects.toMatchObject(overloaded)
  const idle = driver.transaction(async ({ executeSql }) => {
    const { rows } = await executeSql('select pg_backend_pid() as pid')
    await expect.poll(() => site.sql('select from pg_stat_activity where pid = $1', [rows[0].pid])).toEqual([])
    await executeSql('select 1')
  })
  await expect(idle).rejects.toMatchObject({ kind: 'unavailable' })

  const hasty = await driverWith({ statementMs: 50 })
  await expect(hasty.executeSql('select pg_sleep(10)')).rejects.toMatchObject(overloaded)
})

test('transactions leave connections for reads, and a full pool is not a failed health check', async () => {
  const driver = await driverWith({ firstLockMs: 0, connectionMs: 1000 })
  await driver.listen('unused', { onMessage() {}, onConnection() {} })
  const letGo = await holdOutside(site, 'select pg_advisory_xact_lock(4)')
  const lock = ({ executeSql }) => executeSql('select pg_advisory_xact_lock(4)')
  const writers = Promise.allSettled(Array.from({ length: 9 }, () => driver.transaction(lock)))
  await driver.executeSql('select 1')
  const readers = times(2, () => lock(driver))
  await expect(driver.executeSql('select 1')).rejects.toMatchObject({ kind: 'overloaded' })
  expect(await driver.answers()).toBe(true)
  await letGo()
  await readers
  expect((await writers).map(({ reason }) => reason?.kind).filter(Boolean)).toEqual(['overloaded'])
})

test('a commit without an answer is no failure and reaches the table, and a silent database fails the health check', async () => {
  const { behind, relay } = await siteBehindRelay()
  const { cup, match, entries } = await underWay(behind)
  expect((await standings(behind, cup)).matchesPlayed).toBe(0)
  relay.cutsAtCommit = true
  expect(await postResult(cup, match, finishing(entries))).toMatchObject({ status: 503, code: 'unconfirmed' })
  relay.cutsAtCommit = false
  await expect.poll(() => standings(behind, cup)).toMatchObject({ matchesPlayed: 1 })

  relay.silent = true
  const { status, headers } = await fetch(`${behind.url}/healthz`)
  expect([status, headers.get('retry-after')]).toEqual([503, '5'])
  relay.silent = false
})
