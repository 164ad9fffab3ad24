import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import {
  addMatch,
  addTeams,
  answerInvite,
  complete,
  draw,
  enterTeam,
  invite,
  join,
  newsOf,
  outcomes,
  payOnSandbox,
  play,
  player,
  published,
  saveUid,
  signUp,
  standings,
  team,
  teamDetails,
  times,
  validate,
  viewTeam,
} from '#testing/story.ts'

const site = siteForFile()

const leave = (squad, person, userId = person.id) =>
  person.try('PUT /team/leave-team', { query: { teamId: squad._id, userId } })
const remove = (squad, { id: userId }, by = squad.leader) =>
  by.try('DELETE /teams/:teamId/members/:userId', { params: { teamId: squad._id, userId } })
const disband = (squad, by = squad.leader) => by.try('DELETE /teams/:teamId', { params: { teamId: squad._id } })
const lineupOf = async (squad) =>
  (await squad.leader.call('GET /entries')).entries[0].lineup.map(({ userId, substitute }) => [userId, substitute])
const field = (squad, id, people, by = squad.leader) =>
  by.try('PUT /entries/:id/lineup', { params: { id }, body: { lineup: people.map(({ id }) => id) } })
const rooms = (cup, group, person) =>
  person.try('GET /admin/getT_Idp', { query: { tournamentId: cup._id, groupId: group._id } })

test('a player leaves or is removed, and can then start a team; the leader stays', async () => {
  const squad = await team(site, 3)
  const [leader, leaver, other] = squad.members

  expect(await leave(squad, leader, other.id)).toMatchObject({ status: 403 })
  expect(await remove(squad, other, leaver)).toMatchObject({ code: 'leader_only' })
  expect(await outcomes([leave(squad, leader), remove(squad, leader)])).toEqual(['leader_stays', 'leader_stays'])
  expect(await outcomes([leave(squad, leaver), leave(squad, leaver), remove(squad, other)])).toEqual([
    'not_in_team',
    'ok',
    'ok',
  ])

  expect((await viewTeam(squad)).teamMembers).toEqual([leader.id])
  expect((await newsOf(other))[0]).toBe(`You were removed from ${squad.teamName}`)
  expect(await leaver.try('POST /team/create-team', { body: teamDetails() })).toMatchObject({ status: 200 })
})

test('a player who is removed before playing loses the room, a substitute moves up, and the leader fills the gap', async () => {
  const cup = await published(site, { mode: 'duo', substitutes: 1 })
  const squad = await team(site, 4)
  const [leader, first, second, third] = squad.members
  const { entryId } = (await enterTeam(cup, squad, [leader, first, second])).data
  const [group] = await draw(cup)
  await addMatch(cup, group, site.inMinutes(10))

  await remove(squad, first)
  expect(await lineupOf(squad)).toEqual([leader, second].map(({ id }) => [id, false]))
  expect(await rooms(cup, group, first)).toMatchObject({ status: 403 })

  await leave(squad, second)
  expect((await newsOf(leader))[0]).toContain('is a player short')
  await field(squad, entryId, [leader, third])
  expect(await rooms(cup, group, third)).toMatchObject({ status: 200 })
  expect((await newsOf(third))[0]).toBe(`You are now in the line-up of ${squad.teamName} for ${cup.name}`)
})

test('a changed line-up is checked as a whole', async () => {
  const cup = await published(site, { mode: 'duo' })
  const squad = await team(site, 2)
  const rival = await team(site, 2)
  const { data } = await enterTeam(cup, squad)
  await enterTeam(cup, rival)
  const [leader, mate] = squad.members
  const noUid = await join(squad, await signUp(site))
  const twin = await join(squad, await signUp(site))
  await saveUid(twin, 'BGMI', (await viewTeam(rival)).players[0].gameId)
  const refusal = async (people, by) => (await field(squad, data.entryId, people, by)).code

  expect(await refusal([leader])).toBe('not_enough_members')
  expect(await refusal([leader, noUid])).toBe('game_details_missing')
  expect(await refusal([leader, twin])).toBe('player_already_entered')
  expect(await refusal([leader, rival.leader])).toBe('lineup_not_in_team')
  expect(await refusal([leader, mate], mate)).toBe('leader_only')
  expect(await lineupOf(squad)).toEqual([leader, mate].map(({ id }) => [id, false]))
})

test('no roster change alters a line-up once its first match has started', async () => {
  const cup = await published(site, { mode: 'duo' })
  const squad = await team(site, 3)
  const [leader, mate, spare] = squad.members
  const { entryId } = (await enterTeam(cup, squad, [leader, mate])).data
  const progress = () => leader.call('GET /entries/:id/progress', { params: { id: entryId } })
  expect(await progress()).toMatchObject({ lineupIsFinal: false })
  await addMatch(cup, (await draw(cup))[0], site.inMinutes(-1))
  expect(await progress()).toMatchObject({ lineupIsFinal: true })
  const before = (await leader.call('GET /entries')).entries

  await leader.call('PUT /teams/:teamId/starters', { params: { teamId: squad._id }, body: { userIds: [spare.id] } })
  await leader.call('PUT /team/update-team-info', { query: { teamId: squad._id }, body: { teamName: 'Renamed' } })
  await remove(squad, mate)
  expect(await field(squad, entryId, [leader, spare])).toMatchObject({ code: 'lineup_played' })
  await leader.call('PUT /team/update-team-leader', { query: { teamId: squad._id, newLeaderId: spare.id } })
  await leave(squad, leader)

  for (const person of [leader, mate, spare]) expect((await person.call('GET /entries')).entries).toEqual(before)
})

test('a team with a running entry cannot disband; afterwards it can, and its results stay', async () => {
  const cup = await published(site, { mode: 'duo' })
  const squad = await team(site, 2)
  const hopeful = await signUp(site)
  await Promise.all([enterTeam(cup, squad), addTeams(cup, ['Rival']), invite(squad, hopeful)])

  expect(await disband(squad)).toMatchObject({ status: 409, message: expect.stringContaining(cup.name) })
  expect(await lineupOf(squad)).toHaveLength(2)
  await play(cup, [squad.teamName, 'Rival'])
  await complete(cup)
  const table = await standings(site, cup)
  expect(await disband(squad, squad.members[1])).toMatchObject({ code: 'leader_only' })
  expect(await disband(squad)).toMatchObject({ status: 200 })

  expect(await standings(site, cup, { limit: 99 })).toEqual(table)
  expect(await lineupOf(squad)).toHaveLength(2)
  expect(await squad.members[1].call('GET /user')).toMatchObject({ teamInfo: [] })
  expect([(await hopeful.call('GET /user')).teamInviteRequests, (await answerInvite(squad, hopeful)).status]).toEqual([
    [],
    404,
  ])
})

test('a payment that comes after its team has disbanded is refunded', async () => {
  const cup = await published(site, { mode: 'duo', entryFee: 4900 })
  const squad = await team(site, 2)
  const { data: order } = await enterTeam(cup, squad)
  expect(await disband(squad)).toMatchObject({ code: 'team_playing' })
  site.wait({ minutes: 11 })
  await disband(squad)

  expect(await validate(squad.leader, await payOnSandbox(squad.leader, order))).toMatchObject({
    code: 'payment_refunded',
  })
})

test('a team that registers and disbands at once does only one', async () => {
  const cup = await published(site, { mode: 'duo' })
  for (const squad of await times(6, () => team(site, 2))) {
    expect([
      ['not_found', 'ok'],
      ['ok', 'team_playing'],
    ]).toContainEqual(await outcomes([enterTeam(cup, squad), disband(squad)]))
  }
})

test('a player who leaves as the team registers is never left in its line-up', async () => {
  const cup = await published(site, { mode: 'duo' })
  for (const squad of await times(6, () => team(site, 2))) {
    await Promise.all([enterTeam(cup, squad), leave(squad, squad.members[1])])
    expect((await squad.members[1].call('GET /entries')).entries).toEqual([])
  }
})

test('the bench sees the entry and the group, but not the room', async () => {
  const cup = await published(site, { mode: 'duo' })
  const squad = await team(site, 2)
  await enterTeam(cup, squad)
  const bench = await join(squad, await player(site))
  const [group] = await draw(cup)

  expect((await bench.call('GET /entries')).entries).toMatchObject([{ name: squad.teamName }])
  expect(await bench.call('GET /admin/getGroup', { query: { tournamentId: cup._id } })).toMatchObject([
    { _id: group._id },
  ])
  expect(await rooms(cup, group, bench)).toMatchObject({ status: 403 })
})

test("a new leader is not handed the former leader's order, which only its owner can pay", async () => {
  const cup = await published(site, { mode: 'duo', entryFee: 4900 })
  const squad = await team(site, 2)
  await enterTeam(cup, squad)
  await squad.leader.call('PUT /team/update-team-leader', {
    query: { teamId: squad._id, newLeaderId: squad.members[1].id },
  })
  const underHeir = { ...squad, leader: squad.members[1] }

  expect(await enterTeam(cup, underHeir)).toMatchObject({ status: 409, code: 'held_by_other' })
  site.wait({ minutes: 11 })
  expect((await enterTeam(cup, underHeir)).data).toMatchObject({ status: 'held' })
})
