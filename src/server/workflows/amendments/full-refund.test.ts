import { expect, test } from 'vitest'
import { audit } from '#money/audit/index.ts'
import { amend, amendmentsOf, effectsOf, letPass, setDates, startMoved } from '#testing/amendments.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addTeams,
  draw,
  enterSolo,
  newsOf,
  paidUp,
  paymentsOf,
  payOnSandbox,
  player,
  playMatch,
  published,
  rule,
  schedule,
  times,
  validate,
  withdraw,
} from '#testing/story.ts'

const site = siteForFile()
const withoutRefunds = (changes = {}) => published(site, { mode: 'solo', entryFee: 4900, refundPercent: 0, ...changes })
const quoteOf = ({ person, entryId }) => person.call('GET /entries/:id/withdrawal', about({ _id: entryId }))
const refundsOf = (...payers) => Promise.all(payers.map(async (payer) => (await quoteOf(payer)).refund))

test('a move of over two hours lets those who had paid leave in full, for 48 hours', async () => {
  const cup = await withoutRefunds()
  const [leaving, staying] = await times(2, () => paidUp(site, cup))
  const dates = startMoved(cup, { days: 7 })
  expect(await effectsOf(cup, dates)).toContain(
    '2 paid entries may withdraw in full for 48 hours, or until they play: up to ₹98',
  )
  await setDates(cup, dates)
  const newcomer = await paidUp(site, cup)
  expect((await newsOf(leaving.person))[0]).toContain('to get all of your fee back')
  expect((await amendmentsOf(site, cup))[0]).toContain('may withdraw in full until')
  expect([await quoteOf(leaving), await quoteOf(newcomer)]).toMatchObject([
    { refund: 4900, fullRefundUntil: expect.any(String) },
    { refund: 0, fullRefundUntil: null },
  ])

  await letPass(site, 47 * 60, cup.host, leaving.person)
  await setDates(cup, dates)
  await withdraw(leaving.person, leaving, { refund: 4900 })
  await letPass(site, 61, leaving.person, staying.person)
  expect(await paymentsOf(leaving.person)).toMatchObject([{ status: 'refunded', refund: { amount: 4900 } }])
  expect((await withdraw(staying.person, staying, { refund: 4900 })).code).toBe('terms_changed')
  expect((await audit(site.ctx)).findings).toEqual([])
})

test('small moves add up, from the start that each payer saw', async () => {
  const cup = await withoutRefunds()
  const early = await paidUp(site, cup)
  await setDates(cup, startMoved(cup, { minutes: 120 }))
  const late = await paidUp(site, cup)
  expect(await refundsOf(early, late)).toEqual([0, 0])
  await setDates(cup, startMoved(cup, { minutes: 121 }))
  expect(await refundsOf(early, late)).toEqual([4900, 0])
  expect((await amendmentsOf(site, cup))[0]).toContain('for which the start has now moved by over 2 hours in all')
  const { fullRefundUntil } = await quoteOf(early)
  await setDates(cup, startMoved(cup, { minutes: 130 }))
  expect(await quoteOf(early)).toMatchObject({ fullRefundUntil })
})

test.each([
  [{ rulesAndRegulations: 'No emulators' }, 4900],
  [{ rulesAndRegulations: 'No hacks.\n\nNo teaming.' }, 0],
  [{ killPoints: 2 }, 4900],
  [{ stages: [{ name: 'Main event', poolsPerMatch: 2 }] }, 0],
  [{ stages: [{ name: 'Main event', matches: 6 }] }, 4900],
  [{ stages: [{ name: 'The final' }], name: 'Renamed', overview: 'Welcome', slots: 20 }, 0],
])('after %j, a withdrawal gets %i back', async (amendment, refund) => {
  const cup = await withoutRefunds({ rulesAndRegulations: 'No hacks.\r\nNo teaming.' })
  const payer = await paidUp(site, cup)
  expect((await amend(cup, amendment)).status).toBe(200)
  expect(await refundsOf(payer)).toEqual([refund])
})

test('a payment that was on its way gets the offer too', async () => {
  const cup = await withoutRefunds()
  const person = await player(site)
  const { data: order } = await enterSolo(cup, person)
  await amend(cup, { killPoints: 2 })
  await validate(person, await payOnSandbox(person, order))
  expect(await refundsOf({ person, entryId: order.entryId })).toEqual([4900])
})

test('the offer outlasts the draw, and ends with the first match', async () => {
  const cup = await withoutRefunds({ lobbySize: 2 })
  const payers = await times(4, () => paidUp(site, cup))
  const [played, waiting] = await draw(cup)
  const firstOf = (group) => payers.find(({ entryId }) => entryId === group.entries[0]._id)
  await playMatch(cup, played)
  const amendment = { rulesAndRegulations: 'No emulators' }
  expect((await effectsOf(cup, amendment)).join()).toContain('2 paid entries may withdraw')
  await amend(cup, amendment)
  expect(await quoteOf(firstOf(played))).toMatchObject({ refund: 0, fullRefundUntil: null })
  expect((await newsOf(firstOf(played).person))[0]).not.toContain('withdraw')
  expect((await withdraw(firstOf(waiting).person, firstOf(waiting), { refund: 4900 })).status).toBe(200)
  expect((await audit(site.ctx)).findings).toEqual([])
})

test('an entry that is out without having played is offered nothing, since it cannot withdraw', async () => {
  const cup = await withoutRefunds({ stages: [{ name: 'Open', advancePerGroup: 2 }, { name: 'Final' }] })
  const [absent, disqualified, playing] = await times(3, () => paidUp(site, cup))
  await addTeams(cup, ['Guest'])
  const [open] = await draw(cup)
  await rule(cup, cup.stages[0], { _id: disqualified.entryId }, 'disqualification')
  const present = open.entries.filter(({ _id }) => _id !== absent.entryId && _id !== disqualified.entryId)
  await playMatch(cup, open, present)
  await draw(cup)
  const amendment = { rulesAndRegulations: 'No emulators' }
  expect((await effectsOf(cup, amendment)).join()).not.toContain('may withdraw')
  await amend(cup, amendment)
  expect([await quoteOf(absent), await quoteOf(playing)]).toMatchObject([
    { eliminated: true, refund: 0, fullRefundUntil: null },
    { eliminated: false },
  ])
  const progressOf = ({ person, entryId: id }) => person.call('GET /entries/:id/progress', { params: { id } })
  expect([await progressOf(absent), await progressOf(playing)]).toMatchObject([
    { eliminated: true },
    { eliminated: false },
  ])
})

test('a check-in that is missed during the offer is refunded in full', async () => {
  const cup = await withoutRefunds({ checkInOpens: 30, ...schedule(site, { closes: 10, starts: 60 }) })
  const { person } = await paidUp(site, cup)
  await setDates(cup, startMoved(cup, { hours: 3 }))
  await letPass(site, 241, person)
  expect(await paymentsOf(person)).toMatchObject([{ refund: { amount: 4900, cause: 'no_show' } }])
})

test('the usual refund deadline follows the start', async () => {
  const cup = await withoutRefunds({ refundPercent: 50, refundHours: 2, ...schedule(site, { closes: 30, starts: 90 }) })
  const payer = await paidUp(site, cup)
  expect(await refundsOf(payer)).toEqual([0])
  await setDates(cup, startMoved(cup, { hours: 1 }))
  expect(await refundsOf(payer)).toEqual([2450])
})
