import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import { expect, onTestFinished, vi } from 'vitest'
import { watch } from '#testing/client.ts'
import { createDatabase } from '#testing/databases.ts'
import { startSite, testOnPostgres as test } from '#testing/site.ts'
import { finishing, postResult, standings, times, underWay } from '#testing/story.ts'

/** Started together on an empty database, so that they also race to migrate it. */
async function twoServers() {
  const database = await createDatabase()
  const sites = await times(2, () => startSite(database.settings))
  onTestFinished(() => Promise.all(sites.map((site) => site.stop())).then(database.drop))
  return sites
}

const leader = async (site, cup) => (await standings(site, cup)).rows[0].name

test("a result posted to one server reaches the other's viewers and its cached table", async () => {
  const [here, there] = await twoServers()
  const { cup, entries, match } = await underWay(here)
  const viewer = await watch(there.url, cup._id)
  expect(await leader(there, cup)).toBe('A')
  await postResult(cup, match, finishing(entries.toReversed()))
  await expect.poll(viewer.names).toContain('standings')
  expect(await leader(there, cup)).toBe('D')
})

test('a server that is slow to hear of a result does not answer with the table from before it', async () => {
  const connect = vi.spyOn(pg.Client.prototype, 'connect')
  onTestFinished(() => connect.mockRestore())
  const [here, there] = await twoServers()
  const listeners = connect.mock.contexts.filter(
    (client) => client.connectionParameters.application_name === 'assemble listener',
  )
  expect(listeners).toHaveLength(2)
  const { cup, entries, match } = await underWay(here)
  expect(await leader(there, cup)).toBe('A')

  for (const { connection } of listeners) connection.stream.pause()
  await postResult(cup, match, finishing(entries.toReversed()))
  const arrival = once(there.app.server, 'request')
  const asked = leader(there, cup)
  await arrival
  await Promise.race([asked, sleep(200)])
  for (const { connection } of listeners) connection.stream.resume()
  expect(await asked).toBe('D')
})

test('a server that loses its listener serves nothing stale, and has its viewers reconnect', async () => {
  const [here, there] = await twoServers()
  const { cup, entries, match } = await underWay(here)
  const viewer = await watch(there.url, cup._id)
  await leader(there, cup)

  await here.sql(
    `select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'assemble listener' and datname = current_database()`,
  )
  await expect.poll(() => viewer.ended).toBe(true)
  await leader(there, cup)
  await postResult(cup, match, finishing(entries.toReversed()))
  await expect.poll(() => leader(there, cup)).toBe('D')

  await expect.poll(there.ctx.events.isListening).toBe(true)
  const returned = await watch(there.url, cup._id)
  await postResult(cup, match, finishing(entries))
  await expect.poll(returned.names).toContain('standings')
})

test('news for more players than one NOTIFY holds reaches the other server whole', async () => {
  const [here, there] = await twoServers()
  const players = Array.from({ length: 450 }, () => randomUUID())
  const heard = []
  there.ctx.events.subscribe({
    onChange: ({ name, topics }) => name === 'notifications' && heard.push(...topics),
    onGap() {},
  })
  await here.ctx.db.transact((tx) => here.ctx.events.publish(tx, 'notifications', players))
  await expect.poll(() => heard).toEqual(players)
})
