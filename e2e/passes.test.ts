import { expect } from 'vitest'
import { browserForFile, downloadBy, follow, press, see, test } from '#testing/browser.ts'
import { runIntervals } from '#testing/page-timers.ts'
import { passOf } from '#testing/passes.ts'
import { logInOn } from '#testing/sign-in.ts'
import { expectSound } from '#testing/soundness.ts'
import { about, addMatch, addTeams, draw, mailTo, newEmail, player, published, schedule } from '#testing/story.ts'
import { SCRIPT_BUDGETS, scriptWeight } from '../scripts/script-weight.ts'

const site = browserForFile()

/** Runs in the page. */
async function everythingStored() {
  const cached = []
  for (const name of await caches.keys()) {
    const requests = await (await caches.open(name)).keys()
    cached.push(...requests.map(({ url }) => url))
  }
  return JSON.stringify({ cached, localStorage, sessionStorage, cookie: document.cookie, state: history.state })
}

test('a pass on a phone without an account checks in, gets the draw and the room live, and loses it when replaced', async () => {
  const dates = schedule(site, { closes: 20, starts: 40 })
  const cup = await published(site, { ...dates, checkInOpens: 60, checkInCloses: 15 })
  const [owls] = await addTeams(cup, ['Night Owls', 'Bats'])
  const { token } = await passOf(cup.host, owls)
  const page = await site.open(`/pass#${token}`, { serviceWorkers: 'allow' })
  const referrers = []
  page.context().on('request', (request) => referrers.push(request.headers().referer))
  await see(page, 'Your slot is confirmed')
  expect(await scriptWeight(page)).toBeLessThanOrEqual(SCRIPT_BUDGETS.public)
  await expectSound(page, 'pass-before-the-draw')
  await press(page, 'Check in')
  await see(page, 'You are checked in')

  const [group] = await draw(cup)
  await see(page, group.name)
  const match = await addMatch(cup, group, site.inMinutes(40))
  const next = page.getByRole('region', { name: 'Your next match' })
  await see(next, 'The room ID and password appear here on')
  // No event comes at the release, so this is the page's own clock.
  const room = { roomId: '7654321', password: 'owl-0042', releaseAt: site.inMinutes(2 / 60) }
  await cup.host.call('PUT /matches/:id/room', about(match, room))
  await see(next, room.password)
  await cup.host.call('PUT /matches/:id', about(match, { map: 'Miramar', startsAt: site.inMinutes(10) }))
  await cup.host.call('PUT /matches/:id/room', about(match, { roomId: '1112223', password: 'owl-0043' }))
  await cup.host.call('POST /tournaments/:id/announcements', about(cup, { text: 'Join five minutes early' }))
  for (const text of ['Miramar', 'owl-0043', 'Join five minutes early']) await see(page, text)
  await expectSound(page, 'pass-with-a-room')

  // A crowd on one carrier's address can be turned away, and the page then asks again by itself.
  const turnedAway = page.waitForResponse((response) => response.status() === 429)
  await page.route('**/pass?*', (route) => route.fulfill({ status: 429, json: { message: 'Wait' } }), { times: 1 })
  await cup.host.call('PUT /matches/:id/room', about(match, { roomId: '4445556', password: 'owl-0043' }))
  await turnedAway
  await expect.poll(() => runIntervals(page, { seconds: 5 }).then(() => next.textContent())).toContain('4445556')

  await follow(page, 'Log in')
  const stored = await page.evaluate(everythingStored)
  expect(stored).toContain('/pass')
  for (const secret of [token.slice(32), 'owl-0043']) expect(stored + referrers.join()).not.toContain(secret)
  await logInOn(page, (await player(site)).username)
  await see(next, 'owl-0043')
  await page.waitForURL(`**/pass#${token}`)

  await cup.host.call('PUT /entries/:id/pass', about(owls))
  await see(page, 'Ask your captain or the organizer for the new link')
  expect(await page.getByText('owl-0043').count()).toBe(0)
  await expectSound(page, 'pass-replaced')
})

test('an admin sends passes by WhatsApp and by mail, sees which were opened, replaces one and exports them', async () => {
  const cup = await published(site, { entryCode: 'GATE42' })
  const email = newEmail()
  const teams = [{ name: 'Night Owls', phone: '9876543210' }, { name: 'टीम शक्ति', email }, { name: 'W'.repeat(40) }]
  const [owls] = await cup.host.call('POST /tournaments/:id/entries', about(cup, { teams }))
  const { url } = await passOf(cup.host, owls)
  const page = await site.open(`/organize/${cup._id}?tab=entries`, { as: cup.host })
  await page.context().route('https://wa.me/**', (route) => route.fulfill({ body: 'WhatsApp' }))
  await follow(page, 'Passes')
  await follow(page, 'Not sent 3')

  const [chat] = await Promise.all([
    page.context().waitForEvent('page'),
    follow(page, 'WhatsApp the pass to Night Owls'),
  ])
  await chat.waitForURL('https://wa.me/919876543210?*')
  expect(new URL(chat.url()).searchParams.get('text')).toContain(`\n\n${url}`)
  await chat.close()
  await see(page, 'Not sent 2')

  await press(page, 'Mail them all')
  await expectSound(page, 'mail-passes')
  await press(page, 'Mail 1 pass')
  const { text } = await mailTo(site, email)
  await see(await site.open(/\/pass#\w+/.exec(text)[0]), 'टीम शक्ति')
  await runIntervals(page, { seconds: 30 })
  await see(page, 'Not opened 2')
  await follow(page, 'All 3')
  await see(page, 'Night Owls')
  await expectSound(page, 'passes')

  await press(page, 'Pass of Night Owls')
  await see(page, url)
  await expectSound(page, 'pass-link')
  await press(page, 'Replace')
  await press(page, 'Replace it')
  await see(page, 'Not sent 2')
  const fresh = await passOf(cup.host, owls)
  await see(page, fresh.url)
  await press(page, 'Edit the contact')
  await page.getByLabel('Phone').fill('9123456789')
  await expectSound(page, 'edit-contact')
  await press(page, 'Save')
  await see(page, 'The contact is saved')
  await press(page, 'Close')
  await see(page, '+919123456789')
  await press(page, 'Export')
  const { content } = await downloadBy(page, 'Passes, CSV')
  expect(String(content)).toContain(fresh.url)

  await page.goto(`/organize/${cup._id}?tab=entries`)
  await press(page, 'Change the entry code')
  await page.getByLabel('New code').fill('DOOR77')
  await press(page, 'Change the code')
  await see(page, 'DOOR77')
  await press(page, 'Manage Night Owls')
  await press(page, 'Edit the contact')
  expect(await page.getByLabel('Phone').inputValue()).toBe('9123456789')
})

test('a mailing whose answer was lost does not stand in for the next one', async () => {
  const cup = await published(site)
  const invite = (...teams) => cup.host.call('POST /tournaments/:id/entries', about(cup, { teams }))
  const late = { name: 'Cats', email: newEmail() }
  await invite({ name: 'Owls', email: newEmail() }, { name: 'Bats', email: newEmail() })
  const page = await site.open(`/organize/${cup._id}?tab=entries`, { as: cup.host })
  await follow(page, 'Passes')
  await press(page, 'Mail them all')
  await see(page, 'Mail 2 passes')
  async function loseAnswerWhileATeamIsAdded(route) {
    await route.fetch()
    await invite(late)
    await route.abort('internetdisconnected')
  }
  await page.route('**/pass-mails', loseAnswerWhileATeamIsAdded, { times: 1 })
  await press(page, 'Mail 2 passes')
  await press(page, 'Mail 1 pass')
  await see(page, 'Mailing 1 pass')
  await mailTo(site, late.email)
})
