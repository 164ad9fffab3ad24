import { expect } from 'vitest'
import { browserForFile, choose, fill, follow, press, see, tapTeam, test, withoutSignal } from '#testing/browser.ts'
import { blank } from '#testing/images.ts'
import { runIntervals } from '#testing/page-timers.ts'
import { expectSound } from '#testing/soundness.ts'
import {
  addMatch,
  addTeams,
  draw,
  enterSolo,
  finishing,
  player,
  postResult,
  published,
  schedule,
  standings,
  team,
  times,
  underWay,
  waitInLine,
} from '#testing/story.ts'

const site = browserForFile()

const totals = async (cup) => (await standings(site, cup)).rows.map(({ name, total }) => `${name} ${total}`)

test("a result's draft outlasts a lost signal and a closed tab, and does not overwrite another referee's", async () => {
  const { cup, entries, match } = await underWay(site)
  const path = `/organize/${cup._id}/matches/${match._id}`
  const first = await site.open(path, { as: cup.host })
  await first.getByLabel('Count from last place').check()
  for (const name of 'ABCD') await tapTeam(first, name)
  await press(first, 'Next: Kills')
  await fill(first, { 'Kills of D': '3' })
  await withoutSignal(first, '**/postTResult', async () => {
    await press(first, 'Publish result')
    await see(first, 'We cannot reach Assemble')
  })
  const page = await first.context().newPage()
  await first.close()

  await page.goto(path)
  await follow(page, '2. Kills')
  await postResult(cup, match, finishing(entries))
  await page.getByRole('button', { name: /^Publish (result|correction)/ }).click()
  await see(page.getByRole('dialog'), 'D: place 4, 0 kills → place 1, 3 kills')
  await expectSound(page, 'conflict')
  await press(page, 'Not yet')
  expect(await totals(cup)).toEqual(['A 10', 'B 6', 'C 5', 'D 4'])
  await press(page, 'Publish correction')
  await press(page, 'Replace theirs')
  await expect.poll(() => totals(cup)).toEqual(['D 13', 'C 6', 'B 5', 'A 4'])
})

test('a dispute is answered, and the match is voided, replayed and restored', async () => {
  const cup = await published(site, { mode: 'solo' })
  const person = await player(site)
  await enterSolo(cup, person)
  await addTeams(cup, ['Guest'])
  const [group] = await draw(cup)
  const order = ['Guest', person.username].map((name) => group.entries.find((entry) => entry.name === name))
  await postResult(cup, await addMatch(cup, group), finishing(order))
  const page = await site.open(`/t/${cup.slug}?tab=matches`, { as: person })
  await press(page, 'Dispute the result')
  await fill(page, { 'What is wrong?': 'The room crashed in the last circle.' })
  await choose(page, () => press(page, 'Add a screenshot'), 'crash.png', await blank(800, 360).png().toBuffer())
  await see(page, 'Change the screenshot')
  await expectSound(page, 'dispute')
  await press(page, 'Send to the referees')
  await see(page, 'Awaits an answer')

  const host = await site.open(`/organize/${cup._id}`, { as: cup.host })
  await see(host, '1 dispute open')
  await expectSound(host, 'dispute-open')
  await press(host, 'Answer')
  await fill(host, { 'Your answer': 'We will replay it.' })
  await press(host, 'Send the answer')
  await see(page, 'The answer: We will replay it.')
  await follow(host, 'Matches')
  await press(host, 'Void M01')
  await fill(host, { Reason: 'The room crashed', 'Replay at (IST)': site.inMinutes(390).slice(0, 16) })
  await press(host, 'Void the match')
  await see(page, 'M01 replay')
  await see(page, 'Void: The room crashed')
  await expectSound(page, 'voided')
  expect((await standings(site, cup)).matchesPlayed).toBe(0)

  await press(host, 'Edit M01 replay')
  await press(host, 'Remove this match')
  await press(host, 'Remove')
  await follow(host, 'Restore it')
  await fill(host, { 'Reason for the change': 'Both agreed to keep it', 'Kills of Guest': '1' })
  await press(host, 'Publish result')
  await follow(page, 'Result View')
  await fill(page, { 'Select Match': 'M01 · Erangel' })
  await page.getByText('History of this result').click()
  for (const text of ['Both agreed to keep it', 'Guest: place 1, 0 kills → place 1, 1 kill', 'Voided'])
    await see(page, text)
  await expectSound(page, 'history')
})

test('entries are approved and check in, and a no-show makes room', async () => {
  const terms = { mode: 'solo', slots: 2, needsApproval: true, checkInOpens: 60, checkInCloses: 55 }
  const cup = await published(site, { ...terms, ...schedule(site, { closes: 30, starts: 63 }) })
  const [early, absent, waiting] = await times(3, () => player(site))
  for (const person of [early, absent]) await enterSolo(cup, person)
  await waitInLine(cup, waiting)
  const page = await site.open(`/t/${cup.slug}`, { as: early })
  const host = await site.open(`/organize/${cup._id}`, { as: cup.host })
  await see(page, "awaits the organizer's approval")
  await see(host, '2 entries await approval')
  await follow(host, 'See them')
  await see(host, early.username)
  await expectSound(host, 'to-approve')
  await press(host, `Approve ${early.username}`)
  await host.getByText(early.username).first().waitFor({ state: 'detached' })

  site.wait({ minutes: 4 })
  await page.reload()
  await see(page, 'Check-in closes in')
  await expectSound(page, 'check-in')
  await press(page, 'Check in')
  await see(page, 'You are checked in')
  site.wait({ minutes: 5 })
  await site.runDueWork()
  await fill(host, { Show: 'All entries' })
  await runIntervals(host, { seconds: 10 })
  for (const badge of ['Checked in', 'No-show', 'Slot offered']) await see(host.getByRole('listitem'), badge)
  await expectSound(host, 'no-show')
})

test('a wild card joins a rotating final, and the staff change and disqualify it', async () => {
  const stages = [
    { name: 'Qualifier', advancePerGroup: 2 },
    { name: 'Final', pools: 3, poolsPerMatch: 2, matches: 3, invitedSlots: 1, rushPoints: 10 },
  ]
  const cup = await published(site, {
    mode: 'duo',
    slots: 8,
    lobbySize: 4,
    stages,
    wildCardSlots: 1,
    wildCardStage: 2,
  })
  const side = await team(site, 3)
  const page = await site.open(`/t/${cup.slug}?section=roadmap`, { as: side.leader })
  await see(page, '6 teams in 3 pools, 2 to a match')
  await expectSound(page, 'rotating-roadmap')
  await press(page, 'REGISTER NOW')
  await page.getByLabel('Enter as a wild card').check()
  await expectSound(page, 'wild-card')
  await press(page, 'Take the slot for free')
  await see(page, 'is registered as a wild card')

  await addTeams(cup, [...'ABCDEFGH'])
  for (const group of await draw(cup)) await postResult(cup, await addMatch(cup, group), finishing(group.entries))
  const host = await site.open(`/organize/${cup._id}?tab=entries`, { as: cup.host })
  await fill(host, { 'Invited teams': 'Last Champions' })
  await press(host, 'Add invited teams')
  await see(host, 'Invited, joins Final')
  await draw(cup)
  await follow(host, 'Matches')
  await press(host, 'Swap teams')
  await host.getByLabel('This team').selectOption({ index: 1 })
  await host.getByLabel('With this one').selectOption({ index: 6 })
  await expectSound(host, 'swap')
  await press(host, 'Swap them')
  await see(host, 'The teams have changed slots')
  await press(host, 'Schedule the stage')
  await press(host, 'Schedule it')
  await follow(page, 'Round & Match Details')
  await see(page, 'Your pool sits this match out')
  await expectSound(page, 'pools')

  await follow(host, 'Entries')
  await press(host, `Manage ${side.teamName}`)
  await expectSound(host, 'entry-menu')
  await press(host, 'Change the line-up')
  for (const { username } of side.members.slice(1))
    await host.getByRole('checkbox', { name: new RegExp(username) }).click()
  await press(host, 'Save the line-up')
  await see(host, 'Line-up saved')
  await press(host, `Manage ${side.teamName}`)
  await press(host, 'Disqualify')
  await fill(host, { Reason: 'Emulator' })
  await press(host.getByRole('dialog').last(), 'Disqualify')
  await follow(page, 'Tournament Details')
  await see(page, `${side.teamName} is disqualified`)
})

test('the plan is changed before the draw, and the draw is undone', async () => {
  const cup = await published(site, {
    slots: 512,
    stages: [{ name: 'Open', advancePerGroup: 4 }, { name: 'Semi', advancePerGroup: 2 }, { name: 'Final' }],
  })
  await addTeams(
    cup,
    Array.from({ length: 40 }, (_, index) => `Squad ${index}`),
  )
  const page = await site.open(`/organize/${cup._id}/edit?step=format`, { as: cup.host })
  await fill(page, { Slots: '32' })
  await press(page, 'Propose the stages')
  await press(page, 'Review the changes')
  await see(page, '40 have a slot')
  await fill(page, { Slots: '40' })
  await press(page, 'Propose the stages')
  await press(page, 'Review the changes')
  await press(page, 'Save the changes')
  await see(page, '40 teams in 3 groups')
  await press(page, 'Draw groups')
  await press(page, 'Draw now')
  await press(page, 'Undo the draw')
  await press(page, 'Undo it')
  await see(page, 'Undid the draw of Qualifier')
  await see(page, 'Draw groups')
})
