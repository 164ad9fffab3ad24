import { expect } from 'vitest'
import { browserForFile, fill, press, see, test } from '#testing/browser.ts'
import { expectSound } from '#testing/soundness.ts'
import {
  addMatch,
  addTeams,
  draw,
  enterSolo,
  finishing,
  matchesIn,
  player,
  postResult,
  published,
  scheduleStage,
  standings,
} from '#testing/story.ts'

const site = browserForFile()

test('a result is disputed from its table, and a late correction is noted there', async () => {
  const stages = [
    { name: 'Qualifier', advancePerGroup: 2 },
    { name: 'Final', day: 3, rushPoints: 10 },
  ]
  const cup = await published(site, { mode: 'solo', stages })
  const person = await player(site)
  const own = { _id: (await enterSolo(cup, person)).data.entryId }
  const [a, b, c] = await addTeams(cup, ['Alpha', 'Bravo', 'Cobra'])
  const qualifier = await addMatch(cup, (await draw(cup))[0])
  await postResult(cup, qualifier, finishing([a, b, own, c]))
  await draw(cup)

  const host = await site.open(`/organize/${cup._id}?tab=matches`, { as: cup.host })
  await press(host, 'Schedule the stage')
  const planned = await host.getByLabel('First match (IST)').inputValue()
  expect(Date.parse(`${planned}+05:30`) - Date.parse(cup.startsAt)).toBe(2 * 86_400_000)
  await fill(host, { 'First match (IST)': site.inMinutes(330).slice(0, 16) })
  await press(host, 'Schedule it')
  await see(host, 'before Qualifier ends')
  await expectSound(host, 'doubted-time')
  await press(host, 'Save anyway')
  await see(host, 'Scheduled 3 matches')
  const [first, second] = await matchesIn(cup, cup.stages[1])
  for (const match of [first, second]) await postResult(cup, match, finishing([a, b]))
  await see(host, 'Not played')
  await expectSound(host, 'called-off')

  const page = await site.open(`/t/${cup.slug}?round=${cup.stages[0]._id}`, { as: person })
  await press(page, 'Dispute a result')
  await fill(page, { 'What is wrong?': 'I had 3 kills.' })
  await expectSound(page, 'dispute-from-table')
  await press(page, 'Send to the referees')
  await see(page, 'Awaits an answer')
  await press(page, 'Close')
  await postResult(cup, qualifier, finishing([a, b, own, c], [0, 0, 3]), { confirm: true })
  for (const text of ['Not in Final', 'Went on to Final', 'That draw stands']) await see(page, text)
  await expectSound(page, 'draw-stands')
})

test('a room that is pasted twice is asked about, and a ruling finds a team past the first hundred', async () => {
  const cup = await published(site, { slots: 112 })
  await addTeams(cup, [...Array.from({ length: 111 }, (_, index) => `Squad ${index}`), 'Zulu'])
  await draw(cup)
  await scheduleStage(cup, cup.stages[0], { rooms: 7 })
  const host = await site.open(`/organize/${cup._id}?tab=matches`, { as: cup.host })
  await press(host, 'Paste rooms')
  await host.getByLabel('Rooms', { exact: true }).fill('Group 1, 4471920, kite\nGroup 2, 4471920, owl7')
  await press(host, 'Check the rooms')
  await press(host, 'Set the rooms')
  await see(host, 'would be in room 4471920 at the same time')
  await press(host, 'Not yet')
  expect(await host.getByLabel('Rooms', { exact: true }).inputValue()).toContain('owl7')
  expect((await matchesIn(cup, cup.stages[0])).filter(({ hasRoom }) => hasRoom)).toEqual([])

  await host.goto(`/organize/${cup._id}?tab=standings`)
  await press(host, 'Penalty or ruling')
  await see(host, 'The list has 100 of 112 teams')
  await host.getByLabel('Search for the team').fill('zul')
  await see(host, '1 team found')
  await host.getByLabel('Team', { exact: true }).selectOption('Zulu')
  await fill(host, { Points: '2', Reason: 'Late to the room' })
  await expectSound(host, 'ruling-search')
  await press(host, 'Save the ruling')
  await see(host, 'Ruling saved')
  expect((await standings(site, cup, { search: 'Zulu' })).rows).toMatchObject([{ adjustment: -2 }])
})
