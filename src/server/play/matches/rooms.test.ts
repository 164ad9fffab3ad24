import { expect, test } from 'vitest'
import { watch } from '#testing/client.ts'
import { siteForFile } from '#testing/site.ts'
import {
  addMatch,
  addTeams,
  draw,
  enterSolo,
  enterTeam,
  finishing,
  organizer,
  player,
  postResult,
  published,
  team,
  times,
  underWay,
} from '#testing/story.ts'

const site = siteForFile()
const ROOM = { roomId: '00731942', password: 'owl-0042' }
const HIDDEN = { roomId: null, password: null }

const setRoom = (cup, match, changes = {}) =>
  cup.host.call('PUT /matches/:id/room', { params: { id: match._id }, body: { ...ROOM, ...changes } })
const rooms = (person, cup, group) =>
  person.try('GET /admin/getT_Idp', { query: { tournamentId: cup._id, groupId: group._id } })

/** Two lobbies of two duos. The first two players of each team of three play. */
async function duosDrawn(startsInMinutes) {
  const cup = await published(site, { mode: 'duo', lobbySize: 2 })
  const teams = await times(4, () => team(site, 3))
  for (const side of teams) await enterTeam(cup, side, side.members.slice(0, 2))
  const groups = await draw(cup)
  const [ours, theirs] = groups.map(({ entries }) => teams.find(({ teamName }) => teamName === entries[0].name))
  return { cup, group: groups[0], ours, theirs, match: await addMatch(cup, groups[0], site.inMinutes(startsInMinutes)) }
}

test('a line-up gets the room 15 minutes before the start, and staff at once', async () => {
  const { cup, group, ours, match } = await duosDrawn(20)
  await setRoom(cup, match)
  expect((await rooms(cup.host, cup, group)).data).toMatchObject([ROOM])
  site.wait({ minutes: 4 })
  expect((await rooms(ours.leader, cup, group)).data).toMatchObject([{ name: 'M01', map: 'Erangel', ...HIDDEN }])
  site.wait({ minutes: 1 })
  for (const person of ours.members.slice(0, 2)) expect((await rooms(person, cup, group)).data).toMatchObject([ROOM])
})

test('nobody else ever gets it, by any call, event, log or table', async () => {
  const { cup, group, ours, theirs, match } = await duosDrawn(1)
  const viewer = await watch(site.url, cup._id)
  await setRoom(cup, match)
  const outsiders = [ours.members[2], theirs.leader, await player(site), await organizer(site), site.visitor()]
  const statuses = await Promise.all(outsiders.map(async (person) => (await rooms(person, cup, group)).status))
  expect(statuses).toEqual([403, 403, 403, 403, 401])

  const ownCup = await published(site)
  expect(await rooms(ownCup.host, ownCup, group)).toMatchObject({ status: 404 })

  await expect.poll(viewer.names).toEqual(['schedule'])
  const seen = [viewer.text, ...site.logs, JSON.stringify(await site.sql('select * from matches'))]
  const reads = Object.entries(site.app.swagger().paths).filter(
    ([path, { get }]) => get && !/events|artwork/.test(path),
  )
  for (const [path] of reads) {
    const id = path.startsWith('/groups') ? group._id : path.startsWith('/matches') ? match._id : cup._id
    const input = { params: { id }, query: { tournamentId: cup._id, groupId: group._id } }
    for (const person of outsiders) seen.push((await person.try(`GET ${path.replace('{id}', ':id')}`, input)).text)
  }
  expect(seen.join()).toContain(match._id)
  expect(seen.join()).not.toMatch(/00731942|owl-0042/)
})

test('a player who only held a slot gets no room', async () => {
  const cup = await published(site, { mode: 'solo', entryFee: 4900 })
  const person = await player(site)
  await enterSolo(cup, person)
  await addTeams(cup, ['Invited'])
  const [group] = await draw(cup)
  expect(group.entries).toMatchObject([{ name: 'Invited' }])
  expect(await rooms(person, cup, group)).toMatchObject({ status: 403 })
})

test('the organizer can pick the release time, and it moves when the match is put off', async () => {
  const { cup, group, ours, match } = await duosDrawn(60)
  await setRoom(cup, match, { releaseAt: site.inMinutes(-1) })
  expect((await rooms(ours.leader, cup, group)).data).toMatchObject([ROOM])
  await cup.host.call('PUT /matches/:id', {
    params: { id: match._id },
    body: { map: 'Livik', startsAt: site.inMinutes(120) },
  })
  expect((await rooms(ours.leader, cup, group)).data).toMatchObject([{ name: 'M01', map: 'Livik', ...HIDDEN }])
})

test('an entrant sees their own group, staff see all, and others none', async () => {
  const { cup, group, ours } = await duosDrawn(60)
  const groupsOf = (person) => person.try('GET /admin/getGroup', { query: { tournamentId: cup._id } })
  expect((await groupsOf(ours.leader)).data).toEqual([group])
  expect((await groupsOf(cup.host)).data).toHaveLength(2)
  expect(await groupsOf(await player(site))).toMatchObject({ status: 403 })
})

test('a match can be removed until it has a result, and names are not reused', async () => {
  const { cup, groups, entries, match } = await underWay(site)
  const remove = ({ _id }) => cup.host.try('DELETE /matches/:id', { params: { id: _id } })
  const second = await addMatch(cup, groups[0])
  await postResult(cup, second, finishing(entries))
  expect([(await remove(match)).status, (await remove(second)).code]).toEqual([200, 'match_has_result'])
  expect((await addMatch(cup, groups[0])).name).toBe('M03')
})
