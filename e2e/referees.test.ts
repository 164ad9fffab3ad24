import { expect } from 'vitest'
import { browserForFile, fill, follow, press, see, test } from '#testing/browser.ts'
import { scheduledLobbies } from '#testing/lobbies.ts'
import { expectSound } from '#testing/soundness.ts'
import { matchesIn } from '#testing/story.ts'

const site = browserForFile()

const loseAnswer = (page, address) =>
  page.route(address, (route) => route.fetch().then(() => route.abort('internetdisconnected')), { times: 1 })

test('referees get their lobbies in one step, and a delay from two phones or a lost answer counts once', async () => {
  const { cup, stage, referees, matches } = await scheduledLobbies(site, 4, 2, { startsAt: site.inMinutes(20) })
  const admin = await site.open(`/organize/${cup._id}?tab=matches`, { as: cup.host })
  await press(admin, 'Share lobbies')
  await see(admin, 'will have 2 lobbies that start together: Group 01 and Group 03')
  await expectSound(admin, 'share-lobbies')
  await press(admin, 'Share them')
  await see(admin, 'Shared the lobbies of Round 1 among 2 referees')

  const { groups } = await cup.host.call('GET /stages/:id/referees', { params: { id: stage._id } })
  const referee = await site.open('/organize', { as: referees.find(({ id }) => id === groups[0].referees[0].userId) })
  await see(referee, '2 lobbies in Round 1')
  await follow(referee, cup.name)
  await press(referee, 'Set room')
  await fill(referee, { 'Room ID': '4471920', Password: 'kite' })
  await press(referee, 'Save room')
  await see(referee, 'On track')
  expect(await referee.getByRole('heading', { level: 3 }).allTextContents()).toEqual(['Group 03', 'Group 01'])
  await expectSound(referee, 'my-lobbies')

  await press(referee, 'Announce')
  await fill(referee, { Announcement: 'Ten minutes late' })
  await loseAnswer(referee, '**/announcements')
  await press(referee, 'Send it')
  await see(referee, 'We cannot reach Assemble')
  await press(referee, 'Send it')
  await see(referee, 'Announced to')
  const { announcements } = await cup.host.call('GET /tournaments/:id/announcements', cup)
  expect(announcements).toMatchObject([{ to: 'Round 1, Group 01 and Group 03' }])

  await press(referee, 'Running late')
  await see(referee, '4 matches of 2 groups will start 15 minutes later')
  await press(admin, 'Running late')
  await press(admin, 'Move them')
  await see(referee, `${cup.host.username} already moved 4 matches 15 minutes later`)
  await see(referee, 'Nothing will move')
  await expectSound(referee, 'already-moved')
  await referee.getByLabel('This is a further change').check()
  await press(referee, 'Move them')
  await see(referee, 'Moved 4 matches of Round 1')

  site.wait({ minutes: 6 })
  await loseAnswer(admin, '**/shift')
  await press(admin, 'Running late')
  await press(admin, 'Move them')
  await see(admin, 'We cannot reach Assemble')
  await admin.keyboard.press('Escape')
  site.wait({ minutes: 6 })
  await press(admin, 'Running late')
  await press(admin, 'Move them')
  await admin.getByRole('dialog').waitFor({ state: 'detached' })
  const startOf = (list, group) => Date.parse(list.find((match) => match.group === group).startsAt)
  const now = await matchesIn(cup, stage)
  const late = ['Group 01', 'Group 02'].map((group) => (startOf(now, group) - startOf(matches, group)) / 60_000)
  expect(late).toEqual([60, 45])
})
