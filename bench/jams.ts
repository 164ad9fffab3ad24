import assert from 'node:assert/strict'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { SMTPServer } from 'smtp-server'
import { lockTournament } from '#hosting/tournaments/index.ts'
import { secondsAfter } from '#platform/context.ts'
import { bystander } from './bystander.ts'
import { addMatch, publish, resultOf, signIn } from './data.ts'
import { type Figure, ROUNDS } from './measure.ts'
import { call, type Site } from './site.ts'

const REFEREES = 12
const LONG_WRITE_MS = 6000
const SQUADS = 2048
const MAILS = 8000

export async function jams(site: Site): Promise<Figure[]> {
  return [await behindLongWrite(site), await behindMails(site)]
}

async function drawn(site: Site, teams: number) {
  const id = await publish(site.ctx, { teams })
  const { token } = await signIn(site.ctx)
  const groups = await call(site, token, 'POST /admin/createGroup', { body: { tournamentId: id } })
  return { id, token, groups }
}

/** The long write is this process's, so the server cannot know of it. Every referee's result has to be saved. */
async function behindLongWrite(site: Site): Promise<Figure> {
  const { id, token, groups } = await drawn(site, REFEREES * 16)
  assert.equal(groups.length, REFEREES)
  const lobbies = await Promise.all(groups.map(async (group) => ({ group, match: await addMatch(site, token, group) })))

  async function jam(round: number): Promise<void> {
    const results = lobbies.map(({ group, match }) => resultOf(id, match._id, group, round))
    const { posting } = await site.ctx.db.transact(async (tx) => {
      await lockTournament(tx, id)
      const posting = Promise.all(results.map((body) => call(site, token, 'POST /admin/postTResult', { body })))
      await Promise.race([posting.then(() => assert.fail('The referees did not wait')), sleep(LONG_WRITE_MS)])
      return { posting }
    })
    await posting
  }

  const { figure } = await bystander(site, 'a long write with twelve referees behind it', jam)
  return figure
}

/** Where the site's SMTP_URL leads. It notes the recipient of each mail that it has taken. */
async function startMailServer(site: Site) {
  const recipients: string[] = []
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1000,
    onData(stream, { envelope }, done) {
      stream.resume().on('end', () => {
        recipients.push(...envelope.rcptTo.map(({ address }) => address))
        done()
      })
    },
  })
  const { hostname, port } = new URL(site.settings.SMTP_URL ?? '')
  await once(server.listen(Number(port), hostname), 'listening')
  return { recipients, close: () => new Promise<void>((closed) => server.close(closed)) }
}

/** One change of schedule is mailed to every player. Gives the worst place of several codes, from when each was asked for. */
async function behindMails(site: Site): Promise<Figure> {
  const { db } = site.ctx
  const { token, groups } = await drawn(site, SQUADS)
  const { recipients, close } = await startMailServer(site)
  const ofPlayers = `id in (select md5(n::text)::uuid from generate_series(1, ${SQUADS * 4}) n)`
  const startsAt = secondsAfter(new Date(), 3 * 86_400).toISOString()
  const unsent = `from pgboss.job where name = 'send-alert-mail' and state < 'active'`

  async function placeOfCode(email: string): Promise<number> {
    await call(site, '', 'POST /user/registerEmail', { body: { email } })
    const sentBefore = recipients.length
    const giveUpAt = performance.now() + 15_000
    while (!recipients.includes(email) && performance.now() < giveUpAt) await sleep(10)
    return recipients.includes(email) ? recipients.indexOf(email) + 1 - sentBefore : Number.POSITIVE_INFINITY
  }

  try {
    await db.executeSql(`update users set email = username || '@example.com' where ${ofPlayers}`)
    const params = { id: groups[0]?.stageId }
    const schedule = { startsAt, gapMinutes: 45, maps: ['Erangel'], rooms: groups.length, matches: 1 }
    await call(site, token, 'POST /stages/:id/matches', { params, body: schedule })
    await call(site, token, 'POST /stages/:id/shift', { params, body: { minutes: 30 } })
    const { rows } = await db.executeSql(`select ${unsent}`)
    assert.ok(rows.length >= MAILS, `Only ${rows.length} mails are queued`)
    const places: number[] = []
    for (let round = 0; round < ROUNDS; round++) {
      places.push(await placeOfCode(`newcomer${round}@example.com`))
      await sleep(100 + 30 * round)
    }
    const work = 'The place of a code behind 8,000 queued mails, at worst'
    return { work, unit: 'mails', ours: [Math.max(...places)], target: { most: 10 } }
  } finally {
    await db.executeSql(`delete ${unsent}; update users set email = null where ${ofPlayers}`)
    await close()
  }
}
