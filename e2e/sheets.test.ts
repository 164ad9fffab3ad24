import { expect } from 'vitest'
import { browserForFile, fill, press, see, test } from '#testing/browser.ts'
import { expectSound } from '#testing/soundness.ts'
import { sendSheet, tableOf, underWay } from '#testing/story.ts'

const site = browserForFile()

const OWN_HEADINGS = 'Equipo,Puesto,Bajas,Notas del árbitro\nSoul,1,5,Sin novedad\nGodlike,2,1,\nHydra,3,0,'
const COLUMNS = { 'Team column': 'Equipo', 'Place column': 'Puesto', 'Kills column': 'Bajas' }

async function chooseFiles(page, button, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)])
  await chooser.setFiles(
    Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
  )
}

test('a host names the columns, leaves a filler out, and is asked before a result is erased', async () => {
  const { cup } = await underWay(site, ['Soul', 'Godlike', 'Hydra', 'Orangutan'])
  await sendSheet(cup, 'sheet', '1. Soul - 4\n2. Godlike - 1\n3. Hydra - 0\n4. Orangutan - 2')
  const page = await site.open(`/organize/${cup._id}?tab=matches`, { as: cup.host })
  await page.getByRole('link', { name: 'Import a sheet' }).click()
  await chooseFiles(page, 'Choose files', {
    'first.csv': OWN_HEADINGS,
    'second.txt': 'gg all\n\n🏆 Hydra - 3\n2. Bots - 0\n3. Godlik - 2\n4. Soul - 0',
  })
  await see(page, 'Which column is which?')
  await expectSound(page, 'sheet-columns')
  await fill(page, COLUMNS)
  await fill(page, { Bots: 'A filler: leave it out', Godlik: 'Godlike (close match)' })
  await page.getByText('Mend what is listed').waitFor({ state: 'detached' })
  await see(page, 'Orangutan: place 4, 2 kills → did not play')
  await see(page, 'Row 1: "gg all" is passed over.')
  await expectSound(page, 'sheet-changes')

  await press(page, 'Save 2 results')
  await see(page.getByRole('dialog'), 'This takes away the result of 1 team: Orangutan.')
  await expectSound(page, 'sheet-doubts')
  await press(page, 'Save anyway')
  await page.waitForURL(/tab=standings/)
  expect(await tableOf(site, cup)).toEqual(['1 Soul 19', '2 Hydra 18', '3 Godlike 14', '4 Orangutan 0'])
})

test('a visitor names the columns of one of several files, and then has an overall table drawn', async () => {
  const page = await site.open('/points-table')
  await chooseFiles(page, 'Choose files', { 'first.csv': OWN_HEADINGS })
  await chooseFiles(page, 'Add more files', { 'second.txt': 'gg all\n2. Hydra - 3\n3. Soul - 0' })
  await press(page, 'Make the table')
  await see(page, 'Which column is which?')
  await fill(page, COLUMNS)
  await press(page, 'Make the table')
  await see(page, 'Match 2, second.txt. No team has place 1')
  await page.getByText('3 teams in 2 matches').click()
  await see(page, 'Match 2, second.txt: 2 teams')
  await page.getByRole('img', { name: 'Points table' }).waitFor()
  await expectSound(page, 'maker-doubts')

  await press(page, 'Remove first.csv')
  await press(page, 'Remove second.txt')
  await fill(page, { Results: 'Rank,Team,Kills,Total,Matches\n1,Soul,31,74,6\n2,Hydra,12,40,6' })
  await press(page, 'Make it again')
  await see(page, 'This is an overall table')
  await page.getByRole('img', { name: 'Points table' }).waitFor()
  await expectSound(page, 'maker-overall')
})
