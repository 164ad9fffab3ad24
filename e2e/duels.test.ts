import { expect } from 'vitest'
import { browserForFile, choose, fill, follow, press, see, test } from '#testing/browser.ts'
import { bracketOf, duelsOf, onDuel, passHolder } from '#testing/duels.ts'
import { blank } from '#testing/images.ts'
import { passOf } from '#testing/passes.ts'
import { expectSound } from '#testing/soundness.ts'
import { about, addTeams, drawByHand, enterTeam, published, schedule, team } from '#testing/story.ts'
import { SCRIPT_BUDGETS, scriptWeight } from '../scripts/script-weight.ts'

const site = browserForFile()

const SHAKTI = 'टीम शक्ति'
const LONG = 'W'.repeat(40)

const multiplayerCup = (stage) =>
  published(site, {
    game: 'CODM',
    ...schedule(site, { closes: 2, starts: 3 }),
    stages: [{ name: 'Play-offs', format: 'singleElimination', ...stage }],
  })

async function score(page, game, [first, second]) {
  const boxes = page.getByRole('group', { name: `Game ${game}` }).getByRole('textbox')
  await boxes.first().fill(String(first))
  await boxes.last().fill(String(second))
}

/** The call is made, and its answer never comes. */
function loseAnswer(page, address) {
  const lose = (route) => route.fetch().then(() => route.abort('internetdisconnected'))
  return page.route(address, lose, { times: 1 })
}

test('two captains, one of them on a pass, play a duel from ready-up to the bracket', async () => {
  const cup = await multiplayerCup({ bestOf: 3, mapPool: ['Summit', 'Standoff', 'Raid', 'Slums', 'Takeoff'] })
  const owls = await team(site, 5, 'CODM')
  const { entryId } = (await enterTeam(cup, owls)).data
  const [second, third, shakti] = await addTeams(cup, [LONG, 'Bats', SHAKTI])
  const { token } = await passOf(cup.host, shakti)
  const home = await site.open('/HomePage', { as: owls.leader })
  const guest = await site.open(`/pass#${token}`)
  await see(guest, 'Your duels will appear here')
  await drawByHand(cup, [{ _id: entryId }, second, third, shakti])

  await see(home, `vs ${SHAKTI}`)
  await see(home, /^Open the duel and press Ready/)
  await expectSound(home, 'duel-on-home')
  await see(guest, 'Your next duel')
  await expectSound(guest, 'duel-on-pass')
  for (const page of [home, guest]) await follow(page, 'Open the duel')
  await see(home, 'Is your side ready?')
  await expectSound(home, 'duel-ready-up')
  await press(home, 'We are ready')
  await see(home, `Waiting for ${SHAKTI}`)
  await press(guest, 'We are ready')

  await see(guest, 'is banning a map')
  await press(home, 'Ban Summit')
  await press(guest, 'Ban Standoff')
  await see(home, 'Pick a map')
  await expectSound(home, 'duel-veto')
  await press(home, 'Pick Raid')
  await press(guest, 'Start on Attack')
  await press(guest, 'Pick Slums')
  await press(home, 'Start on Defence')
  await see(home, 'Choose your side on Takeoff')
  await press(home, 'Start on Attack')

  await see(guest, 'Waiting for the lobby code')
  await see(home, 'Make the lobby')
  await expectSound(home, 'duel-make-lobby')
  await fill(home, { 'Lobby code': 'QX7-42B' })
  await press(home, 'Post the code')
  await see(guest, 'QX7-42B')
  await loseAnswer(guest, '**/messages?*')
  await fill(guest, { Message: 'Joining <b>now</b>' })
  await press(guest, 'Send')
  await see(guest, 'We cannot reach Assemble')
  await press(guest, 'Send')
  await fill(home, { Message: 'Good luck' })
  await press(home, 'Send')
  await see(guest, 'Good luck')
  expect(await home.getByRole('log').getByText('Joining <b>now</b>').count()).toBe(1)
  await expectSound(guest, 'duel-lobby-code')

  await press(guest, 'Report the score')
  await score(guest, 1, [13, 7])
  await press(guest, 'Send the report')
  await see(guest, 'This best of 3 is not over at 1–0')
  await see(guest, 'Add a screenshot of the result')
  await score(guest, 2, [14, 12])
  expect(await guest.getByRole('group', { name: 'Game 3' }).count()).toBe(0)
  await choose(guest, () => press(guest, 'Add a screenshot'), 'result.png', await blank(640, 360).png().toBuffer())
  await see(guest, 'Add another screenshot')
  await expectSound(guest, 'duel-report')
  await press(guest, 'Send the report')
  await see(home, 'Is this score right?')
  await expectSound(home, 'duel-confirm')
  await press(home, 'Confirm the score')
  await see(home, 'You won')
  await see(home, 'Dispute the result')
  await see(guest, 'If this result is wrong, call a referee')
  await expectSound(home, 'duel-won')

  await follow(home, 'Your next duel')
  await see(home, 'Waiting for the other side')
  await expectSound(home, 'duel-waiting')
  const [, otherSemiFinal] = await duelsOf(cup, {}, cup.stages[0])
  await cup.host.call('PUT /duels/:id/result', about(otherSemiFinal, { forfeits: [third._id] }))
  await see(home, 'Is your side ready?')

  await follow(home, 'See the bracket')
  await see(home.getByRole('link', { name: /^Final/ }), owls.teamName)

  await follow(guest, 'Your pass')
  await see(guest, 'Lost')
  await expectSound(guest, 'duel-lost-on-pass')
  await follow(guest, 'All duels')
  expect(guest.url()).not.toContain(token)
  await press(guest, 'Round before')
  await see(guest, SHAKTI)
  await expectSound(guest, 'duel-in-the-bracket')
  await guest
    .getByRole('link', { name: /Semi-final 1/ })
    .first()
    .click()
  await see(guest.getByRole('region', { name: 'Scoreboard' }), '2 – 0')
  await see(guest.getByRole('log'), 'Good luck')
  await guest.reload()
  await see(guest.getByRole('region', { name: 'Scoreboard' }), '2 – 0')
  expect(await guest.getByRole('log').count()).toBe(0)
  await expectSound(guest, 'duel-for-a-visitor')
})

test('a referee settles two reports that differ, and then corrects the result', async () => {
  const cup = await multiplayerCup({})
  const entries = await addTeams(cup, [LONG, 'Bats', SHAKTI])
  await drawByHand(cup, entries)
  const [, semiFinal, final] = await duelsOf(cup, {}, cup.stages[0])
  const visitor = await site.open(`/duel/${semiFinal._id}`)
  await see(visitor, 'Waiting for both sides to be ready')
  expect(await scriptWeight(visitor)).toBeLessThanOrEqual(SCRIPT_BUDGETS.public)

  const referee = await site.open(`/duel/${semiFinal._id}`, { as: cup.host })
  await press(referee, 'Move the start')
  await fill(referee, { 'Starts (IST)': '2099-01-01T18:00' })
  await press(referee, 'Save the time')
  await see(visitor, /\d+d \d+h/)
  await cup.host.call(
    'PUT /matches/:id',
    about({ _id: semiFinal.matchId }, { map: 'Best of 1', startsAt: site.inMinutes(3) }),
  )
  await site.wait({ minutes: 4 })

  const reports = [[[13, 11]], [[11, 13]]]
  for (const [side, games] of reports.entries()) {
    const captain = await passHolder(site, cup, { _id: semiFinal.entryIds[side] })
    await onDuel(captain, 'PUT /duels/:id/result', semiFinal, { games })
  }
  await see(referee, 'The two reports differ')
  await expectSound(referee, 'duel-conflict')
  await press(referee, 'Accept this report by Bats')
  await see(visitor, 'Bats won')

  await cup.host.call('PUT /duels/:id/result', about(final, { games: [[13, 2]] }))
  await press(referee, 'Correct the result')
  await score(referee, 1, [11, 13])
  await fill(referee, { Reason: 'The screenshot was of another game' })
  await press(referee, 'Publish correction')
  await see(referee.getByRole('dialog', { name: 'Change the outcome?' }), 'Final')
  await expectSound(referee, 'duel-correction')
  await press(referee, 'Confirm')
  await see(visitor, `${SHAKTI} won`)
  await see(visitor, 'The screenshot was of another game')
  await expectSound(referee, 'duel-corrected')
})

test("a duel's page leads back to its own section, group and round", async () => {
  const cup = await bracketOf(site, 40, { format: 'singleElimination' })
  const [inSecondSection] = await duelsOf(cup, { round: 2, parts: 16, part: 16 })
  const page = await site.open(`/duel/${inSecondSection._id}`)
  await follow(page, 'See the bracket')
  await page.locator(`[data-duel="${inSecondSection._id}"]:focus`).waitFor()

  const league = await bracketOf(site, 8, [
    { name: 'Groups', format: 'roundRobin', groupSize: 4, advancePerGroup: 2 },
    { name: 'Play-offs', format: 'singleElimination' },
  ])
  const last = (await duelsOf(league)).at(-1)
  await page.goto(new URL(`/duel/${last._id}`, page.url()).href)
  await follow(page, 'All duels')
  await page.locator(`[data-duel="${last._id}"]`).waitFor()
})
