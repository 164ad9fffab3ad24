import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addMatch,
  addTeams,
  changesOf,
  complete,
  draw,
  drawByHand,
  enterSolo,
  enterTeam,
  exported,
  finishing,
  idsOf,
  matchesIn,
  namesOf,
  nextDraw,
  overviewOf,
  payoutsOf,
  player,
  playMatch,
  postResult,
  published,
  revoke,
  rule,
  scheduleStage,
  standings,
  tableOf,
  team,
  underWay,
} from '#testing/story.ts'

const site = siteForFile()
const ROTATING = { slots: 6, lobbySize: 4, stages: [{ name: 'League', pools: 3, poolsPerMatch: 2 }] }
const qualifierThen = (final = {}) => ({
  slots: 8,
  lobbySize: 4,
  stages: [
    { name: 'Qualifier', advancePerGroup: 2 },
    { name: 'Final', ...final },
  ],
})
const undo = (cup, stage) => cup.host.try('DELETE /stages/:id/draw', about(stage))
const swap = (cup, stage, ...two) => cup.host.try('POST /stages/:id/swaps', about(stage, { entryIds: idsOf(two) }))
const stageAt = async (cup, index) => (await cup.host.call('GET /tournaments/:id', cup)).stages[index]
const slotLists = async (cup) =>
  (await cup.host.call('GET /admin/getGroup', { query: { tournamentId: cup._id } })).map(({ entries }) =>
    entries.map(({ name, slot }) => name + slot).join(' '),
  )

test('rotating pools share one table, and a pool gets only the rooms and slots of its own matches', async () => {
  const cup = await published(site, { ...ROTATING, mode: 'solo', firstSlot: 3 })
  const person = await player(site)
  const [a, b, c, d, e] = await addTeams(cup, [...'ABCDE'])
  const own = { _id: (await enterSolo(cup, person)).data.entryId }
  const [group] = await drawByHand(cup, [a, b], [c, own], [d, e])
  const [stage] = cup.stages
  expect((await scheduleStage(cup, stage, { matches: 4 })).fields.matches).toContain('multiple of 3')
  await scheduleStage(cup, stage, { matches: 3, startsAt: site.inMinutes(-200) })
  const matches = await matchesIn(cup, stage)
  const rooms = matches.map(({ _id }, index) => ({ matchId: _id, roomId: `10${index}`, password: 'x' }))
  await cup.host.call('PUT /stages/:id/rooms', about(stage, { rooms }))
  const seen = await person.call('GET /admin/getT_Idp', { query: { tournamentId: cup._id, groupId: group._id } })
  expect(seen.map(({ pools, roomId, ownSlot }) => `${pools} ${roomId} ${ownSlot}`)).toEqual([
    '1,2 100 6',
    '1,3 null null',
    '2,3 102 4',
  ])
  const { lobby } = await cup.host.call('GET /matches/:id', about(matches[1]))
  expect(lobby.map(({ name, slot }) => name + slot)).toEqual(['A3', 'B4', 'D5', 'E6'])

  expect((await postResult(cup, matches[1], finishing([a, c]))).message).toContain("not in this match's lobby")
  const orders = [
    [a, b, c, own],
    [d, a, b, e],
    [c, d, e, own],
  ]
  for (const [index, order] of orders.entries()) await postResult(cup, matches[index], finishing(order, [index]))
  expect(await tableOf(site, cup)).toEqual(['1 D 17', '2 C 17', '3 A 16', '4 B 11', '5 E 9', `6 ${person.username} 8`])
})

test('a team in a pool is named by its pool, never by a slot that no lobby has', async () => {
  const cup = await published(site, ROTATING)
  const [a, b, c, d, e, f] = await addTeams(cup, [...'ABCDEF'])
  await drawByHand(cup, [a, b], [c, d], [e, f])
  const rows = parse(await exported(cup, 'entries', { format: 'csv' }), { bom: true, columns: true })
  expect(rows.map(({ Slot, Pool }) => Slot + Pool)).toEqual([...'AABBCC'])
  const { token } = await cup.host.call('GET /entries/:id/pass', about(f))
  expect((await site.visitor().call('GET /pass', { query: { token } })).entry).toMatchObject({ slot: null, pool: 3 })
  await swap(cup, cup.stages[0], a, f)
  expect((await changesOf(cup.host))[0]).toContain('a slot in pool A of Group 01 with a slot in pool C of Group 01')
})

test('pools that played unequally are named before anyone advances', async () => {
  const stages = [{ ...ROTATING.stages[0], advancePerGroup: 2 }, { name: 'Final' }]
  const cup = await published(site, { ...ROTATING, stages })
  const [a, b, c, d, e, f] = await addTeams(cup, [...'ABCDEF'])
  const [group] = await drawByHand(cup, [a, b], [c, d], [e, f])
  await playMatch(cup, group, [a, b, c, d])
  await playMatch(cup, group, [a, b, e, f])
  const uneven = [2, 1, 1].map((matches, index) => ({ pool: index + 1, matches }))
  expect([(await nextDraw(cup)).data.unevenPools, (await overviewOf(cup)).unevenPools]).toEqual([uneven, uneven])
  await playMatch(cup, group, [c, d, e, f])
  expect((await nextDraw(cup)).data.unevenPools).toEqual([])
})

test('a line-up can change while its pool sits out, and a match added by hand goes to those who have met least', async () => {
  const cup = await published(site, { ...ROTATING, mode: 'duo' })
  const duo = await team(site, 2)
  const [a, b, c, d, e] = await addTeams(cup, [...'ABCDE'])
  const own = { _id: (await enterTeam(cup, duo)).data.entryId }
  const [group] = await drawByHand(cup, [a, b], [c, d], [e, own])
  const addThenChange = async () => [
    (await addMatch(cup, group, site.inMinutes(-1))).pools,
    (await duo.leader.try('PUT /entries/:id/lineup', about(own, { lineup: duo.members.map(({ id }) => id) }))).code,
  ]
  expect([await addThenChange(), await addThenChange()]).toEqual([
    [[1, 2], undefined],
    [[1, 3], 'lineup_played'],
  ])
})

test('winners skip a stage and start ahead, and an invited team joins them there', async () => {
  const stages = [
    { name: 'Groups', advancePerGroup: 3, byes: [{ upTo: 1, stage: 3 }] },
    { name: 'Survival', advancePerGroup: 1 },
    { name: 'Final', invitedSlots: 1, headStart: [5, 3, 1] },
  ]
  const cup = await published(site, { slots: 8, lobbySize: 4, stages })
  const entries = await addTeams(cup, [...'ABCDEFGH'])
  for (const [index, group] of (await drawByHand(cup, entries.slice(0, 4), entries.slice(4))).entries())
    await playMatch(cup, group, group.entries, [index])
  await addTeams(cup, ['Guest'], 3)
  await expect(addTeams(cup, ['Late'], 3)).rejects.toThrow('tournament_full')
  await expect(addTeams(cup, ['Late'])).rejects.toThrow('already_drawn')
  const { entrants, skipping } = (await nextDraw(cup)).data
  expect([namesOf(entrants), skipping.map(({ name, stage }) => `${name} ${stage}`)]).toEqual([
    [...'BFCG'],
    ['A Final', 'E Final'],
  ])

  await playMatch(cup, (await draw(cup))[0], [entries[6], entries[1]])
  expect((await nextDraw(cup)).data.entrants.map(({ via }) => via)).toEqual([
    'Groups, Group 02, #1',
    'Groups, Group 01, #1',
    'Group 01, #1',
    'Invited',
  ])
  await draw(cup)
  expect(await tableOf(site, cup)).toEqual(['1 E 5', '2 A 3', '3 G 1', '4 Guest 0'])
})

test('a head start follows a corrected rank until its stage has a result', async () => {
  const { cup, entries, match } = await underWay(site, [...'ABCD'], qualifierThen({ headStart: [8, 2] }))
  await postResult(cup, match, finishing(entries))
  const [final] = await draw(cup)
  await postResult(cup, match, finishing(entries, [0, 5]))
  expect(await tableOf(site, cup)).toEqual(['1 B 8', '2 A 2'])
  const { data: penalty } = await rule(cup, cup.stages[0], entries[1], 'penalty', { points: 9, confirm: true })
  expect(await tableOf(site, cup)).toEqual(['1 A 8', '2 C 2'])
  await revoke(cup, penalty, { confirm: true })
  await playMatch(cup, final, entries.slice(0, 2))
  await postResult(cup, match, finishing(entries))
  expect(await tableOf(site, cup)).toEqual(['1 B 14', '2 A 12'])
})

test('a champion rush ends with the win of a team that had the points, whoever has more', async () => {
  const prizePool = [1, 2].map((rank) => ({ rank, amount: 1000 }))
  const cup = await published(site, { prizePool, stages: [{ name: 'Final', rushPoints: 12 }] })
  const [a, b, c] = await addTeams(cup, [...'ABC'])
  await draw(cup)
  await scheduleStage(cup, cup.stages[0], { matches: 5 })
  const matches = await matchesIn(cup, cup.stages[0])
  await postResult(cup, matches[0], finishing([a, b, c], [40, 6]))
  await postResult(cup, matches[1], finishing([c, a, b]))
  await expect(complete(cup)).rejects.toThrow('stage_unfinished')
  await postResult(cup, matches[2], finishing([b, a, c]))
  expect(await tableOf(site, cup)).toEqual(['1 B 27', '2 A 62', '3 C 20'])
  expect([(await standings(site, cup)).championId, (await overviewOf(cup)).finished]).toEqual([b._id, true])
  await complete(cup)
  expect(namesOf(await payoutsOf(cup))).toEqual(['B', 'A'])
  const rows = parse(await exported(cup, 'standings', { format: 'csv' }), { bom: true, columns: true })
  expect(rows.map(({ Team, Note }) => [Team, Note])).toEqual([
    ['B', 'Champion'],
    ['A', ''],
    ['C', ''],
  ])
})

test('a draw is not made on a preview that a correction has overtaken', async () => {
  const { cup, entries, match } = await underWay(site, [...'ABCD'], qualifierThen())
  const { data: result } = await postResult(cup, match, finishing(entries))
  const { fingerprint, ...preview } = (await nextDraw(cup)).data
  expect(preview).toMatchObject({ entrants: [{ name: 'A' }, { name: 'B' }], disputesCloseAt: result.disputesCloseAt })
  await postResult(cup, match, finishing(entries, [0, 0, 3]))
  await expect(draw(cup, { fingerprint })).rejects.toThrow('draw_changed')
  const [final] = await draw(cup, { fingerprint: (await nextDraw(cup)).data.fingerprint })
  expect(namesOf(final.entries).sort()).toEqual(['A', 'C'])
})

test('advancing is undone, with its schedule, until the next stage has a result', async () => {
  const { cup, entries, match } = await underWay(site, [...'ABCD'], qualifierThen())
  await postResult(cup, match, finishing(entries))
  await addMatch(cup, (await draw(cup))[0])
  expect([(await undo(cup, cup.stages[0])).code, (await undo(cup, cup.stages[1])).status]).toEqual([
    'stage_closed',
    200,
  ])
  expect((await postResult(cup, match, finishing(entries.toReversed()))).status).toBe(200)
  const [final] = await draw(cup)
  expect([namesOf(final.entries).sort(), await matchesIn(cup, cup.stages[1])]).toEqual([['C', 'D'], []])
  await playMatch(cup, final)
  expect((await undo(cup, cup.stages[1])).code).toBe('draw_played')
})

test('a swap makes the draw one by hand, and after an undo it is a snake as planned', async () => {
  const cup = await published(site, { lobbySize: 2, firstSlot: 3, stages: [{ name: 'Main', drawMethod: 'snake' }] })
  const [a, b, c, d] = await addTeams(cup, [...'ABCD'])
  const [stage] = cup.stages
  await expect(drawByHand(cup, [a, b, c], [d])).rejects.toThrow('Group 01 has 3 teams')
  await draw(cup)
  await swap(cup, stage, a, c)
  expect([await slotLists(cup), (await stageAt(cup, 0)).drawMethod]).toEqual([['C3 D4', 'B3 A4'], 'manual'])
  await undo(cup, stage)
  const [first] = await draw(cup)
  expect([await slotLists(cup), (await stageAt(cup, 0)).drawMethod]).toEqual([['A3 D4', 'B3 C4'], 'snake'])
  await playMatch(cup, first)
  expect([(await swap(cup, stage, a, c)).code, (await swap(cup, stage, b, c)).status]).toEqual(['draw_played', 200])
})
