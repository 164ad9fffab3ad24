import { expect, test } from 'vitest'
import { audit } from '#money/audit/index.ts'
import { sharedPlaces } from '#rules/shared-prizes.ts'
import { bracketOf, duelOf, playOut, postDuel } from '#testing/duels.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addTeams,
  complete,
  drawByHand,
  enterSolo,
  newsOf,
  overviewOf,
  payoutsOf,
  player,
  published,
  rule,
  standings,
} from '#testing/story.ts'

const site = siteForFile()
const places = (...amounts) => amounts.map((amount, index) => ({ rank: index + 1, amount }))
const finish = (cup, body) => cup.host.try('POST /tournaments/:id/complete', about(cup, body))
const reopen = (cup) => cup.host.call('POST /tournaments/:id/reopening', about(cup, {}))
const prizesOf = async (cup) => (await payoutsOf(cup)).map(({ rank, name, gross }) => `${rank} ${name} ${gross}`).sort()

/** Draws these entries in seed order, and plays the stage out. The better seed wins every duel. */
async function playBySeed(cup, entries) {
  await drawByHand(cup, entries)
  await playOut(cup, cup.stages[0])
}

const bracket = (prizePool, stage = {}) =>
  published(site, {
    mode: 'solo',
    slots: 64,
    prizePool,
    stages: [{ name: 'Cup', format: 'singleElimination', ...stage }],
  })

test('those who go out together split their prizes, and an odd paisa goes to the better seed', async () => {
  const cup = await bracket(places(9000, 5000, 1001, 500, 402))
  await playBySeed(cup, await addTeams(cup, [...'HGFEDCBA']))
  expect((await overviewOf(cup)).ties).toEqual([])
  await complete(cup)
  expect((await prizesOf(cup)).join(', ')).toBe(
    '1 H 9000, 2 G 5000, 3 E 750, 3 F 751, 5 A 100, 5 B 100, 5 C 101, 5 D 101',
  )
  expect((await audit(site.ctx)).findings).toEqual([])
})

test.each([
  [{ format: 'singleElimination' }, 11],
  [{ format: 'singleElimination', thirdPlace: true }, 6],
  [{ format: 'doubleElimination' }, 3],
  [{ format: 'doubleElimination' }, 7],
  [{ format: 'doubleElimination' }, 14],
  [{ format: 'doubleElimination' }, 19],
])('the table of %j with %i teams shares the places that the page named', async (stage, teams) => {
  const cup = await bracket([], stage)
  const names = Array.from({ length: teams }, (_, index) => `Team ${index}`)
  await playBySeed(cup, await addTeams(cup, names))
  const named = sharedPlaces(stage, teams)
  const rankOf = (place) => named.find(({ rank, toRank }) => rank <= place && place <= toRank)?.rank ?? place
  const { rows } = await standings(site, cup)
  expect(rows.map(({ rank }) => rank)).toEqual(names.map((_, index) => rankOf(index + 1)))
})

test('a sharer keeps what was sent when the other is disqualified after the finish, and is owed the rest', async () => {
  const cup = await bracket(places(9000, 5000, 1500))
  const person = await player(site)
  const own = { _id: (await enterSolo(cup, person)).data.entryId }
  const [a, b, cheat] = await addTeams(cup, ['A', 'B', 'Cheat'])
  await playBySeed(cup, [a, b, own, cheat])
  await complete(cup)
  expect((await newsOf(person)).join()).toContain('won the Joint 3rd place prize of ₹7.50')
  const [share] = (await person.call('GET /payouts')).payouts
  await person.call('PUT /payouts/:id/upi', about(share, { upiId: 'third@okbank' }))
  await cup.host.call('PUT /payouts/:id/transfer', about(share, { reference: 'UTR1' }))

  const before = await payoutsOf(cup)
  await reopen(cup)
  await complete(cup)
  expect((await payoutsOf(cup)).map(({ _id }) => _id)).toEqual(before.map(({ _id }) => _id))

  await reopen(cup)
  expect((await rule(cup, cup.stages[0], cheat, 'disqualification')).status).toBe(200)
  await complete(cup)
  expect((await payoutsOf(cup)).filter(({ rank }) => rank === 3)).toMatchObject([
    { entryId: own._id, shared: true, status: 'sent', gross: 750, overpaid: 0 },
    { entryId: own._id, shared: false, status: 'owed', gross: 750, paidBefore: 750, upiId: 'third@okbank' },
  ])
  expect((await audit(site.ctx)).findings).toEqual([])
})

test('a team that has a bye and then does not turn up has never played, and shares nothing', async () => {
  const cup = await bracketOf(site, 5, {}, { prizePool: places(9000, 5000, 1500, 500) })
  await postDuel(cup, await duelOf(cup, 'T2', 'T3'), { forfeits: [cup.entryOf('T3')._id] })
  await playOut(cup)
  await complete(cup)
  expect(await prizesOf(cup)).toEqual(['1 T1 9000', '2 T2 5000', '3 T4 1500', '4 T5 500'])
})

test('no ruling splits a shared rank of the last stage', async () => {
  const cup = await bracket(places(9000, 5000, 1500))
  const entries = await addTeams(cup, [...'ABCD'])
  await playBySeed(cup, entries)
  expect((await rule(cup, cup.stages[0], entries[3], 'tie')).status).toBeGreaterThanOrEqual(400)
  await complete(cup)
  expect((await prizesOf(cup)).slice(2)).toEqual(['3 C 750', '3 D 750'])
})

test('the MVP is offered by rank, and must be named or given to nobody', async () => {
  const cup = await bracket([{ rank: 'mvp', amount: 300 }])
  const [winner, loser] = await addTeams(cup, ['Z', 'A'])
  await playBySeed(cup, [winner, loser])
  const { toName, mvpCandidates } = await cup.host.call('GET /tournaments/:id/awards', cup)
  expect([toName[0].byDefault, mvpCandidates.map(({ name }) => name)]).toEqual([null, ['Z', 'A']])
  expect((await finish(cup, {})).fields).toEqual({ mvp: 'Say who wins MVP, or that nobody does' })
  await finish(cup, { mvp: { entryId: loser._id } })
  await reopen(cup)
  await complete(cup)
  expect(await prizesOf(cup)).toEqual(['mvp A 300'])
  await reopen(cup)
  expect([(await finish(cup, { mvp: null })).status, await prizesOf(cup)]).toEqual([200, []])
})
