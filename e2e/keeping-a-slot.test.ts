import { expect, vi } from 'vitest'
import { browserForFile, press, see, test, withoutSignal } from '#testing/browser.ts'
import { runIntervals } from '#testing/page-timers.ts'
import { lobbiesOf, nextWeek, startSeries } from '#testing/scrims.ts'
import { expectSound } from '#testing/soundness.ts'
import {
  about,
  enterSolo,
  entryOf,
  paymentsOf,
  player,
  published,
  refresh,
  schedule,
  waitInLine,
  withdraw,
} from '#testing/story.ts'

const site = browserForFile()

test('a payer reads of approval and check-in, waits out a lost answer, and checks in from Home', async () => {
  const cup = await published(site, {
    mode: 'solo',
    entryFee: 4900,
    refundHours: 1,
    needsApproval: true,
    checkInOpens: 45,
    checkInCloses: 10,
    ...schedule(site, { closes: 14, starts: 60 }),
  })
  const person = await player(site)
  const { data: order } = await enterSolo(cup, person)
  const page = await site.open(`/payment?entry=${order.entryId}`, { as: person })
  await see(page, 'must approve your entry')
  await see(page, 'you lose the slot and your ₹49')
  await expectSound(page, 'checkout-conditions')

  // Or the reconciler could confirm the slot before the browser does.
  const reconciler = vi.spyOn(site.ctx.gateway, 'paymentsOf').mockResolvedValue([])
  await withoutSignal(page, '**/validate-payment', async () => {
    await Promise.all([page.waitForEvent('requestfailed'), press(page, 'Pay ₹49')])
    // The hold runs out meanwhile.
    site.wait({ minutes: 11 })
    await page.reload()
    await see(page, 'We are checking your payment')
    expect(await page.getByText(/Slot held for|Withdrawn/).count()).toBe(0)
    expect(await page.getByRole('button', { name: /^Pay ₹|free the slot/ }).count()).toBe(0)
    await expectSound(page, 'checking-payment')
  })
  await runIntervals(page, { seconds: 5 })
  await see(page, 'Paid, and waiting for approval')
  reconciler.mockRestore()
  expect(await paymentsOf(person)).toMatchObject([{ status: 'paid' }])
  await see(page, 'Awaits approval')
  await expectSound(page, 'awaiting-approval')
  await cup.host.call('POST /tournaments/:id/approvals', about(cup, {}))
  await see(page, 'Your slot is confirmed')

  site.wait({ minutes: 6 })
  await page.goto('/HomePage')
  await see(page, 'Check-in closes in')
  await expectSound(page, 'home-check-in')
  await press(page, 'Check in')
  await see(page, 'Checked in')

  await refresh(cup.host)
  await cup.host.call('POST /tournaments/:id/cancel', about(cup, { reason: 'The servers are down' }))
  await page.goto(`/payment?entry=${order.entryId}`)
  await see(page, 'The tournament was cancelled')
  expect(await page.getByText(/^(Confirmed|Checked in)$/).count()).toBe(0)
})

test('a free entry says what it needs before it is made', async () => {
  const conditions = { needsApproval: true, checkInOpens: 45, checkInCloses: 10 }
  const cup = await published(site, { mode: 'solo', ...conditions, ...schedule(site, { closes: 14, starts: 60 }) })
  const page = await site.open(`/t/${cup.slug}`, { as: await player(site) })
  await press(page, 'REGISTER NOW')
  await see(page, 'The organizer must approve your entry.')
  await see(page, 'If you do not, you lose the slot.')
  await expectSound(page, 'free-entry-terms')
})

test("a scrim's card counts down an offer from the waiting list, and takes it", async () => {
  const series = await startSeries(site, { slots: 2 })
  const people = [await player(site), await player(site), await player(site)]
  const [leaver, stayer, next] = people
  await nextWeek(site, [series.host, ...people]).go(1, '12:01')
  const lobby = (await lobbiesOf(series)).find(({ status }) => status === 'registration')
  const { data: seat } = await enterSolo(lobby, leaver)
  await enterSolo(lobby, stayer)
  await waitInLine(lobby, next)
  const page = await site.open(`/scrims/${series.slug}`, { as: next })
  await see(page, 'Waiting')
  await withdraw(leaver, seat)
  await see(page, 'Your turn has come')
  await expectSound(page, 'scrim-offer')
  await press(page, 'Take the slot')
  await see(page, `${next.username}, slot 3`)
  expect(await entryOf(next)).toMatchObject({ status: 'confirmed' })
})
