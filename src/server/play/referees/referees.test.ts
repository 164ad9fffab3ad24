import { expect, test } from 'vitest'
import { giveLobby, lobbyCup, scheduledLobbies, shareLobbies } from '#testing/lobbies.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addMatch,
  addTeams,
  changesOf,
  draw,
  drawByHand,
  enterSolo,
  finishing,
  inviteToStaff,
  namesOf,
  newsOf,
  PASSWORD,
  player,
  playMatch,
  postResult,
  refresh,
  revoke,
  rule,
  saveUid,
  sendSheet,
  signUp,
  staffMember,
  times,
} from '#testing/story.ts'

const site = siteForFile()

const ROOM = { roomId: '4471920', password: 'kite' }
const reachedBy = async (person, cup) =>
  namesOf(await person.call('GET /admin/getGroup', { query: { tournamentId: cup._id } }))
const lobbiesOf = async (person, cup) => (await person.call('GET /tournaments/:id/lobbies', cup)).lobbies
const overviewOf = (person, cup) => person.call('GET /tournaments/:id/overview', cup)
const leave = ({ host }, person) =>
  person.call('DELETE /organizations/:id/staff/:userId', { params: { id: host.organizationId, userId: person.id } })
const announce = (person, cup, body) => person.try('POST /tournaments/:id/announcements', about(cup, body))

/** Three lobbies, each with one solo player beside an invited team. */
async function lobbiesWithPlayers() {
  const cup = await lobbyCup(site, 3, { mode: 'solo' })
  const referee = await staffMember(site, cup.host)
  await saveUid(referee)
  const players = [...(await times(2, () => player(site))), referee]
  const guests = await addTeams(cup, ['A', 'B', 'C'])
  const pairs = []
  for (const [index, person] of players.entries())
    pairs.push([{ _id: (await enterSolo(cup, person)).data.entryId }, guests[index]])
  return { cup, referee, players, groups: await drawByHand(cup, ...pairs) }
}

test('a referee reaches every group until one has referees, and again once none has', async () => {
  const { cup, groups, referees } = await scheduledLobbies(site, 2, 2)
  const [asha, ravi] = referees
  const both = ['Group 01', 'Group 02']
  const reached = () => Promise.all([asha, ravi, cup.host].map((person) => reachedBy(person, cup)))
  expect(await reached()).toEqual([both, both, both])

  const { data } = await giveLobby(cup, groups[1], asha, cup.host)
  expect(namesOf(data.referees)).toEqual([cup.host.username, asha.username])
  expect(await reached()).toEqual([['Group 02'], [], both])
  await giveLobby(cup, groups[1], cup.host, asha, asha)
  expect((await changesOf(cup.host)).filter((line) => line.includes('Gave Group 02 of Round 1'))).toHaveLength(2)
  expect((await newsOf(asha)).filter((text) => text.endsWith('you referee Group 02'))).toHaveLength(1)

  const outsider = await giveLobby(cup, groups[0], await signUp(site))
  expect([outsider.status, Object.keys(outsider.fields)]).toEqual([400, ['userIds']])
  await giveLobby(cup, groups[1])
  expect(await reached()).toEqual([both, both, both])
  expect((await newsOf(asha))[0]).toContain('you no longer have lobbies of your own in Round 1')
})

test('one step shares the lobbies that play together, says so first, and changes nothing a second time', async () => {
  const { cup, stage, referees } = await scheduledLobbies(site, 8, 3, { rooms: 4 })
  const [asha, ravi, idle] = referees
  const body = { userIds: [asha.id, ravi.id] }
  const { effects } = await cup.host.call('POST /stages/:id/referees-preview', about(stage, body))
  expect(effects.join('\n')).toContain(
    'will have 4 lobbies, at most 2 starting together: Group 01, Group 03, Group 05 and Group 07',
  )
  expect(effects).toContain(`${idle.username} will reach no lobby of Round 1`)
  expect(await reachedBy(idle, cup)).toHaveLength(8)

  await Promise.all([shareLobbies(cup, [asha, ravi]), shareLobbies(cup, [ravi, asha])])
  for (const person of [asha, ravi]) {
    const [first, ...others] = await reachedBy(person, cup)
    expect(others).toHaveLength(3)
    expect(effects.find((line) => line.startsWith(`${person.username} will have`))).toContain(`: ${first}, `)
    expect((await newsOf(person)).filter((text) => text.includes(`you referee ${first}`))).toHaveLength(1)
  }
  expect((await changesOf(cup.host)).filter((line) => line.includes('Shared the lobbies'))).toHaveLength(1)
  expect(await asha.call('GET /lobbies')).toMatchObject([{ tournamentId: cup._id, stage: 'Round 1', lobbies: 4 }])

  await shareLobbies(cup, [])
  expect([(await reachedBy(idle, cup)).length, await asha.call('GET /lobbies')]).toEqual([8, []])
})

test('a referee who leaves loses their lobbies for good, and opens them to no other referee', async () => {
  const { cup, groups, referees } = await scheduledLobbies(site, 3, 3)
  const [leaver, deleted, stayer] = referees
  await giveLobby(cup, groups[0], leaver)
  await giveLobby(cup, groups[1], deleted)
  await leave(cup, leaver)
  await deleted.call('DELETE /user', { body: { currentPassword: PASSWORD } })
  await leaver.call('POST /invitations/:id/acceptance', about((await inviteToStaff(cup.host, leaver.username)).data))
  expect([await reachedBy(leaver, cup), await reachedBy(stayer, cup)]).toEqual([[], []])
  expect((await overviewOf(cup.host, cup)).groupsWithoutReferee).toBe(3)
  expect(String(await changesOf(cup.host))).not.toContain(deleted.username)

  await giveLobby(cup, groups[0], stayer)
  await shareLobbies(cup, [stayer, leaver], { keep: true })
  expect(await reachedBy(stayer, cup)).toContain('Group 01')
  expect(await reachedBy(leaver, cup)).toContain('Group 02')
  expect((await overviewOf(cup.host, cup)).groupsWithoutReferee).toBe(0)
})

test('a promoted referee keeps their lobbies and reaches all, and an undone draw takes them and says so', async () => {
  const { cup, stage, referees } = await scheduledLobbies(site, 2, 2)
  const [asha, ravi] = referees
  await shareLobbies(cup, referees)
  const params = { id: cup.organizationId, userId: asha.id }
  const counts = async () => [(await lobbiesOf(asha, cup)).length, (await reachedBy(asha, cup)).length]
  await cup.host.call('PUT /organizations/:id/staff/:userId', { params, body: { role: 'admin' } })
  expect([await counts(), (await reachedBy(ravi, cup)).length]).toEqual([[1, 2], 1])
  await cup.host.call('PUT /organizations/:id/staff/:userId', { params, body: { role: 'referee' } })
  expect(await counts()).toEqual([1, 1])

  await cup.host.call('DELETE /stages/:id/draw', about(stage))
  expect((await newsOf(ravi))[0]).toContain('Round 1 will be drawn again, so you no longer have lobbies')
  await draw(cup)
  expect(await counts()).toEqual([0, 2])
})

test('a referee who plays in another lobby gets its room as a player does, and no sooner', async () => {
  const { cup, referee, groups } = await lobbiesWithPlayers()
  await giveLobby(cup, groups[0], referee)
  const match = await addMatch(cup, groups[2], site.inMinutes(20))
  await cup.host.call('PUT /matches/:id/room', about(match, ROOM))
  const ask = (group) => referee.try('GET /admin/getT_Idp', { query: { tournamentId: cup._id, groupId: group._id } })
  expect((await ask(groups[2])).data).toMatchObject([{ password: null, ownSlot: expect.any(Number) }])
  site.wait({ minutes: 6 })
  expect((await ask(groups[2])).data).toMatchObject([ROOM])
  expect([(await ask(groups[1])).code, (await referee.try('GET /matches/:id', about(match))).code]).toEqual([
    'not_your_lobby',
    'not_your_lobby',
  ])
  expect(await reachedBy(referee, cup)).toEqual(['Group 01', 'Group 03'])

  await postResult(cup, match, finishing(groups[2].entries))
  const dispute = await referee.call('POST /matches/:id/disputes', about(match, { text: 'I won' }))
  expect((await referee.call('GET /tournaments/:id/disputes', cup)).disputes).toEqual([dispute])
  const answer = await referee.try('PUT /disputes/:id/answer', about(dispute, { status: 'upheld', answer: 'So I did' }))
  expect(answer.code).toBe('not_your_lobby')
})

test("only the admins and the lobby's referees hear that a team has withdrawn from it", async () => {
  const { cup, referee: other, players, groups } = await lobbiesWithPlayers()
  const own = await staffMember(site, cup.host)
  await giveLobby(cup, groups[0], own)
  await giveLobby(cup, groups[1], other)
  const [entry] = await players[0].call('GET /entries').then(({ entries }) => entries)
  await players[0].call('POST /entries/:id/withdrawal', about(entry))
  const heard = async (person) => (await newsOf(person)).some((text) => text.endsWith('of Group 01 is free'))
  expect(await Promise.all([cup.host, own, other].map(heard))).toEqual([true, true, false])
})

test("a lobby's referees hear of each team that an admin takes out of it or puts in it", async () => {
  const { cup, stage, groups, referees, matches } = await scheduledLobbies(site, 2, 2, { startsAt: site.inMinutes(5) })
  const [asha, ravi] = referees
  await giveLobby(cup, groups[0], asha, cup.host)
  await giveLobby(cup, groups[1], ravi)
  await asha.call('PUT /matches/:id/room', about(matches[0], ROOM))
  const [[one, two], [three, four]] = groups.map(({ entries }) => entries)
  async function heard(person) {
    const ofSlots = (await newsOf(person)).filter((text) => text.includes('slot'))
    return ofSlots.map((text) => text.replace(`${cup.name}: `, '').replace(/slot \d+ of /, '')).reverse()
  }

  const replacing = about(groups[0], { name: 'Late', replaces: one._id })
  await cup.host.call('POST /groups/:id/slots-preview', replacing)
  for (const input of [replacing, replacing]) await cup.host.call('POST /groups/:id/slots', input)
  expect([await heard(ravi), await heard(cup.host)]).toEqual([[], []])
  await cup.host.call('POST /stages/:id/swaps', about(stage, { entryIds: [two._id, three._id] }))
  const ruling = await rule(cup, stage, four, 'disqualification')
  await revoke(cup, ruling.data)
  expect(await heard(asha)).toEqual([
    'Team 1 is out of Group 01, and could see a password. Change it',
    'Late takes Group 01',
    'Team 2 is out of Group 01, and could see a password. Change it',
    'Team 3 takes Group 01',
  ])
  expect(await heard(ravi)).toEqual([
    'Team 3 is out of Group 02',
    'Team 2 takes Group 02',
    'Team 4 is out of Group 02',
    'Team 4 takes Group 02',
  ])
})

test('the stage after a shared one asks to be shared, and its referees hear of a correction that changes its teams', async () => {
  const cup = await lobbyCup(site, 2)
  const [a, b, c, d] = await addTeams(cup, ['A', 'B', 'C', 'D'])
  const groups = await drawByHand(cup, [a, b], [c, d])
  const referee = await staffMember(site, cup.host)
  const asks = async (person = cup.host) => (await overviewOf(person, cup)).awaitsSharing
  expect(await asks()).toBe(false)
  await shareLobbies(cup, [referee])
  const match = await playMatch(cup, groups[0], [a, b])
  await playMatch(cup, groups[1])
  const [final] = await draw(cup)
  expect([await asks(), await asks(referee)]).toEqual([true, false])
  await giveLobby(cup, final, referee)
  expect(await asks()).toBe(false)

  await postResult(cup, match, finishing([b, a]), { confirm: true })
  expect(String(await newsOf(referee))).toMatch(/B takes slot .+A is out of slot/)
  await giveLobby(cup, final)
  await playMatch(cup, final, [b, c])
  expect(await asks()).toBe(false)
})

test('a referee announces to one of their lobbies or to all of them, and to nobody else', async () => {
  const { cup, players, groups } = await lobbiesWithPlayers()
  const referee = await staffMember(site, cup.host)
  const stageId = cup.stages[0]._id
  expect((await announce(referee, cup, { text: 'Early', groupId: groups[0]._id })).code).toBe('not_for_referees')
  for (const group of groups.slice(0, 2)) await giveLobby(cup, group, referee)
  await giveLobby(cup, groups[2], cup.host)

  await announce(referee, cup, { text: 'Both', stageId })
  await announce(referee, cup, { text: 'Second', groupId: groups[1]._id })
  await announce(cup.host, cup, { text: 'Third', ownLobbies: true })
  await announce(cup.host, cup, { text: 'Stage', stageId })
  expect((await announce(referee, cup, { text: 'Everyone' })).message).toContain('to their own lobbies only')
  const read = async (person) => (await person.call('GET /tournaments/:id/announcements', cup)).announcements
  const heard = await Promise.all([...players, referee, cup.host].map(read))
  expect(heard.map((list) => list.map(({ text }) => text).join())).toEqual([
    'Stage,Both',
    'Stage,Second,Both',
    'Stage,Third',
    'Stage,Second,Both',
    'Stage,Third,Second,Both',
  ])
  expect(heard[0][1].to).toBe('Round 1, Group 01 and Group 02')
  expect(String(await newsOf(players[1]))).toContain('for Round 1, Group 01 and Group 02')
})

test("pasted rooms and a sheet go to the referee's own lobbies only", async () => {
  const { cup, stage, groups, referees, matches } = await scheduledLobbies(site, 2, 1)
  const [referee] = referees
  await giveLobby(cup, groups[1], referee)
  const rooms = await referee.call('POST /stages/:id/rooms-preview', about(stage, { text: '1111 a\nM2 2222 b' }))
  expect(rooms.map(({ name }) => name.slice(0, 8))).toEqual(['Group 02', 'Group 02'])
  const withForeign = [...rooms, { ...ROOM, matchId: matches[0]._id }]
  expect((await referee.try('PUT /stages/:id/rooms', about(stage, { rooms: withForeign }))).code).toBe('not_your_lobby')
  expect((await lobbiesOf(referee, cup))[0].match.hasRoom).toBe(false)

  const send = (sheet) => sendSheet({ ...cup, host: referee }, 'sheet', `Team,Place,Kills\n${sheet}`)
  expect((await send('Team 1,1,3\nTeam 2,2,0')).message).toContain('Team 1 is not a team of your lobbies')
  expect((await send('Team 3,1,3\nTeam 4,2,0')).data.message).toBe('1 result saved')
})

test('a lobby shows its next match until that starts, and only then asks for the room after it', async () => {
  const { cup, groups, referees, matches } = await scheduledLobbies(site, 2, 1, { startsAt: site.inMinutes(5) })
  const [referee] = referees
  await giveLobby(cup, groups[0], referee)
  await referee.call('PUT /matches/:id/room', about(matches[0], ROOM))
  expect(await lobbiesOf(referee, cup)).toMatchObject([{ needs: 'nothing', match: ROOM }])
  site.wait({ minutes: 6 })
  expect(await lobbiesOf(referee, cup)).toMatchObject([{ needs: 'room', match: { name: 'R02' } }])
})

test('my lobbies say what each needs next, the most pressing first, and end with their stage', async () => {
  const { cup, players, groups } = await lobbiesWithPlayers()
  const referee = await staffMember(site, cup.host)
  await shareLobbies(cup, [referee])
  const needs = async () => (await lobbiesOf(referee, cup)).map(({ name, needs }) => `${name.at(-1)} ${needs}`)
  const played = await playMatch(cup, groups[0])
  const soon = await addMatch(cup, groups[2], site.inMinutes(10))
  expect(await needs()).toEqual(['3 room', '2 schedule', '1 done'])

  await referee.call('PUT /matches/:id/room', about(soon, ROOM))
  const dispute = await players[0].call('POST /matches/:id/disputes', about(played, { text: 'Wrong' }))
  expect(await needs()).toEqual(['1 answer', '3 nothing', '2 schedule'])
  site.wait({ minutes: 41 })
  await refresh(referee, cup.host)
  expect(await needs()).toEqual(['3 result', '1 answer', '2 schedule'])
  const page = await referee.call('GET /tournaments/:id/lobbies', { ...cup, query: { limit: 1, cursor: 1 } })
  expect(page).toMatchObject({ lobbies: [{ name: 'Group 01', openDisputes: 1, played: 1 }], nextCursor: '2' })

  await referee.call('PUT /disputes/:id/answer', about(dispute, { status: 'dismissed', answer: 'No' }))
  await postResult(cup, soon, finishing(groups[2].entries), {}, referee)
  await playMatch(cup, groups[1])
  await draw(cup)
  expect([await needs(), await referee.call('GET /lobbies')]).toEqual([[], []])
  expect(await reachedBy(await staffMember(site, cup.host), cup)).toHaveLength(2)
})
