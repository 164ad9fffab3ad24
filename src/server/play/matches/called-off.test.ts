import { expect, test } from 'vitest'
import { setRoom, takeOut } from '#testing/replacements.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addMatch,
  addTeams,
  cancel,
  complete,
  draw,
  enterSolo,
  finishing,
  matchesIn,
  newsOf,
  overviewOf,
  player,
  postResult,
  published,
  rule,
  scheduleStage,
} from '#testing/story.ts'

const site = siteForFile()

/** Four matches 5 minutes apart, whose rooms are all due, in a lobby that the host referees. */
async function scheduled() {
  const cup = await published(site, {
    mode: 'solo',
    roomReleaseMinutes: 30,
    stages: [{ name: 'Final', rushPoints: 10 }],
  })
  const person = await player(site)
  const own = { _id: (await enterSolo(cup, person)).data.entryId }
  const [guest] = await addTeams(cup, ['Guest'])
  const [group] = await draw(cup)
  const [stage] = cup.stages
  await cup.host.call('PUT /groups/:id/referees', about(group, { userIds: [cup.host.id] }))
  await scheduleStage(cup, stage, { matches: 4, gapMinutes: 5, startsAt: site.inMinutes(1) })
  const calledOff = async () =>
    (await site.visitor().call('GET /groups/:id/matches', about(group))).map((match) => match.calledOff)
  return { cup, stage, group, person, guest, order: [guest, own], calledOff, matches: await matchesIn(cup, stage) }
}

async function won() {
  const story = await scheduled()
  for (const match of story.matches.slice(0, 2)) await postResult(story.cup, match, finishing(story.order))
  return story
}

const lobbiesOf = async (cup) => (await cup.host.call('GET /tournaments/:id/lobbies', cup)).lobbies

test('once a champion rush is won, nothing waits for the matches after it', async () => {
  const { cup, group, person, guest, matches, calledOff } = await won()
  expect(await calledOff()).toEqual([false, false, true, true])
  await setRoom(cup, matches[2])
  await site.runDueWork()
  const news = (await newsOf(person)).join()
  expect(news).toContain('Guest has won the champion rush, so the other matches will not be played')
  expect(news).not.toContain('the room is out')
  expect(await lobbiesOf(cup)).toMatchObject([{ needs: 'done', match: null, matches: 2, played: 2 }])
  expect(await overviewOf(cup)).toMatchObject({ matches: 2, played: 2, finished: true })

  const { token } = await cup.host.call('GET /entries/:id/pass', about(guest))
  const pass = await site.visitor().call('GET /pass', { query: { token } })
  expect(pass.matches.map((match) => match.calledOff)).toEqual([false, false, true, true])
  const calendar = await (await fetch(`${site.url}/api/v1/groups/${group._id}/calendar.ics`)).text()
  expect(calendar.match(/(?<=STATUS:)\w+/g)).toEqual(['CONFIRMED', 'CONFIRMED', 'CANCELLED', 'CANCELLED'])
})

test('the matches are on again after a correction, or if the champion leaves', async () => {
  const { cup, person, guest, order, matches, calledOff } = await won()
  await postResult(cup, matches[1], finishing(order.toReversed()), { confirm: true })
  expect(await calledOff()).toEqual([false, false, false, false])
  expect((await newsOf(person)).join()).toContain('will be played after all')
  await postResult(cup, matches[2], finishing(order))
  expect(await calledOff()).toEqual([false, false, false, true])
  await takeOut(cup, guest._id)
  expect(await calledOff()).toEqual([false, false, false, false])
})

test('a match that is added after the win stays on until the finish', async () => {
  const { cup, stage, group, guest, calledOff } = await won()
  await addMatch(cup, group, site.inMinutes(100))
  await rule(cup, stage, guest, 'bonus', { points: 1 })
  expect(await calledOff()).toEqual([false, false, true, true, false])
  await complete(cup)
  expect(await calledOff()).toEqual([false, false, true, true, true])
})

test('a play-off stays on when a team leaves, or a match is moved', async () => {
  const { cup, group, order, matches, calledOff } = await won()
  await addMatch(cup, group, site.inMinutes(100))
  await takeOut(cup, order[1]._id)
  expect(await calledOff()).toEqual([false, false, true, true, false])
  const move = (match, minutes) =>
    cup.host.call('PUT /matches/:id', about(match, { map: 'Erangel', startsAt: site.inMinutes(minutes) }))
  await move(matches[0], -30)
  expect(await calledOff()).toEqual([false, false, true, true, false])
  expect(await move(matches[2], -15)).toMatchObject({ calledOff: false })
  expect(await calledOff()).toEqual([false, false, false, true, false])
})

test('a result that is posted by mistake and withdrawn leaves its match as it was, on or off', async () => {
  const { cup, group, person, order, matches, calledOff } = await won()
  const playOff = await addMatch(cup, group, site.inMinutes(100))
  const mistaken = [matches[2], matches[3], playOff]
  for (const match of mistaken) await postResult(cup, match, finishing(order))
  expect(await calledOff()).toEqual([false, false, false, false, false])
  expect(await overviewOf(cup)).toMatchObject({ matches: 5, played: 5 })
  for (const match of mistaken) await cup.host.call('DELETE /matches/:id/result', about(match))
  expect(await calledOff()).toEqual([false, false, true, true, false])
  expect((await newsOf(person)).filter((text) => text.includes('be played'))).toHaveLength(1)
})

test('a cancelled tournament has no match to come, and needs no room', async () => {
  const { cup, order, matches, calledOff } = await scheduled()
  await postResult(cup, matches[0], finishing(order))
  expect(await lobbiesOf(cup)).toMatchObject([{ needs: 'room', matches: 4 }])
  await cancel(cup)
  expect(await calledOff()).toEqual([false, true, true, true])
  expect(await lobbiesOf(cup)).toMatchObject([{ needs: 'done', match: null, matches: 1 }])
  expect(await overviewOf(cup)).toMatchObject({ roomsMissing: 0, resultsMissing: 0 })
})
