import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { addressOf } from '#contract/base.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { type Answer, burst, requestOf } from './connection.ts'
import { addMatch, publish, signIn, signInMany, underWay } from './data.ts'
import { compare, type Figure } from './measure.ts'
import { compareReading } from './reading.ts'
import { call, type Site } from './site.ts'

const CROWD = 2000
const SEATS = 100

export async function standings(site: Site): Promise<Figure[]> {
  const path = addressOf('/tournaments/:id/standings', { params: await underWay(site, { teams: 128 }) })
  const taken = await compareReading(site, path)
  return [{ work: 'Reading standings', unit: 'a second', ...taken, target: { least: 0.6 } }]
}

function assertSoldOut(answers: Answer[]): void {
  const count = (wanted: number) => answers.filter(({ status }) => status === wanted).length
  assert.deepEqual([count(200), count(409)], [SEATS, CROWD - SEATS])
}

export async function rush(site: Site): Promise<Figure[]> {
  const { ctx } = site
  const taken = await compare(
    async (round) => {
      const tournamentId = await publish(ctx, { mode: 'solo', slots: SEATS })
      const players = await signInMany(ctx, 1000 + round * CROWD, CROWD)
      const line = `POST ${addressOf('/payment/create-order', {})}`
      const { ms, answers } = await burst(
        site.port,
        players.map(({ token }) => requestOf(line, { token, body: { tournamentId } })),
      )
      assertSoldOut(answers)
      const stored = await ctx.db.executeSql('select from entries where tournament_id = $1', [tournamentId])
      assert.equal(stored.rows.length, SEATS)
      return ms
    },
    async () => {
      const { rows } = await ctx.db.executeSql('insert into bare_events (slots) values ($1) returning id', [SEATS])
      const event = onlyRow(rows as { id: number }[]).id
      const requests = Array.from({ length: CROWD }, () =>
        requestOf('POST /seats', { body: { event, player: crypto.randomUUID() } }),
      )
      const { ms, answers } = await burst(site.bareFastify, requests)
      assertSoldOut(answers)
      return ms
    },
  )
  return [{ work: '2,000 players for 100 slots', unit: 'ms', ...taken, target: { most: 2 } }]
}

/** The burst starts as the rooms are released, so it shares the server with the alerts about them. */
export async function rooms(site: Site): Promise<Figure[]> {
  const { ctx } = site
  async function fetchRooms(port: number, requests: string[], beforehand?: () => Promise<void>): Promise<number> {
    const { ms, answers } = await burst(port, requests, beforehand)
    assert.equal(answers.filter(({ body }) => body.includes('"password":"secret"')).length, CROWD)
    return ms
  }
  const firstOf = (round: number) => 20_000 + round * CROWD

  const taken = await compare(
    async (round) => {
      const tournamentId = await publish(ctx, { teams: CROWD / 4, firstPlayer: firstOf(round) })
      const players = await signInMany(ctx, firstOf(round), CROWD)
      const { token } = await signIn(ctx)
      const groups = await call(site, token, 'POST /admin/createGroup', { body: { tournamentId } })
      const matches = await Promise.all(groups.map((group) => addMatch(site, token, group)))
      const groupOf = new Map(groups.flatMap(({ _id, entries }) => entries.map(({ name }) => [name, _id])))
      const requests = players.map(({ token }, index) => {
        const query = { tournamentId, groupId: groupOf.get(`Squad ${Math.floor(index / 4)}`) }
        return requestOf(`GET ${addressOf('/admin/getT_Idp', { query })}`, { token })
      })
      return fetchRooms(site.port, requests, async () => {
        const releaseAt = new Date(Date.now() + 3000)
        const body = { roomId: '12345678', password: 'secret', releaseAt: releaseAt.toISOString() }
        for (const { _id: id } of matches) await call(site, token, 'PUT /matches/:id/room', { params: { id }, body })
        await sleep(releaseAt.getTime() + 2 - Date.now())
      })
    },
    async (round) => {
      const { rows } = await ctx.db.executeSql('select id from users limit $1 offset $2', [CROWD, firstOf(round)])
      return fetchRooms(
        site.bareFastify,
        (rows as { id: string }[]).map(({ id }) => requestOf(`GET /rooms/${id}`)),
      )
    },
  )
  return [{ work: '2,000 entrants fetching their room', unit: 'ms', ...taken, target: { most: 3 } }]
}
