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
  voidMatch,
} from '#testing/story.ts'

const site = siteForFile()
const askFirst = true
const after = ({ startsAt }, minutes) => new Date(Date.parse(startsAt) + minutes * 60_000).toISOString()
const setRoom = (cup, match, more = {}) =>
  cup.host.try('PUT /matches/:id/room', about(match, { roomId: '4471920', password: 'kite', askFirst, ...more }))
const move = (cup, match, startsAt) =>
  cup.host.try('PUT /matches/:id', about(match, { map: 'Erangel', startsAt, askFirst }))
const doubtsOfShift = async (cup, stage, body) =>
  (await cup.host.call('POST /stages/:id/shift-preview', about(stage, body))).doubts

/** Its qualifier took the first 80 minutes. */
async function drawnFinal(day = undefined) {
  const cup = await published(site, {
    stages: [
      { name: 'Qualifier', advancePerGroup: 2 },
      { name: 'Final', day },
    ],
  })
  const entries = await addTeams(cup, [...'ABCD'])
  const [qualifier, final] = cup.stages
  await draw(cup)
  await scheduleStage(cup, qualifier)
  for (const match of await matchesIn(cup, qualifier)) await postResult(cup, match, finishing(entries))
  const [group] = await draw(cup)
  return { cup, final, group }
}

test('every way of timing a final asks before it starts during its qualifiers', async () => {
  const { cup, final, group } = await drawnFinal()
  const startsAt = after(cup, 79)
  const refused = await scheduleStage(cup, final, { startsAt, askFirst })
  expect([refused.code, await matchesIn(cup, final)]).toEqual(['in_doubt', []])
  expect(refused.message).toMatch(/^A match of Final would start on .*, before Qualifier ends on /)

  const { plannedStart } = await overviewOf(cup)
  expect((await scheduleStage(cup, final, { startsAt: plannedStart, askFirst })).status).toBe(200)
  const scheduled = await matchesIn(cup, final)
  const add = (more) => cup.host.try('POST /groups/:id/matches', about(group, { map: 'Erangel', startsAt, ...more }))
  const answers = [
    await add({ askFirst }),
    await move(cup, scheduled[0], startsAt),
    await voidMatch(cup, scheduled[0], { replayAt: startsAt, askFirst }),
  ]
  expect(answers.map(({ code }) => code)).toEqual(['in_doubt', 'in_doubt', 'in_doubt'])
  expect(await matchesIn(cup, final)).toEqual(scheduled)
  expect(await doubtsOfShift(cup, final, { minutes: -10 })).toEqual([expect.stringContaining('before Qualifier ends')])
  expect(await doubtsOfShift(cup, final, { minutes: 10 })).toEqual([])
  expect((await add()).status).toBe(200)
})

test('a final is planned for its day, and another day is asked about', async () => {
  const { cup, final, group } = await drawnFinal(3)
  expect((await overviewOf(cup)).plannedStart).toBe(after(cup, 2 * 1440))
  const onDay = (day) => scheduleStage(cup, final, { startsAt: after(cup, (day - 1) * 1440), askFirst })
  for (const day of [2, 5]) expect((await onDay(day)).message).toContain('The roadmap has Final on day 3')
  expect((await onDay(3)).status).toBe(200)
  await postResult(cup, (await matchesIn(cup, final))[0], finishing(group.entries))
  expect((await overviewOf(cup)).plannedStart).toBeNull()
})

test('a room that another lobby has at that time is asked about, whether typed, pasted or moved there', async () => {
  const cup = await published(site, { lobbySize: 2 })
  await addTeams(cup, [...'ABCD'])
  await draw(cup)
  const [stage] = cup.stages
  await scheduleStage(cup, stage, { rooms: 2 })
  const [first, beside, next, besideNext] = await matchesIn(cup, stage)
  const rooms = [first, beside].map(({ _id }) => ({ matchId: _id, roomId: '4471920', password: 'kite' }))
  expect((await cup.host.try('PUT /stages/:id/rooms', about(stage, { rooms, askFirst }))).message).toBe(
    'M01 of Group 01 and M01 of Group 02 would be in room 4471920 at the same time',
  )
  expect((await matchesIn(cup, stage)).filter(({ hasRoom }) => hasRoom)).toEqual([])

  await setRoom(cup, first)
  expect((await setRoom(cup, beside, { roomId: '447 1920', password: 'owl' })).code).toBe('in_doubt')
  expect((await setRoom(cup, besideNext)).status).toBe(200)
  expect(await doubtsOfShift(cup, stage, { minutes: 15, groupId: first.groupId })).toHaveLength(1)
  await move(cup, next, after(cup, 200))
  expect((await move(cup, first, after(cup, 15))).code).toBe('in_doubt')
  expect((await setRoom(cup, beside, { askFirst: undefined })).status).toBe(200)
})

test("a room is compared with the organization's other events, and with no one else's", async () => {
  async function matchAt(startsAt, host = undefined) {
    const cup = await published(site, {}, host)
    await addTeams(cup, [...'AB'])
    return [cup, await addMatch(cup, (await draw(cup))[0], startsAt)]
  }
  const startsAt = site.inMinutes(60)
  const [cup, match] = await matchAt(startsAt)
  await setRoom(cup, match)
  expect((await setRoom(...(await matchAt(startsAt, cup.host)))).message).toContain(`M01 of ${cup.name}`)
  expect((await setRoom(...(await matchAt(startsAt)))).status).toBe(200)
})
