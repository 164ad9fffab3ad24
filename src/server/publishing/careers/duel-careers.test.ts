import { expect, onTestFinished, test, vi } from 'vitest'
import { standingsCache } from '#play/results/index.ts'
import { beats, duelOf, postDuel } from '#testing/duels.ts'
import { siteForFile } from '#testing/site.ts'
import { about, addTeams, complete, draw, enterSolo, entryOf, play, player, published, rule } from '#testing/story.ts'

const site = siteForFile()

const careerOf = async (person) => (await site.visitor().call('GET /players/:assembleId', { params: person })).career

/** The person is the first seed. */
async function duelsWith(person, rivals, stage = {}) {
  const stages = [{ name: 'Main', format: 'singleElimination', ...stage }]
  const cup = await published(site, { mode: 'solo', stages })
  await enterSolo(cup, person)
  const entries = await addTeams(cup, rivals)
  await draw(cup, { method: 'snake' })
  const own = await entryOf(person)
  return { cup: { ...cup, stage: cup.stages[0] }, own, entries }
}

test('duels are counted apart from battle royales, and a finished bracket is not ranked again', async () => {
  const asha = await player(site)
  const { cup, own } = await duelsWith(asha, ['B', 'C', 'D'])
  await beats(cup, own.name, 'D')
  await beats(cup, 'B', 'C')
  const progress = () => asha.call('GET /entries/:id/progress', about(own))
  expect((await progress()).outIn).toBeUndefined()
  await beats(cup, 'B', own.name)
  expect((await progress()).outIn).toBe('Final')
  const record = { wins: 1, draws: 0, losses: 1 }
  const run = { rank: 2, outOf: 4, points: 1, record }
  expect((await careerOf(asha)).latest).toMatchObject([run])

  await complete(cup)
  const table = vi.spyOn(standingsCache(site.ctx), 'table')
  onTestFinished(() => table.mockRestore())
  expect((await careerOf(asha)).latest).toMatchObject([run])
  expect(table).not.toHaveBeenCalled()

  const lobby = await published(site, { mode: 'solo' })
  await enterSolo(lobby, asha)
  await addTeams(lobby, ['Rival'])
  await play(lobby, [own.name, 'Rival'])
  expect((await careerOf(asha)).games).toEqual([
    { game: 'BGMI', tournaments: 1, titles: 0, matches: 2, wins: 1, kills: 0, record },
    { game: 'BGMI', tournaments: 1, titles: 0, matches: 1, wins: 1, kills: expect.any(Number) },
  ])
})

test('a title won by walkover counts', async () => {
  const asha = await player(site)
  const { cup, entries } = await duelsWith(asha, ['B'])
  await rule(cup, cup.stage, entries[0], 'disqualification')
  await complete(cup)
  expect(await careerOf(asha)).toMatchObject({ games: [{ tournaments: 1, titles: 1, wins: 1 }], latest: [{ rank: 1 }] })
})

test('a draw is no loss, but a forfeit by both sides is', async () => {
  const asha = await player(site)
  const { cup } = await duelsWith(asha, ['B'], { format: 'roundRobin', legs: 2, draws: true })
  await postDuel(cup, await duelOf(cup, 'B'), { games: [[5, 5]] })
  const second = await duelOf(cup, 'B')
  await postDuel(cup, second, { forfeits: second.entryIds })
  expect((await careerOf(asha)).games[0].record).toEqual({ wins: 0, draws: 1, losses: 1 })
})
