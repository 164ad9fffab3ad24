import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import {
  codeFor,
  logIn,
  mailTo,
  named,
  newEmail,
  newPhone,
  operator,
  PASSWORD,
  personalDetails,
  refresh,
  signUpByCode,
  signUpWith,
  times,
  unique,
} from '#testing/story.ts'

const site = siteForFile()
const rename = (person, userName) => person.try('POST /user/updateUserName', { body: { userName } })
const add = (person, contact, body) => person.try('POST /contacts', { body: { ...named(contact), ...body } })
const addVerified = async (person, contact) =>
  add(person, contact, { otp: await codeFor(site, 'POST /contacts/codes', contact, person) })

async function logInByCode(contact) {
  site.wait({ seconds: 15 })
  const otp = await codeFor(site, 'POST /user/loginByEmail', contact)
  return site.visitor().try('POST /user/verifyLoginOTP', { body: { ...named(contact), otp } })
}

test('a phone typed into a profile is no way in until it is verified, nor after it is removed', async () => {
  const person = await signUpByCode(site)
  const phone = newPhone()
  const waysIn = async () => [(await logInByCode(phone)).data?.user._id, (await logIn(site, phone)).data?.user._id]
  await person.call('POST /user/addPersonalDetails', { body: { ...personalDetails, phone } })
  expect(await waysIn()).toEqual([undefined, undefined])

  expect(await addVerified(person, phone)).toMatchObject({ status: 200 })
  expect(await waysIn()).toEqual([person.id, person.id])
  expect((await mailTo(site, person.email, 2)).subject).toContain(`phone ending in ${phone.slice(-4)}`)

  await person.call('DELETE /contacts/phone')
  expect(await waysIn()).toEqual([undefined, undefined])
})

test("a phone typed into someone's profile does not keep its owner from registering", async () => {
  const phone = newPhone()
  await (await signUpByCode(site)).call('POST /user/addPersonalDetails', { body: { ...personalDetails, phone } })
  expect(await (await signUpWith(site, phone)).call('GET /user')).toMatchObject({ verifiedPhone: phone, email: null })
})

test('a phone is a way in to one account', async () => {
  const { contact } = await signUpWith(site, newPhone())
  expect(await addVerified(await signUpByCode(site), contact)).toMatchObject({ status: 409, code: 'phone_taken' })
})

test('an old session needs the password to add a way in, and the refusal does not cost the code', async () => {
  const person = await signUpByCode(site)
  const phone = newPhone()
  site.wait({ minutes: 10 })
  const otp = await codeFor(site, 'POST /contacts/codes', phone, person)
  expect(await add(person, phone, { otp })).toMatchObject({ code: 'current_password_needed' })
  expect(await add(person, phone, { otp, currentPassword: PASSWORD })).toMatchObject({ status: 200 })
})

test('an account made by phone keeps it until it has an email, which then cannot change', async () => {
  const person = await signUpWith(site, newPhone())
  const email = newEmail()
  expect(await person.try('DELETE /contacts/phone')).toMatchObject({ code: 'last_contact' })
  await addVerified(person, email)
  expect(await addVerified(person, newEmail())).toMatchObject({ code: 'email_fixed' })
  await person.call('DELETE /contacts/phone')
  expect(await person.call('GET /user')).toMatchObject({ email, verifiedPhone: null })
})

test('a username changes once in 15 days, and the refusal names the date', async () => {
  const person = await signUpByCode(site)
  const name = unique('Kite')
  await rename(person, name)
  expect([(await logIn(site, name)).status, (await logIn(site, person.username)).status]).toEqual([200, 401])
  expect(await person.call('POST /user/searchUser', { body: { query: name } })).toMatchObject([{ _id: person.id }])

  const freeOn = new Date(site.inMinutes(15 * 1440)).toLocaleDateString('en-IN', {
    dateStyle: 'long',
    timeZone: 'Asia/Kolkata',
  })
  site.wait({ minutes: 15 * 1440 - 1 })
  await refresh(person)
  expect((await rename(person, unique('Hawk'))).fields.userName).toContain(`again on ${freeOn}`)
  site.wait({ minutes: 1 })
  expect(await rename(person, unique('Hawk'))).toMatchObject({ status: 200 })
})

test('of several who want one username, one gets it', async () => {
  const people = await times(3, () => signUpByCode(site))
  const answers = await times(3, (index) => rename(people[index], ['Wanted', 'WANTED', 'wanted'][index]))
  expect(answers.map(({ code }) => code).sort()).toEqual(['username_taken', 'username_taken', undefined])
})

test("a username that passes for the site's own counts as taken, except for an operator", async () => {
  const person = await signUpByCode(site)
  const taken = (username) => person.call('POST /user/dupUser', { body: { username } })
  for (const name of ['Admin', '꧁αdm1n꧂', 'AssembIe', 'assemble_support', 'Team Assemble']) {
    expect([await taken(name), (await rename(person, name)).code]).toEqual([true, 'username_taken'])
  }
  for (const name of ['badminton', 'SupportMain', 'Avengers Assemble']) expect(await taken(name)).toBe(false)
  await expect(signUpByCode(site, 'Supp0rt')).rejects.toThrow('username_taken')
  expect(await rename(await operator(site), 'Assemble')).toMatchObject({ status: 200 })
})

test('a username that shows as blank is refused', async () => {
  expect(await rename(await signUpByCode(site), '\u2800\u3164')).toMatchObject({ message: 'Username is required' })
})

test.each(['kite@example.com', 'kite＠example.com', '98765 43210', '98765\u200b43210'])(
  '%j cannot be a username, so asking for it tells nothing about an email or phone',
  async (username) => {
    expect(await site.visitor().try('POST /user/dupUser', { body: { username } })).toMatchObject({ status: 400 })
  },
)
