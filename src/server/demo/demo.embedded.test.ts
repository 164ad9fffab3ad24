import { expect, test } from 'vitest'
import { audit } from '#money/audit/index.ts'
import { siteForFile } from '#testing/site.ts'
import { standings } from '#testing/story.ts'
import { demoSignIns, fillWithDemo } from './demo.ts'

const site = siteForFile(() => ({ DEMO: '1' }))
const list = async (kind = 'tournament') =>
  (await site.visitor().call('GET /admin/getTournamentMatches', { query: { kind } })).matches

test('each game has a tournament that is open, one that is live and one that is finished', async () => {
  const tournaments = await list()
  const expected = ['BGMI', 'CODM', 'FREEFIRE'].flatMap((game) =>
    ['completed', 'live', 'registration'].map((status) => `${game} ${status}`),
  )
  expect(tournaments.map(({ game, status }) => `${game} ${status}`).sort()).toEqual(expected)
  for (const { _id: id, status } of tournaments) {
    expect((await standings(site, { params: { id } })).matchesPlayed > 0).toBe(status !== 'registration')
  }
})

test('the scrims played yesterday, and are open today', async () => {
  expect((await list('scrim')).map(({ status, slotsTaken }) => `${status} ${slotsTaken}`)).toEqual([
    'registration 11',
    'completed 16',
  ])
})

test('every sign-in that is printed works', async () => {
  const signIns = await demoSignIns(site.ctx)
  expect(signIns).toHaveLength(4)
  for (const body of signIns)
    expect(await site.visitor().try('POST /user/login', { body })).toMatchObject({ status: 200 })
})

test('the fees of its paid entries are in the ledger', async () => {
  const [{ fees, booked }] = await site.sql(`
    select sum(entry_fee)::int as fees, (select sum(amount)::int from ledger where kind = 'capture') as booked
    from entries join tournaments on tournaments.id = tournament_id where registered_by is not null`)
  expect([booked, booked > 0, (await audit(site.ctx)).findings]).toEqual([fees, true, []])
})

test('a database that has accounts is left alone', async () => {
  const before = await list()
  await fillWithDemo(site.ctx)
  expect(await list()).toEqual(before)
})
