import { expect } from 'vitest'
import { browserForFile, fill, press, see, test } from '#testing/browser.ts'
import { expectSound } from '#testing/soundness.ts'
import { operator, organizer, schedule, tournamentDetails } from '#testing/story.ts'

const site = browserForFile()
const DAY_MINUTES = 24 * 60
const dayIn = (days) =>
  new Date(site.inMinutes(days * DAY_MINUTES)).toLocaleDateString('en-CA', { timeZone: 'Asia/Kolkata' })

test('the operator approves games until a last day, and the organizer is warned of outlasting it', async () => {
  const host = await organizer(site)
  const recorded = async () => (await host.call('GET /organizations'))[0].paidEntry
  const boss = await site.open('/operator?tab=organizations', { as: await operator(site) })
  await press(boss, 'Turn paid entry on')
  await fill(boss, { 'Registration reference': 'OG/27/114', 'Last day': dayIn(-1) })
  for (const game of ['BGMI', 'Free Fire', 'CODM', 'Valorant', 'Clash of Clans', 'Another game'])
    await boss.getByLabel(game, { exact: true }).uncheck()
  await press(boss, 'Turn it on')
  await see(boss, 'Choose at least one game')
  await expectSound(boss, 'approval-without-game')
  await boss.getByLabel('BGMI', { exact: true }).check()
  await press(boss, 'Turn it on')
  await see(boss, 'has passed. Give a later one')
  await fill(boss, { 'Last day': dayIn(2) })
  await press(boss, 'Turn it on')
  await see(boss, 'Paid entry is on for BGMI, and its last day is')
  await expectSound(boss, 'approved')
  expect(await recorded()).toEqual({ games: ['BGMI'], lastDay: dayIn(2) })

  const body = tournamentDetails(site, host, { entryFee: 4900, ...schedule(site, { closes: 5 * DAY_MINUTES }) })
  const draft = await host.call('POST /admin/createTournament', { body })
  const page = await site.open('/organize', { as: host })
  await see(page, 'Paid entry is on for BGMI, and its last day is')
  await expectSound(page, 'organize-with-approval')
  await page.goto(`/organize/${draft._id}`)
  await press(page, 'Publish')
  await see(page, 'Nobody can pay after that day')
  await expectSound(page, 'publish-outlasting')

  await press(boss, 'Change or renew')
  await fill(boss, { 'Last day': '' })
  await expectSound(boss, 'renewing')
  await press(boss, 'Save')
  await see(boss, 'Paid entry is on for BGMI, with no last day')
  expect(await recorded()).toEqual({ games: ['BGMI'], lastDay: null })
})
