import { expect, test } from 'vitest'
import { passOf } from '#testing/passes.ts'
import { previewSeat, roomsOf, seat, setRoom, slotListOf, takeOut } from '#testing/replacements.ts'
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
  finishing,
  matchesIn,
  namesOf,
  newsOf,
  nextDraw,
  outcomes,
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
  withdraw,
} from '#testing/story.ts'

const site = siteForFile()

const TWO_STAGES = { stages: [{ name: 'Qualifier', advancePerGroup: 1 }, { name: 'Final' }] }

/** Groups A B C and D E F, in lobbies of four. */
async function twoLobbies(changes = {}) {
  const cup = await published(site, { slots: 8, lobbySize: 4, ...TWO_STAGES, ...changes })
  const teams = await addTeams(cup, [...'ABCDEF'])
  const groups = await drawByHand(cup, teams.slice(0, 3), teams.slice(3))
  return { cup, teams, groups }
}

const lobbyOf = async (cup, match) => (await cup.host.call('GET /matches/:id', about(match))).lobby
const candidatesOf = async (cup, group, query = {}) =>
  namesOf(await cup.host.call('GET /groups/:id/candidates', { ...about(group), query }))

test('a late team takes a free slot of a drawn group, and no match, room or result is lost', async () => {
  const {
    cup,
    groups: [first, second],
  } = await twoLobbies()
  const played = await playMatch(cup, first)
  const next = await addMatch(cup, first, site.inMinutes(10))
  await setRoom(cup, next)
  const table = await tableOf(site, cup, { groupId: first._id })

  expect((await previewSeat(cup, first, { name: 'Late' })).effects[0]).toBe(
    'Late takes slot 4 of Group 01, with 1 match to play',
  )
  expect(await slotListOf(cup, first)).toHaveLength(3)
  const twice = await Promise.all([seat(cup, first, { name: 'Late' }), seat(cup, first, { name: 'Late' })])
  for (const { data } of twice) expect(namesOf(data.entries)).toEqual([...'ABC', 'Late'])

  expect(await tableOf(site, cup, { groupId: first._id })).toEqual([...table, '4 Late 0'])
  expect(namesOf(await lobbyOf(cup, played))).toEqual([...'ABC'])
  const { token } = await passOf(cup.host, twice[0].data.entries[3])
  const pass = await site.visitor().call('GET /pass', { query: { token } })
  expect(pass.matches).toMatchObject([{ _id: next._id, slot: 4, password: 'kite' }])
  expect((await changesOf(cup.host)).filter((line) => line.includes('Late'))).toHaveLength(1)

  expect(await seat(cup, first, { name: 'Later' })).toMatchObject({ code: 'group_full' })
  expect(await seat(cup, second, { name: 'late' })).toMatchObject({ code: 'name_taken' })
})

test('a free slot in a lobby is not given once the tournament is full', async () => {
  const { cup, groups } = await twoLobbies({ slots: 7 })
  const asked = groups.map((group, index) => seat(cup, group, { name: `Late ${index}` }))
  expect(await outcomes(asked)).toEqual(['ok', 'tournament_full'])
})

test('a replaced team keeps its results and loses the room, whose password the staff are asked to change', async () => {
  const cup = await published(site, { mode: 'solo', prizePool: [{ rank: 1, amount: 50_000 }] })
  const person = await player(site)
  const {
    data: { entryId },
  } = await enterSolo(cup, person)
  const [guest] = await addTeams(cup, ['Guest'])
  const [group] = await drawByHand(cup, [{ _id: entryId }, guest])
  await playMatch(cup, group, group.entries, [9])
  const next = await addMatch(cup, group, site.inMinutes(10))
  const last = await addMatch(cup, group, site.inMinutes(90))
  for (const match of [next, last]) await setRoom(cup, match)

  const replacing = { name: 'Sub', replaces: entryId }
  const { effects } = await previewSeat(cup, group, replacing)
  expect(effects).toContain(`${person.username} could see the password of ${next.name}, so change it afterwards`)
  const { data: after } = await seat(cup, group, replacing)
  expect(await seat(cup, group, replacing)).toMatchObject({ status: 200, data: after })
  expect(await seat(cup, group, { name: 'Other', replaces: entryId })).toMatchObject({ code: 'not_in_group' })
  expect(await slotListOf(cup, group)).toEqual(['1 Sub', '2 Guest'])
  expect(await roomsOf(cup, group, person)).toMatchObject({ status: 403 })
  expect(await newsOf(person)).toContain(
    `The organizer of ${cup.name} has given the slot of ${person.username} to another team`,
  )

  const toChange = async () => namesOf(await matchesIn(cup, cup.stages[0], { needs: 'room' }))
  await setRoom(cup, next)
  expect(await toChange()).toEqual([next.name])
  await setRoom(cup, next, 'hawk')
  expect(await toChange()).toEqual([])

  expect(await postResult(cup, next, finishing(group.entries))).toMatchObject({ code: 'invalid_result' })
  for (const match of [next, last]) await postResult(cup, match, finishing([guest]))
  const { rows } = await standings(site, cup)
  expect(rows.find((row) => row.entryId === entryId)).toMatchObject({ matches: 1, kills: 9, withdrawn: true })
})

test('a team that leaves keeps its rank, and the prize goes to the next', async () => {
  const cup = await published(site, { prizePool: [{ rank: 1, amount: 50_000 }] })
  const teams = await addTeams(cup, [...'ABC'])
  const [group] = await drawByHand(cup, teams)
  await playMatch(cup, group, teams.slice(0, 2))
  for (const team of [teams[0], teams[2]]) await withdraw(cup.host, { entryId: team._id })
  expect(await tableOf(site, cup)).toEqual(['1 A 10', '2 B 6'])
  await complete(cup)
  expect(await payoutsOf(cup)).toMatchObject([{ name: 'B' }])
})

test('the result of a match that had begun names the team that left or its replacement, but not both', async () => {
  const {
    cup,
    teams: [a, b],
    groups: [group],
  } = await twoLobbies()
  const match = await addMatch(cup, group, site.inMinutes(-20))
  await setRoom(cup, match)
  const {
    data: {
      entries: [sub],
    },
  } = await seat(cup, group, { name: 'Sub', replaces: a._id })
  const both = await postResult(cup, match, finishing([a, b, sub]))
  expect(both.message).toContain('A and Sub had slot 1 one after the other')
  await postResult(cup, match, finishing([a, b]))
  expect(await tableOf(site, cup, { groupId: group._id })).toEqual(['1 A 10', '2 B 6', '3 C 0', '3 Sub 0'])
  expect(await standings(site, cup, { groupId: group._id })).toMatchObject({ qualifying: 2 })
})

test('a match whose result is withdrawn is played by the teams that the group has now', async () => {
  const {
    cup,
    teams: [a, b],
    groups: [group],
  } = await twoLobbies()
  const match = await playMatch(cup, group)
  const {
    data: {
      entries: [sub],
    },
  } = await seat(cup, group, { name: 'Sub', replaces: a._id })
  await cup.host.call('DELETE /matches/:id/result', about(match))
  expect(await postResult(cup, match, finishing([sub, b]))).toMatchObject({ status: 200 })
  const history = await site.visitor().call('GET /matches/:id/history', about(match))
  expect(namesOf(history.at(-1).rows)).toEqual([...'ABC'])
})

test('a team moves or swaps into a lobby that has played, until it has a result of its own', async () => {
  const {
    cup,
    teams: [a, b, c, d, e],
    groups: [first, second],
  } = await twoLobbies()
  await playMatch(cup, first, [a, b])
  const next = await addMatch(cup, first, site.inMinutes(60))
  const ofSecond = await addMatch(cup, second, site.inMinutes(5))
  await setRoom(cup, ofSecond)

  expect(await seat(cup, second, { entryId: a._id })).toMatchObject({ code: 'draw_played' })
  await seat(cup, first, { entryId: d._id })
  const swapping = about(cup.stages[0], { entryIds: [c._id, e._id], firstTo: { groupId: second._id, slot: 2 } })
  for (const _ of [1, 2]) await cup.host.call('POST /stages/:id/swaps', swapping)
  expect(namesOf(await lobbyOf(cup, next))).toEqual([...'ABED'])
  expect(await slotListOf(cup, second)).toEqual(['2 C', '3 F'])
  expect((await roomsOf(cup, second)).data).toMatchObject([{ password: 'kite', passwordSeen: true }])
})

test('a finalist who drops out is replaced by the next best, and the earlier table stays as played', async () => {
  const {
    cup,
    teams: [a, b, c, d, e],
    groups,
  } = await twoLobbies()
  const ofFirst = await playMatch(cup, groups[0])
  await playMatch(cup, groups[1], groups[1].entries, [3, 2])
  const [final] = await draw(cup)
  const earlier = () => standings(site, cup, { stageId: cup.stages[0]._id })
  const asPlayed = await earlier()

  expect(await candidatesOf(cup, final)).toEqual([...'EBCF'])
  expect(await candidatesOf(cup, final, { replaces: a._id })).toEqual([...'BECF'])
  expect(await withdraw(cup.host, { entryId: c._id })).toMatchObject({
    message: 'C did not reach Final, so it has no slot to give up',
  })
  const { data } = await seat(cup, final, { entryId: b._id, replaces: a._id })
  expect(namesOf(data.entries).sort()).toEqual([...'BD'])
  expect(await earlier()).toEqual(asPlayed)
  expect(await rule(cup, cup.stages[0], b, 'disqualification')).toMatchObject({ code: 'plays_later' })

  const correction = await postResult(cup, ofFirst, finishing([b, a, c]))
  expect(correction.message).toContain('the draw stands, because A has left the tournament')
  await seat(cup, final, { entryId: e._id })
  await playMatch(cup, final, [b, d, e])
  expect(await tableOf(site, cup)).toEqual(['1 B 10', '2 D 6', '3 E 5'])
})

test('a qualifier that has left is passed over, also when the next draw is undone', async () => {
  const {
    cup,
    teams: [a, , , d],
    groups,
  } = await twoLobbies()
  for (const group of groups) await playMatch(cup, group)
  await takeOut(cup, a._id)
  const [final] = await draw(cup)
  expect(namesOf(final.entries).sort()).toEqual([...'BD'])
  await takeOut(cup, d._id)
  await cup.host.call('DELETE /stages/:id/draw', about(cup.stages[1]))
  expect(namesOf((await nextDraw(cup)).data.entrants).sort()).toEqual([...'BE'])
})

test('a team that was taken out by mistake comes back with its points, unless it is disqualified', async () => {
  const {
    cup,
    teams: [a, b],
    groups: [group],
  } = await twoLobbies()
  await playMatch(cup, group)
  await takeOut(cup, a._id)
  expect(await candidatesOf(cup, group)).toEqual(['A'])
  await seat(cup, group, { entryId: a._id })
  expect((await standings(site, cup, { groupId: group._id })).rows[0]).toMatchObject({
    name: 'A',
    total: 10,
    withdrawn: false,
  })

  const { data: ruling } = await rule(cup, cup.stages[0], b, 'disqualification')
  await seat(cup, group, { name: 'Sub', replaces: b._id })
  expect(await seat(cup, group, { entryId: b._id })).toMatchObject({ code: 'draw_has_disqualified' })
  await revoke(cup, ruling)
  expect(await slotListOf(cup, group)).toEqual(['1 A', '2 Sub', '3 C'])
  expect(await cup.host.call('GET /entries/:id', about(b))).toMatchObject({ status: 'withdrawn', exit: 'replaced' })
})

test('where pools rotate, the others keep their numbers and a late team joins the smallest pool', async () => {
  const cup = await published(site, {
    slots: 6,
    lobbySize: 4,
    stages: [{ name: 'League', pools: 3, poolsPerMatch: 2 }],
  })
  const [a, b, c, d, e, f] = await addTeams(cup, [...'ABCDEF'])
  const [group] = await drawByHand(cup, [a, b], [c, d], [e, f])
  await scheduleStage(cup, cup.stages[0], { matches: 3 })
  const scheduled = await matchesIn(cup, cup.stages[0])
  const lobbies = async () => {
    const each = await Promise.all(scheduled.map((match) => lobbyOf(cup, match)))
    return each.map((lobby) => lobby.map(({ slot, name }) => slot + name).join(' '))
  }
  await takeOut(cup, c._id)
  expect(await lobbies()).toEqual(['1A 2B 4D', '1A 2B 3E 4F', '2D 3E 4F'])
  await seat(cup, group, { name: 'X' })
  expect(await lobbies()).toEqual(['1A 2B 3X 4D', '1A 2B 3E 4F', '1X 2D 3E 4F'])
  expect(await overviewOf(cup)).toMatchObject({ unscheduledGroups: 0 })
})
