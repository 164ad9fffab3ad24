import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { answerInvite, invite, newsOf, outcomes, signUp, team, teamDetails, times, viewTeam } from '#testing/story.ts'

const site = siteForFile()

test('the first three to accept are starters, and the next is on the bench', async () => {
  const squad = await team(site, 5)
  const { players, teamLeader, teamMembers, numberOfMembers } = await viewTeam(squad)
  expect(players.map(({ role }) => role)).toEqual(['teamLeader', 'starter', 'starter', 'starter', 'bench'])
  expect(players.map(({ userId }) => userId)).toEqual(teamMembers)
  expect([teamLeader, teamMembers, numberOfMembers]).toEqual([squad.leader.id, squad.members.map(({ id }) => id), 5])
  expect((await squad.leader.call('GET /user')).teamInfo).toEqual([
    { teamId: squad._id, teamForWhichGame: 'BGMI', teamRole: 'teamLeader' },
  ])
  expect(await squad.leader.call('GET /team/get-team-home', { query: { teamId: squad._id } })).toMatchObject({
    name: squad.teamName,
    size: 5,
  })
})

test('an invite waits on the profile until it is rejected or withdrawn, and then cannot be accepted', async () => {
  const squad = await team(site, 1)
  const person = await signUp(site)
  const withdraw = () =>
    squad.leader.call('DELETE /teams/:teamId/invites/:userId', { params: { teamId: squad._id, userId: person.id } })
  for (const end of [() => answerInvite(squad, person, 'reject'), withdraw]) {
    await invite(squad, person)
    expect((await person.call('GET /user')).teamInviteRequests).toEqual([squad._id])
    await end()
    expect(await answerInvite(squad, person)).toMatchObject({ status: 404, code: 'request_gone' })
  }
})

test('a player who asks to join gets in only when the leader says so', async () => {
  const squad = await team(site, 1)
  const person = await signUp(site)
  const call = { query: { teamId: squad._id, userId: person.id }, body: { responseToReq: 'accept' } }
  await person.call('PUT /team/join-team-req', call)
  expect(await answerInvite(squad, person)).toMatchObject({ code: 'request_gone' })
  expect(await person.try('PUT /team/accept-reject-teamReq', call)).toMatchObject({ status: 403 })
  expect((await squad.leader.call('PUT /team/accept-reject-teamReq', call)).teamMembers).toContain(person.id)
})

test('only the leader invites, and only the invited player answers', async () => {
  const squad = await team(site, 2)
  const person = await signUp(site)
  const call = { query: { teamId: squad._id, userId: person.id }, body: { responseToReq: 'accept' } }
  for (const name of ['PUT /team/send-join-invite', 'PUT /team/join-team-req']) {
    expect(await squad.members[1].try(name, call)).toMatchObject({ status: 403, code: 'leader_only' })
  }
  expect((await squad.leader.call('PUT /team/join-team-req', call)).invited).toMatchObject([{ _id: person.id }])
  expect(await squad.leader.try('PUT /team/accept-reject-inites', call)).toMatchObject({
    status: 403,
    code: 'not_yourself',
  })
})

test('a player has one team in each game', async () => {
  const { leader } = await team(site, 1)
  const rival = await team(site, 1)
  expect(await leader.try('POST /team/create-team', { body: teamDetails() })).toMatchObject({
    status: 409,
    message: 'You already have a BGMI team',
  })
  expect(await invite(rival, leader)).toMatchObject({ code: 'player_has_team' })
  expect(await leader.try('POST /team/create-team', { body: teamDetails('CODM') })).toMatchObject({ status: 200 })
})

test('of two teams accepted at once, one is joined', async () => {
  const squads = await times(2, () => team(site, 1))
  const person = await signUp(site)
  for (const squad of squads) await invite(squad, person)
  expect(await outcomes(squads.map((squad) => answerInvite(squad, person)))).toEqual(['already_in_team', 'ok'])
})

test('the last place goes to one of those who accept at once', async () => {
  const squad = await team(site, 7)
  const hopefuls = await times(3, () => signUp(site))
  for (const person of hopefuls) await invite(squad, person)
  expect(await outcomes(hopefuls.map((person) => answerInvite(squad, person)))).toEqual([
    'ok',
    'team_full',
    'team_full',
  ])
})

test('outsiders see no UIDs, invites or emails', async () => {
  const squad = await team(site, 1)
  const outsider = await signUp(site)
  await invite(squad, outsider)
  const inside = await viewTeam(squad)
  const outside = await viewTeam(squad, outsider)
  expect([inside.players[0].gameId, inside.invited.length]).toEqual([expect.stringMatching(/^\d+$/), 1])
  expect([outside.players[0].gameId, outside.invited]).toEqual([null, []])
  expect(JSON.stringify([inside, outside])).not.toContain('@')
})

test.each([
  [{ tagline: '  ' }, 'tagline'],
  [{ description: 'word '.repeat(501) }, 'description'],
  [{ teamName: 'a\u0000b' }, 'teamName'],
  [{ teamForWhichGame: 'OTHER' }, 'teamForWhichGame'],
  [{ logoUrl: 'javascript:alert(1)' }, 'logoUrl'],
  [{ bannerUrl: undefined }, 'bannerUrl'],
])('case %#: a team is refused at the field at fault', async (changes, field) => {
  const { status, fields } = await (await signUp(site)).try('POST /team/create-team', {
    body: { ...teamDetails(), ...changes },
  })
  expect([status, Object.keys(fields)]).toEqual([400, [field]])
})

const ask = (squad, person) => person.try('PUT /team/join-team-req', { query: { teamId: squad._id } })
const makeLink = async ({ leader, _id: teamId }) =>
  (await leader.call('PUT /teams/:teamId/link', { params: { teamId } })).inviteLink.code
const follow = (code, person) => person.try('POST /team-invitation', { body: { code } })

test('a request can be withdrawn, and joining one team withdraws those to others', async () => {
  const [first, second, third] = await times(3, () => team(site, 1))
  const person = await signUp(site)
  for (const squad of [first, second, third]) await ask(squad, person)
  const params = { teamId: first._id, userId: person.id }

  expect(await first.leader.try('DELETE /teams/:teamId/requests/:userId', { params })).toMatchObject({ status: 403 })
  await person.call('DELETE /teams/:teamId/requests/:userId', { params })
  expect((await person.call('GET /user')).teamJoinRequests.sort()).toEqual([second._id, third._id].sort())

  await second.leader.call('PUT /team/accept-reject-teamReq', {
    query: { ...params, teamId: second._id },
    body: { responseToReq: 'accept' },
  })
  expect((await viewTeam(third)).joinRequests).toEqual([])
  expect(await newsOf(person)).toEqual([`${second.teamName} accepted you. You are in the team`])
})

test('a link lets in whoever has it, twice changes nothing, and only the leader sees it', async () => {
  const squad = await team(site, 2)
  const person = await signUp(site)
  const code = await makeLink(squad)

  expect(await site.visitor().call('GET /team-invitation', { query: { code } })).toMatchObject({
    teamName: squad.teamName,
  })
  expect(await outcomes([follow(code, person), follow(code, person)])).toEqual(['ok', 'ok'])
  expect(await viewTeam(squad, person)).toMatchObject({ numberOfMembers: 3, inviteLink: null })
  expect(await person.try('PUT /teams/:teamId/link', { params: { teamId: squad._id } })).toMatchObject({
    code: 'leader_only',
  })
})

test.each([
  ['replaced', makeLink],
  ['turned off', ({ leader, _id: teamId }) => leader.call('DELETE /teams/:teamId/link', { params: { teamId } })],
  ['a week old', () => site.wait({ minutes: 7 * 24 * 60 })],
  [
    'known to a removed player',
    ({ leader, _id: teamId, members }) =>
      leader.call('DELETE /teams/:teamId/members/:userId', { params: { teamId, userId: members[1].id } }),
  ],
])('a link that is %s lets nobody in', async (_, end) => {
  const squad = await team(site, 2)
  const code = await makeLink(squad)
  await end(squad)
  expect(await follow(code, await signUp(site))).toMatchObject({ status: 404, code: 'link_dead' })
})

test('the last place goes to one, whether they come by link, invite or request', async () => {
  const squad = await team(site, 7)
  const [linked, invited, asking] = await times(3, () => signUp(site))
  const code = await makeLink(squad)
  await Promise.all([invite(squad, invited), ask(squad, asking)])
  const approval = { query: { teamId: squad._id, userId: asking.id }, body: { responseToReq: 'accept' } }

  expect(
    await outcomes([
      follow(code, linked),
      answerInvite(squad, invited),
      squad.leader.try('PUT /team/accept-reject-teamReq', approval),
    ]),
  ).toEqual(['ok', 'team_full', 'team_full'])
})
