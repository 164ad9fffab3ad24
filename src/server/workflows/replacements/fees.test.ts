import { expect, test } from 'vitest'
import {
  auditFindings,
  previewSeat,
  readmit,
  roomsOf,
  seat,
  setRoom,
  slotListOf,
  takeOut,
} from '#testing/replacements.ts'
import { siteForFile } from '#testing/site.ts'
import {
  addMatch,
  booksOf,
  cancel,
  changesOf,
  draw,
  enterSolo,
  entryOf,
  newsOf,
  paidUp,
  paymentsOf,
  payOnSandbox,
  player,
  playMatch,
  published,
  refresh,
  rule,
  schedule,
  validate,
  waitInLine,
  withdraw,
} from '#testing/story.ts'

const site = siteForFile()

/** Two who have paid, one who waits, and a match whose room is out. A withdrawal gets half. */
async function fullLobby() {
  const cup = await published(site, { mode: 'solo', slots: 2, entryFee: 4900, refundPercent: 50, needsApproval: true })
  const first = await paidUp(site, cup)
  const second = await paidUp(site, cup)
  await cup.host.call('POST /tournaments/:id/approvals', { ...cup, body: {} })
  const waiter = await player(site)
  const { data: waiting } = await waitInLine(cup, waiter)
  const [group] = await draw(cup)
  const match = await addMatch(cup, group, site.inMinutes(10))
  await setRoom(cup, match)
  return { cup, first, second, waiter, waiting, group, match }
}

const refundOf = async ({ person }) => (await paymentsOf(person))[0].refund?.amount ?? 0

test('a replacement from the waiting list is admitted free on the record, and the one who leaves is refunded', async () => {
  const { cup, first, waiter, waiting, group } = await fullLobby()
  const replacing = { entryId: waiting._id, replaces: first.entryId }
  expect(await previewSeat(cup, group, replacing)).toMatchObject({ mayPay: true, mayBeNoShow: true })
  await seat(cup, group, replacing)
  expect(await refundOf(first)).toBe(4900)
  expect(await entryOf(waiter)).toMatchObject({
    status: 'confirmed',
    pending: false,
    admittedFreeAt: expect.any(String),
  })
  expect((await roomsOf(cup, group, waiter)).data).toMatchObject([{ password: 'kite' }])
  expect(await changesOf(cup.host)).toContain(
    `${cup.host.username}: Admitted ${waiter.username} without the fee of ₹49`,
  )
  expect(await auditFindings(site)).toEqual([])

  await site.sql('update entries set admitted_free_at = null where id = $1', [waiting._id])
  expect(await auditFindings(site)).toEqual([`Entry ${waiting._id} has a slot in ${cup.slug} that nobody paid for`])
  await withdraw(waiter, { entryId: waiting._id })
})

test('a replacement that is to pay has the slot held, and gets the room only once it has paid', async () => {
  const { cup, first, waiter, waiting, group } = await fullLobby()
  const replacing = { entryId: waiting._id, replaces: first.entryId, pays: true, noShow: true }
  for (const _ of [1, 2]) expect(await seat(cup, group, replacing)).toMatchObject({ status: 200 })
  expect(await refundOf(first)).toBe(2450)
  expect(await roomsOf(cup, group, waiter)).toMatchObject({ status: 403 })
  expect(await seat(cup, group, { name: 'Late' })).toMatchObject({ code: 'tournament_full' })

  const { data: order } = await enterSolo(cup, waiter)
  await validate(waiter, await payOnSandbox(waiter, order))
  const { slot } = group.entries.find(({ _id }) => _id === first.entryId)
  expect((await roomsOf(cup, group, waiter)).data).toMatchObject([{ password: 'kite', ownSlot: slot }])
  expect(await entryOf(waiter)).toMatchObject({ pending: false, admittedFreeAt: null })
  expect(await auditFindings(site)).toEqual([])
})

test('a payment that comes after its slot has gone to another team is refunded', async () => {
  const { cup, first, waiter, waiting, group } = await fullLobby()
  await seat(cup, group, { entryId: waiting._id, replaces: first.entryId, pays: true })
  const { data: order } = await enterSolo(cup, waiter)
  site.wait({ minutes: 31 })
  await refresh(cup.host, waiter)
  for (const _ of [1, 2, 3]) await site.runDueWork()
  const told = (await newsOf(cup.host)).filter((text) => text.endsWith('did not pay, so it is free again'))
  expect(told).toHaveLength(1)
  await seat(cup, group, { name: 'Late' })
  expect(await validate(waiter, await payOnSandbox(waiter, order))).toMatchObject({ code: 'payment_refunded' })
  expect(await slotListOf(cup, group)).toHaveLength(2)
  expect(await auditFindings(site)).toEqual([])
})

test('a withdrawal after the draw follows the terms until the team plays, and the staff hear of it', async () => {
  const { cup, first, second, waiter, group } = await fullLobby()
  await withdraw(first.person, first)
  expect(await refundOf(first)).toBe(2450)
  expect(await roomsOf(cup, group, first.person)).toMatchObject({ status: 403 })
  expect((await newsOf(cup.host))[0]).toContain('could see a password of Group 01')
  expect(await entryOf(waiter)).toMatchObject({ status: 'waitlisted' })

  site.wait({ minutes: 11 })
  expect(await withdraw(second.person, second, { refund: 2450 })).toMatchObject({ code: 'terms_changed' })
  await withdraw(second.person, second)
  expect(await refundOf(second)).toBe(0)
  expect(await auditFindings(site)).toEqual([])
})

test('staff keep the fee of a team that has played, and cannot call one a no-show before its room is due', async () => {
  const cup = await published(site, { mode: 'solo', entryFee: 4900, refundPercent: 0 })
  const first = await paidUp(site, cup)
  const second = await paidUp(site, cup)
  const [group] = await draw(cup)
  await addMatch(cup, group, site.inMinutes(60))
  expect(await takeOut(cup, second.entryId, { noShow: true })).toMatchObject({ code: 'no_show_too_soon' })
  await playMatch(cup, group, [{ _id: first.entryId }])
  for (const { entryId } of [first, second]) await takeOut(cup, entryId)
  expect([await refundOf(first), await refundOf(second)]).toEqual([0, 4900])
  expect(await auditFindings(site)).toEqual([])
})

test('a team that is asked to pay hears how many matches it has missed', async () => {
  const { cup, first, waiter, waiting, group } = await fullLobby()
  await playMatch(cup, group)
  await seat(cup, group, { entryId: waiting._id, replaces: first.entryId, pays: true })
  expect(await newsOf(waiter)).toContain(
    `${cup.name}: ${waiter.username} would join Group 01 with 1 of its 2 matches played already`,
  )
})

test('a team is told of a fee that the staff keep, and a cancellation gives that back', async () => {
  const { cup, first, second, group } = await fullLobby()
  await playMatch(cup, group)
  await takeOut(cup, first.entryId)
  await withdraw(second.person, second)
  expect(await newsOf(first.person)).toContain(
    `${first.person.username} has played in ${cup.name}, so its ₹49 is not refunded`,
  )
  expect(await booksOf(cup)).toMatchObject({ paidEntries: 1, paidForSlots: 4900 })
  await cancel(cup)
  expect([await refundOf(first), await refundOf(second)]).toEqual([4900, 0])
  expect(await auditFindings(site)).toEqual([])
})

test('a disqualified team is taken out without its fee, which frees its slot', async () => {
  const { cup, first, group } = await fullLobby()
  await rule(cup, cup.stages[0], { _id: first.entryId }, 'disqualification')
  expect(await withdraw(first.person, first)).toMatchObject({ code: 'entry_over' })
  expect(await takeOut(cup, first.entryId)).toMatchObject({ status: 200 })
  expect(await takeOut(cup, first.entryId)).toMatchObject({ code: 'entry_over' })
  expect([await refundOf(first), (await slotListOf(cup, group)).length]).toEqual([0, 1])
  expect(await auditFindings(site)).toEqual([])
})

test('a team that is admitted free while it pays takes the slot that was held, and its payment goes back', async () => {
  const { cup, first, second, waiter, waiting, group } = await fullLobby()
  const [lower, higher] = group.entries[0]._id === first.entryId ? [first, second] : [second, first]
  await seat(cup, group, { entryId: waiting._id, replaces: higher.entryId, pays: true })
  await takeOut(cup, lower.entryId)
  const { data: order } = await enterSolo(cup, waiter)
  await seat(cup, group, { entryId: waiting._id, moves: false })
  await validate(waiter, await payOnSandbox(waiter, order))
  expect(await slotListOf(cup, group)).toEqual([`2 ${waiter.username}`])
  expect(await refundOf({ person: waiter })).toBe(4900)
  expect(await auditFindings(site)).toEqual([])
})

/** One who has checked in, and one who has lost its slot for not doing so. */
async function afterCheckIn(changes) {
  const dates = schedule(site, { closes: 5, starts: 20 })
  const cup = await published(site, {
    mode: 'solo',
    slots: 2,
    entryFee: 4900,
    ...dates,
    checkInOpens: 15,
    checkInCloses: 10,
    ...changes,
  })
  const present = await paidUp(site, cup)
  const absent = await paidUp(site, cup)
  await cup.host.call('POST /entries/:id/check-in', { params: { id: present.entryId } })
  site.wait({ minutes: 11 })
  await site.runDueWork()
  return { cup, present, absent }
}

test('staff take a team back after a missed check-in, and a fee that was kept counts again', async () => {
  const { cup, present, absent } = await afterCheckIn({ refundPercent: 0 })
  expect(await readmit(cup, present.entryId)).toMatchObject({ code: 'not_a_no_show' })
  for (const _ of [1, 2]) {
    const { data } = await readmit(cup, absent.entryId)
    expect(data).toMatchObject({
      status: 'confirmed',
      exit: null,
      checkedInAt: expect.any(String),
      admittedFreeAt: null,
    })
  }
  expect((await newsOf(absent.person)).filter((text) => text.includes('has taken'))).toHaveLength(1)
  expect((await draw(cup))[0].entries).toHaveLength(2)
  expect(await auditFindings(site)).toEqual([])
})

test('after the draw it comes back into a group while a slot is free, and without a fee that was refunded', async () => {
  const { cup, absent } = await afterCheckIn()
  const [group] = await draw(cup)
  const { data: full } = await seat(cup, group, { name: 'Late' })
  expect(await readmit(cup, absent.entryId)).toMatchObject({ code: 'tournament_full' })
  await takeOut(cup, full.entries[1]._id)
  expect((await readmit(cup, absent.entryId)).data).toMatchObject({ admittedFreeAt: expect.any(String) })
  expect(await slotListOf(cup, group)).toContain(`2 ${absent.person.username}`)
  expect(await auditFindings(site)).toEqual([])
})
