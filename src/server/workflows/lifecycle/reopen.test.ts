import { expect, test } from 'vitest'
import { audit } from '#money/audit/index.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addTeams,
  booksOf,
  cancel,
  changesOf,
  complete,
  draw,
  enterTeam,
  finishing,
  mailAbout,
  newsOf,
  operator,
  paidUp,
  payoutsOf,
  playMatch,
  postResult,
  published,
  standings,
  team,
  times,
  withdraw,
} from '#testing/story.ts'

const site = siteForFile()
const prizePool = [
  { rank: 1, amount: 50_000 },
  { rank: 2, amount: 30_000 },
]
const REASON = 'Two placements were swapped'
const reopen = (cup) => cup.host.try('POST /tournaments/:id/reopening', { ...cup, body: { reason: REASON } })
const pageOf = (cup) => site.visitor().call('GET /tournaments/:id', cup)
const organizationOf = (cup) => site.visitor().call('GET /organizations/:id', { params: { id: cup.organizationSlug } })
const transfer = (cup, payout) => cup.host.try('PUT /payouts/:id/transfer', about(payout, { reference: 'UTR1' }))
const prizeNews = async (person) => (await newsOf(person)).filter((text) => text.includes('prize'))

/** Plays one match in this order and finishes. `correct` posts it again in another, which needs a reopening. */
async function finishedWith(cup, sides, choices = {}) {
  const [group] = await draw(cup)
  const match = await playMatch(cup, group, sides)
  await cup.host.call('POST /tournaments/:id/complete', { ...cup, body: choices })
  const correct = (order, kills = []) => postResult(cup, match, finishing(order, kills))
  async function finishAgain(order, kills = []) {
    await reopen(cup)
    expect((await correct(order, kills)).status).toBe(200)
    await complete(cup)
  }
  return { correct, finishAgain }
}

/** Three solo players have paid, and finished in the order `a`, `b`, `c`. */
async function finished(changes = {}) {
  const cup = await published(site, { mode: 'solo', entryFee: 4900, prizePool, ...changes })
  const seats = await times(3, () => paidUp(site, cup))
  const [a, b, c] = seats.map(({ person, entryId }) => Object.assign(person, { _id: entryId }))
  const openPrize = async (person) => (await person.call('GET /payouts')).payouts.find(({ sentAt }) => !sentAt)
  const giveUpi = async (person) =>
    person.call('PUT /payouts/:id/upi', about(await openPrize(person), { upiId: `${person.username}@okbank` }))
  const pay = async (person) => (await transfer(cup, await giveUpi(person))).data
  return { cup, a, b, c, giveUpi, pay, ...(await finishedWith(cup, [a, b, c])) }
}

test('a result is corrected after the finish', async () => {
  const { cup, a, b, c, correct, giveUpi } = await finished()
  const unchanged = await giveUpi(a)
  const leaders = async () => (await standings(site, cup)).rows.map(({ entryId }) => entryId)
  expect([(await correct([a, c, b])).code, await leaders()]).toEqual(['tournament_over', [a._id, b._id, c._id]])
  const { effects } = await cup.host.call('GET /tournaments/:id/reopening', cup)
  expect(effects.join()).toMatch(/to 3 entries.*2 unsent prizes on hold.*₹143.52 of entry fees/)

  expect([(await reopen(cup)).status, (await reopen(cup)).status]).toEqual([200, 200])
  expect(await pageOf(cup)).toMatchObject({ status: 'live', reopenings: [{ reason: REASON }] })
  expect((await newsOf(c)).filter((text) => text.includes(REASON))).toHaveLength(1)
  expect((await mailAbout(site, c.email, 'is reopened')).text).toContain(REASON)
  expect((await changesOf(cup.host))[0]).toContain(`Reopened ${cup.name}: ${REASON}`)
  expect((await payoutsOf(cup)).map(({ status }) => status)).toEqual(['on_hold', 'on_hold'])
  expect((await transfer(cup, unchanged)).code).toBe('payout_on_hold')

  await correct([a, c, b])
  expect((await cup.host.call('POST /tournaments/:id/awards', cup)).effects).toEqual([
    `${c.username} now wins the 1st Runner Up prize of ₹300`,
    `${b.username} no longer wins the 1st Runner Up prize of ₹300`,
  ])
  await complete(cup)
  expect(await leaders()).toEqual([a._id, c._id, b._id])
  expect(await payoutsOf(cup)).toMatchObject([
    { _id: unchanged._id, upiId: unchanged.upiId, status: 'owed' },
    { rank: 2, payeeId: c.id, gross: 30_000, upiId: null },
  ])
  expect((await prizeNews(a)).filter((text) => !text.includes('UPI id was given'))).toHaveLength(1)
  expect((await prizeNews(b))[0]).toContain('no longer wins')
  expect((await prizeNews(c))[0]).toContain('won the 1st Runner Up prize')
  expect(await organizationOf(cup)).toMatchObject({ prizes: { awarded: 2 }, reopenedTournaments: 1 })
  expect((await audit(site.ctx)).findings).toEqual([])
})

test('what was sent stays on the record, and only the difference is owed, however often it is reopened', async () => {
  const { cup, a, b, c, pay, finishAgain } = await finished()
  const first = await pay(a)
  const second = await pay(b)
  await a.call('POST /payouts/:id/confirmation', about(first))

  await finishAgain([b, a, c])
  const swapped = await payoutsOf(cup)
  expect(swapped).toMatchObject([
    { rank: 1, payeeId: b.id, gross: 20_000, paidBefore: 30_000, status: 'owed', upiId: second.upiId },
    { _id: first._id, gross: 50_000, status: 'confirmed', overpaid: 20_000, holdsInstead: [prizePool[1]] },
    { _id: second._id, gross: 30_000, reference: 'UTR1', overpaid: 0, holdsInstead: [prizePool[0]] },
  ])
  const { totals } = await cup.host.call('GET /tournaments/:id/payouts', cup)
  expect(totals).toEqual({ unsent: 20_000, sent: 80_000, overpaid: 20_000 })
  expect((await prizeNews(a))[0]).toContain('₹500 has been sent, so ₹200 is overpaid')
  expect((await prizeNews(b))[0]).toMatch(/₹300 has been sent, so ₹200 is still owed$/)

  const told = await prizeNews(b)
  await finishAgain([b, a, c], [1])
  expect([await payoutsOf(cup), await prizeNews(b)]).toEqual([swapped, told])

  await transfer(cup, swapped[0])
  await finishAgain([a, b, c])
  expect((await payoutsOf(cup)).map(({ _id, overpaid, holdsInstead }) => [_id, overpaid, holdsInstead])).toEqual([
    [first._id, 0, null],
    [swapped[0]._id, 20_000, [prizePool[1]]],
    [second._id, 0, null],
  ])
  expect((await pageOf(cup)).reopenings).toHaveLength(3)
})

test('a transfer of the earlier amount cannot be recorded against a prize that has changed', async () => {
  const { cup, a, b, c, giveUpi, finishAgain } = await finished()
  const earlier = await giveUpi(a)
  await a.call('PUT /payouts/:id/upi', about(earlier, { upiId: 'later@okbank' }))
  await a.call('POST /payouts/:id/dispute', about(earlier, { reason: 'Nothing came' }))
  await finishAgain([b, a, c])
  expect((await transfer(cup, earlier)).status).toBe(404)
  expect((await payoutsOf(cup))[1]).toMatchObject({
    payeeId: a.id,
    upiId: 'later@okbank',
    earlierUpiIds: [earlier.upiId],
    status: 'disputed',
  })
})

test('a winner is not asked for a UPI id while the prize is on hold, and hears when that ends', async () => {
  const { cup, a } = await finished()
  const waiting = async () => (await a.call('GET /payouts', { query: { only: 'without_upi_id' } })).payouts
  await reopen(cup)
  expect(await waiting()).toEqual([])
  await complete(cup)
  expect(await waiting()).toHaveLength(1)
  expect((await newsOf(a))[0]).toBe(`${cup.name} is finished again, and its table is final`)
})

test('without a prize for first place, the whole winning team hears of its win, as does a new winner', async () => {
  const cup = await published(site, { mode: 'duo', prizePool: [] })
  const [first, second] = await times(2, () => team(site, 2))
  const sides = []
  for (const duo of [first, second]) sides.push({ _id: (await enterTeam(cup, duo)).data.entryId })
  const winsOf = async ({ members }) => {
    const news = await Promise.all(members.map(newsOf))
    return news.flat().filter((text) => text.includes(' won '))
  }
  const { finishAgain } = await finishedWith(cup, sides)
  expect(await winsOf(first)).toEqual(Array(2).fill(`${first.teamName} won ${cup.name}`))
  expect(await winsOf(second)).toEqual([])
  await finishAgain(sides.toReversed())
  expect(await winsOf(second)).toEqual(Array(2).fill(`${second.teamName} won ${cup.name}`))
})

test('those who share first place are each told so', async () => {
  const cup = await published(site, { mode: 'solo', entryFee: 4900, prizePool: [], tieBreaks: [] })
  const seats = await times(2, () => paidUp(site, cup))
  const sides = seats.map(({ entryId }) => ({ _id: entryId }))
  const [group] = await draw(cup)
  for (const order of [sides, sides.toReversed()]) await playMatch(cup, group, order)
  await complete(cup)
  for (const { person } of seats) {
    expect(await newsOf(person)).toContain(`${person.username} shares first place in ${cup.name}`)
  }
})

test("a transfer of which nothing is due leaves the organization's record, and cannot be disputed", async () => {
  const { cup, a, b, c, pay, finishAgain } = await finished()
  const sent = await pay(a)
  await finishAgain([b, c, a])
  expect((await a.call('GET /payouts')).payouts).toMatchObject([{ overpaid: 50_000, holdsInstead: [] }])
  expect((await a.try('POST /payouts/:id/dispute', about(sent, { reason: 'Hm' }))).code).toBe('payout_not_due')
  expect((await organizationOf(cup)).prizes).toMatchObject({ awarded: 2, disputed: 0 })
})

test('a transfer that never arrived waits for the next finish, and is then sent for what is due', async () => {
  const { cup, a, b, c, pay, correct } = await finished()
  const bounced = await pay(a)
  await a.call('POST /payouts/:id/dispute', about(bounced, { reason: 'Nothing came' }))
  const sendAgain = () => cup.host.try('PUT /payouts/:id/transfer', about(bounced, { reference: 'UTR2' }))
  await reopen(cup)
  expect((await sendAgain()).code).toBe('payout_on_hold')
  await correct([b, a, c])
  await complete(cup)
  expect((await prizeNews(a))[0]).toContain('₹500 is disputed. If it did not arrive, ₹300 is still owed')
  expect((await sendAgain()).data).toMatchObject({ gross: 30_000, overpaid: 0, status: 'sent' })
  expect((await changesOf(cup.host))[0]).toContain('in place of UTR1')
  expect((await audit(site.ctx)).findings).toEqual([])
})

test('a transfer is recorded once, and not over one that the caller has not seen', async () => {
  const { cup, a, pay } = await finished()
  const sent = await pay(a)
  const told = await prizeNews(a)
  const record = (reference, replaces) =>
    cup.host.try('PUT /payouts/:id/transfer', about(sent, { reference, replaces }))
  expect([(await record('UTR1', null)).data, await prizeNews(a)]).toEqual([sent, told])
  expect((await record('UTR2', null)).message).toContain('as UTR1. Do not send it again')
  expect((await record('UTR2', 'UTR1')).data.reference).toBe('UTR2')
})

test('a prize that passes between a team and its own leader is not owed twice', async () => {
  const cup = await published(site, { mode: 'duo', prizePool: [{ rank: 'mvp', amount: 500 }] })
  const duo = await team(site, 2)
  const { entryId } = (await enterTeam(cup, duo)).data
  await finishedWith(cup, [{ _id: entryId }])
  const [payout] = await payoutsOf(cup)
  await duo.leader.call('PUT /payouts/:id/upi', about(payout, { upiId: 'leader@okbank' }))
  await transfer(cup, payout)
  async function afterNaming(userId) {
    await reopen(cup)
    await cup.host.call('POST /tournaments/:id/complete', { ...cup, body: { mvp: { entryId, userId } } })
    return (await cup.host.call('GET /tournaments/:id/payouts', cup)).totals
  }
  expect(await afterNaming(duo.leader.id)).toEqual({ unsent: 0, sent: 500, overpaid: 0 })
  expect(await afterNaming(duo.members[1].id)).toEqual({ unsent: 500, sent: 500, overpaid: 500 })
  expect(await afterNaming(null)).toEqual({ unsent: 0, sent: 500, overpaid: 0 })
})

test('a finish or a reopening whose answer was lost does not undo what came after it', async () => {
  const { cup } = await finished()
  const send = (name) => cup.host.call(name, { ...cup, headers: { 'idempotency-key': 'one tap' } })
  await send('POST /tournaments/:id/reopening')
  await send('POST /tournaments/:id/complete')
  await send('POST /tournaments/:id/reopening')
  expect((await pageOf(cup)).status).toBe('completed')
  await reopen(cup)
  await send('POST /tournaments/:id/complete')
  expect((await pageOf(cup)).status).toBe('live')
})

test('a team that has left keeps its rank and loses its prize, and the audit checks the payouts', async () => {
  const { cup, a, b, c } = await finished()
  await reopen(cup)
  await withdraw(a, { entryId: a._id })
  await complete(cup)
  expect((await standings(site, cup)).rows[0]).toMatchObject({ entryId: a._id, rank: 1 })
  expect((await payoutsOf(cup)).map(({ payeeId }) => payeeId)).toEqual([b.id, c.id])
  const addToPayout = (paise) => site.sql('update payouts set gross = gross + $1 where entry_id = $2', [paise, c._id])
  await addToPayout(1)
  const { findings } = await audit(site.ctx)
  await addToPayout(-1)
  expect(findings).toEqual([`Entry ${c._id} has won 30000 paise, and its payouts come to 30001`])
})

test('a prize that is raised after it was sent is topped up', async () => {
  const { cup, a, pay } = await finished({ prizePool: [prizePool[0]] })
  await pay(a)
  await reopen(cup)
  const body = { entryFee: 4900, prizePool: [{ rank: 1, amount: 60_000 }] }
  await cup.host.call('PUT /tournaments/:id/terms', { ...cup, body })
  await complete(cup)
  expect(await payoutsOf(cup)).toMatchObject([
    { gross: 50_000, status: 'sent', holdsInstead: null },
    { gross: 10_000, paidBefore: 50_000, status: 'owed' },
  ])
})

test('a winner whom the organizer named stays, and an MVP by kills follows the kills', async () => {
  const pool = [
    { rank: 'mvp', amount: 500 },
    { rank: 'award', name: 'Fair Play', amount: 500 },
  ]
  async function afterCorrection(mvpIndex) {
    const cup = await published(site, { prizePool: pool })
    const sides = await addTeams(cup, ['A', 'B', 'C'])
    const choices = { mvp: { entryId: sides[mvpIndex]._id }, awards: [{ name: 'Fair Play', entryId: sides[1]._id }] }
    const { finishAgain } = await finishedWith(cup, sides, choices)
    await finishAgain(sides, [0, 0, 9])
    return (await payoutsOf(cup)).map(({ name }) => name)
  }
  expect(await afterCorrection(0)).toEqual(['C', 'B'])
  expect(await afterCorrection(1)).toEqual(['B', 'B'])
})

test('a team that has disbanded can still be given another slot', async () => {
  const cup = await published(site, { mode: 'duo' })
  const [absent, ...playing] = await addTeams(cup, ['A', 'B', 'C'])
  const duo = await team(site, 2)
  const { data: order } = await enterTeam(cup, duo)
  await finishedWith(cup, playing)
  await duo.leader.call('DELETE /teams/:teamId', { params: { teamId: duo._id } })
  await reopen(cup)
  const swap = about(cup.stages[0], { entryIds: [order.entryId, absent._id] })
  expect(await cup.host.try('POST /stages/:id/swaps', swap)).toMatchObject({ status: 200 })
})

test('a team that has disbanded is still paid, and a deleted account is not', async () => {
  const cup = await published(site, { mode: 'duo', prizePool })
  const [guests] = await addTeams(cup, ['Guests'])
  const [disbanded, gone] = await times(2, () => team(site, 2))
  const enter = async (duo) => ({ _id: (await enterTeam(cup, duo)).data.entryId })
  const sides = [await enter(disbanded), await enter(gone)]
  const { finishAgain } = await finishedWith(cup, [guests, ...sides.toReversed()])
  await disbanded.leader.call('DELETE /teams/:teamId', { params: { teamId: disbanded._id } })
  for (const person of gone.members) await person.call('DELETE /user', { body: {} })
  await finishAgain([...sides, guests])
  expect(await payoutsOf(cup)).toMatchObject([
    { name: disbanded.teamName, payeeId: disbanded.leader.id },
    { name: gone.teamName, payeeId: null },
  ])
})

test('fees wait while it is reopened, and once any money is paid out it cannot be cancelled', async () => {
  const { cup, a, pay } = await finished()
  const boss = await operator(site)
  const settle = (amount, reference) =>
    boss.try('POST /tournaments/:id/settlements', { ...cup, body: { amount, reference } })
  await pay(a)
  await reopen(cup)
  expect((await settle(100, 'NEFT1')).code).toBe('not_over_yet')
  expect((await cancel(cup)).message).toContain('A prize has been sent')
  await complete(cup)
  await settle(100, 'NEFT1')
  await reopen(cup)
  expect((await cancel(cup, boss)).message).toContain('₹1 of the entry fees has been settled')
  expect([(await booksOf(cup)).refunding, (await audit(site.ctx)).findings]).toEqual([0, []])
})

test('cancelling one that has paid out nothing takes its prizes back and refunds everyone', async () => {
  const { cup, a } = await finished()
  await cup.host.call('POST /tournaments/:id/reopening', cup)
  expect((await pageOf(cup)).reopenings).toMatchObject([{ reason: 'To correct the results' }])
  await cancel(cup)
  await site.runDueWork()
  expect([await payoutsOf(cup), (await booksOf(cup)).refunded]).toEqual([[], 14_700])
  expect((await prizeNews(a))[0]).toContain('no longer wins the Winner prize')
  expect((await organizationOf(cup)).prizes).toMatchObject({ awarded: 0, abandoned: 1 })
  expect([(await reopen(cup)).code, (await audit(site.ctx)).findings]).toEqual(['cannot_reopen', []])
})

test('one that has not finished is not reopened', async () => {
  expect((await reopen(await published(site))).message).toContain('has not finished')
})
