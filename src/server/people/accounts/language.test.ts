import { expect, test } from 'vitest'
import { notify, sendPush } from '#people/notifications/index.ts'
import { sendAlertMail } from '#platform/mail.ts'
import { msg } from '#rules/messages.ts'
import { fakePush } from '#testing/alert-services.ts'
import { onMonday } from '#testing/scrims.ts'
import { siteForFile } from '#testing/site.ts'
import { about, mailTo, newEmail, newsOf, organizer, PASSWORD, published, signUp } from '#testing/story.ts'

const push = fakePush()
const site = siteForFile(push.settings)

const HINDI = /\p{Script=Devanagari}/u
const HINDI_BROWSER = { 'accept-language': 'hi-IN,hi;q=0.9,en;q=0.8' }

const choose = (device, language) => device.call('PUT /language', { body: { language } })
const languageOf = async (person) => (await person.call('GET /user/data')).language
const tell = ({ id }, news) =>
  site.ctx.db.transact((tx) => notify(site.ctx, tx, [id], { kind: 'entry', path: '/HomePage', ...news }))

async function logInOn(device, { username }, headers = {}) {
  await device.call('POST /user/login', { body: { username, password: PASSWORD }, headers })
  return device
}

test('a choice stays with the account, and each of its devices takes it on', async () => {
  const person = await signUp(site)
  await choose(person, 'hi')
  const second = await logInOn(site.visitor(), person)
  expect(second.cookies.get('language')).toBe('hi')

  await choose(person, 'en')
  await second.call('POST /user/refresh')
  expect(second.cookies.get('language')).toBe('en')
  expect(await person.try('PUT /language', { body: { language: 'xx' } })).toMatchObject({ status: 400 })
})

test("an account that never chose has its browser's language at the last sign-in", async () => {
  const person = await signUp(site)
  await person.call('POST /user/refresh', { headers: HINDI_BROWSER })
  expect(await languageOf(person)).toBe('hi')
  await person.call('POST /user/refresh')
  expect(await languageOf(person)).toBe('hi')

  const second = await logInOn(site.visitor(), person)
  expect(await languageOf(person)).toBe('en')
  expect(second.cookies.has('language')).toBe(false)
})

test("a switch just before a sign-in replaces the account's choice, and an old one only stands in for none", async () => {
  const decided = await signUp(site)
  const undecided = await signUp(site)
  await choose(decided, 'en')
  for (const person of [decided, undecided]) {
    const switchedLongAgo = site.visitor()
    switchedLongAgo.cookies.set('language', 'hi')
    await logInOn(switchedLongAgo, person)
  }
  expect(await languageOf(decided)).toBe('en')
  expect(await languageOf(undecided)).toBe('hi')

  const justSwitched = site.visitor()
  await choose(justSwitched, 'hi')
  await logInOn(justSwitched, decided)
  expect(await languageOf(decided)).toBe('hi')
})

test("on a shared phone, one account's choice does not pass to the next", async () => {
  const first = await signUp(site)
  const next = await signUp(site)
  await choose(first, 'hi')
  const phone = await logInOn(site.visitor(), first)
  await logInOn(phone, next, { 'accept-language': 'hi' })
  expect(phone.cookies.get('language')).toBe('')
  expect(await languageOf(next)).toBeNull()
})

test('a page that is open keeps its language when the cookie changes', async () => {
  const person = await signUp(site)
  await tell(person, { text: msg('One moment') })
  await choose(person, 'hi')
  const { notifications } = await person.call('GET /notifications', { headers: { 'accept-language': 'en' } })
  expect(notifications).toMatchObject([{ text: 'One moment' }])
})

test("a notification is read, exported, mailed and pushed in its reader's language, and an older one keeps its text", async () => {
  const person = await signUp(site)
  const device = await push.subscribe(person)
  await site.sql(
    `insert into notifications (user_id, kind, text, path, created_at) values ($1, 'entry', 'Older', '/', now())`,
    [person.id],
  )
  await choose(person, 'hi')
  await tell(person, { subject: msg('One moment'), text: msg('Copy {what}', { what: 'Owls' }) })

  expect(await newsOf(person)).toEqual(['Owls कॉपी करें', 'Older'])
  expect((await person.call('GET /user/data')).notifications[0].text).toBe('Owls कॉपी करें')
  await site.eventually(() => device.texts()).toEqual(['Owls कॉपी करें'])
  const mail = await mailTo(site, person.email)
  expect(mail.subject).toBe('ज़रा रुकें')
  expect(mail.text).toMatch(/^Owls कॉपी करें\n.*\nअनसब्सक्राइब करें: http/s)

  await choose(person, 'en')
  expect(await newsOf(person)).toEqual(['Copy Owls', 'Older'])
})

test('a value that was cut in the middle of an emoji can be stored', async () => {
  const person = await signUp(site)
  await tell(person, { text: msg('Copy {what}', { what: '🦉'.slice(0, 1) }) })
  expect(await newsOf(person)).toEqual(['Copy \ufffd'])
})

test('jobs that were queued as plain text still run', async () => {
  const person = await signUp(site)
  const device = await push.subscribe(person)
  const [{ id: sessionId }] = await site.sql('select id from sessions where user_id = $1', [person.id])
  const news = { text: 'Owls {1} has a slot', path: '/' }
  await site.ctx.db.transact(async (tx) => {
    await site.ctx.jobs.enqueue(tx, sendAlertMail, { ...news, to: person.email, subject: 'Your slot' })
    await site.ctx.jobs.enqueue(tx, sendPush, { ...news, sessionId, staleAt: site.ctx.clock().getTime() + 3_600_000 })
  })
  expect((await mailTo(site, person.email)).text).toContain(news.text)
  await site.eventually(() => device.texts()).toEqual([news.text])
})

test("a code is mailed in the account's language, and without an account in the request's", async () => {
  const email = newEmail()
  await site.visitor().call('POST /user/registerEmail', { body: { email }, headers: HINDI_BROWSER })
  expect((await mailTo(site, email)).subject).toMatch(HINDI)

  const person = await signUp(site)
  await choose(person, 'en')
  await site.visitor().call('POST /user/loginByEmail', { body: { email: person.email }, headers: HINDI_BROWSER })
  expect((await mailTo(site, person.email)).subject).toBe('Your Assemble code')
})

async function inviteByMail(cup, email, name = 'Kites') {
  await cup.host.call('POST /tournaments/:id/entries', about(cup, { teams: [{ name, email }] }))
  return email
}

test.for([
  ['hi', 'en'],
  ['en', 'hi'],
])(
  "a pass is mailed in its account's language, %s, and without an account in the request's, %s",
  async ([ofAccount, ofRequest]) => {
    const person = await signUp(site)
    await choose(person, ofAccount)
    const cup = await published(site)
    await choose(cup.host, ofAccount)
    await inviteByMail(cup, person.email.toUpperCase(), 'Owls')
    const stranger = await inviteByMail(cup, newEmail())
    await cup.host.call('POST /tournaments/:id/pass-mails', {
      ...about(cup, {}),
      headers: { 'accept-language': ofRequest },
    })
    const subjects = { en: `Your pass for ${cup.name}`, hi: `${cup.name} के लिए आपका पास` }
    expect((await mailTo(site, person.email)).subject).toBe(subjects[ofAccount])
    expect((await mailTo(site, stranger)).subject).toBe(subjects[ofRequest])
  },
)

test("a change and a cancellation are mailed to an invited team in the request's language", async () => {
  const cup = await published(site)
  const stranger = await inviteByMail(cup, newEmail())
  const inHindi = (body) => ({ ...about(cup, body), headers: HINDI_BROWSER })
  await cup.host.call('POST /tournaments/:id/amendments', inHindi({ rulesAndRegulations: 'No emulators' }))
  expect((await mailTo(site, stranger)).subject).toBe(`${cup.name} में बदलाव हुआ है`)
  await cup.host.call('POST /tournaments/:id/cancel', inHindi({ reason: 'The servers are down' }))
  expect((await mailTo(site, stranger, 2)).subject).toBe(`${cup.name} रद्द हो गया है`)
})

test("an invitation to the staff is mailed to a stranger in the request's language", async () => {
  const host = await organizer(site)
  const body = { invitee: newEmail(), role: 'referee' }
  await host.call('POST /organizations/:id/invitations', {
    params: { id: host.organizationId },
    body,
    headers: HINDI_BROWSER,
  })
  expect((await mailTo(site, body.invitee)).subject).toContain('रेफ़री')
})

test('the mail about a deleted account is in the language that it had', async () => {
  const person = await signUp(site)
  await choose(person, 'hi')
  await person.call('DELETE /user', { body: { currentPassword: PASSWORD } })
  expect((await mailTo(site, person.email)).subject).toMatch(HINDI)
})

test("a scrim that cancels itself mails its invited team in the owner's language", async () => {
  const { host, week, lobby } = await onMonday(site)
  await choose(host, 'hi')
  const stranger = await inviteByMail(lobby, newEmail())
  await week.go(1, '20:30')
  expect((await mailTo(site, stranger)).subject).toBe(`${lobby.name} रद्द हो गया है`)
})
