import { expect } from 'vitest'
import { amend, startMoved } from '#testing/amendments.ts'
import { browserForFile, fill, follow, press, see, test } from '#testing/browser.ts'
import { passOf } from '#testing/passes.ts'
import { expectSound } from '#testing/soundness.ts'
import { addMatch, addTeams, draw, paidUp, published } from '#testing/story.ts'

const site = browserForFile()

test('a drawn event is postponed while another admin edits it, and a payer leaves with the whole fee', async () => {
  const cup = await published(site, { mode: 'solo', entryFee: 4900, refundPercent: 0 })
  const { person } = await paidUp(site, cup)
  const [guest] = await addTeams(cup, ['Guest'])
  const page = await site.open(`/t/${cup.slug}`, { as: person })
  const pass = await site.open((await passOf(cup.host, guest)).url)
  const host = await site.open(`/organize/${cup._id}`, { as: cup.host })

  await follow(host, 'Edit')
  await follow(host, 'Format')
  await fill(host, { 'Lobby size': '50', Matches: '9' })
  await addMatch(cup, (await draw(cup))[0], cup.startsAt)
  await see(host, 'A setting that you changed is now fixed')
  await follow(host, 'Basics')
  await see(host, 'copy this tournament and cancel it')
  expect(await host.getByLabel('Mode').isDisabled()).toBe(true)
  const { scheduledDate, scheduledTime } = startMoved(cup, { days: 7 })
  await fill(host, { 'Event starts': `${scheduledDate}T${scheduledTime}` })
  await amend(cup, { name: 'Monsoon Cup' })
  await expect.poll(() => host.getByLabel('Name').inputValue()).toBe('Monsoon Cup')
  await expectSound(host, 'edit-published')
  await press(host, 'Review the changes')
  await see(host, 'This moves 1 match of Main event')
  await see(host, '1 paid entry may withdraw in full')
  await expectSound(host, 'edit-preview')
  await press(host, 'Save the changes')
  await host.getByRole('heading', { name: 'Monsoon Cup' }).waitFor()

  await see(pass, 'The event now starts on')
  await see(page, 'The event now starts on')
  await see(page, 'The tournament has changed since you paid')
  await expectSound(page, 'amended')
  await press(page, 'Withdraw')
  await see(page, 'Since the tournament has changed, all ₹49')
  await press(page, 'Withdraw now')
  await see(page, 'Withdrawn')
})

test('a draw by another method does not tell an admin who edits a later stage that a change was lost', async () => {
  const cup = await published(site, { stages: [{ name: 'Open', advancePerGroup: 2 }, { name: 'Final' }] })
  await addTeams(cup, [...'ABCD'])
  const host = await site.open(`/organize/${cup._id}`, { as: cup.host })
  await follow(host, 'Edit')
  await follow(host, 'Format')
  await fill(host.getByRole('group', { name: 'Settings of stage 2' }), { Matches: '5' })
  await draw(cup, { method: 'snake' })
  await see(host, 'Open is drawn')
  await press(host, 'Review the changes')
  await see(host, 'Final now has 5 matches')
  expect(await host.getByText('A setting that you changed').count()).toBe(0)
})
