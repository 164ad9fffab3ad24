import { DateTime } from 'luxon'
import { expect, test } from 'vitest'
import { fakeDiscord } from '#testing/alert-services.ts'
import { amend, amendmentsOf, effectsOf, letPass, setDates, startMoved } from '#testing/amendments.ts'
import { lobbiesOf, matchesOfLobby, nextWeek, startSeries } from '#testing/scrims.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addMatch,
  addTeams,
  changesOf,
  complete,
  draw,
  enterSolo,
  finishing,
  mailAbout,
  mailsTo,
  matchesIn,
  newEmail,
  newsOf,
  organizer,
  play,
  player,
  postResult,
  published,
  schedule,
  scheduleStage,
  times,
  waitInLine,
} from '#testing/story.ts'
import { localTime } from '#testing/words.ts'

const discord = fakeDiscord()
const site = siteForFile(discord.settings)
const DAY_MS = 86_400_000
const later = (instant, ms) => new Date(Date.parse(instant) + ms).toISOString()
const newsAbout = async (person, words) => (await newsOf(person)).filter((text) => text.includes(words))
const statusOf = async (cup, { entryId }) => (await cup.host.call('GET /entries/:id', about({ _id: entryId }))).status

/** Check-in opens in about 20 minutes and closes in about 50, with two players in. */
async function withCheckIn(changes = {}) {
  const dates = schedule(site, { closes: 5, starts: 60 })
  const cup = await published(site, { mode: 'solo', checkInOpens: 40, checkInCloses: 10, ...dates, ...changes })
  const people = await times(2, () => player(site))
  for (const person of people) person.entryId = (await enterSolo(cup, person)).data.entryId
  return { cup, people, pass: (minutes) => letPass(site, minutes, cup.host, ...people) }
}
const checkIn = (person) => person.try('POST /entries/:id/check-in', about({ _id: person.entryId }))

test('a published event is moved, and its entrants, its line, its page and its log hear of it once', async () => {
  const cup = await published(site, { mode: 'solo', slots: 1 })
  const [entered, waiting] = await times(2, () => player(site))
  await enterSolo(cup, entered)
  await waitInLine(cup, waiting)
  const dates = startMoved(cup, { days: 7 })
  const previewImage = async () =>
    /og:image" content="([^"]+)/.exec(await (await fetch(`${site.url}/t/${cup.slug}`)).text())[1]
  const posterText = async () =>
    (await site.visitor().call('GET /posters/:kind/:id', { params: { kind: 'tournament', id: cup._id } })).text
  const imageBefore = await previewImage()
  expect(await posterText()).toContain(localTime(new Date(cup.startsAt), cup.timeZone))

  expect(await effectsOf(cup, dates)).toEqual([
    expect.stringMatching(/^The event now starts on .+ IST, not on .+ IST$/),
    'The public page lists the changes',
    'We tell 2 entries',
  ])
  expect((await effectsOf(cup, startMoved(cup, { days: 365 })))[1]).toContain('365 days, so check')
  expect([await amendmentsOf(site, cup), await newsAbout(entered, 'has changed')]).toEqual([[], []])

  const answers = await times(2, () => setDates(cup, dates))
  for (const { data } of answers) expect(data).toMatchObject({ ...dates, startsAt: later(cup.startsAt, 7 * DAY_MS) })
  const logged = (await changesOf(cup.host)).filter((line) => line.includes('now starts'))
  const told = [await newsAbout(entered, 'now starts'), await newsAbout(waiting, 'now starts')]
  expect([logged, await amendmentsOf(site, cup), ...told].map(({ length }) => length)).toEqual([1, 1, 1, 1])
  expect((await mailAbout(site, entered.email, `${cup.name} has changed`)).text).toContain('now starts')
  expect([await effectsOf(cup, dates), (await previewImage()) === imageBefore]).toEqual([[], false])
  expect(await posterText()).toContain(localTime(new Date(answers[0].data.startsAt), cup.timeZone))
})

test('invited teams are mailed once to an address, without their passes, and only so often in a day', async () => {
  const cup = await published(site)
  const email = newEmail()
  const teams = [{ name: 'Owls', email }, { name: 'Kites', email }, { name: 'Bats' }]
  await cup.host.call('POST /tournaments/:id/entries', about(cup, { teams }))
  expect((await effectsOf(cup, { name: 'Renamed' })).join()).not.toContain('mail')
  expect(await effectsOf(cup, startMoved(cup, { days: 1 }))).toContain('We mail invited teams at 1 address')
  await times(2, () => setDates(cup, startMoved(cup, { days: 1 })))
  const { text } = await mailAbout(site, email, `${cup.name} has changed`)
  expect([text.includes('now starts'), text.includes('/pass')]).toEqual([true, false])

  for (let days = 2; days <= 20; days++) await setDates(cup, startMoved(cup, { days }))
  const pastTheLimit = startMoved(cup, { days: 21 })
  expect((await effectsOf(cup, pastTheLimit)).at(-1)).toContain('Tell them yourself')
  expect((await setDates(cup, pastTheLimit)).data).toMatchObject(pastTheLimit)
  await site.eventually(async () => (await mailsTo(site, email)).length).toBe(20)
})

test('invited teams are mailed a cancellation too, with its reason', async () => {
  const cup = await published(site)
  const email = newEmail()
  await cup.host.call('POST /tournaments/:id/entries', about(cup, { teams: [{ name: 'Owls', email }] }))
  await cup.host.call('POST /tournaments/:id/cancel', about(cup, { reason: 'The servers are down' }))
  const { text } = await mailAbout(site, email, `${cup.name} is cancelled`)
  expect([text.includes('The servers are down'), text.includes('/pass')]).toEqual([true, false])
})

test('dates out of order are refused at their field, and a finished event names the way out', async () => {
  const cup = await published(site)
  const early = await setDates(cup, startMoved(cup, { hours: -2 }))
  expect(early.fields).toEqual({ scheduledDate: 'The event cannot start before registration ends' })
  await addTeams(cup, [...'AB'])
  await play(cup, [...'AB'])
  await letPass(site, 31, cup.host)
  await complete(cup)
  const over = await setDates(cup, startMoved(cup, { days: 1 }))
  expect([over.code, over.text]).toEqual(['tournament_over', expect.stringContaining('reopen')])
})

test('registration is reopened before the draw, and stays closed after it', async () => {
  const cup = await published(site, { mode: 'solo', ...schedule(site, { closes: -5, starts: 120 }) })
  const [first, second] = await times(2, () => player(site))
  expect((await enterSolo(cup, first)).code).toBe('registration_closed')
  const extended = schedule(site, { closes: 60, starts: 120 })
  expect(await effectsOf(cup, extended)).toContain('Registration opens at once')
  await setDates(cup, extended)
  expect((await enterSolo(cup, first)).data.status).toBe('confirmed')
  await draw(cup)
  expect((await setDates(cup, schedule(site, { closes: 90, starts: 120 }))).data.status).toBe('closed')
  expect((await enterSolo(cup, second)).code).toBe('registration_closed')
})

test('an event in play is postponed, and on request its unplayed matches, rooms and calendar follow', async () => {
  const cup = await published(site, { mode: 'solo', ...schedule(site, { closes: 2, starts: 2 }) })
  const person = await player(site)
  await enterSolo(cup, person)
  await addTeams(cup, ['Guest'])
  const [group] = await draw(cup)
  await letPass(site, 5, cup.host, person)
  const played = await addMatch(cup, group, cup.startsAt)
  await postResult(cup, played, finishing(group.entries))
  const next = await addMatch(cup, group, site.inMinutes(30))
  const releaseAt = site.inMinutes(-1)
  await cup.host.call('PUT /matches/:id/room', about(next, { roomId: '1234567', password: 'owl', releaseAt }))
  await site.runDueWork()
  const seen = () => person.call('GET /admin/getT_Idp', { query: { tournamentId: cup._id, groupId: group._id } })
  expect((await seen())[1].roomId).toBe('1234567')

  await setDates(cup, startMoved(cup, { days: 1 }))
  expect((await seen())[1].startsAt).toBe(next.startsAt)
  await setDates(cup, startMoved(cup, {}))
  const body = { ...startMoved(cup, { days: 1 }), moveMatches: true }
  expect(await effectsOf(cup, body)).toContain('This hides 1 room that the players could already see')
  await times(2, () => setDates(cup, body))
  expect(await seen()).toMatchObject([
    { startsAt: played.startsAt },
    { startsAt: later(next.startsAt, DAY_MS), releaseAt: later(releaseAt, DAY_MS), roomId: null },
  ])
  const calendar = await person.try('GET /groups/:id/calendar.ics', about(group))
  expect(calendar.text).toContain(`DTSTART:${later(next.startsAt, DAY_MS).replace(/[-:]|\.\d+/g, '')}`)

  await letPass(site, 1440, person)
  expect([(await seen())[1].roomId, (await newsAbout(person, 'the room is out')).length]).toEqual(['1234567', 2])
})

test('daily matches keep their hour across a change of clocks, as scheduled and as moved', async () => {
  const zone = 'Europe/London'
  const dates = { registrationEndDate: '2100-03-20', scheduledDate: '2100-03-27', scheduledTime: '19:00' }
  const cup = await published(site, { timeZone: zone, ...dates })
  await addTeams(cup, [...'AB'])
  await draw(cup)
  await scheduleStage(cup, cup.stages[0], { matches: 3, perDay: 1 })
  const local = ({ startsAt }) => DateTime.fromISO(startsAt, { zone }).toFormat('d HH:mm Z')
  expect((await matchesIn(cup, cup.stages[0])).map(local)).toEqual(['27 19:00 +0', '28 19:00 +1', '29 19:00 +1'])
  await setDates(cup, { ...startMoved(cup, { days: -1, minutes: 30 }), moveMatches: true })
  expect((await matchesIn(cup, cup.stages[0])).map(local)).toEqual(['26 19:30 +0', '27 19:30 +0', '28 19:30 +1'])
})

test('a postponement runs the check-in again on the new day', async () => {
  const { cup, people, pass } = await withCheckIn()
  const [keen, late] = people
  await pass(25)
  await checkIn(keen)
  await setDates(cup, startMoved(cup, { days: 1 }))
  expect((await newsOf(keen))[0]).toContain('must do it again')
  await pass(60)
  expect([await statusOf(cup, late), (await checkIn(late)).code]).toEqual(['confirmed', 'check_in_not_open'])
  await pass(1380)
  expect((await newsAbout(late, 'or its slot goes')).length).toBe(2)
  await checkIn(late)
  await pass(30)
  expect([await statusOf(cup, keen), await statusOf(cup, late)]).toEqual(['withdrawn', 'confirmed'])
})

test('a short delay keeps who has checked in, and gives the rest until the new time', async () => {
  const { cup, people, pass } = await withCheckIn()
  await pass(25)
  await checkIn(people[0])
  await setDates(cup, startMoved(cup, { hours: 1 }))
  await pass(30)
  expect(await statusOf(cup, people[1])).toBe('confirmed')
  await pass(60)
  expect([await statusOf(cup, people[0]), await statusOf(cup, people[1])]).toEqual(['confirmed', 'withdrawn'])
})

test.each([
  ['an earlier start', {}, (cup) => startMoved(cup, { minutes: -50 })],
  ['a check-in that is turned on late', { checkInOpens: null }, () => ({ checkInOpens: 120, checkInCloses: 55 })],
])('nobody loses a slot to %s', async (_, changes, amendmentOf) => {
  const { cup, people, pass } = await withCheckIn(changes)
  expect(await effectsOf(cup, amendmentOf(cup))).toContain('This keeps the slots of 2 entries that had not checked in')
  await amend(cup, amendmentOf(cup))
  await pass(60)
  expect([await statusOf(cup, people[0]), await statusOf(cup, people[1])]).toEqual(['confirmed', 'confirmed'])
})

test('a check-in that is turned on in time is run, and one that is turned off is not', async () => {
  const on = await withCheckIn({ checkInOpens: null })
  const off = await withCheckIn()
  await amend(on.cup, { checkInOpens: 40 })
  await amend(off.cup, { checkInOpens: null })
  await letPass(site, 55, on.cup.host, off.cup.host)
  expect([await statusOf(on.cup, on.people[0]), await statusOf(off.cup, off.people[0])]).toEqual([
    'withdrawn',
    'confirmed',
  ])
})

test('Discord hears of a change, and of the opening at its new time, but not of what is unlisted', async () => {
  const host = await organizer(site)
  const channel = discord.channel()
  await host.call(
    'PUT /organizations/:id/sharing',
    about({ _id: host.organizationId }, { discordWebhook: channel.url }),
  )
  const headings = () => channel.posts.slice(1).map(({ content }) => content.split('\n')[0])
  const cup = await published(site, schedule(site, { opens: 10 }), host)
  const hidden = await published(site, schedule(site, { opens: 10 }), host)
  await amend(hidden, { unlisted: true, name: 'Secret Cup' })
  await amend(cup, { ...schedule(site, { opens: 60 }), name: '``` @everyone' })
  await site.eventually(headings, 9).toEqual(['**Changed**'])
  const { content } = channel.posts[1]
  expect([content.includes('Registration now starts on'), content.split('```').length]).toEqual([true, 3])
  await letPass(site, 30)
  expect(await site.sql('select what from discord_posts')).toEqual([{ what: 'opening' }])
  await letPass(site, 31)
  await site.eventually(headings, 9).toEqual(['**Changed**', '**Slots are open**'])
})

test('a scrim is put off within its day, and closes and plays by its new times', async () => {
  const host = await organizer(site)
  const week = nextWeek(site, [host])
  await week.go(1, '13:00')
  const [lobby] = await lobbiesOf(await startSeries(site, { reserved: [{ name: 'Owls' }, { name: 'Kites' }] }, host))
  expect((await setDates(lobby, startMoved(lobby, { days: 1 }))).code).toBe('scrim_keeps_its_day')
  expect((await amend(lobby, { killPoints: 2 })).fields.scoring).toContain('weekly table')
  await setDates(lobby, { ...startMoved(lobby, { hours: 1 }), registrationEndTime: '21:30' })
  await week.go(1, '21:00')
  expect((await host.call('GET /tournaments/:id', lobby)).status).toBe('registration')
  await week.go(1, '21:31')
  expect((await matchesOfLobby(lobby)).matches[0].startsAt).toBe(week.instant(1, '22:00').toUTC().toISO())
})

test('a series keeps its hours across a change of clocks', async () => {
  const zone = 'Europe/London'
  const endOfMarch = DateTime.fromObject({ year: site.now().getFullYear() + 1, month: 3, day: 31 }, { zone })
  const saturday = endOfMarch.minus({ days: (endOfMarch.weekday % 7) + 1 })
  site.wait({ seconds: (saturday.toMillis() - site.now()) / 1000 })
  const series = await startSeries(site, { timeZone: zone, days: [7], opensTime: '22:00', startsTime: '21:00' })
  expect(await lobbiesOf(series)).toMatchObject([
    { registrationStartDate: saturday.toISODate(), registrationStartTime: '22:00', scheduledTime: '21:00' },
  ])
})
