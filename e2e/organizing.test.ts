import { expect } from 'vitest'
import {
  browserForFile,
  choose,
  downloadBy,
  fill,
  follow,
  press,
  see,
  tableOn,
  tapTeam,
  test,
} from '#testing/browser.ts'
import { blank } from '#testing/images.ts'
import { atBothWidths, expectSound } from '#testing/soundness.ts'
import { organizer, signUp } from '#testing/story.ts'

const site = browserForFile()

const GROUPS = [
  ['Thar Vipers', 'टीम शक्ति', '=Chai Clutch', 'W'.repeat(40)],
  ['Konkan Krakens', '꧁Ƭ҉σxιc亗꧂', 'Night Owls', 'Deccan Drifters'],
]
const inIndia = (minutes) => site.inMinutes(minutes + 330).slice(0, 16)

async function setUp(page, name) {
  await follow(page, 'New tournament')
  await fill(page, { Name: name })
  await expectSound(page, 'step-basics')
  await press(page, 'Next: Format')
  await fill(page, { Slots: '2048', Days: '1' })
  await press(page, 'Propose the stages')
  await see(page, 'need at least 3 stages, which is 2 days')
  await fill(page, { Days: '4' })
  await press(page, 'Propose the stages')
  await see(page, '2,048 teams in 128 groups')
  await expectSound(page, 'step-funnel')

  await press(page, 'Qualifier and knockout')
  await fill(page, { Slots: '8', 'Lobby size': '4', 'Advance per group': '3', Matches: '1' })
  await see(page, '6 teams would reach Knockout, and a lobby holds 4')
  await fill(page, { 'Advance per group': '2' })
  const knockout = page.getByRole('group', { name: 'Settings of stage 2' })
  await knockout.getByText('More options').click()
  await fill(knockout, { Matches: '2', 'Head start': '3, 1', Draw: 'Snake by rank' })
  await see(page, 'Head start by earlier rank: 3, 1.')
  await expectSound(page, 'step-format')
  await press(page, 'Next: Scoring')
  await page.getByLabel('My own tie-breaks').check()
  await fill(page, {
    'Tie-break 1': 'By kills',
    'Tie-break 2': 'None',
    'Tie-break 3': 'None',
    'Tie-break 4': 'None',
    'First slot': '3',
  })
  await expectSound(page, 'step-scoring')
  await press(page, 'Next: Entry')
  await fill(page, { Winner: '5,000', MVP: '500' })
  await expectSound(page, 'step-entry')
  await press(page, 'Next: Page')
  await choose(page, () => press(page, 'Add a banner'), 'banner.png', await blank(1200, 400).png().toBuffer())
  await see(page, 'Change the banner')
  await expectSound(page, 'step-page')
  await press(page, 'Save as a draft')
  await press(page, 'Publish')
  await press(page, 'Publish now')
}

async function takeOnReferee(page, referee) {
  await page.goto('/organize')
  await follow(page, 'Staff')
  await press(page, 'Invite')
  await fill(page, { 'Username or email': referee.username })
  await press(page, 'Send the invitation')
  await see(page, 'Invited as referee')
  await expectSound(page, 'staff-invited')
  const own = await site.open('/organize', { as: referee })
  await see(own, 'invites you to its staff')
  await expectSound(own, 'invitation')
  await press(own, 'Accept')
  await own.getByRole('link', { name: /^Manage: / }).click()
  await see(own, 'Roadmap')
  expect(await own.getByRole('navigation', { name: 'Console' }).getByRole('link').allTextContents()).toEqual([
    'Overview',
    'Matches',
    'Standings',
  ])
  return own
}

async function expectFilterToStayPut(page) {
  const filter = page.getByLabel('Show', { exact: true })
  const filterTop = () => filter.evaluate((select) => select.getBoundingClientRect().top + scrollY)
  await fill(page, { Show: 'All entries' })
  await expect.poll(() => filter.inputValue()).not.toBe('invited')
  const before = await filterTop()
  await fill(page, { Show: 'Invited' })
  await expect.poll(() => filter.inputValue()).toBe('invited')
  expect(await filterTop()).toBe(before)
}

async function tapIn(page, names) {
  for (const name of names) await tapTeam(page, name)
  await expectSound(page, 'finishing-order')
  await press(page, 'Next: Kills')
}

test('an organizer and a referee run a two-stage event', { timeout: 400_000 }, async () => {
  const page = await site.open('/organize', { as: await organizer(site) })
  await setUp(page, 'Two Stage')
  await page.getByRole('button', { name: 'Share', exact: true }).waitFor()
  expect(await page.getByRole('button', { name: 'Draw groups' }).count()).toBe(0)
  await follow(page, 'Entries')
  await fill(page, { 'Invited teams': GROUPS.flat().join('\n') })
  await press(page, 'Add invited teams')
  await see(page, '8 of 8 slots taken')
  await atBothWidths(page, () => expectFilterToStayPut(page))
  await fill(page, { 'Search entries': 'toxic' })
  await page.getByText('Thar Vipers').waitFor({ state: 'detached' })
  await see(page, GROUPS[1][1])
  await press(page, 'Export')
  expect(String((await downloadBy(page, 'Entries, CSV')).content)).toContain("'=Chai Clutch,confirmed,invited")
  await press(page, 'Close')

  await follow(page, 'Overview')
  await press(page, 'Draw groups')
  await fill(page, { Draw: 'By hand', 'The groups': GROUPS.map((names) => names.join('\n')).join('\n\n') })
  await expectSound(page, 'draw-by-hand')
  await press(page, 'Draw now')
  await page.waitForURL(/tab=matches/)
  await press(page, 'Schedule the stage')
  await fill(page, { 'First match (IST)': inIndia(10) })
  await see(page, '2 matches for 2 groups')
  await expectSound(page, 'schedule-stage')
  await press(page, 'Schedule it')
  await press(page, 'Running late')
  await expectSound(page, 'running-late')
  await press(page, 'Move them')
  await see(page, 'Moved 2 matches of Qualifier 15 minutes later')
  await expectSound(page, 'stage-tools')

  const consolePath = new URL(page.url()).pathname
  const referee = await takeOnReferee(page, await signUp(site))
  await see(referee, '2 rooms to set')
  await expectSound(referee, 'rooms-to-set')
  await press(referee, 'Paste rooms')
  await fill(referee, { Rooms: 'Group 2\nID: 0077123\nPass: owl7\nG1 4471920 kite' })
  await press(referee, 'Check the rooms')
  await see(referee, '0077123 · owl7')
  await expectSound(referee, 'pasted-rooms')
  await press(referee, 'Set the rooms')
  await see(referee, 'Nothing needs attention now')

  await page.goto(consolePath)
  await follow(referee, 'Matches')
  await follow(referee, 'Enter result')
  await tapIn(referee, GROUPS[0])
  await press(referee, 'One kill more for =Chai Clutch')
  await referee.getByLabel('Kills by player').check()
  await fill(referee, { 'Name of player 1 of Thar Vipers': 'Fang', 'Kills of player 1 of Thar Vipers': '4' })
  await press(referee, 'One kill more for =Chai Clutch')
  await choose(
    referee,
    () => press(referee, 'Read from screenshots'),
    'result.png',
    await blank(800, 360).png().toBuffer(),
  )
  await see(referee, 'Picture 1 shows no result screen')
  await expectSound(referee, 'kills')
  await press(referee, 'Publish result')
  await press(referee, 'Publish anyway')

  await follow(referee, 'Import a sheet')
  await fill(referee, {
    'Select Group': 'Group 02',
    'Or paste from a sheet or a chat':
      'Team,Place,Kills,Total\nKonkan Krakens,1,2,12\nToxic,3,0,5\nNight Owl,2,0,9\nDeccan Drifters,4,0,4',
  })
  await press(referee, 'Read the text')
  await see(referee, 'Night Owl: the sheet says 9, and we get 6.')
  await see(referee, 'Night Owl is not a team of this group')
  await expectSound(referee, 'sheet-preview')
  await fill(referee, { 'Night Owl': 'Night Owls (close match)' })
  await referee.getByText('Mend what is listed').waitFor({ state: 'detached' })
  await press(referee, 'Save 1 result')
  await see(referee, 'Top 2 qualify')

  await press(page, 'Draw Knockout')
  const goingOn = page.getByRole('region', { name: 'Who goes on' }).getByRole('listitem')
  await expect
    .poll(() => goingOn.allTextContents())
    .toEqual([
      'Thar VipersGroup 01, #1, +3',
      'Konkan KrakensGroup 02, #1, +1',
      '=Chai ClutchGroup 01, #2',
      'Night OwlsGroup 02, #2',
    ])
  await expectSound(page, 'who-goes-on')
  await press(page, 'Draw now')
  // The overview has the same button, for the moment before the draw leads on to the matches.
  await page.waitForURL(/tab=matches/)

  await press(page, 'Schedule the stage')
  await fill(page, { 'First match (IST)': inIndia(-120) })
  await press(page, 'Schedule it')
  await see(page, 'before Qualifier ends')
  await press(page, 'Save anyway')

  await follow(page, 'Standings')
  await fill(page, { 'Select Round': 'Qualifier' })
  await press(page, 'Penalty or ruling')
  await fill(page, { Team: '=Chai Clutch', Points: '3', Reason: 'Joined the room late' })
  await press(page, 'Save the ruling')
  await see(page, '=Chai Clutch would lose its place in Knockout. टीम शक्ति would go to Knockout')
  await expectSound(page, 'who-advanced-changes')
  await press(page, 'Confirm')
  await page.getByText('Penalties, bonuses and decisions').click()
  await see(page, 'Joined the room late')
  await expectSound(page, 'rulings')

  await follow(referee, 'Overview')
  await see(referee, '2 results missing')
  await expectSound(referee, 'results-missing')
  for (const order of [
    ['Night Owls', 'टीम शक्ति', 'Konkan Krakens', 'Thar Vipers'],
    ['Konkan Krakens', 'Night Owls', 'Thar Vipers', 'टीम शक्ति'],
  ]) {
    await follow(referee, 'Enter result')
    await tapIn(referee, order)
    await press(referee, `One kill more for ${order[0]}`)
    await press(referee, 'Publish result')
    await see(referee, 'Correct result')
  }

  // Level on points and on kills, which is the only tie-break here.
  await follow(page, 'Overview')
  await see(page, 'Konkan Krakens and Night Owls are level on every tie-break, at rank 1')
  await expectSound(page, 'tie')
  await press(page, 'Decide the tie')
  await fill(page, { 'Who wins the tie?': 'Night Owls', Reason: 'Won the toss' })
  await press(page, 'Save the ruling')
  await press(page, 'Finish')
  await press(page, 'Finish now')
  await see(page, 'Prizes to pay')

  const visitor = await site.open('/t/two-stage')
  await expect
    .poll(() => tableOn(visitor))
    .toEqual([
      [1, 'Night Owls', 2, 1, 16, 1, 17],
      [2, 'Konkan Krakens', 2, 1, 15, 1, 17],
      [3, 'Thar Vipers', 2, 0, 9, 0, 12],
      [4, 'टीम शक्ति', 2, 0, 10, 0, 10],
    ])
  await see(visitor, 'Ahead on a decision')
  await expectSound(visitor, 'final-table')
  await fill(visitor, { 'Select Round': 'Qualifier' })
  await visitor.getByText('Top players').click()
  await see(visitor.getByRole('listitem').filter({ hasText: 'Fang' }), '4 kills')

  await follow(page, 'Copy this tournament')
  await follow(page, 'Format')
  await see(page, 'Head start by earlier rank: 3, 1.')
  await press(page, 'Save as a draft')
  await see(page, '0 of 8 slots taken')
})
