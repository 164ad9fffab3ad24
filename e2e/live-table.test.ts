import { expect } from 'vitest'
import { browserForFile, fill, follow, PHONE, see, test } from '#testing/browser.ts'
import { expectSound } from '#testing/soundness.ts'
import { about, addTeams, draw, enterSolo, player, playMatch, published, signUp } from '#testing/story.ts'

const site = browserForFile()

async function expectTableInUpperHalf(page) {
  const table = page.getByRole('region', { name: 'Standings' })
  await table.waitFor()
  const { y } = await table.boundingBox()
  expect(y).toBeLessThan(PHONE.height / 2)
}

/** Each selector's label, and whether it is wide enough for what is chosen in it. */
const selectorsOn = (page) =>
  page
    .getByRole('main')
    .getByRole('combobox')
    .evaluateAll((selects) =>
      selects.map((select) => {
        const { font, paddingLeft, paddingRight } = getComputedStyle(select)
        const ruler = Object.assign(document.createElement('canvas').getContext('2d'), { font })
        const room = select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight)
        return [select.labels[0].textContent, ruler.measureText(select.selectedOptions[0].text).width <= room]
      }),
    )

test('with one stage, a phone shows the table in its upper half, and no selector of one choice', async () => {
  const cup = await published(site, { mode: 'solo', prizePool: [{ rank: 1, amount: 500_000 }] })
  const entrant = await player(site)
  await enterSolo(cup, entrant)
  await addTeams(cup, ['Alpha', 'Bravo'])
  const [group] = await draw(cup)
  await playMatch(cup, group)

  const visitor = await site.open(`/t/${cup.slug}`)
  await expect.poll(() => selectorsOn(visitor)).toEqual([['Select Match', true]])
  await expectTableInUpperHalf(visitor)
  await expectSound(visitor, 'one-stage')
  await follow(visitor, 'Tournament Details')
  await see(visitor, 'Entry Price / Player')

  await expectTableInUpperHalf(await site.open(`/t/${cup.slug}`, { as: entrant }))
})

test('so it does with several stages and groups, long names and announcements', async () => {
  const host = await signUp(site)
  const organization = await host.call('POST /organizations', {
    body: { name: 'The Inter-College Esports Society of Western Maharashtra' },
  })
  const details = {
    name: 'The Great Monsoon Inter-College Battlegrounds Championship of Maharashtra 2027',
    mode: 'solo',
    slots: 8,
    lobbySize: 4,
    prizePool: [{ rank: 1, amount: 10_000_000 }],
    stages: [
      { name: 'Open qualifier', advancePerGroup: 3 },
      { name: 'Western Maharashtra semi-finals', advancePerGroup: 1 },
      { name: 'Grand final' },
    ],
  }
  const cup = await published(site, details, Object.assign(host, { organizationId: organization._id }))
  const entrant = await player(site)
  const { entryId } = (await enterSolo(cup, entrant)).data
  const entrantFirst = ({ entries }) =>
    entries.toSorted((a, b) => Number(b._id === entryId) - Number(a._id === entryId))
  await addTeams(cup, ['Alpha', 'Bravo', 'Charlie', 'Delta', 'Echo', 'टीम शक्ति', 'W'.repeat(40)])
  for (const _stage of ['qualifier', 'semi-finals']) {
    for (const group of await draw(cup)) await playMatch(cup, group, entrantFirst(group))
  }
  for (const text of [
    'Join five minutes early',
    'The next match starts late, since the game has an update to install',
  ]) {
    await host.call('POST /tournaments/:id/announcements', about(cup, { text }))
  }
  const everySelector = ['Select Round', 'Select Group', 'Select Match'].map((label) => [label, true])

  const visitor = await site.open(`/t/${cup.slug}`)
  await expectTableInUpperHalf(visitor)
  await fill(visitor, { 'Select Group': 'Group 02' })
  await expect.poll(() => selectorsOn(visitor)).toEqual(everySelector)
  await expectTableInUpperHalf(visitor)

  const page = await site.open(`/t/${cup.slug}`, { as: entrant })
  await see(page, 'The next match starts late')
  await expect.poll(() => selectorsOn(page)).toEqual(everySelector)
  await expectTableInUpperHalf(page)
  await expectSound(page, 'several-stages')
  await page.getByRole('button', { name: /^The next match starts late/ }).click()
  await see(page, 'Join five minutes early')
})
