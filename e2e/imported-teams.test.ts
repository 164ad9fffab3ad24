import { expect } from 'vitest'
import { browserForFile, choose, fill, press, see, test } from '#testing/browser.ts'
import { expectSound } from '#testing/soundness.ts'
import { about, addMatch, draw, published, slotsTaken } from '#testing/story.ts'
import { FORM_HEADINGS, formRow, formRows, formSheet, uidOf } from '#testing/team-sheets.ts'

const site = browserForFile()

test('200 teams come from a form on a phone, and one reads its room from its pass', async () => {
  const cup = await published(site, { slots: 208 })
  const page = await site.open(`/organize/${cup._id}?tab=entries`, { as: cup.host })
  const sheet = formSheet(
    [...formRows(200), formRow(7).with(9, '5399999999'), formRow(201).with(3, '5.3E+09'), formRow(202, 'Squad 9')],
    FORM_HEADINGS.with(1, 'Where can we reach you?'),
  )
  await see(page, 'Teams from a sheet')
  await expectSound(page, 'invite-teams')
  await choose(page, () => press(page, 'Teams from a sheet'), 'Form responses.csv', sheet)
  const dialog = page.getByRole('dialog')
  await see(dialog, 'The spreadsheet has rounded the UID of S201xP1')
  await expectSound(page, 'team-sheet-bad-rows')

  await press(dialog, 'Leave out 2 bad rows')
  await see(dialog, 'Left out (2)')
  await dialog.getByText('Answered twice (1)').click()
  await see(dialog, 'It answered again, and row 202 counts')
  await see(dialog, `UID ${uidOf(1, 4)}`)
  await press(dialog, 'Show 50 more')
  await see(dialog, 'Squad 53')
  await dialog.getByText('Answered twice (1)').scrollIntoViewIfNeeded()
  await expectSound(page, 'team-sheet-teams')
  await dialog.getByText('Columns (11)').click()
  await Promise.all([
    page.waitForResponse(/entries-sheet-preview/),
    dialog.getByLabel('Where can we reach you?').selectOption('Phone'),
  ])
  await see(dialog, '+91 91000 00001')
  await expectSound(page, 'team-sheet-columns')
  await press(dialog, 'Add 200 teams')
  await see(page, '200 teams added')

  // The grown sheet is pasted, and the answer to saving it is lost.
  const grown = formSheet([formRow(1).with(10, 'Moon College'), formRow(2), formRow(203)]).replaceAll(',', '\t')
  await fill(page, { 'Invited teams': grown })
  await press(page, 'Add invited teams')
  await dialog.getByText('In, but changed in the sheet (1)').click()
  await see(dialog, 'College is Moon College in the sheet, and saved as Sunrise College')
  await expectSound(page, 'team-sheet-grown')
  await page.route(/entries-sheet$/, (route) => route.fetch().then(() => route.abort('internetdisconnected')))
  await press(dialog, 'Add 1 team')
  await see(dialog, 'This sheet has no new team')
  await press(dialog, 'Close')
  expect(await slotsTaken(cup)).toBe(201)

  const group = (await draw(cup)).find(({ entries }) => entries.some(({ name }) => name === 'Squad 137'))
  const entry = group.entries.find(({ name }) => name === 'Squad 137')
  const match = await addMatch(cup, group, site.inMinutes(5))
  const { url } = await cup.host.call('GET /entries/:id/pass', about(entry))
  const pass = await site.open(url)
  await see(pass, 'Squad 137')
  await cup.host.call('PUT /matches/:id/room', about(match, { roomId: '7654321', password: 'kite' }))
  await see(pass, '7654321')
  await see(pass, 'kite')
})

test('a slot list is pasted, and the form then fills its teams in', async () => {
  const cup = await published(site, { slots: 16 })
  const page = await site.open(`/organize/${cup._id}?tab=entries`, { as: cup.host })
  const dialog = page.getByRole('dialog')
  const chooseSheet = (name, content) => choose(page, () => press(page, 'Teams from a sheet'), name, content)
  await chooseSheet('Slots.png', Buffer.from('89504e470d0a1a0a0000000d', 'hex'))
  await see(dialog, 'This is not a sheet')
  await expectSound(page, 'team-sheet-unreadable')
  await press(dialog, 'Go back')

  await fill(page, { 'Invited teams': '03 ➤ Squad 1\n04 ➤ Squad 2\n05 ➤ EMPTY' })
  await press(page, 'Add invited teams')
  await see(dialog, 'the draw gives the slots')
  await press(dialog, 'Add 2 teams')
  await see(page, '2 teams added')
  await fill(page, { 'Invited teams': 'Night Owls' })
  await press(page, 'Add invited teams')
  await see(page, '1 team added')

  const rows = [1, 2].map((number) => [...formRow(number), `captain${number}@example.com`, 'Dev', uidOf(number, 5)])
  await chooseSheet('Form.csv', formSheet(rows, [...FORM_HEADINGS, 'Email', 'Substitute IGN', 'Substitute UID']))
  await see(dialog, `UID ${uidOf(2, 5)} · substitute`)
  await see(dialog, 'captain2@example.com')
  await expectSound(page, 'team-sheet-fill')
  await press(dialog, 'Fill in 2 teams')
  await see(page, '2 teams filled in')
  expect(await slotsTaken(cup)).toBe(3)
})
