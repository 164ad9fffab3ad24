import { expect } from 'vitest'
import { siteForFile, test } from '#testing/site.ts'
import { mailTo, PASSWORD, signUp, times, unique, verified } from '#testing/story.ts'
import { sweepExpired } from './sweep.ts'

const site = siteForFile()
const newEmail = () => `${unique('new')}@example.com`
const askForCode = (email) => site.visitor().try('POST /user/registerEmail', { body: { email } })
const verify = (email, otp) => site.visitor().try('POST /user/verifyEmail', { body: { email, otp } })
const finish = (visitor, email, changes = {}) =>
  visitor.try('POST /user/addRegistrationDetails', {
    body: { email, username: unique('name'), password: PASSWORD, ...changes },
  })

async function codeFor(email) {
  await askForCode(email)
  return (await mailTo(site, email)).code
}
const otherThan = (code) => (code === '000000' ? '000001' : '000000')

test('email, code, username and password make an account that is signed in', async () => {
  const person = await signUp(site, 'NightKite')
  expect(await person.call('GET /user', { query: { id: person.id } })).toMatchObject({
    _id: person.id,
    username: 'NightKite',
    email: person.email,
    assembleId: expect.stringMatching(/^[2-9A-Z]{8}$/),
    teamInfo: [],
  })
  const [{ password_hash }] = await site.sql('select password_hash from users where id = $1', [person.id])
  expect(password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/)
})

test('nobody registers an address without its own proof, and a proof works once', async () => {
  const email = newEmail()
  const visitor = await verified(site, email)
  const proof = new Map(visitor.cookies)
  expect(await finish(site.visitor(), email)).toMatchObject({ status: 403, code: 'proof_missing' })
  expect(await finish(visitor, newEmail())).toMatchObject({ code: 'proof_missing' })
  expect(await finish(visitor, email)).toMatchObject({ status: 200 })
  expect(await finish(Object.assign(site.visitor(), { cookies: proof }), email)).toMatchObject({
    code: 'proof_missing',
  })
})

test('a taken username or a weak password is named, and does not cost the proof', async () => {
  await signUp(site, 'ZoneWala')
  const email = newEmail()
  const visitor = await verified(site, email)
  expect(await visitor.call('POST /user/dupUser', { body: { username: ' zonewala ' } })).toBe(true)
  expect(await visitor.call('POST /user/dupUser', { body: { username: 'ZoneWali' } })).toBe(false)
  expect(await finish(visitor, email, { username: 'ZONEWALA' })).toMatchObject({
    status: 409,
    fields: { username: 'Username already exists.' },
  })
  for (const password of ['short-1', 'onlyletters', 'Password123', 'a1'.repeat(65)]) {
    expect(await finish(visitor, email, { password })).toMatchObject({
      status: 400,
      fields: { password: expect.any(String) },
    })
  }
  expect(await finish(visitor, email)).toMatchObject({ status: 200 })
})

test('a code works once, however many try it together', async () => {
  const email = newEmail()
  const code = await codeFor(email)
  const answers = await times(4, () => verify(email, code))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400])
})

test.each([
  [4, 200],
  [5, 400],
])('after %i wrong tries at once, the right code gets %i', async (tries, status) => {
  const email = newEmail()
  const code = await codeFor(email)
  for (const wrong of await times(tries, () => verify(email, otherThan(code))))
    expect(wrong.message).toBe('Invalid OTP. Please try again.')
  expect(await verify(email, code)).toMatchObject({ status })
})

test('a code lives ten minutes', async () => {
  const [early, late] = [newEmail(), newEmail()]
  const codes = [await codeFor(early), await codeFor(late)]
  site.wait({ minutes: 9 })
  expect(await verify(early, codes[0])).toMatchObject({ status: 200 })
  site.wait({ minutes: 1 })
  expect(await verify(late, codes[1])).toMatchObject({ code: 'invalid_code' })
})

test('codes are sent 15 seconds apart, and ten in an hour', async () => {
  const email = newEmail()
  await askForCode(email)
  const tooSoon = await askForCode(email)
  expect([tooSoon.status, Number(tooSoon.headers.get('retry-after')) > 0]).toEqual([429, true])
  const statuses = []
  for (let sent = 1; sent <= 10; sent++) {
    site.wait({ seconds: 15 })
    statuses.push((await askForCode(email)).status)
  }
  expect(statuses).toEqual([...Array(9).fill(200), 429])
})

test('a known address, however typed, gets the usual answer and a mail that says so', async () => {
  const { email } = await signUp(site)
  site.wait({ minutes: 1 })
  const [known, unknown] = [await askForCode(` ${email.toUpperCase()} `), await askForCode(newEmail())]
  expect([known.status, known.text]).toEqual([unknown.status, unknown.text])
  const mail = await mailTo(site, email, 2)
  expect([mail.subject, mail.code]).toEqual(['You already have an Assemble account', undefined])
})

test('neither the table of codes nor the job queue holds a readable code', async () => {
  const code = await codeFor(newEmail())
  const stored = JSON.stringify([
    await site.sql('select digest from codes'),
    await site.sql('select data from pgboss.job'),
  ])
  expect(stored).toContain('sealed')
  expect(stored).not.toMatch(new RegExp(`\\b${code}\\b`))
})

test('an address that never became an account is forgotten, and a live session is not', async () => {
  const [email, member] = [newEmail(), await signUp(site)]
  const traces = async () =>
    JSON.stringify(
      await Promise.all(['codes', 'proofs', 'throttles'].map((table) => site.sql(`select * from ${table}`))),
    )
  await verified(site, email)
  await sweepExpired(site.ctx)
  expect(await traces()).toContain(email)
  site.wait({ minutes: 61 })
  await sweepExpired(site.ctx)
  expect(await traces()).not.toContain(email)
  expect(await member.try('POST /user/refresh')).toMatchObject({ status: 200 })
})
