import { expect } from 'vitest'
import { browserForFile, fill, follow, press, see, test } from '#testing/browser.ts'
import { blank } from '#testing/images.ts'
import { enterCode, expectAt } from '#testing/sign-in.ts'
import { expectSound } from '#testing/soundness.ts'
import { enteredSquad, typedSquad, usualSquad } from '#testing/squads.ts'
import { about, addMatch, addTeams, codeAfter, draw, newEmail, newPhone, player, published } from '#testing/story.ts'
import { ROOM } from '#testing/world.ts'

const site = browserForFile()

const typedCup = (changes = {}) => published(site, { typedLineups: true, ...changes })
const entriesIn = async (cup) => (await cup.host.call('GET /tournaments/:id/entries', cup)).entries
const teamOf = (page) => page.getByRole('region', { name: 'Team-mates' })

function squadFields({ name, players: [captain, ...others] }) {
  const fields = { 'Team name': name, 'Your in-game name': captain.inGameName, 'Your UID': captain.gameUid }
  for (const [index, { inGameName, gameUid }] of others.entries()) {
    fields[`Player ${index + 2} name`] = inGameName
    fields[`Player ${index + 2} UID`] = gameUid
  }
  return fields
}

async function askForCode(page, contact) {
  await fill(page, { 'Your phone or email': contact })
  return codeAfter(site, contact, () => press(page, 'Send me a code'))
}

/** Runs in the page. A field counts once it is shown, and the boxes of a code are one. A screen is an address with its fields. */
function countEffort() {
  const effort = { taps: 0, fields: new Set(), screens: new Set() }
  function look() {
    const shown = [...document.querySelectorAll('input, textarea, select')].filter(
      (control) => control.checkVisibility() && !control.closest('[aria-hidden], header'),
    )
    const names = new Set(shown.map((control) => control.closest('[data-field]')?.dataset.field ?? control.id))
    for (const name of names) effort.fields.add(name)
    effort.screens.add(`${location.pathname} ${[...names]}`)
  }
  addEventListener('input', look, true)
  addEventListener(
    'pointerdown',
    () => {
      effort.taps += 1
      look()
    },
    true,
  )
  window.effortSoFar = () => {
    look()
    return { screens: effort.screens.size, taps: effort.taps, fields: effort.fields.size }
  }
}

test('from a shared link to a confirmed squad takes at most 3 screens, 5 taps and 11 fields, and then one tap', async ({
  annotate,
}) => {
  const cup = await typedCup()
  const squad = typedSquad()
  const page = await site.open(`/t/${cup.slug}`)
  await page.evaluate(countEffort)

  await follow(page, 'REGISTER NOW')
  await fill(page, squadFields(squad))
  await enterCode(page, await askForCode(page, newPhone()))
  await see(page, `${squad.name} is registered`)

  const effort = await page.evaluate(() => window.effortSoFar())
  await annotate(JSON.stringify(effort))
  expect(effort).toEqual({ screens: 3, taps: 2, fields: 11 })
  expect(await entriesIn(cup)).toMatchObject([{ name: squad.name, status: 'confirmed' }])
  await see(teamOf(page), 'Send the link')
  await expectSound(page, 'squad-entered')

  const next = await typedCup()
  await page.goto(`/t/${next.slug}`)
  await see(page, squad.players[3].inGameName)
  await expectSound(page, 'squad-next-time')
  await page.evaluate(countEffort)
  await press(page, 'Take a slot')
  await see(page, `${squad.name} is registered`)
  expect(await page.evaluate(() => window.effortSoFar())).toEqual({ screens: 1, taps: 1, fields: 0 })
})

test('a pasted squad and its answers outlast a reload, a closed tab, a refusal and a lost answer', async () => {
  const questions = [{ key: 'card', label: 'College ID', kind: 'image', required: true }]
  const cup = await typedCup({ entryFee: 4900, substitutes: 1, questions })
  const rival = typedSquad()
  await cup.host.call('POST /tournaments/:id/entries', { ...cup, body: { teams: [rival] } })
  const first = await site.open(`/t/${cup.slug}/enter`)
  await press(first, 'Send me a code')
  await see(first, 'Team name is required')
  await expectSound(first, 'entry-form-faults')

  await press(first, "Paste your squad's message")
  const message = `*Team*: टीम शक्ति\n1. Owl - 5300000001\n2. ꧁Ƭ҉σxιc亗꧂ - ${rival.players[1].gameUid}\n3. Kite - 5300000003\n4. Wren - 5300000004\nSub: Lark - 5300000005`
  await fill(first, { "Your squad's message": message })
  await see(first, 'The players are filled in')
  const card = { name: 'card.png', mimeType: 'image/png', buffer: await blank(900, 600).png().toBuffer() }
  await first.locator('input[type=file]').setInputFiles(card)
  await first.locator('[data-field^=answer] img').waitFor()
  await first.getByLabel('Every player is 18 or over').check()
  await expectSound(first, 'entry-form')
  await first.reload()
  expect(await first.getByLabel('Substitute name').inputValue()).toBe('Lark')
  const code = await askForCode(first, newEmail())
  await see(first, 'Enter your code')
  await expectSound(first, 'entry-form-code')

  // The phone discards the tab while the code is read.
  const page = await first.context().newPage()
  await page.goto(first.url())
  await first.close()
  await enterCode(page, code)
  await see(page.locator('[data-field=uid1]'), 'is already in this tournament')
  await fill(page, { 'Player 2 UID': '5300000002' })
  await page.route('**/create-order-sd', async (route) => {
    await route.fetch()
    await route.abort('internetdisconnected')
  })
  await press(page, 'Hold the slot and pay ₹49')

  await expectAt(page, '/payment')
  await see(page, 'Owl, ꧁Ƭ҉σxιc亗꧂, Kite, Wren, Lark')
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/draft entry|data:image/)
})

test('a team-mate claims their place and gets the room, and the captain undoes a wrong claim', async () => {
  const cup = await typedCup()
  const squad = await enteredSquad(site, cup)
  const [, second, third] = squad.players
  const captain = await site.open(`/t/${cup.slug}`, { as: squad.captain })
  await captain.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await press(teamOf(captain), 'Send the link')
  await see(captain, 'Link copied')
  const link = await captain.evaluate(() => navigator.clipboard.readText())

  const mate = await site.open(link)
  await see(mate, cup.name)
  await expectSound(mate, 'claim')
  await press(mate, `This is me: ${third.inGameName}`)
  const code = await askForCode(mate, newPhone())
  await mate.reload()
  await expectSound(mate, 'claim-code')
  await enterCode(mate, code)
  await press(mate, 'That is not me')
  await press(mate, `This is me: ${second.inGameName}`)
  await see(mate, `You play for ${squad.name} as ${second.inGameName}`)
  await expectSound(mate, 'claimed')

  await press(captain, 'Change the line-up')
  await fill(captain, { 'Player 4 name': 'Late Sub', 'Player 4 UID': '5300000009' })
  await expectSound(captain, 'retype-lineup')
  await press(captain, 'Save the line-up')
  await see(mate.getByRole('main'), 'You play for')
  await addTeams(cup, ['Others'])
  const [group] = await draw(cup)
  await cup.host.call('PUT /matches/:id/room', about(await addMatch(cup, group, site.inMinutes(5)), ROOM))
  await mate.goto('/HomePage')
  await see(mate, ROOM.password)

  await press(teamOf(captain), '2 of 4 claimed')
  await see(captain.getByRole('dialog'), 'Late Sub')
  await expectSound(captain, 'places')
  await press(captain, `Undo the claim of ${second.inGameName}`)
  await press(captain, 'Undo the claim')
  await mate.getByText(ROOM.password).waitFor({ state: 'detached' })
  await mate.goto(link)
  await see(mate, 'This link does not work')
})

test('a player finds their UID in a squad, takes it out, and enters alone elsewhere', async () => {
  const cup = await typedCup()
  const owner = await player(site)
  const squad = typedSquad()
  squad.players[1].gameUid = (await usualSquad(owner)).players[0].gameUid
  await enteredSquad(site, cup, squad)

  const page = await site.open(`/t/${cup.slug}`, { as: owner })
  await see(page, `Your UID is in the line-up of ${squad.name}`)
  await expectSound(page, 'typed-uid')
  await press(page, 'Take my UID out')
  await press(page, 'Take it out')
  await page.getByText('Your UID is in the line-up').waitFor({ state: 'detached' })

  const solo = await typedCup({ mode: 'solo' })
  const visitor = await site.open(`/t/${solo.slug}`)
  await follow(visitor, 'REGISTER NOW')
  await fill(visitor, { 'Your in-game name': 'Lone Wolf', 'Your UID': '5300000011' })
  await expectSound(visitor, 'entry-form-solo')
  await enterCode(visitor, await askForCode(visitor, newEmail()))
  await see(visitor, 'Lone Wolf is registered')
})

test('a newcomer takes their UID back from the form, and gets a free wild card in a paid tournament', async () => {
  const stages = [{ name: 'Heats', advancePerGroup: 4 }, { name: 'Final' }]
  const cup = await typedCup({ entryFee: 4900, slots: 32, stages, wildCardSlots: 2, wildCardStage: 2 })
  const squad = typedSquad()
  const rival = typedSquad()
  rival.players[1] = squad.players[0]
  await enteredSquad(site, cup, rival)

  const page = await site.open(`/t/${cup.slug}/enter`)
  await fill(page, squadFields(squad))
  await page.getByLabel('Enter as a wild card').check()
  await enterCode(page, await askForCode(page, newPhone()))
  await see(page.locator('[data-field=uid0]'), 'is already in this tournament')
  await expectSound(page, 'entry-form-uid-taken')
  await press(page, 'Take my UID out')
  await press(page, 'Take it out')
  await press(page, 'Take the slot for free')
  await see(page, `${squad.name} is registered as a wild card`)
})

test('the holder of a pass signs in and takes the team over, and the staff can undo that', async () => {
  const cup = await published(site)
  const squad = typedSquad()
  const [entry] = await cup.host.call('POST /tournaments/:id/entries', { ...cup, body: { teams: [squad] } })
  const { url } = await cup.host.call('GET /entries/:id/pass', about(entry))

  const page = await site.open(url)
  await press(page, 'I am the captain')
  await enterCode(page, await askForCode(page, newPhone()))
  await see(page, 'Which player are you?')
  await expectSound(page, 'take-over')
  await press(page, `This is me: ${squad.players[0].inGameName}`)
  await see(page, `${squad.name} is registered`)
  await see(teamOf(page), '1 of 4 claimed')

  const staff = await site.open(`/organize/${cup._id}?tab=entries`, { as: cup.host })
  await press(staff, `Manage ${squad.name}`)
  await expectSound(staff, 'entry-menu-taken-over')
  await press(staff, 'Undo the take-over')
  await press(staff, 'Undo it')
  await page.getByText(`${squad.name} is registered`).waitFor({ state: 'detached' })
})
