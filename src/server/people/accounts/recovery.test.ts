import { describe, expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import {
  codeFor,
  logIn,
  mailTo,
  named,
  newEmail,
  newPhone,
  PASSWORD,
  refresh,
  signUpByCode,
  signUpWith,
  times,
} from '#testing/story.ts'
import { checkPassword } from './passwords.ts'

const site = siteForFile()
const NEW_PASSWORD = 'last-zone-47'
const reset = (visitor, contact, newPassword = NEW_PASSWORD) =>
  visitor.try('POST /user/forgotPassword', { body: { ...named(contact), newPassword } })
const change = (person, body) =>
  person.try('POST /user/updatePassword', { body: { newPassword: NEW_PASSWORD, ...body } })
const statusOf = async (answer) => (await answer).status

async function proved(contact) {
  const visitor = site.visitor()
  const otp = await codeFor(site, 'POST /user/forgotPasswordEmail', contact)
  await visitor.call('POST /user/forgotPasswordVerify', { body: { ...named(contact), otp } })
  return visitor
}

describe.each([
  ['email', newEmail],
  ['phone', newPhone],
])('by %s', (_, newContact) => {
  test('a reset swaps the password, signs every device out, and signs this one in', async () => {
    const person = await signUpWith(site, newContact())
    const { data } = await reset(await proved(person.contact), person.contact)
    expect(data.user._id).toBe(person.id)
    const attempts = [
      person.try('GET /user'),
      person.try('POST /user/refresh'),
      logIn(site, person.contact),
      logIn(site, person.contact, { password: NEW_PASSWORD }),
    ]
    expect(await Promise.all(attempts.map(statusOf))).toEqual([401, 401, 401, 200])
  })

  test('nobody resets without the proof for that contact and purpose, and it works once', async () => {
    const { contact } = await signUpWith(site, newContact())
    const other = await signUpWith(site, newContact())
    const visitor = await proved(contact)
    const copy = Object.assign(site.visitor(), { cookies: new Map(visitor.cookies) })
    const refusals = [
      await reset(site.visitor(), contact),
      await reset(site.visitor(), newContact()),
      await reset(visitor, other.contact),
      await visitor.try('POST /user/addRegistrationDetails', {
        body: { ...named(contact), username: 'second', password: PASSWORD },
      }),
    ]
    expect(await reset(visitor, contact, 'password123')).toMatchObject({ fields: { newPassword: expect.any(String) } })
    expect(await reset(visitor, contact)).toMatchObject({ status: 200 })
    refusals.push(await reset(copy, contact))
    expect(refusals.map(({ code }) => code)).toEqual(Array(5).fill('proof_missing'))
  })

  test('a forgotten username is answered and sent, and signs nobody in', async () => {
    const { contact, username } = await signUpWith(site, newContact())
    const otp = await codeFor(site, 'POST /user/forgotUsernameEmail', contact)
    const { data, headers } = await site
      .visitor()
      .try('POST /user/forgotUsernameVerify', { body: { ...named(contact), otp } })
    expect([data.username, headers.get('set-cookie')]).toEqual([username, null])
    expect((await mailTo(site, contact, 3)).text).toContain(`You log in to Assemble as ${username}`)
  })
})

test('a proof lives ten minutes', async () => {
  const { email } = await signUpByCode(site)
  const visitor = await proved(email)
  site.wait({ minutes: 10 })
  expect(await reset(visitor, email)).toMatchObject({ code: 'proof_missing' })
})

test('a reset ends the codes and proofs that others hold, so of two at once one wins', async () => {
  const { email } = await signUpByCode(site)
  const first = await proved(email)
  site.wait({ minutes: 1 })
  const visitors = [first, await proved(email)]
  const otp = await codeFor(site, 'POST /user/loginByEmail', email)
  expect((await times(2, (index) => statusOf(reset(visitors[index], email)))).sort()).toEqual([200, 403])
  expect(await site.visitor().try('POST /user/verifyLoginOTP', { body: { email, otp } })).toMatchObject({ status: 400 })
})

test('a reset lifts the wait that guessing caused, and the owner is told', async () => {
  const { email, username } = await signUpByCode(site)
  await times(11, () => logIn(site, username, { password: 'not-the-one-1' }))
  await reset(await proved(email), email)
  expect(await logIn(site, username, { password: NEW_PASSWORD })).toMatchObject({ status: 200 })
  expect((await mailTo(site, email, 3)).subject).toBe('Your Assemble password was changed')
})

test('a change signs out every other device, even one that is logging in just then', async () => {
  const person = await signUpByCode(site)
  const [changed, ...logins] = await Promise.all([
    change(person),
    ...[1, 2, 3, 4].map(() => logIn(site, person.username)),
  ])
  expect([changed.status, logins.filter(({ status }) => status > 401)]).toEqual([200, []])
  expect(await person.call('GET /sessions')).toMatchObject([{ current: true }])
})

test('ten minutes after the sign-in a change needs the current password, which cannot be guessed freely', async () => {
  const person = await signUpByCode(site)
  site.wait({ minutes: 10 })
  await refresh(person)
  expect(await change(person)).toMatchObject({ status: 403, code: 'current_password_needed' })
  const guesses = await times(11, () => statusOf(change(person, { currentPassword: 'not-the-one-1' })))
  expect(guesses.sort()).toEqual([...Array(10).fill(403), 429])
  site.wait({ minutes: 5 })
  expect(await change(person, { currentPassword: PASSWORD })).toMatchObject({ status: 200 })
  expect(await logIn(site, person.username, { password: NEW_PASSWORD })).toMatchObject({ status: 200 })
})

test('a login past the 503 that run or wait is told when to come back, and is not counted as a guess', async () => {
  const crowd = Array.from({ length: 503 }, () => checkPassword(site.ctx, 'crowd', 'wrong').catch(({ code }) => code))
  const late = checkPassword(site.ctx, 'latecomer', 'wrong')
  await expect(late).rejects.toMatchObject({ status: 503, retryAfterSeconds: 5 })
  expect(await Promise.all(crowd)).not.toContain('overloaded')
  expect(await site.sql(`select from throttles where key like '%latecomer'`)).toEqual([])
})
