import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { join, newsOf, outcomes, signUp, team, viewTeam } from '#testing/story.ts'

const site = siteForFile()

const roles = async (squad) => Object.fromEntries((await viewTeam(squad)).players.map(({ _id, role }) => [_id, role]))
const handOver = (squad, successor, by = squad.leader) =>
  by.try('PUT /team/update-team-leader', { query: { teamId: squad._id, newLeaderId: successor.id } })
const start = (squad, people) =>
  squad.leader.try('PUT /teams/:teamId/starters', {
    params: { teamId: squad._id },
    body: { userIds: people.map(({ id }) => id) },
  })

test('the leader edits a team, within the limits of a new one, and its game stays', async () => {
  const squad = await team(site, 2)
  const edit = (body, by = squad.leader) => by.try('PUT /team/update-team-info', { query: { teamId: squad._id }, body })

  expect((await edit({ teamName: 'टीम शक्ति' })).data).toMatchObject({ teamName: 'टीम शक्ति', tagline: squad.tagline })
  expect(await edit({ description: 'word '.repeat(501) })).toMatchObject({
    message: 'Description can have at most 500 words',
  })
  expect(await edit({ teamForWhichGame: 'CODM' })).toMatchObject({ code: 'game_fixed' })
  expect(await edit({})).toMatchObject({ status: 400 })
  expect(await edit({ tagline: 'Mine now' }, squad.members[1])).toMatchObject({ code: 'leader_only' })
})

test('the leader chooses up to three starters, and a newcomer takes a free starting place', async () => {
  const squad = await team(site, 5)
  const [, first, second, third, fourth] = squad.members

  expect(await start(squad, [first, second, third, fourth])).toMatchObject({ status: 400 })
  expect(await start(squad, [await signUp(site)])).toMatchObject({ code: 'not_in_team' })
  await start(squad, [fourth, second])
  const newcomer = await join(squad, await signUp(site))

  expect((await viewTeam(squad)).players.map(({ _id, role }) => [_id, role]).slice(1)).toEqual([
    ...[second, fourth, newcomer].map(({ id }) => [id, 'starter']),
    ...[first, third].map(({ id }) => [id, 'bench']),
  ])
  expect(await newsOf(first)).toContain(`You are now on the bench of ${squad.teamName}`)
})

test.each([
  ['a starter', 1, 'starter'],
  ['the bench', 4, 'bench'],
])('the lead passes to %s, and there are never five who start', async (_, index, becomes) => {
  const squad = await team(site, 5)
  const successor = squad.members[index]
  await squad.leader.call('PUT /team/update-team-leader', { body: { teamId: squad._id, newLeaderId: successor.id } })

  expect(await roles(squad)).toMatchObject({ [successor.id]: 'teamLeader', [squad.leader.id]: becomes })
  expect(await handOver(squad, squad.leader)).toMatchObject({ code: 'leader_only' })
  expect(await handOver(squad, await signUp(site), successor)).toMatchObject({ code: 'not_in_team' })
})

test('a lead that is handed to two at once goes to one', async () => {
  const squad = await team(site, 3)
  expect(await outcomes(squad.members.slice(1).map((successor) => handOver(squad, successor)))).toEqual([
    'leader_only',
    'ok',
  ])
})

test('a team-mate without a UID is reminded, but not nagged', async () => {
  const squad = await team(site, 1)
  const mate = await join(squad, await signUp(site))
  const remind = ({ id: userId }) =>
    squad.leader.try('POST /teams/:teamId/members/:userId/reminders', { params: { teamId: squad._id, userId } })

  expect(await outcomes([remind(mate), remind(mate), remind(squad.leader)])).toEqual([
    'has_uid',
    'ok',
    'too_many_requests',
  ])
  expect((await mate.call('GET /notifications')).notifications[0].path).toBe('/AccountCenter?item=BGMI')
})
