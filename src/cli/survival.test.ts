import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { LATEST_VERSION } from '#platform/db/open.ts'
import { watch } from '#testing/client.ts'
import { assemble, serve } from '#testing/command.ts'
import { scratchFolder } from '#testing/databases.ts'
import { query } from '#testing/postgres.ts'
import { fakeSmtp } from '#testing/providers.ts'
import { fakeRazorpay } from '#testing/razorpay.ts'
import {
  enterSolo,
  finishing,
  player,
  postResult,
  published,
  standings,
  times,
  underWay,
  validate,
} from '#testing/story.ts'
import { POSTGRES_BIN, startCluster } from '../../scripts/cluster.ts'

const razorpay = fakeRazorpay()
const smtp = fakeSmtp()
const WAVE = 20
const SLOTS = 50
const PATIENT = { timeout: 150_000, interval: 200 }

/** Asks again, as a person would, until a server gives a real answer. */
function insist(ask) {
  let tries = 0
  return vi.waitFor(async () => {
    const answer = await ask(tries++)
    expect(answer.status, answer.text).toBeLessThan(500)
    return answer
  }, PATIENT)
}

/** As a page does: it reconnects when its stream ends, and loads the table on connecting and at each event. */
function follow(site, cup) {
  const page = { leader: undefined, open: true }
  async function connect() {
    const viewer = await watch(site.url, cup._id)
    for (let seen; page.open && !viewer.ended; await sleep(50)) {
      if (seen === viewer.names().length) continue
      seen = viewer.names().length
      page.leader = (await standings(site, cup)).rows[0].name
    }
    viewer.stop()
  }
  void (async () => {
    while (page.open)
      await connect()
        .catch(() => {})
        .then(() => sleep(200))
  })()
  onTestFinished(() => void Object.assign(page, { open: false }))
  return page
}

test.skipIf(!POSTGRES_BIN)(
  'a paid rush outlives the killing of each process and a crash of the database',
  { timeout: 600_000 },
  async () => {
    const cluster = await startCluster()
    onTestFinished(cluster.remove)
    const sql = (text) => query(cluster.url, text)
    const settings = {
      DATABASE_URL: cluster.url,
      APP_SECRET: 'shared',
      DATA_DIR: scratchFolder(),
      ...razorpay.settings(),
      ...smtp.settings(),
    }

    const sites = await times(2, () => serve(settings))
    expect(await sql('select from drizzle.__drizzle_migrations')).toHaveLength(LATEST_VERSION)
    const cup = await published(sites[0], { mode: 'solo', slots: SLOTS, entryFee: 4900 })
    const live = await underWay(sites[0])
    const players = await times(3 * WAVE, (index) => player(sites[index % 2]))
    const pages = sites.map((site) => follow(site, live.cup))

    const confirmed = []
    const paid = []
    async function enter(person, index) {
      const via = (tries) => person.at(sites[(index + tries) % 2].url)
      const { data: order } = await insist((tries) => enterSolo(cup, via(tries)))
      if (!order) return
      const proof = razorpay.pay(order)
      paid.push(person.email)
      // Some never come back from paying, and no webhook is delivered.
      if (index % 5 === 4) return
      confirmed.push((await insist((tries) => validate(via(tries), proof))).data._id)
    }

    const everStarted = [...sites]
    const killer = (at) => [
      () => sites[at].stop('SIGKILL'),
      async () => {
        sites[at] = await serve(sites[at].settings)
        everStarted.push(sites[at])
      },
    ]
    const disasters = [killer(0), [cluster.crash, cluster.start], killer(1)]
    const mailing = `select from pgboss.job where state = 'active'`
    let cutOff = 0
    for (const [wave, [strike, recover]] of disasters.entries()) {
      // The mail server stalls, so that each disaster catches jobs halfway.
      const resume = smtp.stall()
      const before = confirmed.length
      const rush = Promise.all(players.slice(wave * WAVE, (wave + 1) * WAVE).map(enter))
      await vi.waitUntil(() => confirmed.length > before, { ...PATIENT, interval: 1 })
      await strike()
      const winner = live.entries[wave + 1]
      const posted = insist((tries) =>
        postResult(live.cup, live.match, finishing([winner]), {}, live.cup.host.at(sites[tries % 2].url)),
      )
      await recover()
      await Promise.all([rush, posted])
      cutOff += (await sql(mailing)).length
      resume()
      await expect.poll(() => pages.map(({ leader }) => leader), PATIENT).toEqual([winner.name, winner.name])
    }

    const seated = async () =>
      (await sql(`select id from entries where tournament_id = '${cup._id}' and status = 'confirmed'`)).map(
        ({ id }) => id,
      )
    await expect.poll(seated, PATIENT).toHaveLength(SLOTS)
    expect(await seated()).toEqual(expect.arrayContaining(confirmed))
    expect([paid.length, cutOff > 0]).toEqual([SLOTS, true])

    // A job that was cut off is taken back after two minutes, which this does not wait for.
    await sql(`update pgboss.job set started_on = started_on - expire_in where state = 'active'`)
    const told = () => smtp.received.filter(({ source }) => source.includes('is confirmed')).map(({ to }) => to)
    await expect.poll(() => [...new Set(told())].sort(), PATIENT).toEqual(paid.sort())
    expect(await assemble(['audit'], settings).exited).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`${SLOTS} orders`),
    })
    for (const { stdout, stderr } of everStarted)
      expect([stderr, stdout.match(/.*went unhandled.*/)]).toEqual(['', null])

    await sql(`insert into drizzle.__drizzle_migrations (hash, created_at) values ('future', 9999999999999)`)
    await expect(serve(settings)).rejects.toThrow('written by a newer release')
  },
)
