import { parse } from 'csv-parse/sync'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { fakeRazorpay } from '#testing/razorpay.ts'
import { anotherSite, siteForFile, startSite, testOnPostgres } from '#testing/site.ts'
import {
  booksOf,
  cancel,
  complete,
  entryOf,
  mailAbout,
  newsOf,
  operator,
  PASSWORD,
  paidUp,
  play,
  published,
  refresh,
  withdraw,
} from '#testing/story.ts'
import { localTime } from '#testing/words.ts'
import { audit } from '../audit/index.ts'
import { recordChargeback } from './record.ts'

const razorpay = fakeRazorpay()
const { disputes } = razorpay
const site = siteForFile(razorpay.settings)
beforeEach(() => void Object.assign(razorpay, { outbox: [], trouble: () => undefined, now: site.now }))

/** One seat of ₹49, of which the gateway keeps ₹1.16. */
async function paid(changes = {}, on = site) {
  const cup = await published(on, { mode: 'solo', entryFee: 4900, ...changes })
  const seat = await paidUp(on, cup, razorpay)
  razorpay.outbox = []
  return { cup, ...seat }
}

async function finish({ cup, person }) {
  await play(cup, [person.username])
  await complete(cup)
}

/** Delivers the webhooks that are waiting, or the given ones, and lets the site act on them. */
async function hear(events = razorpay.outbox.splice(0)) {
  for (const event of events) expect(await razorpay.deliver(site.url, event)).toBe(200)
  await site.runDueWork()
}

const chargebacksOf = (cup) => cup.host.call('GET /tournaments/:id/chargebacks', cup)
const settle = (boss, cup, amount) =>
  boss.try('POST /tournaments/:id/settlements', { ...cup, body: { amount, reference: `UTR${amount}` } })
const receiptOf = ({ person, paymentId }) => person.call('GET /payments/:paymentId', { params: { paymentId } })
const sentFor = ({ paymentId }) => razorpay.refundsThatStand(paymentId).map(({ amount }) => amount)

async function newsAbout(person, words) {
  const news = await newsOf(person)
  return news.filter((text) => text.includes(words))
}

async function linesOf({ paymentId }, on = site) {
  const rows = await on.sql('select kind, amount from ledger where reference = $1 order by id', [paymentId])
  return rows.slice(2).map(({ kind, amount }) => `${kind} ${amount}`)
}

async function expectCleanAudit() {
  expect(await audit(site.ctx)).toMatchObject({ findings: [] })
}

test('an open one alerts with its deadline, and is held back from the settlement until it is won', async () => {
  const boss = await operator(site)
  const seat = await paid()
  const { cup, person } = seat
  await finish(seat)
  const dispute = disputes.open(seat.paymentId, { amount: 3000 })
  await hear()

  const deadline = new Date(dispute.respond_by * 1000)
  const alert = await mailAbout(site, boss.email, 'A chargeback needs your answer')
  expect(alert.text).toContain(`Answer it by ${localTime(deadline, 'Asia/Kolkata')}`)
  const listed = { _id: dispute.id, entryName: person.username, amount: 3000, respondBy: deadline.toISOString() }
  expect(await boss.call('GET /operator/failures')).toMatchObject({ chargebacks: [listed] })
  expect(await chargebacksOf(cup)).toMatchObject([listed])
  expect(await newsAbout(cup.host, 'It is held until the bank decides')).toHaveLength(1)
  expect(await booksOf(cup)).toMatchObject({ owed: 4784, held: 3000, chargedBack: 0 })
  expect(await settle(boss, cup, 1785)).toMatchObject({ code: 'held_for_chargebacks' })
  expect(await settle(boss, cup, 1784)).toMatchObject({ data: { owed: 3000, held: 3000 } })

  disputes.turn(dispute, 'won')
  await hear()
  expect(await boss.call('GET /operator/failures')).toMatchObject({ chargebacks: [] })
  expect(await settle(boss, cup, 3000)).toMatchObject({ data: { owed: 0, held: 0 } })
  expect(await linesOf(seat)).toEqual([])
  await expectCleanAudit()
})

test('the operators hear again when evidence is lacking or a won one reopens, and once of each', async () => {
  const boss = await operator(site)
  const { cup, paymentId } = await paid()
  const dispute = disputes.open(paymentId)
  async function hearTwice() {
    const events = razorpay.outbox.splice(0)
    await hear(events)
    await hear(events)
  }
  await hearTwice()
  for (const event of ['action_required', 'under_review', 'action_required', 'won', 'created', 'closed']) {
    disputes.turn(dispute, event)
    await hearTwice()
  }
  const alerts = await newsAbout(boss, dispute.id)
  expect(alerts.map((text) => text.split('.')[0]).reverse()).toEqual([
    'A chargeback needs your answer',
    'A chargeback needs more evidence',
    'A chargeback needs more evidence',
    'A chargeback is open again',
  ])
  expect(await booksOf(cup)).toMatchObject({ held: 0, owed: 4784 })
})

test('a lost one is booked once, for what was deducted, whatever order its webhooks come in', async () => {
  const seat = await paid()
  const dispute = disputes.open(seat.paymentId)
  for (const event of ['under_review', 'action_required', 'won', 'created']) disputes.turn(dispute, event)
  disputes.turn(dispute, 'lost', { amount_deducted: 2000 })
  const events = razorpay.outbox.splice(0)
  for (const event of [...events.toReversed(), ...events]) await hear([event])

  expect(await linesOf(seat)).toEqual(['chargeback 2000'])
  expect(await booksOf(seat.cup)).toMatchObject({ collected: 4900, chargedBack: 2000, held: 0, owed: 2784 })
  expect(await entryOf(seat.person)).toMatchObject({ status: 'confirmed' })
  expect(await receiptOf(seat)).toMatchObject({ status: 'paid', chargedBack: 2000 })
  const csv = await fetch(`${site.url}/api/v1/ledger.csv?tournamentId=${seat.cup._id}`, {
    headers: { authorization: `Bearer ${seat.cup.host.token}` },
  })
  const lines = parse(await csv.text(), { columns: true })
  expect(lines.at(-1)).toMatchObject({ Kind: 'chargeback', Entry: seat.person.username, Rupees: '20.00' })
  await expectCleanAudit()
})

test('several on one payment add up, and a loss that is overturned is booked back', async () => {
  const seat = await paid()
  const first = disputes.open(seat.paymentId, { amount: 1000 })
  const second = disputes.open(seat.paymentId, { amount: 1500 })
  await hear()
  expect(await booksOf(seat.cup)).toMatchObject({ held: 2500 })
  for (const [dispute, event] of [
    [first, 'lost'],
    [second, 'lost'],
    [first, 'won'],
    [first, 'created'],
    [first, 'lost'],
  ]) {
    disputes.turn(dispute, event)
    await hear()
  }
  expect(await linesOf(seat)).toEqual([
    'chargeback 1000',
    'chargeback 1500',
    'chargeback_reversed 1000',
    'chargeback 1000',
  ])
  expect(await booksOf(seat.cup)).toMatchObject({ chargedBack: 2500, held: 0, owed: 2284 })
  await expectCleanAudit()
})

test('one that is lost after the settlement leaves the organization owing', async () => {
  const boss = await operator(site)
  const seat = await paid()
  await finish(seat)
  await settle(boss, seat.cup, 4784)
  disputes.turn(disputes.open(seat.paymentId), 'lost')
  await hear()
  expect(await booksOf(seat.cup)).toMatchObject({ settled: 4784, owed: -4900 })
  expect(await newsAbout(seat.cup.host, 'It is taken from your entry fees')).toHaveLength(1)
  expect(await settle(boss, seat.cup, -4900)).toMatchObject({ data: { owed: 0 } })
  await expectCleanAudit()
})

test("the payer's copy of their data has it, and their name goes with their account while the alerts stay", async () => {
  const boss = await operator(site)
  const seat = await paid()
  const { cup, person } = seat
  await finish(seat)
  const dispute = disputes.open(seat.paymentId)
  await hear()
  disputes.turn(dispute, 'lost', { amount_deducted: 2000 })
  await hear()
  expect(await person.call('GET /user/data')).toMatchObject({ payments: [{ chargedBack: 2000 }] })
  expect(await newsAbout(cup.host, person.username)).toHaveLength(2)

  await person.call('DELETE /user', { body: { currentPassword: PASSWORD } })
  expect(await newsAbout(cup.host, person.username)).toEqual([])
  expect(await newsAbout(boss, person.username)).toEqual([])
  expect(await newsAbout(boss, dispute.id)).toHaveLength(2)
  disputes.turn(dispute, 'won')
  await hear()
  expect(await chargebacksOf(cup)).toMatchObject([{ status: 'won', entryName: 'Deleted player' }])
  await expectCleanAudit()
})

test('a list that was read before a change does not undo it', async () => {
  const seat = await paid()
  const dispute = disputes.open(seat.paymentId)
  await hear()
  const { gateway } = site.ctx
  const { chargebacks } = gateway
  onTestFinished(() => void Object.assign(gateway, { chargebacks }))
  disputes.turn(dispute, 'lost')
  const events = razorpay.outbox.splice(0)
  gateway.chargebacks = async () => {
    gateway.chargebacks = chargebacks
    const old = await chargebacks()
    disputes.turn(dispute, 'action_required')
    await razorpay.deliver(site.url, razorpay.outbox.pop())
    return old
  }
  await hear(events)
  expect(await chargebacksOf(seat.cup)).toMatchObject([{ status: 'open', needsMoreEvidence: true }])
  expect(await linesOf(seat)).toEqual([])
})

test('the audit names one that the books lack or have wrong, and ignores those of other payments', async () => {
  const seat = await paid()
  disputes.open('pay_ofAnotherShop', { amount: 3_000_000_000 })
  await hear()
  await expectCleanAudit()

  const dispute = disputes.open(seat.paymentId)
  const name = `Chargeback ${dispute.id} on payment ${seat.paymentId}`
  expect(await audit(site.ctx)).toMatchObject({
    findings: [`${name} is open for ₹49 with ₹0 taken at the gateway, and is not in the books`],
  })
  await hear()
  disputes.turn(dispute, 'lost')
  expect(await audit(site.ctx)).toMatchObject({
    findings: [`${name} is open for ₹49 with ₹0 taken here, and lost for ₹49 with ₹49 taken at the gateway`],
  })
  const setDeducted = (paise) =>
    site.sql(`update chargebacks set status = 'lost', deducted = $1 where payment_id = $2`, [paise, seat.paymentId])
  await setDeducted(4900)
  expect(await audit(site.ctx)).toMatchObject({
    findings: [`The ledger has 0 paise as the chargeback of payment ${seat.paymentId}, and should have 4900`],
  })
  await setDeducted(0)
  await hear()
  await expectCleanAudit()
})

describe('with a refund of the same payment', () => {
  async function passRestart() {
    site.wait({ seconds: 61 })
    await site.runDueWork()
  }

  test.each([
    { event: 'won', deducted: 0, sent: [4900] },
    { event: 'lost', deducted: 2000, sent: [2900] },
    { event: 'lost', deducted: 4900, sent: [] },
  ])('the refund waits, and sends the rest once it is $event for $deducted', async ({ event, deducted, sent }) => {
    const seat = await paid()
    const dispute = disputes.open(seat.paymentId)
    await hear()
    await cancel(seat.cup)
    await site.runDueWork()
    expect(await receiptOf(seat)).toMatchObject({ chargebackOpen: true, refund: { status: 'queued' } })

    disputes.turn(dispute, event, { amount_deducted: deducted })
    await hear()
    expect(sentFor(seat)).toEqual(sent)
    expect(await receiptOf(seat)).toMatchObject({ status: 'refunded', refund: { amount: 4900, covered: deducted } })
    const books = { refunded: 4900 - deducted, chargedBack: deducted, refunding: 0, owed: -116 }
    expect(await booksOf(seat.cup)).toMatchObject(books)
    await expectCleanAudit()
  })

  test("a rest below the gateway's least is rounded up to it", async () => {
    const seat = await paid()
    disputes.turn(disputes.open(seat.paymentId, { amount: 4876 }), 'lost')
    await hear()
    await cancel(seat.cup)
    await site.runDueWork()
    expect(sentFor(seat)).toEqual([100])
    expect(await booksOf(seat.cup)).toMatchObject({ refunded: 100, chargedBack: 4876, refunding: 0, owed: -192 })
    await expectCleanAudit()
  })

  test('a refund goes out at once if its chargeback is won while the gateway is asked about it', async () => {
    const seat = await paid()
    await site.runDueWork()
    const dispute = disputes.open(seat.paymentId)
    const { gateway } = site.ctx
    const { chargebacks } = gateway
    onTestFinished(() => void Object.assign(gateway, { chargebacks }))
    gateway.chargebacks = async () => {
      gateway.chargebacks = chargebacks
      const old = await chargebacks()
      disputes.turn(dispute, 'won')
      const current = await chargebacks()
      await recordChargeback(site.ctx, current[0])
      return old
    }
    await cancel(seat.cup)
    await site.runDueWork()
    await site.runDueWork()
    expect(sentFor(seat)).toEqual([4900])
  })

  test('a withdrawal sends nothing after a loss that we are yet to hear of', async () => {
    const seat = await paid({ refundPercent: 50 })
    await site.runDueWork()
    disputes.turn(disputes.open(seat.paymentId), 'lost')
    await withdraw(seat.person, seat)
    await site.runDueWork()
    expect(sentFor(seat)).toEqual([])
    await hear()
    expect(sentFor(seat)).toEqual([])
    expect(await linesOf(seat)).toEqual(['refund_due 2450', 'chargeback 4900', 'refund_covered 2450'])
    expect(await booksOf(seat.cup)).toMatchObject({ refunding: 0, owed: -116 })
    await expectCleanAudit()
  })

  test.each([
    { deducted: 4900, sent: [4900] },
    { deducted: 2000, sent: [2900, 2000] },
  ])('the $deducted that a loss covered is sent once the loss is overturned', async ({ deducted, sent }) => {
    const seat = await paid()
    const dispute = disputes.turn(disputes.open(seat.paymentId), 'lost', { amount_deducted: deducted })
    await hear()
    await cancel(seat.cup)
    await site.runDueWork()
    disputes.turn(dispute, 'won')
    await hear()
    expect(await booksOf(seat.cup)).toMatchObject({ refunding: deducted, chargedBack: 0, owed: -116 })
    await expectCleanAudit()
    await passRestart()
    expect(sentFor(seat)).toEqual(sent)
    expect(await booksOf(seat.cup)).toMatchObject({ refunded: 4900, refunding: 0, owed: -116 })
    await expectCleanAudit()
  })

  test('a refund that the gateway blocked for one goes on by itself', async () => {
    const seat = await paid()
    let dispute
    razorpay.trouble = (call) => {
      if (call.endsWith('/refund')) dispute ??= disputes.open(seat.paymentId)
    }
    await cancel(seat.cup)
    await site.runDueWork()
    expect(sentFor(seat)).toEqual([])
    disputes.turn(dispute, 'closed')
    await hear()
    await passRestart()
    expect(sentFor(seat)).toEqual([4900])
  })

  test('after the refund has gone, the operators get its reference, and a loss is booked too', async () => {
    const boss = await operator(site)
    const seat = await paid()
    await withdraw(seat.person, seat)
    await site.runDueWork()
    const dispute = disputes.open(seat.paymentId)
    await hear()
    const { refund } = await receiptOf(seat)
    expect(await newsAbout(boss, `₹49 of this payment was already refunded, as ${refund.bankReference}`)).toHaveLength(
      1,
    )
    disputes.turn(dispute, 'lost')
    await hear()
    expect(await booksOf(seat.cup)).toMatchObject({ refunded: 4900, chargedBack: 4900, owed: -5016 })
    expect(await newsAbout(boss, `as ${refund.bankReference}, so ask Razorpay`)).toHaveLength(1)
    await expectCleanAudit()
  })

  test('the operators are warned off a refund that they stopped, also when the loss is the first that we hear', async () => {
    const boss = await operator(site)
    const seat = await paid()
    razorpay.plan(/POST .*refund/, 400)
    await cancel(seat.cup)
    await site.runDueWork()
    const params = { paymentId: seat.paymentId }
    await boss.call('POST /operator/refunds/:paymentId/stop', { params })
    const dispute = disputes.turn(disputes.open(seat.paymentId), 'lost')
    await hear([razorpay.outbox.pop()])
    expect(await newsAbout(boss, dispute.id)).toEqual([expect.stringContaining('do not pay it, and retry it instead')])

    await boss.call('DELETE /operator/refunds/:paymentId/stop', { params })
    await site.runDueWork()
    expect(sentFor(seat)).toEqual([])
    expect(await booksOf(seat.cup)).toMatchObject({ refunding: 0, owed: -116 })
    await expectCleanAudit()
  })
})

describe('without webhooks', () => {
  const settings = () => ({ ...razorpay.settings(), RAZORPAY_WEBHOOK_SECRET: undefined })
  const listReads = () => razorpay.calls.filter((call) => call === 'GET /v1/disputes').length

  testOnPostgres('two processes share a poll, which finds one months later and beyond the first page', async () => {
    const first = await anotherSite(settings())
    const second = await startSite(first.settings)
    onTestFinished(second.stop)
    const seat = await paid({}, first)
    async function pass(minutes) {
      for (const each of [first, second]) each.wait({ minutes })
      await Promise.all([first.runDueWork(), second.runDueWork()])
    }
    await pass(60 * 1440)
    expect(await first.sql('select from orders where check_at is not null')).toEqual([])

    disputes.turn(disputes.open(seat.paymentId), 'lost')
    for (let index = 0; index < 120; index++) disputes.open(`pay_other${index}`, { amount: 100 })
    const before = listReads()
    await pass(14)
    expect(listReads()).toBe(before)
    await pass(2)
    expect(listReads()).toBe(before + 2)
    expect(await linesOf(seat, first)).toEqual(['chargeback 4900'])
  })

  test.each(['not enabled', 'access denied'])('a list that answers "%s" stops no refund', async (fault) => {
    const seat = await paid()
    razorpay.trouble = (call) => (call === 'GET /v1/disputes' ? fault : undefined)
    await cancel(seat.cup)
    await site.runDueWork()
    expect(sentFor(seat)).toEqual([4900])
  })

  test('the operators are told after an hour without the list, and then daily', async () => {
    const own = await anotherSite(settings())
    const boss = await operator(own)
    await paid({}, own)
    razorpay.trouble = (call) => (call === 'GET /v1/disputes' ? 'not enabled' : undefined)
    async function alertsAfter(polls) {
      for (let poll = 0; poll < polls; poll++) {
        own.wait({ minutes: 15 })
        await own.runDueWork()
      }
      await refresh(boss)
      return newsAbout(boss, 'The list of chargebacks cannot be read')
    }
    expect(await alertsAfter(13)).toHaveLength(1)
    expect(await alertsAfter(96)).toHaveLength(2)
  })
})
