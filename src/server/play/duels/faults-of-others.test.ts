import { expect, test } from 'vitest'
import { beats, bracketOf, duelOf, duelsOf, playOut, postDuel, ranksOf, sidesOf } from '#testing/duels.ts'
import { takeOut } from '#testing/replacements.ts'
import { siteForFile } from '#testing/site.ts'
import { about, complete, overviewOf, standings } from '#testing/story.ts'

// Each of these is a fault that another bracket site or library has shipped.

const site = siteForFile()
const DOUBLE = { format: 'doubleElimination' }

test.each([2, 3, 5, 9])(
  'nobody is stuck behind a bye in a later round or the lower bracket, with %i teams',
  async (teams) => {
    const cup = await bracketOf(site, teams, DOUBLE)
    await playOut(cup)
    const played = (await duelsOf(cup)).filter(({ status }) => status === 'done')
    expect(played).toHaveLength(2 * teams - 2)
    expect((await complete(cup)).status).toBe('completed')
  },
)

async function toTheGrandFinal(stage = {}) {
  const cup = await bracketOf(site, 3, { ...DOUBLE, ...stage })
  await beats(cup, 'T2', 'T3')
  await beats(cup, 'T1', 'T2')
  await beats(cup, 'T2', 'T3')
  return cup
}
const grandFinals = async (cup) => (await duelsOf(cup, { bracket: 'grandFinal' })).map(({ status }) => status)

test('an unbeaten finalist that loses gets a reset, unless the stage has none', async () => {
  const cup = await toTheGrandFinal()
  await beats(cup, 'T2', 'T1')
  expect([await grandFinals(cup), (await overviewOf(cup)).finished]).toEqual([['done', 'ready'], false])
  await beats(cup, 'T1', 'T2')
  expect(await ranksOf(site, cup)).toEqual(['1 T1', '2 T2', '3 T3'])

  const without = await toTheGrandFinal({ grandFinalReset: false })
  await beats(without, 'T2', 'T1')
  expect([await grandFinals(without), await ranksOf(site, without)]).toEqual([['done'], ['1 T2', '2 T1', '3 T3']])
})

test('the reset is skipped when the first final decides it', async () => {
  const cup = await toTheGrandFinal()
  await beats(cup, 'T1', 'T2')
  expect([await grandFinals(cup), (await overviewOf(cup)).finished]).toEqual([['done', 'skipped'], true])
})

test('no team of a Swiss stage has a second bye while another has had none', async () => {
  const cup = await bracketOf(site, 5, { format: 'swiss', rounds: 5 })
  await playOut(cup)
  const byes = (await duelsOf(cup)).filter(({ status }) => status === 'bye')
  expect(byes.map((duel) => sidesOf(duel)[0]).sort()).toEqual(['T1', 'T2', 'T3', 'T4', 'T5'])
})

test('Swiss makes no rematch that it can avoid', async () => {
  const cup = await bracketOf(site, 8, { format: 'swiss', rounds: 4 })
  await playOut(cup)
  const pairs = (await duelsOf(cup)).map((duel) => sidesOf(duel).sort().join())
  expect([pairs.length, new Set(pairs).size]).toEqual([16, 16])
})

test('a team that has dropped out is level with nobody, and ranks below those who stayed', async () => {
  const cup = await bracketOf(site, 3, { format: 'roundRobin' })
  await beats(cup, 'T1', 'T2')
  await beats(cup, 'T2', 'T3')
  await takeOut(cup, cup.entryOf('T1')._id)
  const { rows } = await standings(site, cup)
  expect(rows.map(({ rank, name, wins, tieBreak }) => [rank, name, wins, tieBreak])).toEqual([
    [1, 'T2', 1, 'headToHead'],
    [2, 'T3', 1, null],
    [3, 'T1', 1, null],
  ])
})

test.each(['singleElimination', 'doubleElimination', 'roundRobin', 'swiss'])(
  'the open duels of a team that is dropped are forfeits, and the rest play on: %s',
  async (format) => {
    const cup = await bracketOf(site, 4, { format })
    const dropped = cup.entryOf('T1')._id
    await takeOut(cup, dropped)
    const theirs = (await duelsOf(cup, { entryId: dropped })).filter(({ status }) => status !== 'waiting')
    expect(theirs.length).toBeGreaterThan(0)
    for (const duel of theirs) expect(duel).toMatchObject({ status: 'done', forfeits: [dropped], matchId: null })
    await playOut(cup)
    expect((await ranksOf(site, cup)).at(-1)).toBe('4 T1')
    expect((await complete(cup)).status).toBe('completed')
  },
)

test('a corrected winner takes the place of the old one, and a played duel is named before it is undone', async () => {
  const cup = await bracketOf(site, 4, DOUBLE)
  await beats(cup, 'T1', 'T4')
  await beats(cup, 'T2', 'T3')
  await beats(cup, 'T3', 'T2')
  expect(sidesOf(await duelOf(cup, 'T1'))).toEqual(['T1', 'T3'])
  expect(sidesOf(await duelOf(cup, 'T4'))).toEqual(['T4', 'T2'])

  const { data: upperFinal } = await beats(cup, 'T1', 'T3')
  await beats(cup, 'T4', 'T2')
  const first = (await duelsOf(cup, { bracket: 'upper', round: 1 }))[0]
  const before = await duelsOf(cup)
  expect(await postDuel(cup, first, { games: [[7, 13]] })).toMatchObject({
    status: 409,
    code: 'duels_would_be_undone',
    message: expect.stringContaining('Upper final (T1 v T3) and Lower semi-final (T4 v T2)'),
  })
  expect(await duelsOf(cup)).toEqual(before)

  // Another score for the same winner undoes nothing.
  expect((await postDuel(cup, first, { games: [[13, 11]] })).status).toBe(200)
  await postDuel(cup, first, { games: [[7, 13]], confirm: true })
  const ready = await duelsOf(cup, { needs: 'result' })
  expect(ready.map(sidesOf)).toEqual([
    ['T4', 'T3'],
    ['T1', 'T2'],
  ])
  const history = await cup.host.call('GET /matches/:id/history', about({ _id: upperFinal.matchId }))
  expect(history.map(({ rows }) => rows.length)).toEqual([0, 2])
})

test('both sides can forfeit, and the next opponent gets a walkover', async () => {
  const cup = await bracketOf(site, 3)
  const duel = await duelOf(cup, 'T2', 'T3')
  expect((await postDuel(cup, duel, { forfeits: duel.entryIds })).data).toMatchObject({
    status: 'done',
    winnerId: null,
  })
  expect((await duelsOf(cup)).at(-1)).toMatchObject({ status: 'bye', winnerId: cup.entryOf('T1')._id })
  expect(await ranksOf(site, cup)).toEqual(['1 T1', '2 T2', '2 T3'])
  expect((await complete(cup)).status).toBe('completed')
})
