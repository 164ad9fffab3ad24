import { expect, test } from 'vitest'
import { audit } from '#money/audit/index.ts'
import { siteForFile } from '#testing/site.ts'
import {
  addTeams,
  booksOf,
  cancel,
  draw,
  enterSolo,
  enterTeam,
  entryOf,
  mailAbout,
  newsOf,
  outcomes,
  paidUp,
  paymentsOf,
  payOnSandbox,
  player,
  published,
  schedule,
  slotsTaken,
  team,
  times,
  validate,
  waitInLine,
  withdraw,
} from '#testing/story.ts'

const site = siteForFile()
const paidCup = (changes = {}) => published(site, { mode: 'solo', slots: 2, entryFee: 4900, ...changes })
const lastPayment = async (person) => (await paymentsOf(person))[0]
const reject = (cup, { entryId: id }, reason = 'Emulator') =>
  cup.host.try('POST /entries/:id/rejection', { params: { id }, body: { reason } })

test.each([
  [{}, 4900],
  [{ refundPercent: 50 }, 2450],
  [{ refundPercent: 0 }, 0],
  [{ refundHours: 12 }, 0],
])('under the terms %j a withdrawal gets %i back, once, and can enter again', async (terms, refund) => {
  const cup = await paidCup(terms)
  const seat = await paidUp(site, cup)
  const { person } = seat
  expect(await person.call('GET /entries/:id/withdrawal', { params: { id: seat.entryId } })).toEqual({
    paid: 4900,
    refund,
    fullRefundUntil: null,
    hasPlayed: false,
    eliminated: false,
  })
  expect(await outcomes([1, 2].map(() => withdraw(person, seat, { refund })))).toEqual(['entry_over', 'ok'])
  await site.runDueWork()
  expect(await lastPayment(person)).toMatchObject(
    refund ? { status: 'refunded', refund: { amount: refund } } : { status: 'forfeited', refund: null },
  )
  expect(await booksOf(cup)).toMatchObject({ refunded: refund, owed: 4900 - 116 - refund, paidEntries: 0 })
  expect([await slotsTaken(cup), (await validate(person, seat.proof)).status]).toEqual([0, 409])
  expect((await enterSolo(cup, person)).data.status).toBe('held')
  expect((await audit(site.ctx)).findings).toEqual([])
})

test('a withdrawal is not made for less than was shown', async () => {
  const cup = await paidCup({ refundHours: 1, ...schedule(site, { closes: 5, starts: 65 }) })
  const seat = await paidUp(site, cup)
  site.wait({ minutes: 6 })
  expect([(await withdraw(seat.person, seat, { refund: 4900 })).code, await slotsTaken(cup)]).toEqual([
    'terms_changed',
    1,
  ])
})

test("only a team's leader withdraws it, and once, also after the draw", async () => {
  const cup = await published(site, { mode: 'duo' })
  const duo = await team(site, 2)
  const { data: first } = await enterTeam(cup, duo)
  expect(await outcomes([withdraw(duo.members[1], first), withdraw(cup.host, first)])).toEqual([
    'leader_only',
    'leader_only',
  ])
  await withdraw(duo.leader, first)
  expect(await newsOf(duo.members[1])).toContain(`${duo.teamName} has withdrawn from ${cup.name}`)
  const { data: second } = await enterTeam(cup, duo)
  await draw(cup)
  expect(await outcomes([withdraw(duo.leader, second), reject(cup, second)])).toEqual(['entry_over', 'ok'])
})

test('a rejection refunds in full whatever the terms, and gives its reason', async () => {
  const cup = await paidCup({ refundPercent: 0 })
  const seat = await paidUp(site, cup)
  expect(await reject(cup, seat, ' ')).toMatchObject({ status: 400, message: 'Give the reason' })
  expect((await reject({ host: seat.person }, seat)).status).toBe(403)
  await reject(cup, seat)
  expect((await mailAbout(site, seat.person.email, 'was rejected')).text).toContain(': Emulator')
  await site.runDueWork()
  expect(await lastPayment(seat.person)).toMatchObject({
    status: 'refunded',
    refund: { amount: 4900, cause: 'rejected' },
  })
})

test.each(['is rejected', 'withdraws'])(
  'an entry that %s while it pays does not come back with its payment',
  async (how) => {
    const cup = await paidCup()
    const person = await player(site)
    const { data: order } = await enterSolo(cup, person)
    await (how === 'withdraws' ? withdraw(person, order) : reject(cup, order))
    expect([(await validate(person, await payOnSandbox(person, order))).code, await slotsTaken(cup)]).toEqual([
      'payment_refunded',
      0,
    ])
  },
)

test('a cancellation refunds everyone in full, even one who pays after it, and tells the waiting list', async () => {
  const cup = await paidCup({ slots: 3, refundPercent: 0 })
  const seats = await times(2, () => paidUp(site, cup))
  const late = await player(site)
  const waiting = await player(site)
  const { data: order } = await enterSolo(cup, late)
  await waitInLine(cup, waiting)
  expect(await booksOf(cup)).toMatchObject({ paidEntries: 2, paidForSlots: 9800 })
  expect((await cancel(cup, late)).status).toBe(403)
  expect(await outcomes([cancel(cup), cancel(cup)])).toEqual(['ok', 'tournament_over'])
  await validate(late, await payOnSandbox(late, order))

  for (const person of [late, ...seats.map(({ person }) => person)]) {
    await site.runDueWork()
    expect(await lastPayment(person)).toMatchObject({
      status: 'refunded',
      refund: { amount: 4900, cause: 'cancelled' },
    })
  }
  expect([await newsOf(waiting), await entryOf(waiting)]).toEqual([
    [`${cup.name} is cancelled: The servers are down`],
    undefined,
  ])
  expect(await booksOf(cup)).toMatchObject({ collected: 14_700, refunded: 14_700, gatewayFees: 348, owed: -348 })
  expect((await enterSolo(cup, waiting)).code).toBe('registration_closed')
  await expect(addTeams(cup, ['Late'])).rejects.toThrow('tournament_over')
  expect((await audit(site.ctx)).findings).toEqual([])
})
