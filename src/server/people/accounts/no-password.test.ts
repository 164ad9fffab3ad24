import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import {
  codeAfter,
  codeFor,
  logIn,
  mailTo,
  named,
  newEmail,
  newPhone,
  organizer,
  otherThan,
  PASSWORD,
  refresh,
  signUp,
  signUpShort,
  unique,
} from '#testing/story.ts'

const site = siteForFile()
const BANK = {
  accountHolderName: 'Asha Rao',
  accountNumber: '123456789012',
  ifscCode: 'HDFC0001234',
  branchName: 'Kothrud',
  branchAddress: 'Pune',
}

const askForCode = (person, body = {}, to = person.contact) =>
  codeAfter(site, to, () => person.call('POST /confirmation/codes', { body }))
const giveCode = (person, otp, body = {}) => person.try('POST /confirmation', { body: { ...body, otp } })
const setPassword = (person, body = {}) =>
  person.try('POST /user/updatePassword', { body: { newPassword: PASSWORD, ...body } })

async function goStale(...people) {
  site.wait({ minutes: 11 })
  await refresh(...people)
}

async function owning(person) {
  const { _id: id } = await person.call('POST /organizations', { body: { name: unique('Arena ') } })
  return id
}

/** Each call that asks for the password. Each prepares while the sign-in is fresh, and gives the call to make later. */
const GUARDED = {
  'setting a first password': async (person) => () => setPassword(person),
  'deleting the account': async (person) => () => person.try('DELETE /user', { body: {} }),
  'adding an email': async (person) => async () => {
    const email = newEmail()
    const otp = await codeFor(site, 'POST /contacts/codes', email, person)
    return person.try('POST /contacts', { body: { email, otp } })
  },
  async 'removing bank details'(person) {
    const params = { id: await owning(person) }
    await person.call('PUT /organizations/:id/account', { params, body: { bankDetails: BANK } })
    return () => person.try('PUT /organizations/:id/account', { params, body: { bankDetails: null } })
  },
  async 'handing an organization over'(person) {
    const id = await owning(person)
    const admin = await signUp(site)
    const body = { invitee: admin.username, role: 'admin' }
    const invitation = await person.call('POST /organizations/:id/invitations', { params: { id }, body })
    await admin.call('POST /invitations/:id/acceptance', { params: { id: invitation._id } })
    const params = { id, userId: admin.id }
    return () => person.try('PUT /organizations/:id/staff/:userId', { params, body: { role: 'owner' } })
  },
}

test.each(Object.keys(GUARDED))('%s takes a fresh code where there is no password', async (action) => {
  const person = await signUpShort(site, newPhone())
  const act = await GUARDED[action](person)
  await goStale(person)
  expect(await act()).toMatchObject({ status: 403, code: 'fresh_code_needed' })
  await giveCode(person, await askForCode(person))
  expect(await act()).toMatchObject({ status: 200 })
})

test('a confirmation takes its own code once, holds for one device, and ends after ten minutes', async () => {
  const person = await signUpShort(site)
  expect(await person.call('GET /confirmation')).toEqual({ confirmedUntil: expect.any(String) })
  site.wait({ minutes: 1 })
  const otherDevice = await signUpShort(site, person.email)
  await goStale(person, otherDevice)
  expect(await person.call('GET /confirmation')).toEqual({ confirmedUntil: null })
  expect(await setPassword(person, { currentPassword: PASSWORD })).toMatchObject({ code: 'fresh_code_needed' })

  const loginCode = await codeFor(site, 'POST /user/loginByEmail', person.email)
  expect(await giveCode(person, loginCode)).toMatchObject({ code: 'invalid_code' })
  const otp = await askForCode(person)
  expect(await giveCode(person, otherThan(otp))).toMatchObject({ code: 'invalid_code' })
  expect(await giveCode(await signUpShort(site), otp)).toMatchObject({ code: 'invalid_code' })
  expect(await giveCode(person, otp)).toMatchObject({ status: 200 })
  expect(await giveCode(otherDevice, otp)).toMatchObject({ code: 'invalid_code' })
  expect(await setPassword(otherDevice)).toMatchObject({ code: 'fresh_code_needed' })
  expect(await setPassword(person, { newPassword: 'password123' })).toMatchObject({ code: 'common_password' })

  await goStale(person)
  expect(await setPassword(person)).toMatchObject({ code: 'fresh_code_needed' })
})

test('an account with a password may give a code instead, from the contact of its choice', async () => {
  const person = await signUp(site)
  const byPhone = { channel: 'phone' }
  expect(await person.try('POST /confirmation/codes', { body: byPhone })).toMatchObject({ code: 'no_own_phone' })
  const phone = newPhone()
  const otp = await codeFor(site, 'POST /contacts/codes', phone, person)
  await person.call('POST /contacts', { body: { phone, otp } })

  await goStale(person)
  expect(await setPassword(person)).toMatchObject({ code: 'current_password_needed' })
  await giveCode(person, await askForCode(person, byPhone, phone), byPhone)
  expect(await setPassword(person)).toMatchObject({ status: 200 })
})

test('a password is refused as any wrong one is, until Forgot Password sets the first', async () => {
  const person = await signUpShort(site)
  const { email } = person
  expect((await logIn(site, email)).text).toBe((await logIn(site, newEmail())).text)
  expect(await person.call('GET /user')).toMatchObject({ hasPassword: false })

  const visitor = site.visitor()
  const otp = await codeFor(site, 'POST /user/forgotPasswordEmail', email)
  await visitor.call('POST /user/forgotPasswordVerify', { body: { email, otp } })
  const session = await visitor.call('POST /user/forgotPassword', { body: { email, newPassword: PASSWORD } })
  expect((await mailTo(site, email, 3)).subject).toBe('Your Assemble account now has a password')
  expect((await logIn(site, email)).data.user._id).toBe(person.id)
  visitor.token = session.accessToken
  expect(await visitor.call('GET /user')).toMatchObject({ hasPassword: true })
})

test('username recovery says that there is none, and the first username is not a change', async () => {
  const person = await signUpShort(site, newPhone())
  const otp = await codeFor(site, 'POST /user/forgotUsernameEmail', person.contact)
  const body = { ...named(person.contact), otp }
  expect(await site.visitor().call('POST /user/forgotUsernameVerify', { body })).toMatchObject({ username: null })
  for (const userName of [unique('first'), unique('second')]) {
    expect(await person.try('POST /user/updateUserName', { body: { userName } })).toMatchObject({ status: 200 })
  }
})

test('an added email is told of as an email', async () => {
  const person = await signUpShort(site, newPhone())
  const email = newEmail()
  const otp = await codeFor(site, 'POST /contacts/codes', email, person)
  await person.call('POST /contacts', { body: { email, otp } })
  expect((await mailTo(site, email, 2)).subject).toBe('This email can now log you in to Assemble')
})

test('an account with only a phone joins a staff by its Assemble UID, which no username can intercept', async () => {
  const host = await organizer(site)
  const person = await signUpShort(site, newPhone())
  await signUp(site, person.assembleId)
  const params = { id: host.organizationId }
  const body = { invitee: person.assembleId.toLowerCase(), role: 'referee' }
  const invitation = await host.call('POST /organizations/:id/invitations', { params, body })
  await person.call('POST /invitations/:id/acceptance', { params: { id: invitation._id } })
  const { members } = await host.call('GET /organizations/:id/staff', { params })
  expect(members).toContainEqual({ userId: person.id, name: person.assembleId, role: 'referee' })
})
