import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { blank, upload } from '#testing/images.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addTeams,
  cancel,
  complete,
  enterSolo,
  exported,
  newPhone,
  organizer,
  PASSWORD,
  play,
  player,
  published,
  refresh,
  saveUid,
  signUpWith,
  staffMember,
  team,
  times,
  tournamentDetails,
  unique,
  waitInLine,
  withdraw,
} from '#testing/story.ts'

const site = siteForFile()

const COLLEGE = { key: 'college', label: 'Your college', kind: 'text', required: true }
const CARD = { key: 'card', label: 'College ID', kind: 'image', required: true }
const QUESTIONS = [
  COLLEGE,
  { key: 'year', label: 'Year', kind: 'choice', required: true, options: ['First', 'Second'] },
  { key: 'whatsapp', label: 'WhatsApp', kind: 'phone', required: true },
  { key: 'rules', label: 'No emulators', kind: 'agree', required: true },
  { key: 'constructor', label: 'Your mentor', kind: 'text', required: false },
]
const ANSWERS = { college: ' =IIT Bombay ', year: 'Second', whatsapp: '०९८७६५ ४३२१०', rules: true }
const DAY = { minutes: 24 * 60 }

const solo = (changes, host = undefined) => published(site, { mode: 'solo', ...changes }, host)
const formsOf = async (cup, query = {}) =>
  (await cup.host.call('GET /tournaments/:id/entry-forms', { ...cup, query })).entries
const answersIn = async (cup, query = {}) =>
  (await formsOf(cup, query)).map(({ answers }) => answers.map(({ value }) => value))
const picturesKept = async ({ _id }) =>
  (await site.sql('select id from answer_images where tournament_id = $1', [_id])).map(({ id }) => id)

async function sendPicture(cup, person) {
  const content = await blank(400, 300).jpeg().toBuffer()
  return upload(person, 'POST /tournaments/:id/answer-images', content, about(cup))
}

async function enterWithPicture(cup, person, answers = {}) {
  const { data: picture } = await sendPicture(cup, person)
  const { data: order } = await enterSolo(cup, person, { answers: { ...answers, card: picture._id } })
  return { ...order, picture }
}

async function playerAt(contact) {
  const person = await signUpWith(site, contact)
  await saveUid(person)
  return person
}

test('questions and limits that cannot work are refused at their field', async () => {
  const host = await organizer(site)
  const sixteen = Array.from({ length: 16 }, (_, index) => ({ ...COLLEGE, key: `q${index}`, label: `Q${index}` }))
  const cases = [
    [{ questions: sixteen }, 'questions', 'at most 15'],
    [{ questions: [COLLEGE, COLLEGE] }, 'questions.1.key', 'Two questions have the key college'],
    [{ questions: [{ ...COLLEGE, key: '__proto__' }] }, 'questions.0.key', 'starts with a letter'],
    [{ questions: [{ ...COLLEGE, kind: 'choice' }] }, 'questions.0.options', 'Give the options'],
    [{ questions: [{ ...COLLEGE, kind: 'choice', options: ['A', ' A'] }] }, 'questions.0.options', 'twice'],
    [{ questions: [{ ...COLLEGE, kind: 'video' }] }, 'questions.0.kind', 'text, choice, phone, image, agree'],
    [{ emailDomains: ['asha@iitb.ac.in'] }, 'emailDomains.0', 'asha@iitb.ac.in is not a domain'],
    [{ entryCode: 'ab' }, 'entryCode', 'at least 4'],
    [{ entryCode: 'a  b' }, 'entryCode', 'not counting spaces'],
    [{ questions: [COLLEGE, { ...CARD, label: 'your  College' }] }, 'questions.1.label', 'Question 1 asks this'],
  ]
  for (const [changes, field, words] of cases) {
    const { fields } = await host.try('POST /admin/createTournament', { body: tournamentDetails(site, host, changes) })
    expect(fields).toEqual({ [field]: expect.stringContaining(words) })
  }
  expect((await solo({ questions: sixteen.slice(1) }, host)).questions).toHaveLength(15)
})

test('each fault in the answers is named at its key, and takes no slot', async () => {
  const [cup, person] = await Promise.all([solo({ questions: QUESTIONS }), player(site)])
  const answering = (answers) => enterSolo(cup, person, { answers })
  expect(await answering(undefined)).toMatchObject({ status: 400, message: '“Your college”: Answer this question' })
  expect((await answering({ college: true, year: 'Third', whatsapp: '12345', rules: false })).fields).toEqual({
    'answers.college': 'The answer must be text',
    'answers.year': 'Choose one of: First, Second',
    'answers.whatsapp': 'Invalid phone number format',
    'answers.rules': 'Tick this box to enter',
  })
  expect((await answering({ ...ANSWERS, rules: 'no' })).fields).toHaveProperty(['answers.rules'])
  expect((await answering({ ...ANSWERS, toString: 'x' })).message).toContain('no question with the key toString')
  expect(await formsOf(cup)).toEqual([])

  await answering({ ...ANSWERS, constructor: 'Meera' })
  expect(await answersIn(cup)).toEqual([['=IIT Bombay', 'Second', '+919876543210', 'Yes', 'Meera']])
})

test("admins get the answers and the captain's contact, in the list and the export, and nobody else does", async () => {
  const [cup, duo] = await Promise.all([published(site, { mode: 'duo', questions: QUESTIONS }), team(site, 2)])
  const { entryId } = await duo.leader.call('POST /payment/create-order-sd', {
    body: { tournamentId: cup._id, teamId: duo._id, answers: ANSWERS },
  })
  const mate = duo.members[1]
  const entry = { params: { id: entryId } }
  await duo.leader.call('PUT /entries/:id/lineup', { ...entry, body: { lineup: [duo.leader.id, mate.id] } })
  const [guest] = await addTeams(cup, ['Guests'])
  await site.sql(
    `insert into entry_forms (entry_id, phone, answers) values ($1, '+919000000001', $2)
     on conflict (entry_id) do update set phone = excluded.phone, answers = excluded.answers`,
    [guest._id, JSON.stringify([{ key: 'city', label: 'City', kind: 'text', value: 'Pune' }])],
  )
  await site.sql(
    `insert into lineups (entry_id, tournament_id, position, substitute, game_uid, in_game_name)
     select $1, $2, place, place > 1, '777000' || place, 'Guest' || place from generate_series(0, 2) place`,
    [guest._id, cup._id],
  )

  const [form] = await formsOf(cup)
  expect(form).toMatchObject({ email: duo.leader.email, players: [{ userId: duo.leader.id }, { userId: mate.id }] })
  const rows = parse(await exported(cup, 'entries', { format: 'csv' }), { bom: true })
  const [headings, registered, invited] = rows.map((row) => row.slice(12))
  expect(headings).toEqual(['Player 3', 'UID 3', 'Phone', 'Email', ...QUESTIONS.map(({ label }) => label), 'City'])
  expect(registered).toEqual(['', '', '', duo.leader.email, "'=IIT Bombay", 'Second', "'+919876543210", 'Yes', '', ''])
  expect(invited).toEqual(['Guest2', "'7770002", "'+919000000001", '', '', '', '', '', '', 'Pune'])

  const referee = await staffMember(site, cup.host)
  for (const person of [mate, referee]) {
    const calls = ['GET /tournaments/:id/entries', 'GET /tournaments/:id/entry-forms', 'GET /entries', 'GET /user/data']
    const seen = await Promise.all([
      ...calls.map((call) => person.try(call, cup)),
      person.try('GET /entries/:id', entry),
    ])
    expect(seen.map(({ text }) => text).join()).not.toMatch(new RegExp(`IIT Bombay|9876543210|${duo.leader.email}`))
  }
})

test('the code and the answers are given once, through a wait, an offer and a lapsed hold', async () => {
  const cup = await solo({ slots: 2, entryFee: 4900, questions: [COLLEGE], entryCode: 'GATE42' })
  const [first, waiter] = await times(2, () => player(site))
  const giving = (college) => ({ entryCode: 'GATE42', answers: { college } })
  await addTeams(cup, ['Guests'])
  const { data: hold } = await enterSolo(cup, first, giving('VJTI'))
  expect((await enterSolo(cup, first)).data.entryId).toBe(hold.entryId)
  await enterSolo(cup, first, giving('COEP'))
  expect((await waitInLine(cup, waiter)).code).toBe('entry_code_needed')
  expect((await waitInLine(cup, waiter, { entryCode: 'GATE42' })).fields).toHaveProperty(['answers.college'])
  await waitInLine(cup, waiter, giving('BIST'))
  await waitInLine(cup, waiter, giving('BITS'))
  expect(await answersIn(cup)).toEqual([[], ['COEP'], ['BITS']])

  site.wait({ minutes: 11 })
  await refresh(first, waiter, cup.host)
  await site.runDueWork()
  const { data: offer } = await enterSolo(cup, waiter)
  expect(await answersIn(cup, { status: 'held' })).toEqual([['BITS']])
  await waiter.call('POST /payment/failed-payment', { body: { orderId: offer.orderId } })
  expect((await enterSolo(cup, first)).data.entryId).not.toBe(hold.entryId)
  expect(await answersIn(cup, { status: 'held' })).toEqual([['COEP']])
})

test('an admin changes a code that has leaked, and those who are in stay', async () => {
  const cup = await solo({ entryCode: 'GATE42' })
  const [early, late] = await times(2, () => player(site))
  const changeTo = (entryCode, which = cup) =>
    cup.host.try('PUT /tournaments/:id/entry-code', about(which, { entryCode }))
  await enterSolo(cup, early, { entryCode: 'GATE42' })
  expect((await changeTo('a b c')).fields).toHaveProperty('entryCode')
  expect((await changeTo('DOOR77')).data).toEqual({ entryCode: 'DOOR77' })
  expect((await enterSolo(cup, late, { entryCode: 'GATE42' })).code).toBe('wrong_entry_code')
  await enterSolo(cup, late, { entryCode: 'door77' })
  expect(await formsOf(cup)).toMatchObject([{ status: 'confirmed' }, { status: 'confirmed' }])
  expect((await changeTo('DOOR77', await solo({}, cup.host))).code).toBe('no_entry_code')
})

test('a code forgives case and spaces, is shown to admins only, and cannot be guessed at', async () => {
  const cup = await solo({ entryCode: 'Mood Indigo 27' })
  const [friend, guesser] = await times(2, () => player(site))
  expect(cup.needsEntryCode).toBe(true)
  expect(await cup.host.call('GET /tournaments/:id/entry-code', cup)).toEqual({ entryCode: 'Mood Indigo 27' })

  const { data: order } = await enterSolo(cup, friend, { entryCode: ' moodindigo २७' })
  expect(order.status).toBe('confirmed')
  expect((await enterSolo(cup, friend)).code).toBe('already_registered')
  await withdraw(friend, order)
  expect((await enterSolo(cup, friend)).code).toBe('entry_code_needed')

  for (let guess = 0; guess < 10; guess++) {
    expect((await enterSolo(cup, guesser, { entryCode: `guess${guess}` })).code).toBe('wrong_entry_code')
  }
  expect((await enterSolo(cup, guesser, { entryCode: 'Mood Indigo 27' })).status).toBe(429)
  site.wait({ minutes: 16 })
  await refresh(guesser)
  expect((await enterSolo(cup, guesser, { entryCode: 'Mood Indigo 27' })).status).toBe(200)

  const page = await fetch(`${site.url}/t/${cup.slug}`).then((response) => response.text())
  const shown = [await guesser.call('GET /tournaments/:id', cup), await guesser.call('GET /entries'), page, site.logs]
  expect(JSON.stringify(shown)).not.toMatch(/indigo/i)
})

test("the captain's email must be at a given domain, or under one", async () => {
  const cup = await solo({ emailDomains: ['@IITB.ac.in', 'iitd.ac.in'] })
  const enterAs = async (contact) => enterSolo(cup, await playerAt(contact))
  for (const host of ['iitb.ac.in', 'cse.iitd.ac.in']) expect((await enterAs(`asha@${host}`)).status).toBe(200)
  for (const host of ['notiitb.ac.in', 'iitb.ac.in.example.com']) {
    expect((await enterAs(`asha@${host}`)).message).toContain(`@iitb.ac.in or @iitd.ac.in, and yours is asha@${host}`)
  }
  expect((await enterAs(newPhone())).message).toContain('Add yours to your account')
})

test('a picture answers only for its uploader in its tournament, and is never public', async () => {
  const cup = await solo({ questions: [CARD] })
  const other = await solo({ questions: [CARD] }, cup.host)
  const plain = await solo({}, cup.host)
  const [owner, thief] = await times(2, () => player(site))
  expect((await sendPicture(plain, owner)).code).toBe('no_picture_asked')
  const script = await upload(owner, 'POST /tournaments/:id/answer-images', '<svg onload="alert(1)"/>', about(cup))
  expect(script.code).toBe('unreadable_image')

  const { picture } = await enterWithPicture(cup, owner)
  const answers = { card: picture._id }
  expect((await enterSolo(cup, thief, { answers })).fields).toHaveProperty(['answers.card'])
  expect((await enterSolo(other, owner, { answers })).fields).toHaveProperty(['answers.card'])
  const { headers } = await cup.host.try('GET /answer-images/:id', about(picture))
  expect([headers.get('content-type'), headers.get('cache-control')]).toEqual(['image/webp', 'no-store'])
  expect(await site.sql('select from images where uploaded_by = $1', [owner.id])).toEqual([])
})

test('a picture goes after a day if it is never used, and else 30 days after the finish or the cancellation', async () => {
  const finished = await solo({ questions: [CARD] })
  const [cancelled, running] = await times(2, () => solo({ questions: [CARD] }, finished.host))
  const person = await player(site)
  const cups = [finished, cancelled, running]
  for (const cup of cups) await enterWithPicture(cup, person)
  await sendPicture(running, person)
  await addTeams(finished, ['Guests'])
  await play(finished, [person.username, 'Guests'])
  await complete(finished)
  await cancel(cancelled)
  expect((await sendPicture(finished, person)).code).toBe('tournament_over')

  async function keptAfter(wait) {
    site.wait(wait)
    await site.runDueWork()
    return (await Promise.all(cups.map(picturesKept))).map(({ length }) => length)
  }
  expect(await keptAfter({ minutes: DAY.minutes - 5 })).toEqual([1, 1, 2])
  expect(await keptAfter({ minutes: 29 * DAY.minutes })).toEqual([1, 1, 1])
  expect(await keptAfter({ minutes: 5 })).toEqual([0, 0, 1])
})

test('a player downloads their answers, and takes them and their pictures along when they go', async () => {
  const cup = await solo({ questions: [COLLEGE, CARD] })
  const [leaver, stayer] = await times(2, () => player(site))
  const college = unique('College ')
  const left = await enterWithPicture(cup, leaver, { college })
  const { picture } = await enterWithPicture(cup, stayer, { college: 'VJTI' })
  expect((await leaver.call('GET /user/data')).entryForms).toMatchObject([
    { tournamentName: cup.name, answers: [{ label: 'Your college', value: college }, { kind: 'image' }] },
  ])
  await withdraw(leaver, left)
  await leaver.call('DELETE /user', { body: { currentPassword: PASSWORD } })
  expect(await formsOf(cup)).toMatchObject([{ email: null, answers: [] }, { answers: [{ value: 'VJTI' }, {}] }])
  expect(await picturesKept(cup)).toEqual([picture._id])
})
