import { afterEach, expect, test, vi } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import {
  addTeams,
  draw,
  enterSolo,
  enterTeam,
  paymentsOf,
  payOnSandbox,
  player,
  published,
  slotsTaken,
  team,
  times,
  validate,
} from '#testing/story.ts'

const site = siteForFile(() => ({ SEAT_HOLD_SECONDS: '120' }))
afterEach(() => vi.restoreAllMocks())

const FEE = 4900
const SEATED = ['gateway > organization']
const REFUNDED = [...SEATED, 'organization > refunds', 'refunds > gateway']

async function holding(slots = 1) {
  const cup = await published(site, { mode: 'solo', slots, entryFee: FEE })
  const person = await player(site)
  return { cup, person, order: (await enterSolo(cup, person)).data }
}

/** The ledger's movements for a payment, each for the whole fee. */
async function books(proof) {
  const rows = await site.sql('select * from ledger where reference = $1 and amount = $2 order by id', [
    proof.razorpay_payment_id,
    FEE,
  ])
  return rows.map(({ debit, credit }) => `${debit} > ${credit}`)
}

async function expectRefund(person, proof) {
  expect(await validate(person, proof)).toMatchObject({ status: 409, code: 'payment_refunded' })
  await site.eventually(() => books(proof), 6).toEqual(REFUNDED)
  expect(await site.ctx.gateway.findPayment(proof.razorpay_payment_id)).toMatchObject({ status: 'refunded' })
}

test.each(['duo', 'squad'])("a %s's slot is held, and confirmed once it is paid for", async (mode) => {
  const cup = await published(site, { mode, entryFee: FEE })
  const side = await team(site, mode === 'duo' ? 2 : 4)
  const { data: order } = await enterTeam(cup, side)
  expect(order).toMatchObject({ status: 'held', amount: FEE, currency: 'INR', keyId: 'sandbox' })
  expect(await slotsTaken(cup)).toBe(1)

  const proof = await payOnSandbox(side.leader, order)
  const entry = await side.leader.call('POST /payment/validate-payment-sd', {
    body: { ...proof, teamId: side._id, gameMode: mode },
  })
  expect(entry).toMatchObject({ _id: order.entryId, status: 'confirmed' })
  site.wait({ minutes: 5 })
  expect([await slotsTaken(cup), await books(proof)]).toEqual([1, SEATED])
})

test('asking again gives the same order, and does not lengthen the hold', async () => {
  const { cup, person, order } = await holding()
  site.wait({ minutes: 1 })
  for (const again of await times(3, () => enterSolo(cup, person))) expect(again.data).toEqual(order)
})

test('a payment reported many times at once is booked once', async () => {
  const { person, order } = await holding()
  const proof = await payOnSandbox(person, order)
  for (const answer of await times(5, () => validate(person, proof))) expect(answer.data.status).toBe('confirmed')
  expect(await books(proof)).toEqual(SEATED)
})

test('a hold keeps others out until the moment it runs out', async () => {
  const { cup, person, order } = await holding()
  const rival = await player(site)
  expect(await enterSolo(cup, rival)).toMatchObject({ code: 'tournament_full' })
  site.wait({ minutes: 2 })
  expect(await slotsTaken(cup)).toBe(0)
  expect(await person.call('GET /entries/:id/order', { params: { id: order.entryId } })).toMatchObject({
    status: 'withdrawn',
  })
  expect((await enterSolo(cup, rival)).data.status).toBe('held')
  expect(await cup.host.call('GET /tournaments/:id/entries', cup)).toMatchObject({
    total: 1,
    entries: [{ name: rival.username }],
  })
})

test('giving up frees the slot for another try, but cannot undo a payment', async () => {
  const { cup, person, order } = await holding()
  const giveUp = ({ orderId }) =>
    person.call('POST /payment/failed-payment', { body: { orderId, reason: 'Dismissed' } })
  await giveUp(order)
  expect(await slotsTaken(cup)).toBe(0)

  const { data: retry } = await enterSolo(cup, person)
  await validate(person, await payOnSandbox(person, retry))
  expect(await giveUp(retry)).toMatchObject({ status: 'confirmed' })
})

test("a wrong signature, a failed payment or another order's payment confirms nothing", async () => {
  // Or the reconciler could find the payments that are good.
  vi.spyOn(site.ctx.gateway, 'paymentsOf').mockResolvedValue([])
  const { cup, person, order } = await holding(2)
  const rival = await player(site)
  const rivalsProof = await payOnSandbox(rival, (await enterSolo(cup, rival)).data)
  const attempts = [
    { ...(await payOnSandbox(person, order)), razorpay_signature: '0'.repeat(64) },
    await payOnSandbox(person, order, 'failed'),
    { ...rivalsProof, razorpay_order_id: order.orderId },
  ]
  for (const proof of attempts)
    expect(await validate(person, proof)).toMatchObject({ status: 400, message: 'Payment verification failed' })
  expect(await cup.host.call('GET /tournaments/:id/entries', { ...cup, query: { status: 'confirmed' } })).toMatchObject(
    { total: 0 },
  )
})

test("nobody sees, confirms or gives up another player's order", async () => {
  const { person, order } = await holding()
  const rival = await player(site)
  const answers = [
    await rival.try('GET /entries/:id/order', { params: { id: order.entryId } }),
    await validate(rival, await payOnSandbox(person, order)),
    await rival.try('POST /payment/failed-payment', { body: order }),
  ]
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403])
})

test('a late payment gets the slot if it is still free', async () => {
  const { cup, person, order } = await holding()
  site.wait({ minutes: 3 })
  expect((await validate(person, await payOnSandbox(person, order))).data.status).toBe('confirmed')
  expect(await slotsTaken(cup)).toBe(1)
})

test.each([
  ['the slot has gone', 1, ({ cup }) => addTeams(cup, ['Quicker'])],
  ['the draw is made', 2, ({ cup }) => addTeams(cup, ['Other']).then(() => draw(cup))],
  [
    'the player has paid for another try',
    2,
    async ({ cup, person }) => validate(person, await payOnSandbox(person, (await enterSolo(cup, person)).data)),
  ],
])('a late payment is refunded if %s', async (_, slots, meanwhile) => {
  const { cup, person, order } = await holding(slots)
  site.wait({ minutes: 3 })
  await meanwhile({ cup, person })
  await expectRefund(person, await payOnSandbox(person, order))
  expect(await slotsTaken(cup)).toBe(1)
})

test("a late payment takes over the slot of its player's next try, whose own payment then goes back", async () => {
  const { cup, person, order } = await holding()
  site.wait({ minutes: 3 })
  const { data: retry } = await enterSolo(cup, person)
  expect((await validate(person, await payOnSandbox(person, order))).data).toMatchObject({
    status: 'confirmed',
    name: person.username,
  })
  await expectRefund(person, await payOnSandbox(person, retry))
  expect([await slotsTaken(cup), (await paymentsOf(person))[0].refund.cause]).toEqual([1, 'paid_twice'])
})

test('a second payment for one entry is refunded once, even through an outage', async () => {
  const { cup, person, order } = await holding(2)
  const [first, second] = await times(2, () => payOnSandbox(person, order))
  await validate(person, first)
  const refund = vi.spyOn(site.ctx.gateway, 'refund').mockRejectedValueOnce(new Error('The gateway is down'))
  await expectRefund(person, second)
  expect(refund).toHaveBeenCalledTimes(2)

  expect([await books(first), await books(second), await slotsTaken(cup)]).toEqual([SEATED, REFUNDED, 1])
})

test('if the gateway makes no order, the slot is freed and the player told', async () => {
  const cup = await published(site, { mode: 'solo', entryFee: FEE })
  const person = await player(site)
  vi.spyOn(site.ctx.gateway, 'createOrder').mockRejectedValueOnce(new Error('The gateway is down'))
  expect(await enterSolo(cup, person)).toMatchObject({
    status: 502,
    message: 'Error creating order. Please try again.',
  })
  expect(await slotsTaken(cup)).toBe(0)
})

test.each(['update ledger set amount = 1', 'delete from ledger', 'truncate ledger', 'delete from operator_log'])(
  'the database refuses to %s',
  async (statement) => {
    await expect(site.sql(statement)).rejects.toThrow('append-only')
  },
)
