import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { fakeRazorpay } from '#testing/razorpay.ts'
import { anotherSite } from '#testing/site.ts'
import { booksOf, cancel, mailAbout, newsOf, operator, paidUp, published, refresh, withdraw } from '#testing/story.ts'
import { audit } from '../audit/index.ts'

const razorpay = fakeRazorpay()
beforeEach(() => {
  Object.assign(razorpay, { trouble: () => undefined, newRefundStatus: () => 'processed', balance: Infinity })
})

async function paidSeat(terms = {}) {
  const site = await anotherSite({ ...razorpay.settings(), RAZORPAY_TIMEOUT_MS: '1500' })
  const boss = await operator(site)
  const cup = await published(site, { mode: 'solo', entryFee: 4900, ...terms })
  const seat = await paidUp(site, cup, razorpay)
  const params = { paymentId: seat.paymentId }
  return {
    site,
    boss,
    cup,
    seat,
    params,
    stop: (by = boss) => by.try('POST /operator/refunds/:paymentId/stop', { params }),
    stopFor: (amount) => boss.try('POST /operator/refunds/:paymentId/stop', { params, body: { amount } }),
    failing: async () => (await boss.call('GET /operator/refunds')).refunds,
    record: (reference = 'UTR42') =>
      boss.try('PUT /operator/refunds/:paymentId/transfer', { params, body: { reference } }),
    recordFor: (amount, reference = 'UTR42') =>
      boss.try('PUT /operator/refunds/:paymentId/transfer', { params, body: { amount, reference } }),
    giveBack: () => boss.call('DELETE /operator/refunds/:paymentId/stop', { params }),
    receipt: () => seat.person.call('GET /payments/:paymentId', { params }),
    async after(minutes) {
      site.wait({ minutes })
      await Promise.all([boss, seat.person, cup.host].map((person) => refresh(person)))
      await site.runDueWork()
    },
  }
}

async function waitingRefund() {
  const paid = await paidSeat()
  razorpay.balance = 0
  await cancel(paid.cup)
  await paid.site.runDueWork()
  return paid
}

const refuseRefundsAsTooOld = () => {
  razorpay.trouble = (call) => (call.endsWith('/refund') ? 400 : undefined)
}

/** A cancelled seat of ₹49, of which the bank has given back ₹20. */
async function partlyChargedBack() {
  const paid = await paidSeat()
  const dispute = razorpay.disputes.open(paid.seat.paymentId, { amount: 2000 })
  razorpay.disputes.turn(dispute, 'lost')
  await paid.after(20)
  await cancel(paid.cup)
  await paid.site.runDueWork()
  return { ...paid, dispute }
}

/** The other ₹29 of that seat is stopped, and then the bank takes its ₹20 back. */
async function overturnedWhileStopped() {
  refuseRefundsAsTooOld()
  const paid = await partlyChargedBack()
  await paid.stopFor(2900)
  razorpay.disputes.turn(paid.dispute, 'won')
  await paid.after(20)
  return paid
}

function removeKeys({ ctx }) {
  const { gateway } = ctx
  ctx.gateway = undefined
  onTestFinished(() => {
    ctx.gateway = gateway
  })
}

/** Refunds that are owed on further payments of a seat's order, which is far quicker than as many players. */
async function oweMore(site, { paymentId }, howMany) {
  const { order_id: orderId } = razorpay.payments.get(paymentId)
  const ids = Array.from({ length: howMany }, () => razorpay.pay({ orderId }).razorpay_payment_id)
  await site.sql(
    `with paid as (
       insert into payments (gateway_payment_id, order_id, amount, fee, outcome, captured_at)
       select unnest($1::text[]), id, amount, 116, 'returned', $2 from orders returning *)
     insert into refunds (payment_id, amount, cause, created_at, check_at)
     select gateway_payment_id, amount, 'paid_twice', $2, $2 from paid`,
    [ids, site.now()],
  )
  return ids
}

async function refundCallsDuring(work) {
  razorpay.calls = []
  await work()
  return razorpay.calls.filter((call) => call.endsWith('/refund')).length
}

test('a refund waits for the balance, says so, and goes out by itself', async () => {
  const { site, boss, cup, seat, receipt, after } = await paidSeat()
  razorpay.balance = 0
  await cancel(cup)
  await site.runDueWork()
  const alert = await mailAbout(site, boss.email, 'Add money at Razorpay')
  expect(alert.text).toContain('Add ₹49 ')
  await after(3 * 1440)
  expect(await receipt()).toMatchObject({ status: 'refunding', refund: { status: 'queued', waitsFor: 'balance' } })
  expect(await audit(site.ctx)).toMatchObject({ findings: [expect.stringContaining('4900 paise')] })

  razorpay.balance = 4900
  await after(10)
  expect(await receipt()).toMatchObject({ status: 'refunded', refund: { waitsFor: null, paidByOperator: false } })
  expect(razorpay.refunds.get(seat.paymentId)).toHaveLength(1)
  expect(await boss.call('GET /operator/failures')).toMatchObject({ refunds: [], refundTotals: { shortBalance: null } })
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })
})

test("a refund's failure and the operator's log read in Hindi, and an older failure keeps its text", async () => {
  const { site, boss, params, stop } = await waitingRefund()
  const headers = { 'accept-language': 'hi' }
  const listed = () => boss.call('GET /operator/refunds', { query: { search: params.paymentId }, headers })
  expect(await listed()).toMatchObject({ refunds: [{ reason: 'Razorpay में बैलेंस कम है' }] })
  await site.sql('update refunds set failure_words = null')
  expect(await listed()).toMatchObject({ refunds: [{ reason: 'The balance at Razorpay is too low' }] })

  await stop()
  const { actions } = await boss.call('GET /operator/log', { headers })
  expect(actions[0].text).toBe(`${params.paymentId} पर ₹49 का रिफ़ंड दूसरे तरीके से भेजने के लिए रोका`)
})

test('2,000 refunds wait at the cost of a batch of calls a round, and are retried with one call', async () => {
  const { site, boss, cup, seat, after } = await paidSeat()
  const [oneOfThem] = await oweMore(site, seat, 1999)
  razorpay.balance = 0
  await cancel(cup)
  expect(await refundCallsDuring(() => site.runDueWork())).toBeLessThanOrEqual(40)
  expect(await refundCallsDuring(() => after(10))).toBeLessThanOrEqual(40)
  const alert = await mailAbout(site, boss.email, 'Add money at Razorpay')
  expect(alert.text).toContain('Add ₹98,000 ')
  const { refunds, refundTotals } = await boss.call('GET /operator/failures')
  expect(refunds).toHaveLength(100)
  expect(refundTotals).toEqual({ failing: 2000, retriable: 2000, shortBalance: { refunds: 2000, amount: 9_800_000 } })
  expect(await boss.call('GET /operator/refunds', { query: { search: oneOfThem } })).toMatchObject({
    refunds: [{ paymentId: oneOfThem, waitsFor: 'balance', gaveUp: false }],
  })
  const first = await boss.call('GET /operator/refunds', { query: { limit: 50 } })
  const second = await boss.call('GET /operator/refunds', { query: { limit: 50, cursor: first.nextCursor } })
  expect([...first.refunds, ...second.refunds]).toEqual(refunds)

  razorpay.balance = 50 * 4900
  expect(await boss.call('POST /operator/refunds/retry')).toEqual({ message: 'Retried 2,000 refunds' })
  expect(await boss.call('GET /operator/failures')).toMatchObject({ refundTotals })
  expect(await refundCallsDuring(() => site.runDueWork())).toBeLessThanOrEqual(100)
  expect(await boss.call('GET /operator/failures')).toMatchObject({
    refundTotals: { failing: 1950, shortBalance: { amount: 1950 * 4900 } },
  })
})

test('a small refund that the balance covers does not wait behind large ones', async () => {
  const { site, seat, receipt } = await paidSeat({ refundPercent: 25 })
  await withdraw(seat.person, seat)
  await oweMore(site, seat, 30)
  razorpay.balance = 2000
  await site.runDueWork()
  expect(await receipt()).toMatchObject({ status: 'refunded', refund: { amount: 1225 } })
})

test('a refund paid another way is booked once, and never sent by the gateway', async () => {
  const { site, boss, cup, seat, params, stop, record, receipt, after } = await waitingRefund()
  expect(await record()).toMatchObject({ code: 'refund_not_stopped' })
  const other = await operator(site)
  const stops = await Promise.all([stop(), stop(other)])
  expect(stops.map(({ code }) => code).sort()).toEqual(['refund_stopped', undefined])
  const payer = stops[0].status === 200 ? boss : other
  expect(await boss.call('GET /operator/failures')).toMatchObject({
    refunds: [{ waitsFor: 'operator', reason: `Stopped by ${payer.username}, who pays it another way` }],
    refundTotals: { failing: 1, retriable: 0, shortBalance: null },
  })

  razorpay.balance = Infinity
  expect(await other.try('POST /operator/refunds/:paymentId/retry', { params })).toMatchObject({
    code: 'refund_stopped',
  })
  expect(await other.call('POST /operator/refunds/retry')).toEqual({ message: 'Retried 0 refunds' })
  await after(60)
  expect(await receipt()).toMatchObject({ status: 'refunding', refund: { waitsFor: 'operator' } })
  expect(await audit(site.ctx)).toMatchObject({ findings: [expect.stringContaining('Stopped by')] })
  expect(await record()).toMatchObject({ status: 200 })
  expect(await record()).toMatchObject({ status: 200 })
  expect(await record('UTR43')).toMatchObject({ code: 'refund_paid_otherwise' })
  expect(await boss.try('POST /operator/refunds/:paymentId/retry', { params })).toMatchObject({ status: 404 })
  expect(await boss.try('DELETE /operator/refunds/:paymentId/stop', { params })).toMatchObject({ status: 404 })
  expect(await stop()).toMatchObject({ code: 'refund_already_paid' })
  const { actions } = await boss.call('GET /operator/log')
  expect(actions.map(({ text }) => text).filter((text) => text.includes(seat.paymentId))).toEqual([
    `Paid the refund of ₹49 on ${seat.paymentId} another way, as UTR42`,
    `Stopped the refund of ₹49 on ${seat.paymentId}, to pay it another way`,
  ])

  await after(1440)
  expect(razorpay.refunds.has(seat.paymentId)).toBe(false)
  expect(await receipt()).toMatchObject({
    status: 'refunded',
    refund: { paidByOperator: true, bankReference: 'UTR42' },
  })
  expect(await booksOf(cup)).toMatchObject({ refunded: 4900, refunding: 0, owed: -116 })
  await boss.call('POST /tournaments/:id/settlements', { ...cup, body: { amount: -116, reference: 'UPI7' } })
  expect(await booksOf(cup)).toMatchObject({ owed: 0 })
  expect(await boss.call('GET /operator/failures')).toMatchObject({ refunds: [], mismatches: [] })
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })

  razorpay.refund(seat.paymentId, 4900)
  expect(await audit(site.ctx)).toMatchObject({ findings: [expect.stringContaining('₹0 here, ₹49 at the gateway')] })
})

test('of two transfers that are recorded at once, one is refused', async () => {
  const { site, stop, record } = await waitingRefund()
  await stop()
  const records = await Promise.all([record('UTR42'), record('UTR43')])
  expect(records.map(({ code }) => code).sort()).toEqual(['refund_paid_otherwise', undefined])
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })
})

test('a chargeback bars the stop even before we hear of it, and one lost after the stop covers the refund', async () => {
  const { site, boss, seat, params, stop, record, receipt, after } = await waitingRefund()
  const dispute = razorpay.disputes.open(seat.paymentId)
  expect(await stop()).toMatchObject({ code: 'refund_charged_back' })
  razorpay.disputes.turn(dispute, 'won')
  expect(await stop()).toMatchObject({ status: 200 })

  razorpay.disputes.turn(dispute, 'lost')
  razorpay.balance = Infinity
  await after(20)
  expect(await boss.call('GET /operator/refunds')).toMatchObject({
    refunds: [{ waitsFor: 'operator', chargedBack: true }],
  })
  await boss.call('DELETE /operator/refunds/:paymentId/stop', { params })
  expect(await record()).toMatchObject({ code: 'refund_not_stopped' })
  await site.runDueWork()
  expect(await receipt()).toMatchObject({ refund: { status: 'processed', covered: 4900 } })
  expect(razorpay.refunds.has(seat.paymentId)).toBe(false)
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })
})

test('a refund paid another way is not sent when a later chargeback is lost and overturned', async () => {
  const { site, cup, seat, stop, record, after } = await waitingRefund()
  await stop()
  razorpay.balance = Infinity
  const dispute = razorpay.disputes.open(seat.paymentId)
  razorpay.disputes.turn(dispute, 'lost')
  await after(20)
  expect(await record()).toMatchObject({ status: 200 })
  expect(await booksOf(cup)).toMatchObject({ owed: -5016 })
  razorpay.disputes.turn(dispute, 'won')
  await after(20)
  await after(20)
  expect(await booksOf(cup)).toMatchObject({ refunded: 4900, owed: -116 })
  expect(razorpay.refunds.has(seat.paymentId)).toBe(false)
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })
})

test('a refund whose call had no answer cannot be stopped until the gateway has refused it', async () => {
  const { site, cup, stop, after } = await paidSeat()
  razorpay.balance = 0
  razorpay.plan(/refund$/, 'slow', 429)
  await cancel(cup)
  const sending = site.runDueWork()
  await expect.poll(() => razorpay.running).toHaveLength(1)
  expect(await stop()).toMatchObject({ code: 'refund_with_gateway' })
  await sending
  await after(1)
  expect(await stop()).toMatchObject({ code: 'refund_with_gateway' })
  razorpay.running.pop()()
  await after(1)
  expect(await stop()).toMatchObject({ status: 200 })
})

test('a refund that is stopped while its try looks at the gateway is not sent', async () => {
  const { site, cup, seat, stop, receipt } = await paidSeat()
  const { gateway } = site.ctx
  vi.spyOn(gateway, 'refundsOf').mockImplementationOnce(async () => {
    await stop()
    return []
  })
  await cancel(cup)
  await site.runDueWork()
  expect(await receipt()).toMatchObject({ refund: { waitsFor: 'operator' } })
  expect(razorpay.refunds.has(seat.paymentId)).toBe(false)
})

test('a refund can be paid another way while the keys are refused, but not during an outage', async () => {
  const { site, cup, stop, record } = await paidSeat()
  razorpay.plan(/refund$/, 'bad keys')
  await cancel(cup)
  await site.runDueWork()
  razorpay.trouble = () => 500
  expect(await stop()).toMatchObject({ code: 'refund_unchecked' })
  razorpay.trouble = () => 'bad keys'
  expect(await stop()).toMatchObject({ status: 200 })
  expect(await record()).toMatchObject({ status: 200 })
})

test('a waiting refund that was made in the dashboard cannot be stopped, and its webhook ends it', async () => {
  const { site, seat, stop, receipt } = await waitingRefund()
  razorpay.refund(seat.paymentId, 4900)
  expect(await stop()).toMatchObject({ code: 'refund_made_at_gateway' })
  await razorpay.deliver(site.url, razorpay.outbox.at(-1))
  await site.runDueWork()
  expect(await receipt()).toMatchObject({ status: 'refunded' })
})

test('the rest of a refund that the gateway sent in part is paid another way, once that part is counted', async () => {
  const { site, boss, cup, seat, params, stop, stopFor, failing, recordFor, receipt, after } = await waitingRefund()
  const part = razorpay.refund(seat.paymentId, 2000, 'pending')
  expect(await stop()).toMatchObject({ code: 'refund_with_gateway' })
  razorpay.turnRefund(part, 'processed')
  expect(await stopFor(2900)).toMatchObject({ code: 'refund_made_at_gateway' })
  razorpay.balance = 0
  await after(10)
  expect(await boss.call('GET /operator/failures')).toMatchObject({ refundTotals: { shortBalance: { amount: 2900 } } })

  refuseRefundsAsTooOld()
  await boss.call('POST /operator/refunds/:paymentId/retry', { params })
  await site.runDueWork()
  expect(await failing()).toMatchObject([{ amount: 2900, gaveUp: true }])
  expect(await stop()).toMatchObject({ code: 'refund_rest_differs', message: expect.stringContaining('₹29') })
  expect(await stopFor(2900)).toMatchObject({ status: 200 })
  expect(await recordFor(2900)).toMatchObject({ data: { message: expect.stringContaining('₹29') } })
  expect(await receipt()).toMatchObject({ status: 'refunded', refund: { amount: 4900, paidDirectly: 2900 } })
  expect(await booksOf(cup)).toMatchObject({ refunded: 4900, refunding: 0, owed: -116 })
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })
})

test('a part that fails after it was counted is not left out of what is paid another way', async () => {
  const { site, boss, cup, seat, params, stop, stopFor } = await paidSeat()
  const part = razorpay.refund(seat.paymentId, 2000)
  refuseRefundsAsTooOld()
  await cancel(cup)
  await site.runDueWork()
  razorpay.turnRefund(part, 'failed')
  expect(await stopFor(2900)).toMatchObject({ code: 'refund_made_at_gateway' })
  await boss.call('POST /operator/refunds/:paymentId/retry', { params })
  await site.runDueWork()
  expect(await stop()).toMatchObject({ status: 200 })
})

test('the rest after a lost chargeback is paid another way, and an overturn sends only the other part', async () => {
  refuseRefundsAsTooOld()
  const { site, cup, seat, dispute, stopFor, failing, recordFor, receipt, after } = await partlyChargedBack()
  expect(await failing()).toMatchObject([{ amount: 2900, gaveUp: true, chargedBack: false }])
  expect(await stopFor(2900)).toMatchObject({ status: 200 })
  await recordFor(2900)
  expect(await booksOf(cup)).toMatchObject({ refunded: 2900, refunding: 0, owed: -116 })
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })

  razorpay.trouble = () => undefined
  razorpay.disputes.turn(dispute, 'won')
  await after(20)
  await after(20)
  expect(razorpay.refunds.get(seat.paymentId)).toMatchObject([{ amount: 2000 }])
  expect(await receipt()).toMatchObject({
    status: 'refunded',
    refund: { paidDirectly: 2900, paidByOperator: false, directReferences: ['UTR42'] },
  })
  expect(await newsOf(seat.person)).toContainEqual(expect.stringMatching(/^Your refund of ₹20 .* has been sent/))
  expect(await booksOf(cup)).toMatchObject({ refunded: 4900, refunding: 0, owed: -116 })
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })
})

test('a loss that is overturned while the rest is stopped is owed once that rest is recorded', async () => {
  const { site, cup, stopFor, failing, recordFor, receipt, after } = await overturnedWhileStopped()
  expect(await recordFor(2900)).toMatchObject({ data: { message: expect.stringContaining('₹29') } })
  const repeated = { data: { message: 'This transfer is already recorded' } }
  expect(await recordFor(2900)).toMatchObject(repeated)
  await after(20)
  expect(await failing()).toMatchObject([{ amount: 2000, gaveUp: true }])
  expect(await stopFor(2900)).toMatchObject({ code: 'refund_rest_differs' })
  await stopFor(2000)
  expect(await recordFor(2000, 'utr42')).toMatchObject(repeated)
  await recordFor(2000, 'UTR43')
  expect(await receipt()).toMatchObject({ status: 'refunded', refund: { covered: 0, paidDirectly: 4900 } })
  expect(await booksOf(cup)).toMatchObject({ refunded: 4900, refunding: 0, owed: -116 })
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })
})

test('a transfer is not recorded against a later stop for another amount', async () => {
  const { stop, giveBack, failing, recordFor, after } = await overturnedWhileStopped()
  await giveBack()
  await after(2)
  expect(await stop()).toMatchObject({ status: 200 })
  expect(await recordFor(2900)).toMatchObject({
    code: 'refund_transfer_differs',
    message: expect.stringContaining('₹49'),
  })
  expect(await failing()).toMatchObject([{ amount: 4900, waitsFor: 'operator' }])
})

test('a refund that is given back counts no loss that was overturned while it was stopped', async () => {
  const { site, cup, seat, giveBack, after } = await overturnedWhileStopped()
  razorpay.refund(seat.paymentId, 4900)
  expect(await giveBack()).toMatchObject({ message: expect.stringContaining('₹49') })
  await after(20)
  expect(await booksOf(cup)).toMatchObject({ refunded: 4900, refunding: 0, owed: -116 })
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })
})

test('a transfer stays on the receipt when the loss that it counted on is reopened and lost again', async () => {
  refuseRefundsAsTooOld()
  const { site, seat, dispute, stopFor, recordFor, receipt, after } = await partlyChargedBack()
  await stopFor(2900)
  await recordFor(2900)
  for (const status of ['under_review', 'lost']) {
    razorpay.disputes.turn(dispute, status)
    await after(20)
    await after(20)
  }
  expect(await receipt()).toMatchObject({
    status: 'refunded',
    refund: { paidByOperator: true, bankReference: 'UTR42' },
  })
  expect(await newsOf(seat.person)).toContainEqual(expect.stringMatching(/back ₹20 .* so that part is not refunded$/))
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })
})

test.each([
  { fails: 2000, webhooks: true },
  { fails: 2000, webhooks: false },
  { fails: 2900, webhooks: true },
  { fails: 2900, webhooks: false },
])('of two parts that are pending at once, one that fails is owed again: %o', async ({ fails, webhooks }) => {
  const { site, boss, cup, seat, params, failing, receipt, after } = await waitingRefund()
  const parts = [2000, 2900].map((amount) => razorpay.refund(seat.paymentId, amount, 'pending'))
  razorpay.balance = Infinity
  await after(10)
  for (const part of parts) {
    razorpay.turnRefund(part, part.amount === fails ? 'failed' : 'processed')
    if (webhooks) await razorpay.deliver(site.url, razorpay.outbox.at(-1))
  }
  await after(120)
  expect(await failing()).toMatchObject([{ amount: fails, gaveUp: true }])
  expect(await receipt()).toMatchObject({ status: 'refunding' })

  await boss.call('POST /operator/refunds/:paymentId/retry', { params })
  await site.runDueWork()
  const sent = razorpay.refundsThatStand(seat.paymentId).map(({ amount }) => amount)
  expect(sent.sort()).toEqual([2000, 2900])
  expect(await booksOf(cup)).toMatchObject({ refunded: 4900, refunding: 0 })
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })
})

test('a second loss that the refund has yet to count bars the stop', async () => {
  refuseRefundsAsTooOld()
  const { seat, stopFor } = await partlyChargedBack()
  razorpay.disputes.turn(razorpay.disputes.open(seat.paymentId, { amount: 500 }), 'lost')
  expect(await stopFor(2900)).toMatchObject({ code: 'refund_charged_back' })
})

test('without keys, a refund that is owed again is stopped for what our books say is left', async () => {
  const { site, cup, dispute, stop, stopFor, recordFor, after } = await partlyChargedBack()
  razorpay.disputes.turn(dispute, 'won')
  await after(20)
  removeKeys(site)
  expect(await stop()).toMatchObject({ code: 'refund_rest_differs', message: expect.stringContaining('₹20') })
  expect(await stopFor(2000)).toMatchObject({ status: 200 })
  await recordFor(2000)
  expect(await booksOf(cup)).toMatchObject({ refunded: 4900, refunding: 0, owed: -116 })
})

test('without keys, a payment that was refunded before we heard of it cannot be paid again', async () => {
  const { site, boss, seat } = await paidSeat()
  const { order_id: orderId } = razorpay.payments.get(seat.paymentId)
  const proof = razorpay.pay({ orderId })
  const params = { paymentId: proof.razorpay_payment_id }
  razorpay.refund(params.paymentId, 4900)
  await seat.person.try('POST /payment/validate-payment', { body: proof })
  removeKeys(site)
  expect(await boss.try('POST /operator/refunds/:paymentId/stop', { params })).toMatchObject({
    code: 'refund_made_at_gateway',
  })
})
