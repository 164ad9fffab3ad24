import { expect } from 'vitest'
import { browserForFile, fill, follow, press, see, tableOn, test } from '#testing/browser.ts'
import { seriesDetails } from '#testing/scrims.ts'
import { expectAt, logInOn } from '#testing/sign-in.ts'
import { expectSound } from '#testing/soundness.ts'
import {
  addTeams,
  complete,
  finishing,
  play,
  player,
  postResult,
  published,
  signUp,
  tournamentDetails,
  underWay,
} from '#testing/story.ts'

const site = browserForFile(() => ({ DISCORD_URL: 'https://chat.example/assemble' }))

test("Home's search and filters narrow the list, and outlast a reload", async () => {
  await published(site, { name: 'Monsoon Solo', mode: 'solo' })
  await published(site, { name: 'Monsoon Paid', entryFee: 4900 })
  await published(site, { name: 'Desert Cup', game: 'CODM' })
  const page = await site.open('/HomePage', { as: await signUp(site) })
  const listed = () =>
    page
      .getByRole('listitem')
      .getByRole('heading')
      .allTextContents()
      .then((names) => names.sort())

  await fill(page, { 'Search by name or organizer': 'monsoon' })
  await expect.poll(listed).toEqual(['Monsoon Paid', 'Monsoon Solo'])
  await fill(page, { Entry: 'Free' })
  await page.reload()
  await expect.poll(listed).toEqual(['Monsoon Solo'])
  await fill(page, { Mode: 'Duo' })
  await follow(page, 'Clear the filters')
  await expect.poll(listed).toHaveLength(3)
  await fill(page, { Game: 'CODM', Status: 'Open' })
  await expect.poll(listed).toEqual(['Desert Cup'])

  await press(page, 'Menu')
  const links = page.getByRole('link', { name: /^Assemble on/ })
  expect(await links.evaluateAll((all) => all.map(({ href }) => href))).toEqual(['https://chat.example/assemble'])
})

test('a visitor browses tournaments and scrims, and signs in on the way to entering one', async () => {
  const { host, slug } = await published(site, { name: 'Harvest Solo', mode: 'solo' })
  await published(site, { name: 'Harvest Unlisted', unlisted: true }, host)
  await host.call('POST /admin/createTournament', { body: tournamentDetails(site, host, { name: 'Harvest Draft' }) })
  await host.call('POST /organizations/:id/scrims', {
    params: { id: host.organizationId },
    body: seriesDetails({ name: 'Owl Scrims' }),
  })
  const page = await site.open('/')
  await follow(page, 'Browse tournaments')
  await see(page, 'Harvest Solo')
  expect(await page.getByRole('heading', { name: /^Harvest/ }).allTextContents()).toEqual(['Harvest Solo'])
  await expectSound(page, 'browse')

  await follow(page, 'Scrims')
  await page
    .getByRole('link', { name: /: Owl Scrims/ })
    .first()
    .click()
  await see(page, 'Weekly table')
  await follow(page, 'Browse tournaments')
  await follow(page, 'Register Now: Harvest Solo')
  await follow(page, 'REGISTER NOW')
  await logInOn(page, (await player(site)).username)
  await expectAt(page, `/t/${slug}`)
  await page.getByRole('button', { name: 'REGISTER NOW' }).waitFor()
})

test('a visitor picks a match, searches the table, and highlights a row of the schedule', async () => {
  const cup = await published(site)
  await addTeams(cup, ['Alpha', 'Bravo'])
  await play(cup, ['Alpha', 'Bravo'], ['Alpha', 'Bravo'], ['Bravo', 'Alpha'])
  const page = await site.open(`/t/${cup.slug}`)
  const ranks = async () => (await tableOn(page)).map((row) => row.slice(0, 2).join(' '))

  await expect.poll(ranks).toEqual(['1 Alpha', '2 Bravo'])
  await fill(page, { 'Select Match': 'M03 · Erangel' })
  await expect.poll(ranks).toEqual(['1 Bravo', '2 Alpha'])
  await fill(page, { 'Search the table': 'alp' })
  await expect.poll(ranks).toEqual(['2 Alpha'])

  await follow(page, 'Round & Match Details')
  await press(page, 'M02 · Erangel')
  await see(page.getByRole('button', { pressed: true }), 'M02')
})

test("the top bar's arrow leaves a page at once, whatever tabs were opened, and climbs out of a deep link", async () => {
  const cup = await published(site, { name: 'Arrow Open' })
  const page = await site.open('/HomePage', { as: await signUp(site) })
  for (const link of [`Register Now: ${cup.name}`, 'Prizepool', 'Roadmap', 'Result View']) await follow(page, link)
  await press(page, 'Back')
  await see(page, 'ASSEMBLE UID')

  await page.goto('/AccountCenter?item=address')
  for (const shown of ['Basic Info', 'Educational Center', 'Featured']) {
    await press(page, 'Back')
    await see(page, shown)
  }
})

test('a result that is posted while the table first loads is not missed', async () => {
  const { cup, entries, match } = await underWay(site, ['Alpha', 'Bravo'])
  await postResult(cup, match, finishing(entries))
  const page = await site.open('/favicon.svg')
  async function answerLate(route) {
    const stale = await route.fetch()
    await postResult(cup, match, finishing(entries, [7]))
    // The page has heard of both once it shows the second.
    await complete(cup)
    await see(page, 'Completed')
    await route.fulfill({ response: stale })
  }
  await page.route('**/api/**/standings*', answerLate, { times: 1 })
  // From another tab, since a page that opens at the table comes with it.
  await page.goto(`/t/${cup.slug}?tab=details`)
  await follow(page, 'Result View')
  await expect.poll(async () => (await tableOn(page))[0]?.at(-1)).toBe(17)
})
