import sharp from 'sharp'
import { expect } from 'vitest'
import { DISCORD_ERRORS, fakeDiscord } from '#testing/alert-services.ts'
import { browserForFile, choose, downloadBy, fill, press, see, tableOn, test } from '#testing/browser.ts'
import { beats, bracketOf } from '#testing/duels.ts'
import { blank } from '#testing/images.ts'
import { expectSound, expectSoundAtThisWidth } from '#testing/soundness.ts'
import { finishing, organizer, playMatch, postResult, underWay } from '#testing/story.ts'

const discord = fakeDiscord()
const site = browserForFile(discord.settings)

const sizeOf = ({ content }) =>
  sharp(content)
    .metadata()
    .then(({ width, height }) => `${width}×${height}`)
const teams = (count) =>
  Array.from(
    { length: count },
    (_, index) => ['꧁Ƭ҉σxιc亗꧂', 'टीम शक्ति', 'W'.repeat(40), '한국 Team'][index] ?? `Team ${index}`,
  )

async function copied(page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await press(page, 'Copy as text')
  await see(page, 'Copied!')
  return page.evaluate(() => navigator.clipboard.readText())
}

test('a visitor makes a points table from pasted text and from a dropped file', async () => {
  const page = await site.open('/points-table')
  await press(page, 'Make the table')
  await see(page, 'Paste the results, or choose a file')
  await fill(page, { Results: 'Team,Place,Kills\nOwls,1,3\nKites,1,9', Title: 'Sunday Cup' })
  await press(page, 'Make the table')
  await see(page, /Row 3/)

  await fill(page, { Results: 'Match 1\n1. Owls - 3 kills\n2. टीम शक्ति - 9 kills', Scoring: 'Free Fire' })
  await choose(page, () => press(page, 'Add a logo'), 'logo.png', await blank(900, 600).png().toBuffer())
  await press(page, 'Make the table')
  await page.getByRole('img', { name: 'Sunday Cup' }).waitFor()
  await expectSound(page, 'maker-made')
  const square = await downloadBy(page, 'Download')
  expect([square.name, await sizeOf(square)]).toEqual(['sunday-cup.png', '1080×1080'])
  expect(await copied(page)).toContain('1. टीम शक्ति: Total 18 (Wins 0, Place 9, Kill 9)\n2. Owls: Total 15')

  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer()
    dragged.items.add(new File(['Team;Place;Kills\nHawks;1;2'], 'day2.csv'))
    return dragged
  })
  await page.dispatchEvent('main', 'drop', { dataTransfer })
  await see(page, 'day2.csv')
  await fill(page, { Scoring: 'My own points', 'Points by place': '20, 10' })
  await press(page, 'Make it again')
  await page.getByRole('button', { name: 'Make it again' }).waitFor()
  await fill(page, { Shape: '16:9', Design: 'Paper' })
  expect([await sizeOf(await downloadBy(page, 'Download')), await copied(page)]).toEqual([
    '1920×1080',
    expect.stringContaining('1. Hawks: Total 22'),
  ])
})

test('a public table needs no call, has its race, and is shared as an image', async () => {
  const { cup, entries, match, groups } = await underWay(site, teams(20), { slots: 20, lobbySize: 20 })
  await postResult(cup, match, finishing(entries, [4, 1, 6]))
  await playMatch(cup, groups[0], entries.toReversed(), [2, 2, 7])
  await playMatch(cup, groups[0], entries.slice(1), [9])

  const page = await site.open('/favicon.svg')
  const held = []
  await page.route('**/api/v1/**', (route) => held.push(route))
  await page.goto(`/t/${cup.slug}`)
  await expect.poll(async () => (await tableOn(page))[0]).toEqual([1, 'टीम शक्ति', 3, 1, 16, 10, 26])
  await page.unrouteAll()
  await page.reload()

  const leader = page.getByRole('button', { name: /^टीम शक्ति ?, match by match: 7, 7, ?26$/, pressed: true })
  await leader.scrollIntoViewIfNeeded()
  await expectSound(page, 'race')
  await leader.click()
  expect(await page.locator('polyline[stroke-width="3"]').count()).toBe(4)

  await press(page, 'Share image')
  await see(page, 'Some letters cannot be drawn and are missing from this image, as in “한국 Team”.')
  await expectSound(page, 'share-dialog')
  await fill(page, { Page: '2 of 2', Design: 'Blaze' })
  await page.getByRole('img', { name: 'Points table' }).waitFor()
  const image = await downloadBy(page, 'Download')
  expect([image.name, await sizeOf(image)]).toEqual(['points-table-2.png', '1080×1080'])
  await fill(page, { Image: 'Winner' })
  await page.getByRole('img', { name: 'Winner' }).waitFor()
  expect(await copied(page)).toContain('टीम शक्ति\nPoints: 26')
})

test('an organizer saves a look, and connects and disconnects Discord', async () => {
  const host = await organizer(site)
  const channel = discord.channel()
  const saved = () => host.call('GET /organizations/:id/sharing', { params: { id: host.organizationId } })
  const page = await site.open('/organize', { as: host })
  await press(page, 'Sharing')
  await fill(page, { Colour: '#3366ff', Design: 'Paper', 'Discord webhook': 'our channel' })
  await press(page, 'Save')
  await see(page, 'Paste the webhook URL as Discord gives it')
  await fill(page, { 'Discord webhook': channel.url })
  await press(page, 'Save')
  await see(page, 'Look for our greeting in the channel')
  await expect.poll(() => channel.posts.length).toBe(1)

  await press(page, 'Sharing')
  await see(page, 'Discord is connected.')
  const forum = discord.channel({ isForum: true })
  forum.faults.push(DISCORD_ERRORS.needsThread, DISCORD_ERRORS.needsTag)
  await fill(page, { 'Another Discord webhook': forum.url })
  await press(page, 'Save')
  await page.getByRole('dialog').waitFor({ state: 'hidden' })
  await press(page, 'Sharing')
  await see(page.getByRole('dialog'), 'because the forum needs a tag')
  await page.getByLabel('Disconnect Discord').check()
  await press(page, 'Save')
  await expect.poll(saved).toEqual({ colour: '#3366FF', design: 'paper', discord: 'off' })
})

const BROADCAST = { width: 1920, height: 1080 }

const onAir = (page) =>
  page
    .locator('tr[data-entry]')
    .evaluateAll((rows) => rows.map(({ cells }) => `${cells[1].textContent} ${[...cells].at(-1).textContent}`))

test('the overlay is transparent, follows results, and recovers from a lost connection without a word', async () => {
  const { cup, entries, match } = await underWay(site, teams(16))
  await postResult(cup, match, finishing(entries))
  const page = await site.open(`/overlay/${cup.slug}`, { viewport: BROADCAST, reducedMotion: 'no-preference' })
  await expect.poll(async () => (await onAir(page)).slice(1, 2)).toEqual(['टीम शक्ति 6'])
  const { data, info } = await sharp(await page.screenshot({ omitBackground: true }))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
  const alphaAt = (x, y) => data[4 * (y * info.width + x) + 3]
  expect([alphaAt(600, 500), alphaAt(1700, 500) > 200]).toEqual([0, true])
  await expectSoundAtThisWidth(page, 'overlay-side')

  await postResult(cup, match, finishing(entries, [0, 9]))
  await expect.poll(async () => (await onAir(page))[0]).toBe('टीम शक्ति 15')

  await page.context().setOffline(true)
  site.app.server.closeAllConnections()
  await page.waitForEvent('requestfailed', (request) => request.url().includes('/events'))
  await expect.poll(async () => (await postResult(cup, match, finishing(entries, [0, 20]))).status).toBe(200)
  expect([(await onAir(page))[0], await page.getByText(/offline|did not load/i).count()]).toEqual(['टीम शक्ति 15', 0])
  await page.context().setOffline(false)
  await expect.poll(async () => (await onAir(page))[0]).toBe('टीम शक्ति 26')

  await page.goto(`/overlay/${cup.slug}?layout=full`)
  await expect.poll(async () => (await onAir(page)).length).toBe(16)
  await expectSoundAtThisWidth(page, 'overlay-full')
})

test('the overlay of an elimination follows its duels, and its trees take turns', async () => {
  const cup = await bracketOf(site, ['Owls', 'टीम शक्ति', 'Kites', 'Wrens'], { format: 'doubleElimination' })
  const page = await site.open(`/overlay/${cup.slug}`, { viewport: BROADCAST })
  await see(page, 'Upper semi-final 1')
  await beats(cup, 'Owls', 'Wrens')
  await beats(cup, 'Kites', 'टीम शक्ति')
  await see(page, 'Upper final')
  await expectSoundAtThisWidth(page, 'overlay-duels')

  await page.clock.install()
  await page.goto(`/overlay/${cup.slug}?layout=full`)
  await page.getByRole('heading', { name: 'Grand final' }).waitFor()
  await page.clock.fastForward(10_000)
  await page.getByRole('heading', { name: 'Lower final' }).waitFor()
  await expectSoundAtThisWidth(page, 'overlay-bracket')
})

test('an overlay whose connection has gone silent makes a new one, and a long table takes turns', async () => {
  const { cup, entries, match } = await underWay(site, teams(20), { slots: 20, lobbySize: 20 })
  await postResult(cup, match, finishing(entries))
  const page = await site.open('/favicon.svg', { viewport: BROADCAST })
  await page.clock.install()
  const streams = []
  await page.route('**/events?*', (route) => streams.push(route))
  await page.goto(`/overlay/${cup.slug}`)
  await expect.poll(async () => [(await onAir(page)).length, streams.length]).toEqual([10, 1])
  const first = await onAir(page)
  await page.clock.fastForward(10_000)
  await expect.poll(() => onAir(page)).not.toEqual(first)
  await page.clock.fastForward(60_000)
  await expect.poll(() => streams.length).toBe(2)
})
