import { describe, expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { codeFor, mailTo, named, newEmail, newPhone, otherThan, signUpWith, times } from '#testing/story.ts'

const site = siteForFile()

const PURPOSES = {
  register: ['POST /user/registerEmail', 'POST /user/verifyEmail', 15],
  login: ['POST /user/loginByEmail', 'POST /user/verifyLoginOTP', 15],
  password: ['POST /user/forgotPasswordEmail', 'POST /user/forgotPasswordVerify', 30],
  username: ['POST /user/forgotUsernameEmail', 'POST /user/forgotUsernameVerify', 30],
}
const ask = (purpose, contact) => site.visitor().try(PURPOSES[purpose][0], { body: named(contact) })
const verify = (purpose, contact, otp) => site.visitor().try(PURPOSES[purpose][1], { body: { ...named(contact), otp } })
const statusesOf = (answers) => answers.map(({ status }) => status).sort()

describe.each([
  ['email', newEmail],
  ['phone', newPhone],
])('by %s', (_, newContact) => {
  const member = async () => (await signUpWith(site, newContact())).contact

  describe.each(Object.keys(PURPOSES))('a code for %s', (purpose) => {
    const [sendCall, , wait] = PURPOSES[purpose]
    async function sent() {
      const contact = purpose === 'register' ? newContact() : await member()
      const code = await codeFor(site, sendCall, contact)
      return { contact, code, give: (otp = code) => verify(purpose, contact, otp) }
    }

    test('works once, however many try it together', async () => {
      const { give } = await sent()
      expect(statusesOf(await times(4, () => give()))).toEqual([200, 400, 400, 400])
    })

    test('outlives four wrong tries at once, but not five', async () => {
      const triedOut = { code: 'invalid_code', message: 'Too many wrong tries. Ask for a new code' }
      for (const [tries, answer] of [
        [4, { status: 200 }],
        [5, triedOut],
      ]) {
        const { code, give } = await sent()
        const wrong = await times(tries, () => give(otherThan(code)))
        expect(wrong.map(({ message }) => message)).toEqual(Array(tries).fill('Invalid OTP. Please try again.'))
        if (tries === 5) expect(await give(otherThan(code))).toMatchObject(triedOut)
        expect(await give()).toMatchObject(answer)
      }
    })

    test('lives ten minutes', async () => {
      const early = await sent()
      const late = await sent()
      site.wait({ minutes: 9 })
      expect(await early.give()).toMatchObject({ status: 200 })
      site.wait({ minutes: 1 })
      expect(await late.give()).toMatchObject({ code: 'invalid_code', message: expect.stringContaining('expired') })
    })

    test('serves no other purpose and no other contact', async () => {
      const { contact, code, give } = await sent()
      const other = await member()
      for (const misuse of Object.keys(PURPOSES).filter((name) => name !== purpose)) {
        expect(await verify(misuse, contact, code)).toMatchObject({ code: 'invalid_code' })
      }
      expect(await verify(purpose, other, code)).toMatchObject({ code: 'invalid_code' })
      expect(await give()).toMatchObject({ status: 200 })
    })

    test(`is sent ${wait} seconds apart, and ten times in an hour`, async () => {
      const contact = newContact()
      const together = await times(3, () => ask(purpose, contact))
      expect(statusesOf(together)).toEqual([200, 429, 429])
      const toWait = together.map(({ headers }) => Number(headers.get('retry-after')))
      expect(Math.max(...toWait)).toBeGreaterThan(wait - 15)
      const statuses = []
      for (let again = 1; again <= 10; again++) {
        site.wait({ seconds: wait })
        statuses.push((await ask(purpose, contact)).status)
      }
      expect(statuses).toEqual([...Array(9).fill(200), 429])
    })

    test('is answered the same for a stranger as for a member, as is a wrong one', async () => {
      const contacts = [await member(), newContact()]
      site.wait({ minutes: 1 })
      const [known, unknown] = await times(2, async (index) => {
        const contact = contacts[index]
        const answers = [await ask(purpose, contact), await ask(purpose, contact)]
        answers.push(await verify(purpose, contact, otherThan((await mailTo(site, contact, 2 - index)).code)))
        return answers.map(({ status, text, headers }) => [status, text.replace(/\d+/, 'N'), headers.get('set-cookie')])
      })
      expect(known).toEqual(unknown)
    })
  })
})

test('a new code replaces the one before it', async () => {
  const email = newEmail()
  const first = await codeFor(site, 'POST /user/registerEmail', email)
  site.wait({ seconds: 15 })
  const second = await codeFor(site, 'POST /user/registerEmail', email)
  expect(await verify('register', email, first)).toMatchObject({ status: 400 })
  expect(await verify('register', email, second)).toMatchObject({ status: 200 })
})

test('codes differ, and neither their table nor the job queue holds a readable one', async () => {
  const codes = await times(12, (index) =>
    codeFor(site, 'POST /user/registerEmail', index % 2 ? newEmail() : newPhone()),
  )
  expect(new Set(codes).size).toBeGreaterThan(10)
  const stored = JSON.stringify([
    await site.sql('select digest from codes'),
    await site.sql('select data from pgboss.job'),
  ])
  expect(stored).toContain('sealed')
  expect(stored).not.toMatch(new RegExp(`\\b(${codes.join('|')})\\b`))
})

test('an address that has no account is told so by mail, and gets no code', async () => {
  const email = newEmail()
  await ask('login', email)
  const mail = await mailTo(site, email)
  expect([mail.subject, mail.code]).toEqual(['This address has no Assemble account', undefined])
})

test('a phone learns whether it has an account only by giving its code', async () => {
  const stranger = newPhone()
  const { contact: member } = await signUpWith(site, newPhone())
  site.wait({ minutes: 1 })
  const answers = [
    await verify('login', stranger, await codeFor(site, 'POST /user/loginByEmail', stranger)),
    await verify('register', member, await codeFor(site, 'POST /user/registerEmail', member)),
  ]
  expect(answers.map(({ code }) => code)).toEqual(['no_account', 'phone_taken'])
})

test('one phone gets twenty messages in a day', async () => {
  const phone = newPhone()
  const statuses = []
  for (let sent = 0; sent <= 20; sent++) {
    statuses.push((await ask('login', phone)).status)
    site.wait({ minutes: 10 })
  }
  expect(statuses).toEqual([...Array(20).fill(200), 429])
})

test.each([
  [{}, 'email', 'Email is required'],
  [{ email: 'kite@' }, 'email', 'Please enter a valid email address'],
  [{ phone: ' ' }, 'phone', 'Phone number is required'],
  [{ phone: '98765' }, 'phone', 'Invalid phone number format'],
  [{ phone: 9876543210 }, 'phone', 'Phone number must be text'],
  [{ phone: '+1 415 555 0123' }, 'phone', 'Only Indian numbers (+91) work here'],
  [{ email: 'kite@example.com', phone: '9876543210' }, 'phone', 'Give email or phone, not both'],
])('%j is refused at its field', async (body, field, message) => {
  const { status, fields } = await site.visitor().try('POST /user/loginByEmail', { body })
  expect([status, fields]).toEqual([400, { [field]: message }])
})
