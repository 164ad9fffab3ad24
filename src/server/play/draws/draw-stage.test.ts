import { expect, test } from 'vitest'
import { drawAtRandom } from '#rules/draw.ts'
import { siteForFile } from '#testing/site.ts'
import {
  addMatch,
  addTeams,
  draw,
  finishing,
  postResult,
  published,
  standings,
  times,
  underWay,
} from '#testing/story.ts'

const site = siteForFile()
const names = (entries) => entries.map(({ name }) => name)
const TWO_STAGES = { slots: 8, lobbySize: 4, stages: [{ name: 'Qualifier', advancePerGroup: 2 }, { name: 'Knockout' }] }

test('entries are cut evenly into numbered lobbies, and the published seed repeats the draw', async () => {
  const cup = await published(site, { slots: 40 })
  const entries = await addTeams(
    cup,
    Array.from({ length: 34 }, (_, index) => `Team ${index}`),
  )
  const groups = await draw(cup)
  expect(groups.map(({ name, entries }) => `${name}: ${entries[0].slot}-${entries.at(-1).slot}`)).toEqual([
    'Group 01: 1-12',
    'Group 02: 1-11',
    'Group 03: 1-11',
  ])

  const { status, stages } = await site.visitor().call('GET /tournaments/:id', cup)
  expect(status).toBe('closed')
  expect(drawAtRandom(names(entries), 3, stages[0].drawSeed)).toEqual(groups.map((group) => names(group.entries)))
})

test('a draw names its tournament in the query or the body', async () => {
  const cup = await published(site)
  await addTeams(cup, ['A', 'B'])
  expect(await cup.host.try('POST /admin/createGroup')).toMatchObject({
    status: 400,
    fields: { tournamentId: 'tournamentId is required' },
  })
  expect(await cup.host.call('POST /admin/createGroup', { query: { tournamentId: cup._id } })).toHaveLength(1)
})

test('a stage is drawn once, and not from nobody', async () => {
  const cup = await published(site)
  await expect(draw(cup)).rejects.toThrow('nobody_to_draw')
  await addTeams(cup, ['A', 'B'])
  const answers = await times(3, () => cup.host.try('POST /admin/createGroup', { body: { tournamentId: cup._id } }))
  expect(answers.map(({ code = 'ok' }) => code).sort()).toEqual(['already_drawn', 'already_drawn', 'ok'])
})

test('the top of each group go on, with their points reset', async () => {
  const { cup, groups, match } = await underWay(site, [...'ABCDEFGH'], TWO_STAGES)
  const [first, second] = groups.map(({ entries }) => entries)
  expect(await postResult(cup, match, finishing(second))).toMatchObject({ code: 'invalid_result' })
  await postResult(cup, match, finishing(first))
  await expect(draw(cup)).rejects.toThrow('Group 02 of Qualifier')
  await postResult(cup, await addMatch(cup, groups[1]), finishing(second))

  const [final] = await draw(cup)
  expect(names(final.entries).sort()).toEqual(names([...first.slice(0, 2), ...second.slice(0, 2)]).sort())
  expect([match.name, (await addMatch(cup, final)).name]).toEqual(['Q01', 'K01'])
  expect((await standings(site, cup)).rows.map(({ total }) => total)).toEqual([0, 0, 0, 0])
  expect(await standings(site, cup, { stageId: groups[0].stageId })).toMatchObject({ total: 8, qualifying: null })
  expect(await standings(site, cup, { groupId: groups[0]._id })).toMatchObject({ total: 4, qualifying: 2 })
  await expect(addMatch(cup, groups[0])).rejects.toThrow('stage_closed')
})

test('after advancing, a correction is taken unless it changes who advanced', async () => {
  const { cup, entries, match } = await underWay(site, [...'ABCD'], TWO_STAGES)
  await postResult(cup, match, finishing(entries))
  await draw(cup)
  expect(await postResult(cup, match, finishing(entries, [0, 9]))).toMatchObject({ status: 200 })
  expect(await postResult(cup, match, finishing(entries, [0, 0, 9]))).toMatchObject({ code: 'qualifiers_would_change' })
  expect(names((await standings(site, cup, { matchId: match._id })).rows)).toEqual([...'BACD'])
})

test('a tie for the last qualifying place stops the draw until a decider settles it', async () => {
  const { cup, entries, groups, match } = await underWay(site, [...'ABCD'], { ...TWO_STAGES, tieBreaks: [] })
  await postResult(cup, match, finishing(entries, [9, 0, 1]))
  await expect(draw(cup)).rejects.toThrow('tie_on_the_cut')
  await postResult(cup, await addMatch(cup, groups[0]), finishing([entries[2], entries[1]]))
  expect(names((await draw(cup))[0].entries).sort()).toEqual(['A', 'C'])
})
