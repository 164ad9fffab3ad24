import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addMatch,
  addTeams,
  draw,
  finishing,
  matchesIn,
  overviewOf,
  postResult,
  published,
  scheduleStage,
} from '#testing/story.ts'

const site = siteForFile()

/** Three groups with two matches each, 40 minutes apart in two rooms, from `minutes` after now. */
async function scheduled(minutes = 600) {
  const cup = await published(site, { lobbySize: 2 })
  await addTeams(cup, [...'ABCDEF'])
  const groups = await draw(cup)
  const [stage] = cup.stages
  const startsAt = site.inMinutes(minutes)
  expect(await overviewOf(cup)).toMatchObject({ unscheduledGroups: 3, matches: 0, finished: false })
  await scheduleStage(cup, stage, { startsAt, rooms: 2 })
  const after = (instant) => (Date.parse(instant) - Date.parse(startsAt)) / 60_000
  const starts = async () =>
    (await matchesIn(cup, stage)).map((match) => `${match.group.at(-1)}@${after(match.startsAt)}`).join(' ')
  return { cup, stage, groups, after, starts, matches: await matchesIn(cup, stage) }
}

test('a stage is scheduled at once, and replaced only on request and before any result', async () => {
  const { cup, stage, groups, starts, matches } = await scheduled()
  expect(await starts()).toBe('1@0 2@0 1@40 2@40 3@80 3@120')
  expect(matches.slice(4).map(({ name, map }) => `${name} ${map}`)).toEqual(['M01 Erangel', 'M02 Miramar'])
  expect((await scheduleStage(cup, stage)).code).toBe('already_scheduled')
  await scheduleStage(cup, stage, { replace: true, matches: 1, perDay: 2, startsAt: matches[0].startsAt })
  expect(await starts()).toBe('1@0 2@40 3@1440')
  await postResult(cup, (await matchesIn(cup, stage))[0], finishing(groups[0].entries))
  expect((await scheduleStage(cup, stage, { replace: true })).code).toBe('schedule_played')
})

test('running late moves what is unplayed, with its release, and nothing puts a team in two matches at once', async () => {
  const { cup, stage, groups, after, starts, matches } = await scheduled()
  const shift = (body) => cup.host.try('POST /stages/:id/shift', about(stage, body))
  await postResult(cup, matches[0], finishing(groups[0].entries))
  await cup.host.call(
    'PUT /matches/:id/room',
    about(matches[5], { roomId: '1', password: 'x', releaseAt: matches[4].startsAt }),
  )
  await shift({ minutes: 15 })
  await shift({ minutes: 5, groupId: groups[2]._id })
  expect((await shift({ minutes: -10, from: matches[3].startsAt })).message).toBe(
    'Teams of Group 02 would be in M01 and M02 at once',
  )
  await expect(addMatch(cup, groups[1], matches[3].startsAt)).rejects.toThrow('matches_overlap')
  expect(await starts()).toBe('1@0 2@15 1@55 2@55 3@100 3@140')
  expect(after((await matchesIn(cup, stage))[5].releaseAt)).toBe(100)
})

test('pasted rooms are shown beside their matches, and saved all or none', async () => {
  const { cup, stage, matches } = await scheduled()
  const preview = (text) => cup.host.try('POST /stages/:id/rooms-preview', about(stage, { text }))
  const save = (rooms) => cup.host.try('PUT /stages/:id/rooms', about(stage, { rooms }))
  const saved = async () => (await matchesIn(cup, stage)).map(({ roomId }) => roomId)
  expect((await preview('G4 1111 a\nM2 2222 b')).message).toBe(
    "Row 1: Main event has no group 4. Row 2: Say which group's M2 this is",
  )
  const { data: rooms } = await preview('Group 3 M2 0011 a\n2222 b\nG1 3333 c')
  expect(rooms.map(({ name }) => name)).toEqual(['Group 03, M02', 'Group 01, M01', 'Group 01, M02'])
  expect([(await save([...rooms, rooms[0]])).code, await saved()]).toEqual(['invalid_rooms', matches.map(() => null)])
  await save(rooms)
  expect(await saved()).toEqual(['2222', null, '3333', null, null, '0011'])
})

test('the overview counts the rooms that are due and the results that are late', async () => {
  const { cup, stage, groups, matches } = await scheduled(-42)
  expect(await overviewOf(cup)).toMatchObject({ role: 'owner', matches: 6, roomsMissing: 3, resultsMissing: 2 })
  await postResult(cup, matches[0], finishing(groups[0].entries))
  await cup.host.call('PUT /matches/:id/room', about(matches[2], { roomId: '1', password: 'x' }))
  expect(await overviewOf(cup)).toMatchObject({ played: 1, roomsMissing: 2, resultsMissing: 1, unscheduledGroups: 0 })
  expect(await matchesIn(cup, stage, { needs: 'result' })).toEqual([matches[1]])
})

test('a pasted room passes over a match whose time is up', async () => {
  const { cup, stage } = await scheduled(-42)
  const rooms = await cup.host.call('POST /stages/:id/rooms-preview', about(stage, { text: 'G1 1111 a\nG1 2222 b' }))
  expect(rooms.map(({ name }) => name)).toEqual(['Group 01, M02', 'Group 01, M01'])
})
