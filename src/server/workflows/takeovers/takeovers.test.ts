import { expect, test } from 'vitest'
import { seat } from '#testing/replacements.ts'
import { lobbiesOf, matchesOfLobby, nextWeek, slotsOf, startSeries } from '#testing/scrims.ts'
import { siteForFile } from '#testing/site.ts'
import { claim, claimCodeOf, enteredSquad, enterSquad, retype, typedSquad, usualSquad } from '#testing/squads.ts'
import {
  about,
  addMatch,
  addTeams,
  draw,
  enterSolo,
  enterTeam,
  entryOf,
  finishing,
  outcomes,
  player,
  postResult,
  published,
  signUpShort,
  slotsTaken,
  standings,
  team,
  times,
} from '#testing/story.ts'
import { ROOM } from '#testing/world.ts'

const site = siteForFile()

const passOf = async (cup, entry) => (await cup.host.call('GET /entries/:id/pass', about(entry))).token
const takeOver = (person, token, place = undefined) => person.try('POST /pass/takeover', { body: { token, place } })
const placesOf = (token) => site.visitor().call('GET /pass/places', { query: { token } })
const roomsOf = (person, cup, group) =>
  person.try('GET /admin/getT_Idp', { query: { tournamentId: cup._id, groupId: group._id } })

async function imported(cup, squad = typedSquad()) {
  const [entry] = await cup.host.call('POST /tournaments/:id/entries', { ...cup, body: { teams: [squad] } })
  return { ...squad, _id: entry._id, token: await passOf(cup, entry) }
}

async function withRoom(cup) {
  await addTeams(cup, ['Others'])
  const [group] = await draw(cup)
  await cup.host.call('PUT /matches/:id/room', about(await addMatch(cup, group, site.inMinutes(5)), ROOM))
  return group
}

test("the holder of an imported team's pass takes it over after the draw, and their team-mates follow", async () => {
  const cup = await published(site)
  const squad = await imported(cup)
  const group = await withRoom(cup)
  const captain = await signUpShort(site)
  const places = await placesOf(squad.token)

  const { data: entry } = await takeOver(captain, squad.token, places[2].key)
  expect(entry).toMatchObject({ _id: squad._id, name: squad.name, invited: false, registeredBy: captain.id })
  expect(entry.players.map(({ userId }) => userId)).toEqual([null, null, captain.id, null])
  expect((await roomsOf(captain, cup, group)).data).toMatchObject([ROOM])
  expect((await takeOver(captain, squad.token, places[2].key)).status).toBe(200)
  expect((await takeOver(await signUpShort(site), squad.token)).code).toBe('pass_taken_over')

  const mate = await signUpShort(site)
  await claim(mate, await claimCodeOf({ ...squad, captain }), 0)
  expect((await entryOf(mate)).teamId).toBe(entry.teamId)
  expect((await usualSquad(captain)).players).toHaveLength(4)
})

test("a table shows the team's logo once its entry is taken over, and not after that is undone", async () => {
  const cup = await published(site)
  const [squad] = await addTeams(cup, ['Invited'])
  await withRoom(cup)
  const full = await team(site)
  const logo = async () => (await standings(site, cup)).rows.find(({ entryId }) => entryId === squad._id).logoUrl
  expect(await logo()).toBeNull()
  expect(await takeOver(full.leader, await passOf(cup, squad))).toMatchObject({ status: 200 })
  expect(await logo()).not.toBeNull()
  await cup.host.call('DELETE /entries/:id/takeover', about(squad))
  expect(await logo()).toBeNull()
})

test('an invited team that was seated after the draw is tied to its account: it claims the entry, and gets its rooms', async () => {
  const cup = await published(site)
  await addTeams(cup, ['First'])
  const group = await withRoom(cup)
  const { data: seated } = await seat(cup, group, { name: 'Late' })
  const late = seated.entries.find(({ name }) => name === 'Late')
  const full = await team(site)
  expect((await roomsOf(full.members[1], cup, group)).status).toBe(403)

  const { data: entry } = await takeOver(full.leader, await passOf(cup, late))
  expect(entry).toMatchObject({ _id: late._id, name: 'Late', teamId: full._id })
  expect((await roomsOf(full.members[1], cup, group)).data).toMatchObject([ROOM])
})

test('a bare name is taken over by a team with its usual line-up, or by a newcomer who then types one', async () => {
  const cup = await published(site)
  const [first, second] = await addTeams(cup, ['First', 'Second'])
  const full = await team(site)
  const { data: entry } = await takeOver(full.leader, await passOf(cup, first))
  expect(entry).toMatchObject({ name: 'First', teamId: full._id })
  expect(entry.lineup.map(({ userId }) => userId)).toEqual(full.members.map(({ id }) => id))
  expect((await takeOver(full.leader, await passOf(cup, second))).code).toBe('team_entered_twice')
  expect((await takeOver(full.members[1], await passOf(cup, second))).code).toBe('leader_registers')

  const captain = await signUpShort(site)
  expect((await takeOver(captain, await passOf(cup, second))).data.players).toEqual([])
  const { data: typed } = await retype({ ...second, captain }, typedSquad().players)
  expect(typed.lineup).toMatchObject([{ userId: captain.id }])
  expect(await slotsTaken(cup)).toBe(2)
})

test('of several who take a pass over at once, one does, and the others get no team for it', async () => {
  const cup = await published(site)
  const { token } = await imported(cup)
  const people = await times(4, () => signUpShort(site))

  expect(await outcomes(people.map((person) => takeOver(person, token)))).toEqual([
    'ok',
    ...Array(3).fill('pass_taken_over'),
  ])
  const profiles = await Promise.all(people.map((person) => person.call('GET /user')))
  expect(profiles.flatMap(({ teamInfo }) => teamInfo)).toHaveLength(1)
})

test("the pass of a typed entry does not take it from its captain, and a later stage's invited seat stays counted", async () => {
  const stages = [
    { name: 'Heats', advancePerGroup: 4 },
    { name: 'Final', invitedSlots: 1 },
  ]
  const cup = await published(site, { typedLineups: true, slots: 32, stages })
  const typed = await enteredSquad(site, cup)
  expect((await takeOver(await signUpShort(site), await passOf(cup, typed))).code).toBe('pass_taken_over')

  const [seeded] = await addTeams(cup, ['Champions'], 2)
  await takeOver(await signUpShort(site), await passOf(cup, seeded))
  await expect(addTeams(cup, ['One Too Many'], 2)).rejects.toThrow(/full/)
})

test('staff undo a take-over by the wrong person, who loses the room and the pass', async () => {
  const cup = await published(site)
  const squad = await imported(cup)
  const group = await withRoom(cup)
  const stranger = await signUpShort(site)
  await takeOver(stranger, squad.token, (await placesOf(squad.token))[0].key)
  const code = await claimCodeOf({ ...squad, captain: stranger })
  await retype({ ...squad, captain: stranger }, squad.players.with(3, typedSquad(1).players[0]))
  await cup.host.call('DELETE /entries/:id/takeover', about(squad))

  expect((await roomsOf(stranger, cup, group)).code).toBe('entrants_only')
  expect((await takeOver(stranger, squad.token)).status).toBe(404)
  expect((await claim(stranger, code, 0)).code).toBe('link_dead')
  expect(await stranger.call('GET /gamingInfo/get')).toEqual([])
  expect((await cup.host.try('DELETE /entries/:id/takeover', about(squad))).code).toBe('not_taken_over')
  expect((await takeOver(await signUpShort(site), await passOf(cup, squad))).data.players).toMatchObject(squad.players)
})

test('undoing the take-over of a bare name frees the wrong team to enter by itself', async () => {
  const cup = await published(site)
  const [invited] = await addTeams(cup, ['Bare'])
  const wrong = await team(site)
  await takeOver(wrong.leader, await passOf(cup, invited))
  await cup.host.call('DELETE /entries/:id/takeover', about(invited))

  expect((await cup.host.call('GET /entries/:id', about(invited))).players).toEqual([])
  expect((await enterTeam(cup, wrong)).status).toBe(200)
})

test('a solo slot that is reserved by name goes to whoever took it over, on the next day too', async () => {
  const lone = await player(site)
  const people = [lone]
  const week = nextWeek(site, people)
  await week.go(1, '09:00')
  const series = await startSeries(site, { reserved: [{ name: 'Lone' }, { name: 'Other' }] })
  people.push(series.host)
  const [monday] = await lobbiesOf(series)
  const [standIn] = (await series.host.call('GET /tournaments/:id/entries', monday)).entries
  await takeOver(lone, await passOf(monday, standIn))

  await week.go(1, '21:10')
  await week.go(2, '12:30')
  const tuesday = (await lobbiesOf(series)).at(-1)
  await enterSolo(tuesday, lone)
  expect(await slotsOf(tuesday)).toEqual(['3 Lone', '4 Other', '5 open', '6 open'])
  expect(await entryOf(lone)).toMatchObject({ tournamentId: tuesday._id, slot: 3 })
})

test('a scrim team that is reserved by name has one slot and one row of the week once it uses its pass', async () => {
  const vipers = await team(site, 2)
  const people = [vipers.leader]
  const week = nextWeek(site, people)
  await week.go(1, '09:00')
  const reserved = [{ name: 'Vipers' }, { name: 'Rivals' }]
  const series = await startSeries(site, { mode: 'duo', matches: 1, typedLineups: true, reserved })
  people.push(series.host)
  async function playOut(day, lobby) {
    await week.go(day, '21:10')
    const { group, matches } = await matchesOfLobby(lobby)
    await postResult(lobby, matches[0], finishing(group.entries))
    return (await lobbiesOf(series)).at(-1)
  }
  const [monday] = await lobbiesOf(series)
  const tuesday = await playOut(1, monday)

  await week.go(2, '12:30')
  await enterTeam(tuesday, vipers)
  expect(await slotsOf(tuesday)).toEqual(['3 Vipers', '4 Rivals', `5 ${vipers.teamName}`, '6 open'])
  const [standIn] = (await series.host.call('GET /tournaments/:id/entries', tuesday)).entries
  const { data: entry } = await takeOver(vipers.leader, await passOf(tuesday, standIn))
  expect([entry.slot, entry.lineup.length]).toEqual([3, 2])
  expect(await slotsOf(tuesday)).toEqual(['3 Vipers', '4 Rivals', '5 open', '6 open'])
  const wednesday = await playOut(2, tuesday)

  // From now on the slot is the team's, and registering takes it.
  await week.go(3, '12:30')
  await enterSquad(wednesday, vipers.leader, await usualSquad(vipers.leader, 'duo'))
  expect(await slotsOf(wednesday)).toEqual(['3 Vipers', '4 Rivals', '5 open', '6 open'])
  await playOut(3, wednesday)

  const { rows } = await series.host.call('GET /scrims/:id/standings', about(series))
  expect(rows.map(({ name, matches }) => [name, matches])).toEqual([
    ['Vipers', 3],
    ['Rivals', 3],
  ])
})
