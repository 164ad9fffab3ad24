import { generateKeyPair } from 'jose'
import { expect, test } from 'vitest'
import { fakeGoogle } from '#testing/providers.ts'
import { siteForFile } from '#testing/site.ts'
import { mailTo, newEmail, PASSWORD, signUpByCode, unique } from '#testing/story.ts'

const google = fakeGoogle()
const site = siteForFile(google.settings)
const stranger = (claims = {}) => ({ sub: unique('sub'), email: newEmail(), ...claims })
const send = (code, call = 'POST /user/googleAuth', visitor = site.visitor()) => visitor.try(call, { body: { code } })
const logIn = (claims) => send(google.codeFor(claims))

test.each([
  ['hangs up', 'hang up'],
  ['answers with a page', [503, '<h1>Later</h1>', 'text/html']],
  ['does not know our secret', [401, { error: 'invalid_client' }]],
])('when Google %s the player is told, and the next try works', async (_, fault) => {
  google.faults.push(fault)
  expect(await logIn(stranger())).toMatchObject({ status: 502, code: 'google_failed' })
  expect(await logIn(stranger())).toMatchObject({ status: 200 })
})

test('a stranger gets nothing by logging in, and by registering the proof for their own address', async () => {
  const claims = stranger()
  const visitor = site.visitor()
  const { data, headers } = await logIn(claims)
  expect([data, headers.get('set-cookie')]).toEqual([null, null])

  const code = google.codeFor({ ...claims, email: claims.email.toUpperCase() })
  expect((await send(code, 'POST /user/googleAuthR', visitor)).data).toEqual({ email: claims.email })
  const finish = (email) =>
    visitor.try('POST /user/addRegistrationDetails', { body: { email, username: unique('g'), password: PASSWORD } })
  expect(await finish(newEmail())).toMatchObject({ code: 'proof_missing' })
  const { user } = (await finish(claims.email)).data
  // The account is keyed on Google's id, not on the address.
  expect((await logIn({ ...claims, email: newEmail() })).data.user).toEqual(user)
})

test('a verified email joins its account, by either call, and the owner is told', async () => {
  const { email, id } = await signUpByCode(site)
  const claims = stranger({ email })
  for (const call of ['POST /user/googleAuthR', 'POST /user/googleAuth']) {
    expect((await send(google.codeFor(claims), call)).data).toMatchObject({ user: { _id: id } })
  }
  expect((await mailTo(site, email, 2)).subject).toBe('Google can now log you in to Assemble')
  expect(await logIn(stranger({ email }))).toMatchObject({ status: 409, code: 'google_mismatch' })
})

test.each([false, 'false', undefined])('with email_verified %j nobody joins or registers', async (email_verified) => {
  const { email } = await signUpByCode(site)
  expect(await logIn(stranger({ email, email_verified }))).toMatchObject({ status: 403, code: 'google_unverified' })
  const { status, headers } = await send(google.codeFor(stranger({ email_verified })), 'POST /user/googleAuthR')
  expect([status, headers.get('set-cookie')]).toEqual([403, null])
})

test('an ID token is believed only if Google signed it, for us, and lately', async () => {
  const { email } = await signUpByCode(site)
  const codes = [
    google.codeFor(stranger({ email }), (await generateKeyPair('RS256')).privateKey),
    ...[{ aud: 'another-app' }, { iss: 'https://other.example' }, { exp: 1 }].map((fault) =>
      google.codeFor(stranger({ email, ...fault })),
    ),
  ]
  for (const code of codes) expect(await send(code)).toMatchObject({ code: 'google_failed' })
  expect(site.logs.join()).not.toContain(email)
  const iss = new URL(google.settings().GOOGLE_URL).host
  expect(await logIn(stranger({ email, iss }))).toMatchObject({ status: 200 })
})

test('a code works once', async () => {
  const code = google.codeFor(stranger())
  await send(code)
  expect(await send(code)).toMatchObject({ status: 400, code: 'google_refused' })
})
