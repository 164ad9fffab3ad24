import { expect } from 'vitest'
import { browserForFile, fill, follow, press, see, test } from '#testing/browser.ts'
import { roomsOf, seat, setRoom, slotListOf } from '#testing/replacements.ts'
import { expectSound } from '#testing/soundness.ts'
import {
  addMatch,
  addTeams,
  draw,
  drawByHand,
  enterSolo,
  player,
  playMatch,
  published,
  tableOf,
  waitInLine,
} from '#testing/story.ts'

const site = browserForFile()

/** Runs in the page. */
function countTaps() {
  window.taps = 0
  addEventListener('pointerdown', () => window.taps++, true)
}

/** The second lobby has played. In the first, the room is out and one player has not come. */
async function eveningWithANoShow() {
  const stages = [{ name: 'Qualifier', advancePerGroup: 1 }, { name: 'Final' }]
  const cup = await published(site, { mode: 'solo', slots: 6, lobbySize: 4, stages })
  const absent = await player(site)
  const { data: entered } = await enterSolo(cup, absent)
  const others = await addTeams(cup, ['Kite', 'Wren', 'Owl', 'Lark', 'शेर'])
  const waiter = await player(site)
  await waitInLine(cup, waiter)
  const [first, second] = await drawByHand(cup, [{ _id: entered.entryId }, ...others.slice(0, 2)], others.slice(2))
  await playMatch(cup, second)
  await setRoom(cup, await addMatch(cup, first, site.inMinutes(5)), 'heron42')
  return { cup, absent, waiter, first, second }
}

test('an organizer on a phone replaces a no-show in four taps, while another lobby plays', async () => {
  const { cup, absent, waiter, first, second } = await eveningWithANoShow()
  const asPlayed = await tableOf(site, cup, { groupId: second._id })
  const ofAbsent = await site.open(`/t/${cup.slug}?tab=matches`, { as: absent })
  await see(ofAbsent, 'heron42')
  const page = await site.open(`/organize/${cup._id}`, { as: cup.host })
  await page.evaluate(countTaps)

  await follow(page, 'Matches')
  await expectSound(page, 'lobby-teams')
  await press(page, `Change ${absent.username}`)
  await see(page, 'On the waiting list')
  await expectSound(page, 'lobby-replace-with')
  await page.getByRole('button', { name: waiter.username }).click()
  await see(page, `${absent.username} could see the password`)
  await expectSound(page, 'lobby-replace-preview')
  await press(page, 'Replace the team')
  await see(page, 'What to do next')

  expect(await page.evaluate(() => window.taps)).toBe(4)
  expect(await slotListOf(cup, first)).toEqual([`1 ${waiter.username}`, '2 Kite', '3 Wren'])
  expect(await tableOf(site, cup, { groupId: second._id })).toEqual(asPlayed)
  await ofAbsent.getByText('heron42').waitFor({ state: 'detached' })
  await see(ofAbsent, 'to another team')
  await expectSound(ofAbsent, 'replaced-entry')

  await expectSound(page, 'lobby-what-next')
  await press(page.getByRole('dialog', { name: 'What to do next' }), 'Change room')
  await fill(page, { Password: 'swift77' })
  await page.getByRole('dialog').last().locator('[type=submit]').click()
  await expect.poll(async () => (await roomsOf(cup, first, waiter)).data[0].password).toBe('swift77')
})

test('a waiting player who is offered a slot in a live event can take it from the page that opens', async () => {
  const cup = await published(site, { mode: 'solo', slots: 2, entryFee: 4900 })
  const [leaver] = await addTeams(cup, ['Kite', 'Wren'])
  const waiter = await player(site)
  const { data: waiting } = await waitInLine(cup, waiter)
  const [group] = await draw(cup)
  await playMatch(cup, group)
  await seat(cup, group, { entryId: waiting._id, replaces: leaver._id, pays: true })
  const page = await site.open(`/TournamentDetails?id=${cup._id}`, { as: waiter })
  await press(page, 'Take the slot')
  await press(page, 'Pay ₹49')
  await expect.poll(() => slotListOf(cup, group)).toHaveLength(2)
})
