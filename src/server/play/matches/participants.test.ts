import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addMatch,
  addTeams,
  draw,
  drawByHand,
  finishing,
  idsOf,
  matchesIn,
  overviewOf,
  playMatch,
  postResult,
  published,
  scheduleStage,
  underWay,
  voidMatch,
} from '#testing/story.ts'

const site = siteForFile()
const ROTATING = { slots: 6, lobbySize: 4, firstSlot: 3, stages: [{ name: 'League', pools: 3, poolsPerMatch: 2 }] }

async function lobbyOf(cup, match) {
  const { lobby } = await cup.host.call('GET /matches/:id', about(match))
  return lobby.map(({ name, slot }) => name + slot).join(' ')
}

async function lobbiesOf(cup, stage = cup.stages[0]) {
  const matches = await matchesIn(cup, stage)
  return Promise.all(matches.map((match) => lobbyOf(cup, match)))
}

const swap = (cup, ...two) => cup.host.call('POST /stages/:id/swaps', about(cup.stages[0], { entryIds: idsOf(two) }))

async function threePools() {
  const cup = await published(site, ROTATING)
  const [a, b, c, d, e, f] = await addTeams(cup, [...'ABCDEF'])
  const [group] = await drawByHand(cup, [a, b], [c, d], [e, f])
  return { cup, group, a, e }
}

test('a swap between groups reaches the matches that they already have', async () => {
  const cup = await published(site, { slots: 4, lobbySize: 2 })
  const [a, b, c, d] = await addTeams(cup, [...'ABCD'])
  await drawByHand(cup, [a, b], [c, d])
  await scheduleStage(cup, cup.stages[0])
  await swap(cup, a, d)
  expect(await lobbiesOf(cup)).toEqual(['D1 B2', 'D1 B2', 'C1 A2', 'C1 A2'])
})

test('a swap between pools changes who sits each match out', async () => {
  const { cup, a, e } = await threePools()
  await scheduleStage(cup, cup.stages[0], { matches: 3 })
  await swap(cup, a, e)
  expect(await lobbiesOf(cup)).toEqual(['E3 B4 C5 D6', 'E3 B4 A5 F6', 'C3 D4 A5 F6'])
})

test('other pools make another lobby, and a replay has the lobby of its void match', async () => {
  const { cup, group } = await threePools()
  const match = await addMatch(cup, group)
  expect(await lobbyOf(cup, match)).toBe('A3 B4 C5 D6')
  await cup.host.call('PUT /matches/:id', about(match, { map: 'Erangel', startsAt: match.startsAt, pools: [2, 3] }))
  await voidMatch(cup, match, { replayAt: site.inMinutes(60) })
  expect(await lobbiesOf(cup)).toEqual(['C3 D4 E5 F6', 'C3 D4 E5 F6'])
})

test('a group is unscheduled until each of its pools has a match', async () => {
  const { cup, group } = await threePools()
  await addMatch(cup, group)
  expect((await overviewOf(cup)).unscheduledGroups).toBe(1)
  await addMatch(cup, group)
  expect((await overviewOf(cup)).unscheduledGroups).toBe(0)
})

test('a team that advances by a late correction plays the matches of the one that it replaces', async () => {
  const stages = [{ name: 'Qualifier', advancePerGroup: 2 }, { name: 'Final' }]
  const cup = await published(site, { slots: 4, stages })
  const [a, b, c, d] = await addTeams(cup, [...'ABCD'])
  const [group] = await draw(cup)
  const qualifier = await playMatch(cup, group, [a, b, c, d])
  const [finalists] = await drawByHand(cup, [b, a])
  const final = await addMatch(cup, finalists)
  await postResult(cup, qualifier, finishing([a, c, b, d]), { confirm: true })
  expect(await lobbyOf(cup, final)).toBe('C1 A2')
})

test('the database keeps a team in a match for which it has a result', async () => {
  const { cup, entries, match } = await underWay(site)
  await postResult(cup, match, finishing(entries))
  const removal = site.sql('delete from match_participants where match_id = $1', [match._id])
  await expect(removal).rejects.toThrow('finishes_participant')
})
