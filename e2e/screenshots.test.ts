import { expect } from 'vitest'
import { sumOfKills } from '#rules/results.ts'
import { browserForFile, fill, follow, press, see, tableOn, tapTeam, test, withoutSignal } from '#testing/browser.ts'
import { blank } from '#testing/images.ts'
import { runTimeouts } from '#testing/page-timers.ts'
import { drawPages } from '#testing/result-screens/draw.ts'
import { lobbyOf } from '#testing/result-screens/lobby.ts'
import { inventMatch } from '#testing/result-screens/matches.ts'
import { expectSound } from '#testing/soundness.ts'
import { about, finishing, postResult, tableOf, underWay } from '#testing/story.ts'

const site = browserForFile()

const few = inventMatch('a small lobby', 5)
const pageOf = async (teams) => (await drawPages(teams, { layout: 'bgmiPhone' }))[0]
const resultPath = (cup, match) => `/organize/${cup._id}/matches/${match._id}`
const asRead = (teams) =>
  teams.map(({ name, players }, index) => ({ name, placement: index + 1, kills: sumOfKills(players) }))
const rowsOf = async (match) => (await site.visitor().call('GET /matches/:id/result', about(match))).rows

async function choosePictures(page, button, pictures) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)])
  await chooser.setFiles(pictures.map((buffer, index) => ({ name: `${index}.jpg`, mimeType: 'image/jpeg', buffer })))
}

const seeOnceRead = (page, text) => page.getByText(text).first().waitFor({ timeout: 200_000 })

test('16 teams go from screenshots to the public table in five taps at most', { timeout: 300_000 }, async () => {
  const teams = inventMatch('the final', 16)
  const { cup, match } = await lobbyOf(site, teams)
  const pictures = await drawPages(teams, { layout: 'bgmiTablet', width: 1280, height: 960, quality: 70 })
  const viewer = await site.open(`/t/${cup.slug}`)
  const page = await site.open(`/organize/${cup._id}?tab=matches`, { as: cup.host })
  await page.evaluate(() => {
    globalThis.taps = 0
    addEventListener('pointerdown', () => globalThis.taps++)
  })

  await follow(page, 'Enter result')
  await expectSound(page, 'screenshots-offered')
  await choosePictures(page, 'Read from screenshots', pictures.toReversed())
  await see(page, /Reading picture \d of 4/)
  await expectSound(page, 'screenshots-progress')
  await seeOnceRead(page, 'The screenshots show 16 teams')
  await expectSound(page, 'screenshots-read')
  expect(await rowsOf(match)).toEqual([])
  await press(page, 'Publish result')
  const question = page.getByRole('button', { name: 'Publish anyway' })
  await question.or(page.getByText('Result published')).first().waitFor()
  if (await question.isVisible()) await question.click()
  await see(page, 'Result published')

  // The gallery's own button is one more.
  expect((await page.evaluate(() => globalThis.taps)) + 1).toBeLessThanOrEqual(5)
  expect(await rowsOf(match)).toMatchObject(asRead(teams))
  const killsShown = async () => Object.fromEntries((await tableOn(viewer)).map((cells) => [cells[1], cells[5]]))
  await expect.poll(killsShown).toEqual(Object.fromEntries(asRead(teams).map(({ name, kills }) => [name, kills])))
  const { evidenceUrls } = await site.visitor().call('GET /matches/:id/result', about(match))
  expect(evidenceUrls).toHaveLength(4)
})

test('pictures shared from the gallery outlast a lost signal and a reload, and the referee picks the teams', async () => {
  const { cup, match } = await lobbyOf(site, few, { lineups: false })
  const page = await site.open('/organize', { as: cup.host, serviceWorkers: 'allow' })
  await runTimeouts(page, { seconds: 3 })
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
  const { share_target: target } = await (await fetch(`${site.url}/app.webmanifest`)).json()
  // What the phone sends to an installed app.
  await page.evaluate(({ action, method, enctype, params }) => {
    const form = Object.assign(document.createElement('form'), { action, method, enctype })
    const input = Object.assign(document.createElement('input'), { type: 'file', id: 'gallery', multiple: true })
    input.name = params.files[0].name
    form.append(input)
    document.body.append(form)
  }, target)
  const pictures = [await pageOf(few), await blank(600, 300).jpeg().toBuffer()]
  await page.setInputFiles(
    '#gallery',
    pictures.map((buffer) => ({ name: 'a.jpg', mimeType: 'image/jpeg', buffer })),
  )
  await page.locator('#gallery').evaluate(({ form }) => form.submit())
  await see(page, 'Which match is in your 2 screenshots?')
  await expectSound(page, 'screenshots-shared')

  await withoutSignal(page, '**/screenshots', async () => {
    await page.getByRole('link', { name: match.name }).click()
    await see(page, 'We could not add Picture 1 and Picture 2. We cannot reach Assemble')
  })
  await expectSound(page, 'screenshots-unsent')
  await press(page, 'Send again')
  await seeOnceRead(page, 'Picture 2 shows no result screen')
  await press(page, 'Remove picture 2')

  const pick = async (place, { name }) => {
    const picker = page.getByLabel(`Team in place ${place}`)
    await picker.selectOption(await picker.getByRole('option', { name }).getAttribute('value'))
  }
  await pick(1, few[1])
  await pick(2, few[0])
  await pick(1, few[0])
  await page.reload()
  await pick(3, few[2])
  await pick(4, few[3])
  await expectSound(page, 'screenshots-picking')
  await press(page, 'Publish result')
  await see(page, 'Place 5: Choose its team, or it will be left out.')
  await press(page, 'Not yet')
  await pick(5, few[4])

  await press(page, `Players of ${few[0].name}`)
  await press(page, `One kill more for player 1 of ${few[0].name}`)
  await see(page, 'The screenshot shows place 1 and')
  await expectSound(page, 'screenshots-changed')
  await press(page, 'Set 1 row as read')
  await press(page, 'Publish result')
  // It is the last in view, and a player short.
  await see(page, 'Place 5: The card may be cut off')
  await press(page, 'Publish anyway')
  await see(page, 'Result published')
  expect(await rowsOf(match)).toMatchObject(asRead(few))
})

test("counting from last place asks about those who did not come, and a draft never hides another's result", async () => {
  const { cup, entries, match } = await underWay(site)
  const page = await site.open(resultPath(cup, match), { as: cup.host })
  await page.getByText('Count from last place').click()
  for (const name of ['C', 'B']) await tapTeam(page, name)
  await press(page, 'Next: Kills')
  await press(page, 'Publish result')
  await see(page, 'No team has place 1, so the match has no winner.')
  await press(page, 'Not yet')
  await follow(page, '1. Finishing order')
  await press(page, 'The rest did not play: count from 1')

  await postResult(cup, match, finishing(entries, [7]))
  await page.goto(resultPath(cup, match))
  await see(page, 'This result has changed since you left a draft')
  expect(await page.getByLabel('Kills of A').inputValue()).toBe('7')
  await expectSound(page, 'earlier-draft')
  await press(page, 'Use my draft')
  await see(page, 'A: place 1, 7 kills → did not play')
  await expectSound(page, 'correction-preview')
  await press(page, 'Publish correction')
  await see(page, 'Result published')
  expect((await tableOf(site, cup)).slice(0, 2)).toEqual(['1 B 10', '2 C 6'])
})

test('the maker reads two matches from screenshots, and teams are named once', async () => {
  const page = await site.open('/points-table')
  await choosePictures(page, 'Read a match from screenshots', [await pageOf(few)])
  await seeOnceRead(page, 'The screen names no team')
  const row = (place) => page.getByRole('group', { name: `Place ${place}` })
  for (const [index, { name }] of few.entries()) await fill(row(index + 1), { Team: name })
  await choosePictures(page, 'Add more screenshots', [await blank(600, 300).jpeg().toBuffer()])
  await seeOnceRead(page, 'Picture 2 shows no result screen')
  await expectSound(page, 'maker-screenshots')
  await press(page, 'Add this match')

  await choosePictures(page, 'Read a match from screenshots', [await pageOf(few.toReversed())])
  await seeOnceRead(page, 'The screen names no team')
  await press(page, 'Add this match')
  const linesOf = (teams) => asRead(teams).map(({ name, placement, kills }) => `${placement}. ${name} - ${kills} kills`)
  const text = ['Match 1', ...linesOf(few), '', 'Match 2', ...linesOf(few.toReversed())].join('\n')
  await expect.poll(() => page.getByLabel('From screenshots').inputValue()).toBe(text)
  await fill(page, { Results: `Team,Place,Kills\n${few[0].name},1,4\n${few[1].name},2,0` })
  await press(page, 'Make the table')
  await see(page, '3 matches')
  await expectSound(page, 'maker-read')
})
