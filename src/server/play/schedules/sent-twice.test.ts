import { expect, test } from 'vitest'
import { giveLobby, scheduledLobbies } from '#testing/lobbies.ts'
import { seriesDetails } from '#testing/scrims.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  changesOf,
  logIn,
  matchesIn,
  newsOf,
  refresh,
  staffMember,
  times,
  tournamentDetails,
} from '#testing/story.ts'
import { localTime } from '#testing/words.ts'

const site = siteForFile()

async function evening(refereeCount = 0) {
  const lobbies = await scheduledLobbies(site, 2, refereeCount)
  const { cup, stage, matches } = lobbies
  const planned = new Map(matches.map(({ _id, startsAt }) => [_id, Date.parse(startsAt)]))
  return {
    ...lobbies,
    shift: (person, body) => person.try('POST /stages/:id/shift', about(stage, body)),
    preview: (person, body) => person.call('POST /stages/:id/shift-preview', about(stage, body)),
    /** How many minutes late each group's matches are. */
    async delays() {
      const now = await matchesIn(cup, stage)
      const late = now.map(
        ({ _id, group, startsAt }) => `${group.at(-1)}+${(Date.parse(startsAt) - planned.get(_id)) / 60_000}`,
      )
      return [...new Set(late)].sort().join(' ')
    },
  }
}

async function anotherPhone(person) {
  const { data } = await logIn(site, person.username)
  return Object.assign(site.visitor(), { token: data.accessToken })
}

test.each([
  ['the screens', { after: 0 }],
  ['programs', {}],
])('four "+10 minutes" from four phones make 10, at once or one after another, from %s', async (_, precondition) => {
  const { cup, shift, delays } = await evening()
  const phones = [
    cup.host,
    await anotherPhone(cup.host),
    ...(await times(2, () => staffMember(site, cup.host, 'admin'))),
  ]
  const body = { minutes: 10, ...precondition }
  const answers = await Promise.all(phones.map((phone) => shift(phone, body)))
  expect([answers.map(({ data }) => data.moved).sort(), await delays()]).toEqual([[0, 0, 0, 4], '1+10 2+10'])

  site.wait({ minutes: 6 })
  await shift(cup.host, body)
  for (const phone of phones.slice(1)) {
    site.wait({ minutes: 1 })
    const { message } = (await shift(phone, body)).data
    const who = phone === phones[1] ? 'You' : cup.host.username
    expect(message).toMatch(
      new RegExp(`^${who} already moved 4 matches 10 minutes later, on .+ IST. Nothing moved again`),
    )
  }
  expect(await delays()).toBe('1+20 2+20')
  expect((await changesOf(cup.host)).filter((line) => line.includes('Moved 4 matches'))).toHaveLength(2)
})

test('a program still shifts twice on purpose, also if it logs in anew', async () => {
  const { cup, shift, delays } = await evening()
  await shift(cup.host, { minutes: 10 })
  await shift(cup.host, { minutes: 10 })
  await shift(await anotherPhone(cup.host), { minutes: 10 })
  await shift(await staffMember(site, cup.host, 'admin'), { minutes: 5 })
  expect(await delays()).toBe('1+35 2+35')
})

test('the preview says what will move and who has just moved it, and a further delay on purpose counts once', async () => {
  const { cup, shift, preview, delays } = await evening()
  const admin = await staffMember(site, cup.host, 'admin')
  const first = await preview(admin, { minutes: 10, after: 0 })
  expect(first.effects[0]).toBe('4 matches of 2 groups will start 10 minutes later')
  const nextStart = new Date(Date.parse(cup.startsAt) + 600_000)
  expect(first.effects[1]).toContain(localTime(nextStart, 'Asia/Kolkata'))
  expect(await delays()).toBe('1+0 2+0')

  await shift(cup.host, { minutes: 10, after: 0 })
  const other = await shift(admin, { minutes: 15, after: 0 })
  expect([other.code, other.message.startsWith(`${cup.host.username} already moved`)]).toEqual([
    'shifted_meanwhile',
    true,
  ])
  const { moved, earlier } = await preview(admin, { minutes: 10, after: 0 })
  expect(moved).toBe(0)
  for (const person of [admin, admin, cup.host]) await shift(person, { minutes: 10, after: earlier.number })
  expect(await delays()).toBe('1+20 2+20')
})

test("a referee delays only their own lobbies, and the admin's same delay then moves only the rest", async () => {
  const { cup, groups, referees, shift, delays } = await evening(2)
  const [asha, ravi] = referees
  const body = { minutes: 10, after: 0 }
  expect((await shift(asha, body)).code).toBe('not_for_referees')
  await giveLobby(cup, groups[0], asha)
  await giveLobby(cup, groups[1], ravi)
  expect((await shift(asha, { ...body, groupId: groups[1]._id })).code).toBe('not_your_lobby')
  await shift(asha, body)
  expect(await delays()).toBe('1+10 2+0')

  const { data } = await shift(cup.host, body)
  expect(data.message).toContain(
    `Moved 2 matches of Round 1 10 minutes later. ${asha.username} already moved 2 matches`,
  )
  expect(await delays()).toBe('1+10 2+10')
  const told = async (person) => (await newsOf(person)).filter((text) => text.includes('moved matches of your lobbies'))
  expect([await told(asha), await told(ravi)]).toEqual([[], [expect.stringContaining(cup.host.username)]])
})

test('the same announcement from several phones goes out once, unless it says something new to someone', async () => {
  const { cup, stage, groups, referees } = await evening(1)
  const [referee] = referees
  await giveLobby(cup, groups[0], referee)
  const admin = await staffMember(site, cup.host, 'admin')
  async function isSent(person, text, audience = { stageId: stage._id }) {
    const { repeated } = await person.call('POST /tournaments/:id/announcements', about(cup, { text, ...audience }))
    return !repeated
  }
  expect([await isSent(referee, 'Late'), await isSent(referee, 'Late')]).toEqual([true, false])
  expect((await Promise.all([cup.host, admin].map((person) => isSent(person, 'Late')))).sort()).toEqual([false, true])
  expect([await isSent(admin, 'Late', { groupId: groups[1]._id }), await isSent(admin, 'Late', {})]).toEqual([
    false,
    true,
  ])
  expect([await isSent(referee, 'On time'), await isSent(referee, 'Late')]).toEqual([true, true])
  site.wait({ minutes: 6 })
  expect(await isSent(referee, 'Late')).toBe(true)
  expect((await cup.host.call('GET /tournaments/:id/announcements', cup)).announcements).toHaveLength(6)
})

test('an announcement that is not sent again does not count towards the limit of 20 an hour', async () => {
  const { cup } = await evening()
  const announce = (text) => cup.host.try('POST /tournaments/:id/announcements', about(cup, { text }))
  for (let number = 1; number <= 20; number++) {
    for (const repeated of [false, true]) expect((await announce(`News ${number}`)).data).toMatchObject({ repeated })
  }
  expect(await announce('One more')).toMatchObject({ status: 429 })
})

test('each change that is sent again with its key is done once, and answered as the first time', async () => {
  const { cup, stage, groups, matches } = await evening()
  const [{ _id: entryId }] = groups[0].entries
  const startsAt = site.inMinutes(2000)
  const plan = { startsAt, gapMinutes: 40, maps: ['Erangel'], rooms: 1, matches: 2, replace: true }
  const changes = [
    ['POST /groups/:id/matches', about(groups[0], { map: 'Erangel', startsAt })],
    ['PUT /matches/:id', about(matches[1], { map: 'Sanhok', startsAt })],
    ['POST /stages/:id/shift', about(stage, { minutes: 10 })],
    ['POST /tournaments/:id/announcements', about(cup, { text: 'Ten minutes late' })],
    ['POST /stages/:id/rulings', about(stage, { entryId, kind: 'penalty', points: 3, reason: 'Late' })],
    ['POST /matches/:id/void', about(matches[0], { reason: 'Lag', revision: 0, replayAt: site.inMinutes(3000) })],
    ['POST /stages/:id/matches', about(stage, plan)],
    ['POST /stages/:id/swaps', about(stage, { entryIds: groups[1].entries.map(({ _id }) => _id) })],
    ['POST /admin/createTournament', { body: tournamentDetails(site, cup.host) }],
  ]
  const send = (name, input, key, person = cup.host) =>
    person.call(name, { ...input, headers: { 'idempotency-key': key } })
  const logged = async () => (await changesOf(cup.host)).length
  for (const [name, input] of changes) {
    const before = await logged()
    const answers = [...(await times(2, () => send(name, input, 'first'))), await send(name, input, 'first')]
    expect([name, await logged(), answers]).toEqual([name, before + 1, [answers[0], answers[0], answers[0]]])
  }

  const creations = [
    ['POST /organizations/:id/scrims', about({ _id: cup.organizationId }, seriesDetails())],
    ['POST /organizations', { body: { name: 'Twice Esports' } }],
  ]
  for (const [name, input] of creations) {
    const [made, again] = await times(2, () => send(name, input, 'first'))
    expect(again._id).toBe(made._id)
  }

  const [name, penalty] = changes[4]
  const admin = await staffMember(site, cup.host, 'admin')
  await send(name, penalty, 'second')
  await send(name, penalty, 'first', admin)
  await cup.host.call(name, penalty)
  site.wait({ minutes: 24 * 60 + 1 })
  await refresh(cup.host)
  await send(name, penalty, 'first')
  expect((await cup.host.call('GET /stages/:id/rulings', about(stage))).rulings).toHaveLength(5)
  await site.runDueWork()
  expect(await site.sql('select from given_answers')).toHaveLength(1)
})
