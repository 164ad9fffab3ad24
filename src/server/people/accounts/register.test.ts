import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { logIn, mailTo, newEmail, PASSWORD, signUpByCode, signUpWith, unique, verified } from '#testing/story.ts'

const site = siteForFile()
const askForCode = (email) => site.visitor().try('POST /user/registerEmail', { body: { email } })
const finish = (visitor, email, changes = {}) =>
  visitor.try('POST /user/addRegistrationDetails', {
    body: { email, username: unique('name'), password: PASSWORD, ...changes },
  })

test('email, code, username and password make an account that is signed in', async () => {
  const person = await signUpByCode(site, 'NightKite')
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

test('an email in any case, and a phone in any form, is one person', async () => {
  const byMail = await signUpWith(site, 'name@mail.com')
  const byPhone = await signUpWith(site, '098765-43210')
  const ids = []
  for (const name of ['Name@Mail.com ', '+91 98765 43210', '9876543210'])
    ids.push((await logIn(site, name)).data.user._id)
  expect(ids).toEqual([byMail.id, byPhone.id, byPhone.id])
  await site.visitor().call('POST /user/loginByEmail', { body: { email: '\u202aNAME@mail.com\u200b ' } })
  expect((await mailTo(site, 'name@mail.com', 2)).text).toContain('to log in')
})

test('an organizer needs no username, and owns the organization from the start', async () => {
  const email = newEmail()
  const visitor = await verified(site, email)
  expect((await finish(visitor, email, { username: undefined })).fields).toEqual({ username: 'Username is required' })
  const { data } = await finish(visitor, email, { username: undefined, organizationName: 'Monsoon Arena' })
  visitor.token = data.accessToken
  expect(data.user.username).toBeNull()
  expect(await visitor.call('GET /organizations')).toMatchObject([{ name: 'Monsoon Arena', role: 'owner' }])
  expect(await logIn(site, email)).toMatchObject({ status: 200 })
})

test('of two who proved one address, the second is told that it is taken', async () => {
  const email = newEmail()
  const first = await verified(site, email)
  site.wait({ seconds: 15 })
  const second = await verified(site, email)
  await finish(first, email)
  expect(await finish(second, email)).toMatchObject({ status: 409, code: 'email_taken' })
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
  await signUpByCode(site, 'ZoneWala')
  const email = newEmail()
  const visitor = await verified(site, email)
  expect(await visitor.call('POST /user/dupUser', { body: { username: ' zonewala ' } })).toBe(true)
  expect(await visitor.call('POST /user/dupUser', { body: { username: 'ZoneWali' } })).toBe(false)
  expect(await finish(visitor, email, { username: 'ZONEWALA' })).toMatchObject({
    status: 409,
    fields: { username: 'Username already exists.' },
  })
  for (const password of ['short-1', 'onlyletters', 'Password123', 'Password1!', 'a1'.repeat(65)]) {
    expect(await finish(visitor, email, { password })).toMatchObject({
      status: 400,
      fields: { password: expect.any(String) },
    })
  }
  expect(await finish(visitor, email)).toMatchObject({ status: 200 })
})

test('a password can be asked about before it is set', async () => {
  const isCommon = (password) => site.visitor().call('POST /user/commonPassword', { body: { password } })
  expect(await Promise.all(['password1', 'Password1!', PASSWORD].map(isCommon))).toEqual([true, true, false])
})

test('a known address, however typed, gets the usual answer and a mail that says so', async () => {
  const { email } = await signUpByCode(site)
  site.wait({ minutes: 1 })
  const known = await askForCode(` ${email.toUpperCase()} `)
  const unknown = await askForCode(newEmail())
  expect([known.status, known.text]).toEqual([unknown.status, unknown.text])
  const mail = await mailTo(site, email, 2)
  expect([mail.subject, mail.code]).toEqual(['You already have an Assemble account', undefined])
})

test('an address that never became an account is forgotten, and a live session is not', async () => {
  const email = newEmail()
  const member = await signUpByCode(site)
  const traces = async () =>
    JSON.stringify(
      await Promise.all(['codes', 'proofs', 'throttles'].map((table) => site.sql(`select * from ${table}`))),
    )
  await verified(site, email)
  await site.runDueWork()
  expect(await traces()).toContain(email)
  site.wait({ minutes: 61 })
  await site.runDueWork()
  expect(await traces()).not.toContain(email)
  expect(await member.try('POST /user/refresh')).toMatchObject({ status: 200 })
})
