import { expect, onTestFinished, test } from 'vitest'
import { openPass, passOf } from '#testing/passes.ts'
import { fakeSmtp } from '#testing/providers.ts'
import { anotherSite, siteForFile, testOnPostgres } from '#testing/site.ts'
import {
  about,
  addTeams,
  changesOf,
  enterTeam,
  everyPage,
  exported,
  finishing,
  mailsTo,
  mailTo,
  namesOf,
  newEmail,
  overviewOf,
  postResult,
  published,
  refresh,
  signUp,
  staffMember,
  team,
  times,
  underWay,
  unique,
} from '#testing/story.ts'

const site = siteForFile()
const smtp = fakeSmtp()

const invite = (cup, teams) => cup.host.call('POST /tournaments/:id/entries', about(cup, { teams }))
const listOf = (cup, query = {}) => cup.host.call('GET /tournaments/:id/passes', { ...cup, query })
const namesIn = async (cup, query) => namesOf((await listOf(cup, query)).passes)
const markSent = (cup, entry, { token }) => cup.host.try('POST /entries/:id/pass/sending', about(entry, { token }))
const mail = (cup, body = {}) => cup.host.try('POST /tournaments/:id/pass-mails', about(cup, body))
const queuedMails = async () => (await site.sql(`select from pgboss.job where name = 'send-pass-mail'`)).length

test('once matches are scheduled, the overview counts the teams that have no way to their room', async () => {
  const { cup, match, entries } = await underWay(site, ['Owls', 'Bats', 'Cats'])
  expect((await overviewOf(cup)).passesToSend).toBe(3)
  await markSent(cup, entries[0], await passOf(cup.host, entries[0]))
  await openPass(site.visitor(), await passOf(cup.host, entries[1]))
  expect((await overviewOf(cup)).passesToSend).toBe(1)
  await postResult(cup, match, finishing(entries))
  expect((await overviewOf(cup)).passesToSend).toBe(0)
})

test('the list has each pass with its contact, by whether it was sent and opened, and a new pass starts afresh', async () => {
  const cup = await published(site, { mode: 'duo' })
  const [owls, bats] = await invite(cup, [{ name: 'Owls', phone: '98765 43210' }, { name: 'Bats' }, { name: 'Cats' }])
  await enterTeam(cup, await team(site, 2))
  const pass = await passOf(cup.host, owls)
  expect((await listOf(cup)).passes).toMatchObject([{ ...pass, phone: '+919876543210' }, { phone: null }, {}])
  expect(await namesIn(cup, { search: 'ats' })).toEqual(['Bats', 'Cats'])
  expect(
    namesOf(await everyPage(cup.host, 'GET /tournaments/:id/passes', 'passes', { ...cup, query: { limit: 2 } })),
  ).toEqual(['Owls', 'Bats', 'Cats'])

  await markSent(cup, owls, pass)
  await markSent(cup, bats, await passOf(cup.host, bats))
  await openPass(site.visitor(), pass)
  expect(await namesIn(cup, { only: 'not_sent' })).toEqual(['Cats'])
  expect(await namesIn(cup, { only: 'not_opened' })).toEqual(['Bats', 'Cats'])
  expect((await listOf(cup, { only: 'not_sent' })).counts).toEqual({ all: 3, notSent: 1, notOpened: 2 })

  await cup.host.call('PUT /entries/:id/pass', about(owls))
  expect(await markSent(cup, owls, pass)).toMatchObject({ code: 'pass_replaced' })
  expect((await listOf(cup)).passes[0]).toMatchObject({ sentAt: null, openedAt: null })
})

test("an admin cannot mark another organization's pass as sent", async () => {
  const [ours, theirs] = await times(2, () => published(site))
  const [own] = await addTeams(ours, ['Owls'])
  const [other] = await addTeams(theirs, ['Bats'])
  expect(await markSent(ours, own, await passOf(theirs.host, other))).toMatchObject({ status: 409 })
  expect((await listOf(theirs)).counts.notSent).toBe(1)
})

test('a typed captain without a phone is reached at the one that they gave as an answer', async () => {
  const questions = [{ key: 'whatsapp', label: 'WhatsApp number', kind: 'phone', required: true }]
  const cup = await published(site, { mode: 'duo', typedLineups: true, questions })
  const captain = await signUp(site)
  const players = ['Asha', 'Bina'].map((inGameName) => ({ inGameName, gameUid: unique('53000000') }))
  const body = { tournamentId: cup._id, squad: { name: 'Owls', players }, answers: { whatsapp: '91234 56789' } }
  await captain.call('POST /payment/create-order-sd', { body })
  expect((await listOf(cup)).passes).toMatchObject([{ phone: '+919123456789', email: captain.email }])
})

test("a preview bot or the staff do not open a pass, and a player's first look is the one that is kept", async () => {
  const cup = await published(site)
  const pass = await passOf(cup.host, (await addTeams(cup, ['Owls']))[0])
  const openedAt = async () => (await listOf(cup)).passes[0].openedAt
  for (const person of [cup.host, await staffMember(site, cup.host)]) await openPass(person, pass)
  for (const bot of [
    'WhatsApp/2.23.20.0',
    'TelegramBot (like TwitterBot)',
    'Mozilla/5.0 (compatible; Discordbot/2.0)',
  ]) {
    await openPass(site.visitor(), pass, { 'user-agent': bot })
  }
  await fetch(`${site.url}/api/v1/pass?token=${pass.token}`, { method: 'HEAD' })
  expect(await openedAt()).toBeNull()

  await openPass(site.visitor(), pass, { 'user-agent': 'Mozilla/5.0 (Linux; Android 11; CUBOT X30) Chrome/120' })
  const first = await openedAt()
  expect(first).not.toBeNull()
  site.wait({ minutes: 1 })
  await openPass(site.visitor(), pass)
  expect(await openedAt()).toBe(first)
})

test('a mailing sends each pass once, says who has no email, and repeats only the unopened when asked', async () => {
  const cup = await published(site)
  const owl = newEmail()
  const bat = newEmail()
  const [owls] = await invite(cup, [{ name: 'Owls <b>', email: owl }, { name: 'Bats', email: bat }, { name: 'Cats' }])
  const preview = () => cup.host.call('GET /tournaments/:id/pass-mails', cup)
  const pass = await passOf(cup.host, owls)
  const before = await queuedMails()
  expect(await preview()).toEqual({ notSent: 2, withoutEmail: 1, unsubscribed: 0, again: 0 })
  const oneTap = { ...about(cup, { again: true }), headers: { 'idempotency-key': 'one tap' } }
  const sendOneTap = () => cup.host.call('POST /tournaments/:id/pass-mails', oneTap)
  expect(await sendOneTap()).toEqual({ mailed: 2, withoutEmail: 1, unsubscribed: 0, left: 0 })
  for (const body of [{}, { again: true }]) expect((await mail(cup, body)).data).toMatchObject({ mailed: 0 })
  expect(await mailTo(site, owl)).toMatchObject({
    subject: `Your pass for ${cup.name}`,
    text: expect.stringContaining(pass.url),
  })
  expect(await namesIn(cup, { only: 'not_sent' })).toEqual(['Cats'])

  await openPass(site.visitor(), pass)
  site.wait({ minutes: 11 })
  expect(await sendOneTap()).toEqual({ mailed: 2, withoutEmail: 1, unsubscribed: 0, left: 0 })
  expect(await preview()).toEqual({ notSent: 0, withoutEmail: 1, unsubscribed: 0, again: 1 })
  expect((await mail(cup)).data.mailed).toBe(0)
  expect((await mail(cup, { again: true })).data.mailed).toBe(1)
  await mailTo(site, bat, 2)
  expect(await queuedMails()).toBe(before + 3)
  const logged = (await changesOf(cup.host)).filter((line) => line.includes('Mailed'))
  expect(logged).toEqual(['Mailed 1 pass', 'Mailed 2 passes'].map((text) => `${cup.host.username}: ${text}`))
})

test('a code goes out while a mailing is stuck', async () => {
  const own = await anotherSite(smtp.settings())
  const cup = await published(own)
  await invite(
    cup,
    [...'ABCDEFGHIJKL'].map((name) => ({ name, email: newEmail() })),
  )
  onTestFinished(smtp.stall())
  expect((await mail(cup)).data.mailed).toBe(12)
  const email = newEmail()
  await own.visitor().call('POST /user/registerEmail', { body: { email } })
  expect((await mailTo(own, email)).code).toMatch(/^\d{6}$/)
})

testOnPostgres('two admins who press at once mail each pass once', async () => {
  const cup = await published(site)
  await invite(
    cup,
    [...'ABC'].map((name) => ({ name, email: newEmail() })),
  )
  const answers = await times(4, () => mail(cup))
  expect(answers.map(({ data }) => data.mailed).sort()).toEqual([0, 0, 0, 3])
})

test('an address gets one mail for all its teams, and an organizer has only so many mailings a day', async () => {
  const cup = await published(site)
  const email = newEmail()
  const entries = await invite(
    cup,
    [...'AB'].map((name) => ({ name, email })),
  )
  await mail(cup)
  const { text } = await mailTo(site, email)
  for (const entry of entries) expect(text).toContain(`${entry.name}: ${(await passOf(cup.host, entry)).url}`)
  expect(await mailsTo(site, email)).toHaveLength(1)

  const statuses = []
  for (let mailing = 0; mailing < 20; mailing++) {
    await cup.host.call('PUT /entries/:id/pass', about(entries[0]))
    statuses.push((await mail(cup)).status)
  }
  expect(statuses).toEqual([...Array(19).fill(200), 429])
  site.wait({ minutes: 24 * 60 })
  await refresh(cup.host)
  expect((await mail(cup)).data.mailed).toBe(1)
})

test("a mailing that would pass the day's number of mails sends none", async () => {
  const cup = await published(site)
  await invite(
    cup,
    [...'AB'].map((name) => ({ name, email: newEmail() })),
  )
  await mail(cup)
  const counted = await site.sql('update throttles set count = count + 4997 where key = $1 returning count', [
    `pass-mails ${cup.host.organizationId}`,
  ])
  expect(counted).toEqual([{ count: 4999 }])
  await invite(
    cup,
    [...'CD'].map((name) => ({ name, email: newEmail() })),
  )
  expect(await mail(cup)).toMatchObject({ status: 429, message: expect.stringContaining('5,000 passes a day') })
  expect(await namesIn(cup, { only: 'not_sent' })).toEqual(['C', 'D'])
})

test('the export has each team with its contact, link, and when it was sent and opened', async () => {
  const cup = await published(site)
  const email = newEmail()
  const [entry] = await invite(cup, [{ name: '=Owls', phone: '9876543210', email }])
  const pass = await passOf(cup.host, entry)
  await markSent(cup, entry, pass)
  const lines = String(await exported(cup, 'passes', { format: 'csv' }))
    .trim()
    .split('\r\n')
  expect(lines.map((line) => line.split(','))).toEqual([
    ['Team', 'Phone', 'Email', 'Pass', 'Sent (Asia/Kolkata)', 'Opened (Asia/Kolkata)'],
    ["'=Owls", "'+919876543210", email, pass.url, expect.stringMatching(/^\d+ \w+ \d{4} \d\d:\d\d$/), ''],
  ])
})
