import { expect, onTestFinished, test, vi } from 'vitest'
import { pick, seededRandom, shuffled } from '#rules/random.ts'
import { scheduledLobbies } from '#testing/lobbies.ts'
import { seat, takeOut } from '#testing/replacements.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  draw,
  finishing,
  idsOf,
  overviewOf,
  postResult,
  revoke,
  rule,
  standings,
  voidMatch,
} from '#testing/story.ts'
import { keptReads } from '../groups/index.ts'
import { computeTable, outcomesOf, readLayout, topPlayers } from './index.ts'

const site = siteForFile()
const firstMatchOf = (matches, group) => matches.find(({ groupId }) => groupId === group._id)
const publish = (name, id, groupIds) =>
  site.ctx.db.transact((tx) =>
    groupIds ? site.ctx.events.publishInGroups(tx, name, id, groupIds) : site.ctx.events.publish(tx, name, [id]),
  )

async function expectAsIfFresh(cup, groupId) {
  const { db } = site.ctx
  for (const query of [{}, { groupId }]) {
    const { rows, race, matchesPlayed, qualifying } = await computeTable(db, cup._id, query)
    expect(await standings(site, cup, query)).toMatchObject({ rows, matchesPlayed, qualifying })
    expect(await cup.host.call('GET /tournaments/:id/race', { ...cup, query })).toEqual(race)
  }
  const layout = await readLayout(db, cup._id)
  const [stage] = layout.stages
  const players = (await topPlayers(db, stage)).map(({ entryId, team, name, kills }) => ({
    entryId,
    team,
    name,
    kills,
  }))
  expect(await cup.host.call('GET /stages/:id/players', { params: { id: stage.id } })).toEqual(players.slice(0, 20))
  const outcomes = await outcomesOf(db, layout, stage)
  const scheduled = outcomes.flatMap(({ matches }) => matches)
  expect(await overviewOf(cup)).toMatchObject({
    matches: scheduled.length,
    played: scheduled.filter(({ hasResult }) => hasResult).length,
    ties: { length: outcomes.flatMap(({ finished, ties }) => (finished ? ties : [])).length },
  })
}

test('after any change, what is kept is what a fresh computation gives', async () => {
  const { cup, stage, matches } = await scheduledLobbies(site, 4, 0)
  const random = seededRandom('kept')
  const rulings = []
  const lobbyOf = async (match) => (await cup.host.call('GET /matches/:id', about(match))).lobby
  const anyTeam = async (match) => ({ _id: pick(random, await lobbyOf(match)).entryId })
  async function post(match) {
    const rows = shuffled(random, await lobbyOf(match)).map(({ entryId }, index) => {
      const players = ['Ace', 'Bolt', 'Crow', 'Dart'].map((name) => ({ name, kills: pick(random, [0, 0, 0, 1]) }))
      return { entryId, placement: index + 1, kills: players.filter(({ kills }) => kills).length, players }
    })
    return postResult(cup, match, rows)
  }
  const ruling = (kind, more) => async (match) => {
    const answer = await rule(cup, stage, await anyTeam(match), kind, more)
    if (answer.data) rulings.push(answer.data)
    return answer
  }
  async function swap() {
    const entryIds = [(await anyTeam(matches[0]))._id, (await anyTeam(matches[1]))._id]
    return cup.host.try('POST /stages/:id/swaps', about(stage, { entryIds }))
  }
  const withdraw = (match) => cup.host.try('DELETE /matches/:id/result', about(match))
  const others = [
    ruling('bonus', { points: 4 }),
    ruling('tie'),
    ruling('disqualification'),
    () => revoke(cup, rulings[0]),
    withdraw,
    (match) => voidMatch(cup, match),
  ]

  await expectAsIfFresh(cup, matches[0].groupId)
  for (const change of [swap, ruling('tie'), ...Array(5).fill(post), ...shuffled(random, [...others, post, post])]) {
    const match = pick(random, matches)
    const { status, code } = await change(match)
    if (code !== 'not_tied') expect(status).toBe(200)
    await expectAsIfFresh(cup, match.groupId)
  }
})

test('a result has only its own group read again, and a room none', async () => {
  const { cup, groups, matches } = await scheduledLobbies(site, 3, 0)
  const post = (group) => postResult(cup, firstMatchOf(matches, group), finishing(group.entries))
  const readTables = () =>
    Promise.all([{}, ...groups.map(({ _id }) => ({ groupId: _id }))].map((query) => standings(site, cup, query)))
  await post(groups[0])
  await readTables()
  const statements = vi.spyOn(site.ctx.db, 'executeSql')
  onTestFinished(() => statements.mockRestore())
  const groupsRead = () =>
    statements.mock.calls.filter(([text]) => text.includes('as played')).map(([, values]) => values[1])

  await publish('room', cup._id)
  await readTables()
  expect(groupsRead()).toEqual([])
  await post(groups[1])
  await readTables()
  expect(groupsRead()).toEqual([[groups[1]._id], [groups[1]._id]])
})

test('a team that moves is listed once, when only one of its groups has been heard of', async () => {
  const { cup, groups } = await scheduledLobbies(site, 2, 0)
  const [{ _id: entryId }] = groups[0].entries
  await site.sql(`delete from match_participants where entry_id = '${entryId}'`)
  for (const [to, heardOf] of [
    [groups[1], groups[1]],
    [groups[0], groups[1]],
  ]) {
    await standings(site, cup)
    await site.sql(`update slots set group_id = '${to._id}', slot = 9 where entry_id = '${entryId}'`)
    await publish('standings', cup._id, [heardOf._id])
    expect((await standings(site, cup)).total).toBe(4)
  }
})

test('a team that comes back under another name has it in the tables of earlier stages', async () => {
  const { cup, groups, matches } = await scheduledLobbies(site, 2, 0)
  for (const group of groups) {
    const own = matches.filter(({ groupId }) => groupId === group._id)
    for (const match of own) await postResult(cup, match, finishing(group.entries))
  }
  const [final] = await draw(cup)
  const [leaver, other] = groups.map(({ entries }) => entries[0])
  const winnerOfFirstLobby = async () => (await standings(site, cup, { groupId: groups[0]._id })).rows[0].name
  await takeOut(cup, leaver._id)
  expect(await seat(cup, final, { name: leaver.name })).toMatchObject({ status: 200 })
  expect(await winnerOfFirstLobby()).toBe('Team 1')
  expect(await seat(cup, final, { entryId: leaver._id, replaces: other._id })).toMatchObject({ status: 200 })
  expect(await winnerOfFirstLobby()).toBe('Team 1 (2)')
})

test('what happens in a lobby names its group, and no other', async () => {
  const { cup, stage, groups, matches } = await scheduledLobbies(site, 2, 0)
  const [group] = groups
  const [match, other] = matches.filter(({ groupId }) => groupId === group._id)
  await postResult(cup, match, finishing(group.entries))
  const heard = new Set()
  site.ctx.events.subscribe({
    onChange({ topics, groupIds = ['every group'] }) {
      if (topics.has(cup._id)) for (const id of groupIds) heard.add(id)
    },
    onGap() {},
  })
  const answers = [
    await postResult(cup, match, finishing(group.entries, [1])),
    await rule(cup, stage, group.entries[0], 'bonus', { points: 1 }),
    await cup.host.try('DELETE /matches/:id/result', about(match)),
    await voidMatch(cup, other, { replayAt: site.inMinutes(5000) }),
    await cup.host.try('POST /stages/:id/swaps', about(stage, { entryIds: idsOf(group.entries) })),
    await rule(cup, stage, group.entries[0], 'disqualification'),
  ]
  expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(200))
  expect([...heard]).toEqual([group._id])
})

test('a key has one read under way, and those who ask after a change get the next', async () => {
  const kept = keptReads(site.ctx, { name: 'test', most: 10 })
  const reads = []
  const read = (earlier) => new Promise((resolve) => reads.push({ earlier, resolve }))
  const ask = () => kept.get('key', { tournamentId: 'cup', groups: 'all' }, read)
  const first = ask()
  await publish('standings', 'cup', ['a'])
  const second = ask()
  await publish('schedule', 'cup', ['b'])
  const third = ask()
  expect(reads.length).toBe(1)

  reads[0].resolve({ version: 1 })
  await expect.poll(() => reads[1]?.earlier).toEqual({ value: { version: 1 }, changedIds: ['a', 'b'] })
  expect(kept.peek('key')).toBeUndefined()
  reads[1].resolve({ version: 2 })
  expect(await Promise.all([first, second, third, ask()])).toEqual([1, 2, 2, 2].map((version) => ({ version })))
  expect(reads.length).toBe(2)
})
