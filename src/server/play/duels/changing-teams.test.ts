import { expect, test } from 'vitest'
import { beats, bracketOf, duelOf, duelsOf, playOut, ranksOf, sidesOf } from '#testing/duels.ts'
import { auditFindings, previewSeat, seat, takeOut } from '#testing/replacements.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  complete,
  draw,
  newsOf,
  paidUp,
  paymentsOf,
  payOnSandbox,
  player,
  published,
  revoke,
  rule,
  standings,
  validate,
  waitInLine,
  withdraw,
} from '#testing/story.ts'

const site = siteForFile()

const beingPlayed = async (cup) => (await duelsOf(cup, { needs: 'result' })).map((duel) => sidesOf(duel).join(' v '))
const addLate = (cup, name, more = {}) => seat(cup, cup.groups[0], { name, ...more })

test('a late team takes a bye, unless the team that had it has played on', async () => {
  const cup = await bracketOf(site, 5)
  await beats(cup, 'T2', 'T3')
  expect((await addLate(cup, 'Late')).status).toBe(200)
  expect(await beingPlayed(cup)).toEqual(['T1 v Late', 'T4 v T5'])
  expect(await addLate(cup, 'Later')).toMatchObject({
    code: 'group_full',
    message: expect.stringContaining('Replace a team'),
  })
})

test('the preview of a late team names who loses a bye, and the duel that is called off', async () => {
  const cup = await bracketOf(site, 3)
  await beats(cup, 'T2', 'T3')
  const { effects } = await previewSeat(cup, cup.groups[0], { name: 'Late' })
  expect(effects.slice(-2)).toEqual([
    'T1 has to play Semi-final 1 after all',
    'Final between T1 and T2 is called off for now, and its chat is cleared',
  ])
})

test("a duel that opens after a delay does not start before the others, and a replacement keeps its duel's time", async () => {
  const cup = await bracketOf(site, 5)
  await cup.host.call('POST /stages/:id/shift', about(cup.stage, { minutes: 120 }))
  const { startsAt: delayed, matchId } = await duelOf(cup, 'T2', 'T3')
  const startsAt = site.inMinutes(3000)
  await cup.host.call('PUT /matches/:id', about({ _id: matchId }, { map: 'Best of 1', startsAt }))
  await addLate(cup, 'Stand-in', { replaces: cup.entryOf('T3')._id })
  await takeOut(cup, cup.entryOf('T5')._id)
  expect((await duelsOf(cup, { needs: 'result' })).map((duel) => duel.startsAt)).toEqual([delayed, startsAt])
})

test('a late team plays whoever has the bye in Swiss, and everyone in a round robin', async () => {
  const swiss = await bracketOf(site, 3, { format: 'swiss' })
  await addLate(swiss, 'Late')
  expect(await beingPlayed(swiss)).toEqual(['T1 v T2', 'T3 v Late'])
  const league = await bracketOf(site, 2, { format: 'roundRobin' })
  await addLate(league, 'Late')
  expect(await beingPlayed(league)).toEqual(['T1 v T2', 'T1 v Late', 'T2 v Late'])
})

test('a replacement plays on from where the old team had come, and its opponent gets no walkover', async () => {
  const cup = await bracketOf(site, 4)
  await beats(cup, 'T1', 'T4')
  await beats(cup, 'T2', 'T3')
  await addLate(cup, 'Stand-in', { replaces: cup.entryOf('T1')._id })
  expect((await duelsOf(cup)).map((duel) => `${sidesOf(duel).join(' v ')} ${duel.status}`)).toEqual([
    'T1 v T4 done',
    'T2 v T3 done',
    'Stand-in v T2 ready',
  ])
  await playOut(cup)
  expect(await ranksOf(site, cup)).toEqual(['1 Stand-in', '2 T2', '3 T3', '3 T4', '5 T1'])
})

test('replacing a side of the last open duel of Swiss does not pair the next round', async () => {
  const cup = await bracketOf(site, 4, { format: 'swiss' })
  await beats(cup, 'T1', 'T3')
  await addLate(cup, 'Stand-in', { replaces: cup.entryOf('T4')._id })
  expect(await beingPlayed(cup)).toEqual(['T2 v Stand-in'])
})

test('a walkover is played after all if its slot is filled, or its disqualification revoked, in time', async () => {
  const cup = await bracketOf(site, 4)
  await takeOut(cup, cup.entryOf('T4')._id)
  const { data: ruling } = await rule(cup, cup.stage, cup.entryOf('T3'), 'disqualification')
  expect(await beingPlayed(cup)).toEqual(['T1 v T2'])
  await addLate(cup, 'Late')
  await revoke(cup, ruling)
  expect(await beingPlayed(cup)).toEqual(['T1 v Late', 'T2 v T3'])
})

test('a walkover stands once its winner has played on', async () => {
  const cup = await bracketOf(site, 3)
  const { data: ruling } = await rule(cup, cup.stage, cup.entryOf('T3'), 'disqualification')
  await beats(cup, 'T1', 'T2')
  await revoke(cup, ruling)
  expect([await beingPlayed(cup), await ranksOf(site, cup)]).toEqual([[], ['1 T1', '2 T2', '3 T3']])
})

test('a team that has played comes back only to its own seed, even after the final', async () => {
  const league = await bracketOf(site, 4, { format: 'roundRobin' })
  await beats(league, 'T4', 'T1')
  const returning = { entryId: league.entryOf('T4')._id }
  await takeOut(league, returning.entryId)
  const asOther = await seat(league, league.groups[0], { ...returning, replaces: league.entryOf('T2')._id })
  expect(asOther.message).toBe('T4 has played as seed 4, so it can only come back to that seed')

  const cup = await bracketOf(site, 2)
  await playOut(cup)
  const championId = cup.entryOf('T1')._id
  expect((await addLate(cup, 'Stand-in', { replaces: championId })).code).toBe('seed_is_done')
  await takeOut(cup, championId)
  await seat(cup, cup.groups[0], { entryId: championId })
  expect(await ranksOf(site, cup)).toEqual(['1 T1', '2 T2'])
})

test("a replacement in Swiss does not get an earlier round's bye", async () => {
  const cup = await bracketOf(site, 3, { format: 'swiss' })
  await beats(cup, 'T1', 'T2')
  await addLate(cup, 'Stand-in', { replaces: cup.entryOf('T3')._id })
  const { rows } = await standings(site, cup)
  expect(rows.find(({ name }) => name === 'Stand-in').wins).toBe(0)
})

test('two teams can swap seeds until one has played', async () => {
  const cup = await bracketOf(site, 4)
  const swap = (...names) =>
    cup.host.try('POST /stages/:id/swaps', about(cup.stage, { entryIds: names.map((name) => cup.entryOf(name)._id) }))
  await swap('T4', 'T3')
  expect(await beingPlayed(cup)).toEqual(['T1 v T3', 'T2 v T4'])
  await beats(cup, 'T1', 'T3')
  expect((await swap('T3', 'T4')).status).toBe(409)
})

/** Two who have paid and are drawn against each other, and one who waits. */
async function paidFinal() {
  const stages = [{ name: 'Cup', format: 'singleElimination' }]
  const cup = await published(site, { mode: 'solo', slots: 2, entryFee: 4900, stages })
  const first = await paidUp(site, cup)
  const second = await paidUp(site, cup)
  const waiter = await player(site)
  const { data: waiting } = await waitInLine(cup, waiter)
  const groups = await draw(cup, { method: 'snake' })
  return { cup: { ...cup, stage: cup.stages[0], groups }, first, second, waiter, waiting }
}

test('one who withdraws before playing is refunded by the terms, and the other wins without playing', async () => {
  const { cup, first, second } = await paidFinal()
  await withdraw(second.person, second)
  expect((await paymentsOf(second.person))[0].refund.amount).toBe(4900)
  expect((await newsOf(first.person))[0]).toContain('wins Final without playing')
  expect((await complete(cup)).status).toBe('completed')
  expect(await auditFindings(site)).toEqual([])
})

test('a duel waits for a replacement who has to pay, and is played once that is paid', async () => {
  const { cup, second, waiter, waiting } = await paidFinal()
  await seat(cup, cup.groups[0], { entryId: waiting._id, replaces: second.entryId, pays: true })
  expect(await duelOf(cup)).toMatchObject({ status: 'waiting', matchId: null })
  const order = await waiter.call('POST /payment/create-order', { body: { tournamentId: cup._id } })
  await validate(waiter, await payOnSandbox(waiter, order))
  expect(await duelOf(cup)).toMatchObject({ status: 'ready', entryIds: [expect.any(String), waiting._id] })
})

test('if that replacement does not pay, the opponent gets its walkover', async () => {
  const { cup, first, second, waiting } = await paidFinal()
  await seat(cup, cup.groups[0], { entryId: waiting._id, replaces: second.entryId, pays: true })
  site.wait({ minutes: 600 })
  await site.runDueWork()
  const { duels } = await site.visitor().call('GET /stages/:id/duels', about(cup.stage))
  expect(duels).toMatchObject([{ status: 'done', winnerId: first.entryId }])
})
