import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import {
  addTeams,
  complete,
  draw,
  enterSolo,
  enterTeam,
  entryOf,
  mailAbout,
  newsOf,
  paidUp,
  payOnSandbox,
  player,
  playMatch,
  published,
  schedule,
  slotsTaken,
  team,
  times,
  validate,
  waitInLine,
  withdraw,
} from '#testing/story.ts'

const site = siteForFile(() => ({ SEAT_HOLD_SECONDS: '120', WAITLIST_OFFER_SECONDS: '300' }))
const solo = (changes = {}) => published(site, { mode: 'solo', slots: 1, ...changes })
const OFFERED = { status: 'held', offeredAt: expect.any(String) }

async function line(cup, length) {
  const people = await times(length, () => player(site))
  for (const person of people) await waitInLine(cup, person)
  return people
}

test('the list is for a full tournament, takes no slot, and keeps its order', async () => {
  const cup = await solo()
  const early = await player(site)
  expect((await waitInLine(cup, early)).code).toBe('slot_is_free')
  await enterSolo(cup, early)
  expect((await waitInLine(cup, early)).code).toBe('already_registered')
  const [first, second] = await line(cup, 2)
  const { data: place } = await waitInLine(cup, first)
  expect([place, await entryOf(second)]).toMatchObject([{ status: 'waitlisted', placeInLine: 1 }, { placeInLine: 2 }])
  expect([(await enterSolo(cup, first)).code, await slotsTaken(cup)]).toEqual(['tournament_full', 1])
  await withdraw(first, { entryId: place._id })
  expect([await entryOf(first), (await entryOf(second)).placeInLine]).toEqual([undefined, 1])
})

test('a freed slot is held for the next in line, then for the one after, and never for a newcomer', async () => {
  const cup = await solo({ entryFee: 4900 })
  const seat = await paidUp(site, cup)
  const [first, second] = await line(cup, 2)
  const newcomer = await player(site)
  await withdraw(seat.person, seat)
  expect([await entryOf(first), await entryOf(second)]).toMatchObject([OFFERED, { status: 'waitlisted' }])
  expect((await mailAbout(site, first.email, 'A slot is free')).text).toContain('within 5 minutes')

  site.wait({ minutes: 5 })
  expect([(await enterSolo(cup, newcomer)).code, (await enterSolo(cup, first)).code]).toEqual([
    'tournament_full',
    'tournament_full',
  ])
  await site.runDueWork()
  expect(await entryOf(second)).toMatchObject(OFFERED)
  expect((await newsOf(first))[0]).toBe(
    `${first.username} did not take its slot in ${cup.name} in time, so it is off the waiting list`,
  )
  await mailAbout(site, first.email, 'has run out')

  // Taken at its last moment, the offer still leaves a whole hold in which to pay.
  site.wait({ minutes: 4 })
  const { data: order } = await enterSolo(cup, second)
  site.wait({ seconds: 90 })
  expect(await entryOf(second)).toMatchObject({ status: 'held', offeredAt: null })
  expect((await validate(second, await payOnSandbox(second, order))).data.status).toBe('confirmed')
})

test.each([
  ['is given up', (person, order) => person.call('POST /payment/failed-payment', { body: order })],
  ['runs out', () => site.wait({ minutes: 2 })],
])('a hold that %s goes to the line, and its late payment is refunded', async (_, end) => {
  const cup = await solo({ entryFee: 4900 })
  const person = await player(site)
  const { data: order } = await enterSolo(cup, person)
  const [next] = await line(cup, 1)
  await end(person, order)
  await site.runDueWork()
  expect(await entryOf(next)).toMatchObject(OFFERED)
  expect((await validate(person, await payOnSandbox(person, order))).code).toBe('payment_refunded')
})

test('a free slot is offered after registration has closed, and a new leader can take it', async () => {
  const cup = await published(site, { mode: 'duo', slots: 1, ...schedule(site, { closes: 3 }) })
  const duo = await team(site, 2)
  const [invited] = await addTeams(cup, ['Guests'])
  await waitInLine(cup, duo.leader, { teamId: duo._id })
  const [, heir] = duo.members
  await duo.leader.call('PUT /team/update-team-leader', { query: { teamId: duo._id, newLeaderId: heir.id } })
  site.wait({ minutes: 4 })
  await cup.host.call('DELETE /entries/:id', { params: { id: invited._id } })
  expect((await enterTeam(cup, { ...duo, leader: heir })).data).toMatchObject({ status: 'confirmed', orderId: null })
})

test('the wait lasts through the first stage, and its end is told', async () => {
  const cup = await solo()
  const [guests] = await addTeams(cup, ['Guests'])
  const [person] = await line(cup, 1)
  const [group] = await draw(cup)
  expect(await entryOf(person)).toMatchObject({ status: 'waitlisted', placeInLine: 1 })
  await playMatch(cup, group, [guests])
  await complete(cup)
  expect(await entryOf(person)).toBeUndefined()
  expect(await newsOf(person)).toEqual([
    `The waiting list of ${cup.name} has closed, and ${person.username} did not get a slot`,
    `${cup.name} has been drawn. ${person.username} stays on the waiting list, and may be called if a team drops out`,
  ])
})
