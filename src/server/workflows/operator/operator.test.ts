import { expect, test, vi } from 'vitest'
import { calls } from '#contract/calls.ts'
import { fakeSmtp } from '#testing/providers.ts'
import { anotherSite, siteForFile } from '#testing/site.ts'
import {
  cancel,
  logIn,
  newEmail,
  newsOf,
  operator,
  player,
  published,
  saveUid,
  schedule,
  signUp,
} from '#testing/story.ts'

const smtp = fakeSmtp()
const site = siteForFile()
const logOf = async (boss) =>
  (await boss.call('GET /operator/log')).actions.filter(({ by }) => by === boss.username).map(({ text }) => text)

test("no call of the operator's is open to anyone else", async () => {
  const { host, _id: id } = await published(site)
  const names = Object.keys(calls).filter((name) => name.includes('/operator/'))
  const params = { id, game: 'BGMI', paymentId: 'pay_1' }
  for (const name of names) {
    const body = name.startsWith('PUT') ? { reason: 'Why', registrationReference: 'R1' } : undefined
    const answers = [await host.try(name, { params, body }), await site.visitor().try(name, { params, body })]
    expect([name, ...answers.map(({ code }) => code)]).toEqual([name, 'operator_only', 'sign_in_required'])
  }
  expect(names.length).toBeGreaterThan(10)
})

test('a featured tournament takes the place of the next to start', async () => {
  const boss = await operator(site)
  const later = await published(site)
  const soon = await published(site, schedule(site, { closes: 20 }))
  const featured = async () => (await boss.call('GET /featured-tournament'))._id
  await boss.call('PUT /operator/featured/:id', later)
  expect(await featured()).toBe(later._id)
  await boss.call('DELETE /operator/featured/:id', later)
  expect(await featured()).toBe(soon._id)
  await cancel(later, boss)
  expect((await boss.try('PUT /operator/featured/:id', later)).code).toBe('tournament_over')
  expect(await logOf(boss)).toEqual([
    `Cancelled ${later.name}: The servers are down`,
    `Stopped featuring ${later.name}`,
    `Featured ${later.name}`,
  ])
})

test('a suspended account is signed out, and told why, until it is reinstated', async () => {
  const boss = await operator(site)
  const person = await signUp(site)
  const suspend = ({ id }) =>
    boss.try('PUT /operator/accounts/:id/suspension', { params: { id }, body: { reason: 'Teaming' } })
  await suspend(person)
  expect([(await person.try('GET /user')).status, (await person.try('POST /user/refresh')).status]).toEqual([401, 401])
  expect(await logIn(site, person.username)).toMatchObject({
    status: 403,
    message: 'This account is suspended. The reason given: Teaming',
  })
  expect((await logIn(site, person.username, { password: 'not-the-one' })).code).toBe('wrong_password')
  for (const query of [{}, { search: person.email }, { search: person.assembleId }]) {
    expect(await boss.call('GET /operator/accounts', { query })).toMatchObject([
      { _id: person.id, suspendedBecause: 'Teaming' },
    ])
  }
  await boss.call('DELETE /operator/accounts/:id/suspension', { params: person })
  expect([(await logIn(site, person.username)).status, (await suspend(boss)).code]).toEqual([200, 'operator_stays'])
  expect(await logOf(boss)).toEqual([
    `Reinstated account ${person.assembleId}`,
    `Suspended account ${person.assembleId}: Teaming`,
  ])
})

test('an unlocked UID changes once, however often the rest is saved first', async () => {
  const boss = await operator(site)
  const person = await player(site)
  const unlock = (game) =>
    boss.try('DELETE /operator/accounts/:id/uid-locks/:game', { params: { id: person.id, game } })
  const [{ gameId }] = await person.call('GET /gamingInfo/get')
  expect([(await unlock('CODM')).status, (await unlock('BGMI')).status]).toEqual([404, 200])
  expect(await saveUid(person, 'BGMI', gameId)).toMatchObject({ uidLocked: false })
  expect(await saveUid(person, 'BGMI', '55555')).toMatchObject({ gameId: '55555', uidLocked: true })
  await expect(saveUid(person, 'BGMI', '66666')).rejects.toThrow('uid_locked')
  expect([await newsOf(person), await logOf(boss)]).toEqual([
    [expect.stringContaining('unlocked')],
    [`Unlocked the BGMI UID of account ${person.assembleId}`],
  ])
})

test('a job that has given up is shown with its reason, and runs again on a retry', async () => {
  const own = await anotherSite(smtp.settings())
  const boss = await operator(own)
  const email = newEmail()
  const jobs = async () => (await boss.call('GET /operator/failures')).jobs
  await vi.waitUntil(async () => (await own.sql(`select from pgboss.job where state <> 'completed'`)).length === 0, {
    timeout: 30_000,
  })
  smtp.faults.push(...Array(50).fill('at the recipient'))
  await boss.call('POST /user/registerEmail', { body: { email } })
  await own.sql(`update pgboss.job set retry_limit = 0 where state <> 'completed'`)
  await own
    .eventually(jobs)
    .toMatchObject([{ name: 'send-mail', gaveUp: true, reason: expect.stringContaining('451') }])

  smtp.faults.length = 0
  await boss.call('POST /operator/jobs/:id/retry', { params: { id: (await jobs())[0]._id } })
  await own.eventually(() => smtp.received.map(({ to }) => to)).toContain(email)
  expect([await jobs(), await logOf(boss)]).toEqual([[], ['Retried a send-mail job']])
})
