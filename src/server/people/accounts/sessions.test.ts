import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { codeFor, logIn as logInAt, PASSWORD, refresh, signUp, times } from '#testing/story.ts'

const site = siteForFile()
const logIn = (username, changes) => logInAt(site, username, changes)
const guess = (name) => logIn(name, { password: 'not-the-one-1' })
const copyOf = (person) => Object.assign(site.visitor(), { token: person.token, cookies: new Map(person.cookies) })

test('a player signs in by username or email, in any letter case', async () => {
  const { username, email, id } = await signUp(site)
  for (const name of [username.toUpperCase(), email]) expect((await logIn(name)).data.user._id).toBe(id)
})

test('a wrong password and an unknown name get the same answer', async () => {
  const wrong = await logIn((await signUp(site)).username, { password: 'not-the-one-1' })
  expect([wrong.status, wrong.code]).toEqual([401, 'wrong_password'])
  expect((await logIn('nobody')).text).toBe(wrong.text)
})

test('guessing is stopped for that account, for a while', async () => {
  const victim = await signUp(site)
  const other = await signUp(site)
  const guesses = await times(12, () => guess(victim.username))
  expect(guesses.filter(({ status }) => status === 429)).toHaveLength(2)
  expect(await logIn(other.username)).toMatchObject({ status: 200 })
  site.wait({ minutes: 5 })
  expect(await logIn(victim.username)).toMatchObject({ status: 200 })
})

test("guesses at one name rest the account's other names without saying so, and leave the code working", async () => {
  const { username, email, id } = await signUp(site)
  await times(11, () => guess(username))
  expect((await logIn(email)).text).toBe((await logIn('stranger@example.com')).text)
  const otp = await codeFor(site, 'POST /user/loginByEmail', email)
  expect((await site.visitor().call('POST /user/verifyLoginOTP', { body: { email, otp } })).user._id).toBe(id)
})

test('patient guessing ends at a hundred in a day', async () => {
  const { username } = await signUp(site)
  for (let round = 0; round < 10; round++) {
    expect((await times(10, () => guess(username))).map(({ status }) => status)).toEqual(Array(10).fill(401))
    site.wait({ minutes: 5 })
  }
  expect((await logIn(username)).message).toBe('Too many attempts. Try again in 24 hours, or log in with a code')
})

test('a player sees their devices, and can sign out their own only', async () => {
  const person = await signUp(site)
  const stranger = await signUp(site)
  const phone = site.visitor()
  const agent =
    'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36'
  const body = { username: person.username, password: PASSWORD }
  phone.token = (await phone.call('POST /user/login', { body, headers: { 'user-agent': agent } })).accessToken
  const devices = await person.call('GET /sessions')
  expect(devices).toMatchObject([{ current: true }, { current: false, device: 'Chrome on Android', handheld: true }])

  const params = { id: devices[1]._id }
  expect(await stranger.try('DELETE /sessions/:id', { params })).toMatchObject({ status: 404 })
  expect(await phone.try('GET /user')).toMatchObject({ status: 200 })
  await person.call('DELETE /sessions/:id', { params })
  expect([(await phone.try('GET /user')).status, (await phone.try('POST /user/refresh')).status]).toEqual([401, 401])
  expect(await person.call('GET /sessions')).toHaveLength(1)
})

test('the refresh cookie is HttpOnly, and outlives the browser only if asked to', async () => {
  const { username } = await signUp(site)
  const cookie = async (keepSignedIn) => (await logIn(username, { keepSignedIn })).headers.get('set-cookie')
  expect(await cookie(true)).toMatch(/Max-Age=2592000.*HttpOnly; SameSite=Strict/)
  expect(await cookie(false)).not.toMatch(/Max-Age|Expires/)
})

test('an access token lives 15 minutes, and the cookie gets a new one', async () => {
  const person = await signUp(site)
  site.wait({ minutes: 14 })
  expect(await person.try('GET /user')).toMatchObject({ status: 200 })
  site.wait({ minutes: 1 })
  expect(await person.try('GET /user')).toMatchObject({ status: 401, code: 'session_expired' })
  const renewed = await person.try('POST /user/refresh')
  expect(renewed.accessToken).toBe(renewed.data.accessToken)
  person.token = renewed.accessToken
  expect(await person.try('GET /user')).toMatchObject({ status: 200 })
})

test('logout kills the token and the cookie of that device only', async () => {
  const person = await signUp(site)
  const kept = copyOf(person)
  const phone = Object.assign(site.visitor(), { token: (await logIn(person.username)).data.accessToken })
  await person.call('POST /user/logout')
  expect([(await kept.try('GET /user')).status, (await kept.try('POST /user/refresh')).status]).toEqual([401, 401])
  expect(await phone.try('GET /user')).toMatchObject({ status: 200 })
})

test('tabs that refresh together stay signed in, but an old cookie used later ends the session', async () => {
  const person = await signUp(site)
  const otherTab = copyOf(person)
  const thief = copyOf(person)
  await Promise.all([refresh(person), refresh(otherTab)])
  expect(otherTab.cookies).toEqual(person.cookies)
  expect(person.cookies).not.toEqual(thief.cookies)
  await otherTab.call('GET /user')

  site.wait({ minutes: 1 })
  expect(await thief.try('POST /user/refresh')).toMatchObject({ status: 401 })
  expect(await person.try('GET /user')).toMatchObject({ status: 401 })
})

test('a refresh whose answer was lost is made again days later, by two tabs at once, and only until it arrives', async () => {
  const person = await signUp(site)
  const otherTab = copyOf(person)
  const thief = copyOf(person)
  for (let lost = 0; lost < 2; lost++) {
    await refresh(copyOf(person))
    site.wait({ minutes: 3 * 1440 })
  }
  await refresh(person)
  await person.call('GET /user')
  await refresh(otherTab)
  expect(otherTab.cookies).toEqual(person.cookies)

  site.wait({ minutes: 1 })
  expect(await thief.try('POST /user/refresh')).toMatchObject({ status: 401 })
  expect(await person.try('GET /user')).toMatchObject({ status: 401 })
})

test.each([
  ['within', 0],
  ['after', 1],
])('a cookie is a reuse once its successor was traded, %s the grace', async (_, minutes) => {
  const person = await signUp(site)
  const thief = copyOf(person)
  await refresh(person)
  site.wait({ minutes })
  await refresh(person)
  site.wait({ minutes: 1 })
  expect(await thief.try('POST /user/refresh')).toMatchObject({ status: 401 })
  expect(await person.try('POST /user/refresh')).toMatchObject({ status: 401 })
})

test('an old cookie is a reuse where the session was stored without a note of which one arrived', async () => {
  const person = await signUp(site)
  await refresh(person)
  site.wait({ minutes: 1 })
  const thief = copyOf(person)
  await refresh(person)
  await site.sql('update sessions set used_generation = 0 where user_id = $1', [person.id])
  site.wait({ minutes: 1 })
  expect(await thief.try('POST /user/refresh')).toMatchObject({ status: 401 })
})

test('a logout key ends its own session days later, and leaves a later sign-in on that phone alone', async () => {
  const person = await signUp(site)
  const before = copyOf(person)
  const { logoutKey, sid } = JSON.parse(Buffer.from(person.token.split('.')[1], 'base64url').toString())
  const logOut = (logoutKey) => person.try('POST /user/logoutByKey', { body: { logoutKey } })
  site.wait({ minutes: 3 * 1440 })
  await person.call('POST /user/login', { body: { username: person.username, password: PASSWORD } })
  expect(await logOut(`${sid}.${'0'.repeat(32)}`)).toMatchObject({ status: 401 })
  await refresh(before)

  expect([(await logOut(logoutKey)).status, (await logOut(logoutKey)).status]).toEqual([200, 200])
  expect(await before.try('POST /user/refresh')).toMatchObject({ status: 401 })
  await refresh(person)
  await logOut(person.token)
  expect(await person.try('GET /user')).toMatchObject({ status: 401 })
})

test('a token or cookie that we did not sign is refused', async () => {
  const person = await signUp(site)
  const other = await signUp(site)
  const forged = copyOf(person)
  forged.token = person.token.split('.').with(1, other.token.split('.')[1]).join('.')
  forged.cookies.set('assemble_refresh', person.cookies.get('assemble_refresh').replace('.0.', '.1.'))
  expect([(await forged.try('GET /user')).status, (await forged.try('POST /user/refresh')).status]).toEqual([401, 401])
  expect(await person.try('GET /user')).toMatchObject({ status: 200 })
})
