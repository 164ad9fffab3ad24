import { expect } from 'vitest'
import { browserForFile, fill, follow, openPanel, press, see, test } from '#testing/browser.ts'
import { blank } from '#testing/images.ts'
import { logInOn } from '#testing/sign-in.ts'
import { expectSound } from '#testing/soundness.ts'
import {
  addMatch,
  draw,
  enterSolo,
  join,
  organizer,
  PASSWORD,
  player,
  published,
  signUp,
  slotsTaken,
  team,
} from '#testing/story.ts'

const site = browserForFile()
const typedIn = (page, label) => page.getByLabel(label, { exact: true }).inputValue()

test('a visitor who presses register signs in, comes back, and takes a free solo slot', async () => {
  const cup = await published(site, { mode: 'solo' })
  const person = await player(site)
  const page = await site.open(`/t/${cup.slug}`)
  await follow(page, 'REGISTER NOW')
  await logInOn(page, person.email, 'not-the-one-1')
  await see(page, 'Incorrect username or password')
  await fill(page, { Password: PASSWORD })
  await press(page, 'Log in')
  await press(page, 'REGISTER NOW')
  await press(page, 'Take the slot for free')
  await see(page, `${person.username} is registered`)
})

test('a page that needs sign-in is returned to afterwards', async () => {
  const page = await site.open('/TeamLounge?game=CODM')
  await logInOn(page, (await signUp(site)).username)
  await see(page, 'No CODM team yet')
})

test('a duo can be declined, give up its slot, and pay on a second try', async () => {
  const cup = await published(site, { mode: 'duo', entryFee: 4950 })
  const side = await team(site, 3)
  const page = await site.open(`/t/${cup.slug}`, { as: side.leader })
  await press(page, 'REGISTER NOW')
  await press(page, 'Hold the slot and pay ₹49.50')
  await press(page, 'Try a declined payment')
  await see(page, 'Payment failed')
  await press(page, 'Cancel and free the slot')
  expect(await slotsTaken(cup)).toBe(1)
  await press(page, 'Yes, free it')
  await see(page, 'The slot was released')
  expect(await slotsTaken(cup)).toBe(0)

  await follow(page, 'Back to the tournament')
  await press(page, 'REGISTER NOW')
  for (const { username } of side.members.slice(1)) await page.getByLabel(`${username} plays`).click()
  await press(page, 'Hold the slot and pay ₹49.50')
  await press(page, 'Pay ₹49.50')
  await see(page, 'Your slot is confirmed')
  await see(page, `${side.leader.username}, ${side.members[2].username}`)
})

test('a friend who joins while the leader is registering completes the line-up', async () => {
  const cup = await published(site)
  const side = await team(site, 3)
  const page = await site.open(`/t/${cup.slug}`, { as: side.leader })
  await see(page, 'Not enough members in team')
  await join(side, await player(site))
  await page.getByText('Before you register').waitFor({ state: 'detached' })
  await press(page, 'REGISTER NOW')
  await press(page, 'Take the slot for free')
  await see(page, 'You are in!')
})

test("an open page shows the room at its release, by the server's clock", async () => {
  site.wait({ minutes: 200 })
  const cup = await published(site, { mode: 'solo' })
  const person = await player(site)
  await enterSolo(cup, person)
  const match = await addMatch(cup, (await draw(cup))[0], site.inMinutes(30))
  const page = await site.open(`/t/${cup.slug}?tab=matches`, { as: person })
  await see(page, /^(30:0\d|29:\d\d)$/)

  const body = { roomId: '5550123', password: 'kite', releaseAt: site.inMinutes(0.07) }
  await cup.host.call('PUT /matches/:id/room', { params: { id: match._id }, body })
  await see(page, '5550123')
})

test('an expired token is renewed once for all the calls that failed, and a logout reaches other tabs', async () => {
  const page = await site.open('/favicon.svg', { as: await player(site) })
  const refreshes = []
  page.on('request', (request) => request.url().endsWith('/refresh') && refreshes.push(request))
  site.wait({ minutes: 16 })
  await page.goto(`/t/${(await published(site)).slug}`)
  await see(page, 'REGISTER NOW')
  await openPanel(page, 'Profile')
  expect(refreshes).toHaveLength(1)

  const otherTab = await page.context().newPage()
  await otherTab.goto('/HomePage')
  await see(otherTab, 'ASSEMBLE UID')
  await press(page, 'Logout')
  await see(otherTab, 'Keep me signed in')
})

test('a form shows faults at their fields, focuses the first, and keeps what was typed through a reload', async () => {
  const host = await organizer(site)
  const page = await site.open(`/organize/new?organization=${host.organizationId}`, { as: host })
  await follow(page, 'Format')
  await fill(page, { Slots: 'many', Stages: '2 stages' })
  await follow(page, 'Entry')
  await fill(page, { 'Entry fee': 'free!' })
  await press(page, 'Save as a draft')
  await see(page, 'Name is required')
  expect(await page.evaluate(() => document.activeElement.name)).toBe('name')
  await expectSound(page, 'form-faults')
  await fill(page, { Name: 'Night Cup' })
  await press(page, 'Save as a draft')
  await see(page, 'Slots must be a whole number')

  await page.reload()
  expect(await typedIn(page, 'Slots')).toBe('many')
  await fill(page, { Slots: '32', 'Advance per group': '8' })
  await follow(page, 'Scoring')
  await fill(page, { Scoring: 'My own points', 'Points by place': '15, 10 5' })
  await press(page, 'Save as a draft')
  await see(page, 'Enter an amount in rupees')
  await fill(page, { 'Entry fee': '' })
  await press(page, 'Save as a draft')
  await follow(page, 'Edit')
  expect([await typedIn(page, 'Points by place'), await typedIn(page, 'Stage 2')]).toEqual(['15, 10, 5', 'Knockout'])
  await fill(page, { Name: 'Dawn Cup' })
  await press(page, 'Save as a draft')
  await page.getByRole('heading', { name: 'Dawn Cup' }).waitFor()
})

test('a password is never kept in the browser', async () => {
  const page = await site.open('/HomePage')
  await fill(page, { 'Username, email or phone': 'kite', Password: PASSWORD })
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))
  expect([kept.includes('kite'), kept.includes(PASSWORD)]).toEqual([true, false])
})

test('an uploaded logo becomes the team logo', async () => {
  const page = await site.open('/TeamLounge?step=create', { as: await signUp(site) })
  const buffer = await blank(900, 600).jpeg().toBuffer()
  const uploaded = page.locator('img[src^="/api/v1/images/"]')
  await page
    .getByRole('group', { name: 'Logo' })
    .locator('input')
    .setInputFiles({ name: 'logo.jpg', mimeType: 'image/jpeg', buffer })
  await uploaded.waitFor()
  await fill(page, { 'Team name': 'Teal', Tagline: 'Calm', Description: 'Very calm.' })
  await press(page, 'Create team')
  await see(page, 'Add Player')
  await expect.poll(() => uploaded.evaluate((image) => image.naturalWidth)).toBe(256)
})

test('without a connection a list says so, and loads once it is back', async () => {
  const cup = await published(site)
  const page = await site.open(`/t/${cup.slug}`)
  await see(page, 'No overview')
  await page.context().setOffline(true)
  await follow(page, 'Entries')
  await see(page, 'Check your connection')
  await expectSound(page, 'offline')
  await page.context().setOffline(false)
  await see(page, 'No entries yet')
})

test('the console offers a search and filters once there is an entry, and keeps them when nothing matches', async () => {
  const cup = await published(site)
  const page = await site.open(`/organize/${cup._id}?tab=entries`, { as: cup.host })
  const controls = page.getByLabel(/^(Search entries|Show|Show all players, answers and contacts)$/)
  await see(page, 'No entries yet')
  expect(await controls.count()).toBe(0)
  await expectSound(page, 'console-without-entries')
  await fill(page, { 'Invited teams': 'Owls' })
  await press(page, 'Add invited teams')
  await fill(page, { 'Search entries': 'Kites' })
  await see(page, 'No such entries')
  expect(await controls.count()).toBe(3)
})

test('the console shows no search to take away again while an empty list of entries loads', async () => {
  const cup = await published(site)
  const page = await site.open('/healthz', { as: cup.host })
  await page.route('**/entry-forms*', () => {})
  await page.goto(`/organize/${cup._id}?tab=entries`)
  await see(page, 'Add invited teams')
  expect(await page.getByLabel('Search entries').count()).toBe(0)
})

test('a browser that blocks storage can still sign in', async () => {
  const page = await site.open('/favicon.svg')
  await page.addInitScript(() => {
    const blocked = () => {
      throw new DOMException('Access is denied', 'SecurityError')
    }
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: blocked })
  })
  await page.goto('/HomePage')
  await logInOn(page, (await signUp(site)).username)
  await see(page, 'ASSEMBLE UID')
})

test('past 99 unread, the name of the button has the count that its badge shows', async () => {
  const person = await signUp(site)
  await site.sql(
    `insert into notifications (user_id, kind, text, path, created_at)
     select $1, 'site', 'News', '/', now() from generate_series(1, 100)`,
    [person.id],
  )
  const page = await site.open('/TeamLounge', { as: person })
  await page.getByRole('button', { name: 'Menu, 99+ unread' }).waitFor()
  await expectSound(page, 'many-unread')
})
