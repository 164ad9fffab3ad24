import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { queriesDuring } from '#testing/queries.ts'
import { anotherSite, siteForFile, testOnPostgres } from '#testing/site.ts'
import {
  booksOf,
  cancel,
  complete,
  newsOf,
  operator,
  outcomes,
  paidUp,
  play,
  published,
  withdraw,
} from '#testing/story.ts'
import { audit } from '../audit/audit.ts'

const site = siteForFile()

/** One seat of ₹49, and one withdrawal that got half back. */
async function traded(on, name = undefined) {
  const cup = await published(on, { mode: 'solo', entryFee: 4900, refundPercent: 50, ...(name && { name }) })
  const stays = await paidUp(on, cup)
  const leaves = await paidUp(on, cup)
  await withdraw(leaves.person, leaves)
  await on.runDueWork()
  expect(await booksOf(cup)).toMatchObject({ refunded: 2450 })
  return { cup, stays, leaves }
}

const exportAs = (person, query = {}) =>
  fetch(`${site.url}/api/v1/ledger.csv?${new URLSearchParams(query)}`, {
    headers: { authorization: `Bearer ${person.token}` },
  })

test('the operator settles what is owed, after the end, and no more', async () => {
  const { cup, stays } = await traded(site)
  const boss = await operator(site)
  const settle = (amount, reference, by = boss) =>
    by.try('POST /tournaments/:id/settlements', { ...cup, body: { amount, reference } })
  expect(await booksOf(cup)).toMatchObject({
    collected: 9800,
    refunded: 2450,
    gatewayFees: 232,
    settled: 0,
    owed: 7118,
  })
  expect((await settle(100, 'UTR1')).code).toBe('not_over_yet')
  await play(cup, [stays.person.username])
  await complete(cup)
  expect((await cup.host.try('DELETE /user', { body: {} })).code).toBe('money_open')
  expect((await boss.call('GET /operator/tournaments')).tournaments[0]).toMatchObject({
    _id: cup._id,
    books: { owed: 7118 },
  })

  expect(await outcomes([settle(100, 'UTR1', cup.host), settle(7119, 'UTR1')])).toEqual([
    'more_than_owed',
    'operator_only',
  ])
  expect(await outcomes([settle(118, 'UTR1'), settle(118, 'UTR1')])).toEqual(['ok', 'reference_used'])
  expect(await outcomes([settle(7000, 'UTR2'), settle(7000, 'UTR3')])).toEqual(['more_than_owed', 'ok'])
  expect(await booksOf(cup)).toMatchObject({ settled: 7118, owed: 0 })
  expect(await newsOf(cup.host)).toContain(`₹1.18 for ${cup.name} was sent to your bank, as UTR1`)
  expect((await audit(site.ctx)).findings).toEqual([])
})

test('a settlement names the account that was paid, to the organization and in the log', async () => {
  const { cup, stays } = await traded(site)
  const boss = await operator(site)
  await play(cup, [stays.person.username])
  await complete(cup)
  const settle = (accountEnding) =>
    boss.try('POST /tournaments/:id/settlements', { ...cup, body: { amount: 100, reference: 'UTR9', accountEnding } })
  for (const ending of ['', '78'])
    expect((await settle(ending)).fields).toEqual({ accountEnding: 'Enter the last 4 digits of the account' })
  await settle('7890')
  expect(await newsOf(cup.host)).toContain(`₹1 for ${cup.name} was sent to the account ending in 7890, as UTR9`)
  expect((await boss.call('GET /operator/log')).actions[0].text).toContain('to the account ending in 7890')
})

test("after a cancellation the organization owes the gateway's fees, and can repay them", async () => {
  const cup = await published(site, { mode: 'solo', entryFee: 4900 })
  const boss = await operator(site)
  await paidUp(site, cup)
  await cancel(cup)
  const settle = (amount) =>
    boss.try('POST /tournaments/:id/settlements', { ...cup, body: { amount, reference: 'UTR1' } })
  for (const amount of [1, -117])
    expect((await settle(amount)).message).toBe('The organization owes ₹1.16 for this tournament')
  expect((await settle(-116)).data).toMatchObject({ settled: -116, owed: 0 })
  expect((await audit(site.ctx)).findings).toEqual([])
})

testOnPostgres(
  "the operator's list has each tournament's own books, in as many queries for a page as for one",
  async () => {
    const { cup } = await traded(site)
    const free = await published(site)
    const boss = await operator(site)
    await site.sql(`update orders set mismatch = 'Differs' where tournament_id = $1`, [cup._id])
    const list = (limit) => boss.call('GET /operator/tournaments', { query: { limit } })
    const { tournaments } = await list(100)
    const listed = ({ _id }) => tournaments.find((tournament) => tournament._id === _id)
    expect(listed(cup)).toMatchObject({ books: { collected: 9800, paidEntries: 1, paidForSlots: 4900 }, mismatches: 2 })
    expect(listed(free)).toMatchObject({ books: { collected: 0, paidEntries: 0 }, mismatches: 0, unconfirmedPrizes: 0 })
    expect([await queriesDuring(() => list(1)), await queriesDuring(() => list(100))]).toEqual([7, 7])
  },
)

test("the export has every line, keeps a name as text, and is the staff's and the operator's only", async () => {
  const { cup, stays } = await traded(site, '=SUM(1,"टीम")')
  const boss = await operator(site)
  const query = { tournamentId: cup._id }
  const bytes = Buffer.from(await (await exportAs(cup.host, query)).arrayBuffer())
  const rows = parse(bytes, { bom: true, columns: true })
  expect(bytes.toString()[0]).toBe('\ufeff')
  expect(rows.map(({ Kind, Rupees }) => `${Kind} ${Rupees}`)).toEqual([
    'capture 49.00',
    'fee 1.16',
    'capture 49.00',
    'fee 1.16',
    'refund_due 24.50',
    'refund 24.50',
  ])
  expect(rows[0]).toMatchObject({
    Tournament: `'=SUM(1,"टीम")`,
    Entry: stays.person.username,
    Reference: stays.paymentId,
  })

  const refused = [
    exportAs(stays.person, query),
    exportAs(cup.host),
    stays.person.try('GET /tournaments/:id/books', cup),
  ]
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([403, 403, 403])
  await site.sql(
    `insert into ledger (tournament_id, kind, reference, debit, credit, amount, created_at)
    select $1, 'settlement', n, 'organization', 'gateway', 1, now() from generate_series(1, 4001) n`,
    [cup._id],
  )
  const [{ lines }] = await site.sql('select count(*)::int as lines from ledger')
  expect(parse(await (await exportAs(boss)).text(), { columns: true })).toHaveLength(lines)
})

test('the audit names each thing that is off', async () => {
  const own = await anotherSite()
  const { cup, stays, leaves } = await traded(own)
  expect(await audit(own.ctx)).toEqual({ orders: 2, findings: [] })
  const kept = `'${stays.paymentId}'`
  const returned = `'${leaves.paymentId}'`
  const line = (values) =>
    `insert into ledger (tournament_id, kind, reference, debit, credit, amount, created_at) values ('${cup._id}', ${values}, now())`
  const DAMAGE = [
    [
      `update tournaments set slots = 1; update entries set status = 'confirmed'`,
      /has 1 slots, and 2 are taken/,
      /that nobody paid for/,
    ],
    [`update entries set status = 'withdrawn'`, /that its entry does not have/],
    [
      'delete from refunds',
      /is returned, with refunds of 0/,
      /has 2450 paise as the refund of/,
      /refunded: ₹0 here, ₹24.50 at/,
    ],
    [`update refunds set status = 'failed', failure = 'No funds'`, /has failed: No funds/],
    [
      `update payments set fee = 1 where gateway_payment_id = ${kept}`,
      /has 116 paise as the fee .* should have 1$/,
      /fee: ₹0.01 here/,
    ],
    [line(`'settlement', 'UTR', 'refunds', 'gateway', 1`), /moves a settlement from refunds/],
    [`update sandbox_payments set status = 'failed' where id = ${returned}`, /is not captured at the gateway/],
    [
      `insert into sandbox_payments values ('pay_x', '${stays.order.orderId}', 4900, 'captured')`,
      /pay_x is captured .* not in the books/,
    ],
    [`update orders set gateway = 'razorpay'`, /2 of the orders could not be compared/],
  ]
  for (const [damage, ...expected] of DAMAGE) {
    const undone = own.ctx.db.transact(async (tx) => {
      await tx.executeSql(`set transaction isolation level repeatable read; ${damage}`)
      throw await audit({ ...own.ctx, db: tx, gateway: undefined })
    })
    await expect(undone).rejects.toMatchObject({
      findings: expect.arrayContaining(expected.map((text) => expect.stringMatching(text))),
    })
  }
})
