import { expect } from 'vitest'
import { browserForFile, DESKTOP, fill, follow, openPanel, press, see, tableOn, test } from '#testing/browser.ts'
import { runIntervals } from '#testing/page-timers.ts'
import { logInOn, registerOn } from '#testing/sign-in.ts'
import { expectSound } from '#testing/soundness.ts'
import { player, signUp, times, unique } from '#testing/story.ts'

const site = browserForFile()

async function register(page, username) {
  await page.goto('/RegisterViaEmail')
  await registerOn(site, page, username)
  await see(page, 'ASSEMBLE UID')
  await expectSound(page, 'first-home')
}

async function signOutAndIn(page, username) {
  await openPanel(page, 'Profile')
  await press(page, 'Logout')
  await logInOn(page, username)
}

async function saveUid(page, username) {
  await follow(page, 'Add your game UID to play')
  await press(page, 'Battlegrounds Mobile India')
  await press(page, 'Save Selections')
  await fill(page, { 'BGMI UID': `5 ${unique('1234567')}`, 'In-game name': username, Rank: 'Ace', Level: '61' })
  await press(page, 'Save')
  await see(page, 'Is this your BGMI UID?')
  await expectSound(page, 'confirm-uid')
  await press(page, 'Save and lock')
  await see(page, 'BGMI game data added successfully!')
}

async function formTeam(page, friends) {
  await follow(page, 'Team')
  await follow(page, 'Start a BGMI squad!')
  await fill(page, { 'Team name': 'टीम शक्ति', Tagline: 'Hot drops only', Description: 'Four friends from one hostel.' })
  await press(page, 'Create team')
  await press(page, 'Add Player')
  for (const { assembleId, username } of friends) {
    await fill(page, { 'Username or Assemble UID': assembleId })
    const found = page.getByRole('dialog').getByRole('listitem').filter({ hasText: username })
    await press(found, 'Send invitation')
    await see(found, 'Cancel')
  }
  await expectSound(page, 'add-player')
  await press(page, 'Close')
}

async function host(page, name) {
  await follow(page, 'Organize')
  await fill(page, { 'Organization name': 'Hostel Nine' })
  await expectSound(page, 'first-organization')
  await press(page, 'Create organization')
  await follow(page, 'New tournament')
  await fill(page, { Name: name })
  await press(page, 'Next: Format')
  await fill(page, { Slots: '4' })
  await follow(page, 'Entry')
  await fill(page, { 'Entry fee': '49', Winner: '1,00,000', 'Line-ups': 'Accounts only' })
  await press(page, 'Save as a draft')
  await press(page, 'Publish')
  await press(page, 'Publish now')
  await follow(page, 'Entries')
  await fill(page, { 'Invited teams': `Thar Vipers\n<i>Toxic</i>\n${'W'.repeat(40)}\n` })
  await press(page, 'Add invited teams')
  await see(page, '3 of 4 slots taken')
}

async function enterAndPay(page, name) {
  await follow(page, 'Home')
  await follow(page, `Register Now: ${name}`)
  await press(page, 'REGISTER NOW')
  await press(page, 'Hold the slot and pay ₹49')
  await see(page, 'Slot held for')
  await expectSound(page, 'checkout')
  await press(page, 'Pay ₹49')
  await see(page, 'Your slot is confirmed')
  await expectSound(page, 'paid')
  await follow(page, 'Back to the tournament')
}

async function drawAndSetRoom(page) {
  await follow(page, 'Overview')
  await press(page, 'Draw groups')
  await see(page, 'deals 4 entries into 1 group')
  await expectSound(page, 'confirm-draw')
  await press(page, 'Draw now')
  await press(page, 'Add match')
  const inIndia = (minutes) => site.inMinutes(minutes + 330).slice(0, 16)
  await fill(page, { 'Starts (IST)': inIndia(20) })
  await expectSound(page, 'add-match')
  await press(page, 'Save match')
  await press(page, 'Set room')
  await fill(page, { 'Room ID': '00731942', Password: 'owl42' })
  await expectSound(page, 'set-room')
  await press(page, 'Save room')
  await see(page, 'Players see it from')
}

async function enterResult(page, finishes) {
  for (const [name, [place, kills]] of Object.entries(finishes))
    await fill(page, { [`Place of ${name}`]: place, [`Kills of ${name}`]: kills })
  await page.getByRole('button', { name: /^Publish/ }).click()
}

test('one tournament, from sign-up to standings', { timeout: 300_000 }, async () => {
  const username = unique('Kite')
  const name = 'Hostel Cup'

  const leader = await site.open('/')
  await register(leader, username)
  await signOutAndIn(leader, username)
  await saveUid(leader, username)

  const friends = await times(3, () => player(site))
  await formTeam(leader, friends)
  const friendPages = await Promise.all(friends.map((friend) => site.open('/HomePage', { as: friend })))
  for (const page of friendPages) {
    await press(page, 'Accept')
    await see(page, 'Invite accepted')
  }

  const organizer = await site.open('/HomePage', { as: await signUp(site), viewport: DESKTOP })
  await host(organizer, name)
  await enterAndPay(leader, name)
  await follow(leader, 'Round & Match Details')
  await see(leader, 'Tournament not yet live')

  await runIntervals(organizer, { seconds: 10 })
  await see(organizer, '4 of 4 slots taken')
  await drawAndSetRoom(organizer)
  await see(leader, 'The room ID and password appear here')
  expect(await leader.content()).not.toContain('00731942')
  site.wait({ minutes: 6 })
  await friendPages[0].reload()
  await see(friendPages[0].getByRole('region', { name: 'Your next match' }), '00731942')
  await see(friendPages[0], 'owl42')

  const spectator = await site.open('/t/hostel-cup', { reducedMotion: 'no-preference' })
  await see(spectator, '₹1,00,000')
  await spectator.evaluate(() => Object.assign(window, { neverReloaded: true }))

  await follow(organizer, 'Enter result')
  await press(organizer, 'Next: Kills')
  await enterResult(organizer, { 'टीम शक्ति': ['1', '7'], 'Thar Vipers': ['2', '3'], '<i>Toxic</i>': ['2', ''] })
  await see(organizer, 'Place 2 is given twice')
  await expectSound(organizer, 'result-refused')
  await enterResult(organizer, { '<i>Toxic</i>': ['3', ''] })
  await see(organizer, 'M01 has not started yet')
  await press(organizer, 'Publish anyway')
  await expect
    .poll(() => tableOn(spectator))
    .toEqual([
      [1, 'टीम शक्ति', 1, 1, 10, 7, 17],
      [2, 'Thar Vipers', 1, 0, 6, 3, 9],
      [3, '<i>Toxic</i>', 1, 0, 5, 0, 5],
      [4, 'W'.repeat(40), 0, 0, 0, 0, 0],
    ])

  await follow(organizer, 'Correct result')
  await enterResult(organizer, { 'Thar Vipers': ['2', '12'] })
  await expect.poll(async () => (await tableOn(spectator))[0]).toEqual([1, 'Thar Vipers', 1, 0, 6, 12, 18])
  await expectSound(spectator, 'live-table')

  await follow(spectator, 'Round & Match Details')
  await see(spectator, 'M01')
  expect(await spectator.content()).not.toMatch(/00731942|owl42/)
  expect(await spectator.evaluate(() => window.neverReloaded)).toBe(true)
})
