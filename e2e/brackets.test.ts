import { expect } from 'vitest'
import { browserForFile, DESKTOP, fill, follow, press, see, test } from '#testing/browser.ts'
import { expectSound } from '#testing/soundness.ts'
import { addTeams, published } from '#testing/story.ts'

const site = browserForFile()

const SEEDS = ['Kite', '꧁Ƭ҉σxιc亗꧂', 'टीम शक्ति', 'Wren', 'W'.repeat(30), 'Owl']

const cardOf = (page, name) => page.getByRole('link', { name })
const focusedText = (page) => page.evaluate(() => document.activeElement.textContent)

test('an organizer draws a double elimination and plans a round, and a visitor follows it live', async () => {
  const stages = [{ name: 'Play-offs', format: 'doubleElimination' }]
  const cup = await published(site, { game: 'VALORANT', slots: 8, stages })
  await addTeams(cup, SEEDS.toReversed())
  const visitor = await site.open(`/t/${cup.slug}?tab=matches`)
  await see(visitor, 'Not drawn yet')

  const staff = await site.open(`/organize/${cup._id}`, { as: cup.host })
  await press(staff, 'Make the draw')
  await fill(staff, { Seeds: 'By hand', 'The order of seeds': SEEDS.join('\n') })
  await expectSound(staff, 'seeding')
  await press(staff, 'Draw now')
  await press(staff, 'Rounds')
  const final = staff.getByRole('group', { name: 'Grand final', exact: true })
  await final.getByLabel('Start at a set time').check()
  await press(staff, 'Save the rounds')
  await see(final, 'Give the date and the time')
  await fill(final, { Games: 'Best of 5', 'Starts (IST)': `${site.inMinutes(3 * 1440).slice(0, 10)}T19:30` })
  await expectSound(staff, 'rounds')
  await press(staff, 'Save the rounds')
  await staff.getByRole('dialog').waitFor({ state: 'detached' })
  await expectSound(staff, 'console-bracket')

  await see(visitor, 'Wren')
  await expectSound(visitor, 'bracket')
  const query = { search: 'Wren' }
  const { duels } = await cup.host.call('GET /stages/:id/duels', { params: { id: cup.stages[0]._id }, query })
  await cup.host.call('PUT /duels/:id/result', { params: { id: duels[0]._id }, body: { games: [[13, 7]] } })
  await cardOf(visitor, /Wren.*Winner.*13/).waitFor()
  await press(visitor, 'Next round')
  await cardOf(visitor, /Kite.*Wren/).waitFor()
  await visitor.reload()
  await cardOf(visitor, /Kite.*Wren/).waitFor()

  await visitor.setViewportSize(DESKTOP)
  await cardOf(visitor, /Wren.*Winner.*13/).focus()
  await visitor.keyboard.press('ArrowRight')
  expect(await focusedText(visitor)).toMatch(/Kite.*Wren/)
  await visitor.keyboard.press('ArrowDown')
  expect(await focusedText(visitor)).toContain(SEEDS[1])
  await visitor.keyboard.press('ArrowRight')
  await visitor.keyboard.press('ArrowRight')
  expect(await focusedText(visitor)).toMatch(/^Grand final.*7:30 pm/)
  await expectSound(visitor, 'bracket-by-keyboard')

  await fill(visitor, { 'Find a team': 'owl' })
  await visitor.getByRole('link', { name: /^Show in the bracket/ }).click()
  await expect.poll(() => focusedText(visitor)).toMatch(/^Upper round 1, duel 4.*Owl/)

  await follow(visitor, 'Lower')
  await see(visitor, SEEDS[4])
  await follow(visitor, 'Result View')
  await see(visitor, 'share a rank')
  await expectSound(visitor, 'elimination-table')
})
