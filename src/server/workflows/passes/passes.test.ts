import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { watchEntry } from '#testing/client.ts'
import { beats, bracketOf, duelOf } from '#testing/duels.ts'
import { checkInBy, openPass, passOf } from '#testing/passes.ts'
import { anotherSite, siteForFile } from '#testing/site.ts'
import {
  about,
  addMatch,
  addTeams,
  cancel,
  changesOf,
  complete,
  draw,
  drawByHand,
  enterTeam,
  join,
  matchesIn,
  payOnSandbox,
  player,
  playMatch,
  published,
  revoke,
  rule,
  schedule,
  scheduleStage,
  signUp,
  staffMember,
  team,
  times,
  unique,
  validate,
  waitInLine,
  withdraw,
} from '#testing/story.ts'

const site = siteForFile()
const ROOM = { roomId: '00731942', password: 'owl-0042' }
const HIDDEN = { roomId: null, password: null }
const TYPED = { mode: 'duo', typedLineups: true }

const setRoom = (cup, match, room = ROOM) => cup.host.call('PUT /matches/:id/room', about(match, room))
const read = (pass) => openPass(site.visitor(), pass)

const typedDuo = () => ({
  name: unique('Owls '),
  players: ['Asha', 'Bina'].map((inGameName) => ({ inGameName, gameUid: unique('52000000') })),
})

async function enterTyped(cup) {
  const captain = await signUp(site)
  const squad = typedDuo()
  const order = await captain.call('POST /payment/create-order-sd', { body: { tournamentId: cup._id, squad } })
  const entry = { _id: order.entryId }
  return { captain, squad, order, entry, pass: await passOf(captain, entry) }
}

async function waitTyped(cup) {
  const captain = await signUp(site)
  const { data: entry } = await waitInLine(cup, captain, { squad: typedDuo() })
  return { captain, entry, pass: await passOf(captain, entry) }
}

async function watching(entry) {
  const viewer = await watchEntry(site.url, entry._id)
  onTestFinished(viewer.stop)
  return viewer
}

describe('getting a pass', () => {
  test('it is for the admins and whoever leads the team now', async () => {
    const cup = await published(site, TYPED)
    const { captain, entry, pass } = await enterTyped(cup)
    expect(pass.url).toBe(`${site.ctx.origin}/pass#${pass.token}`)
    expect(await passOf(await staffMember(site, cup.host, 'admin'), entry)).toEqual(pass)

    const { teamId } = await captain.call('GET /entries/:id', about(entry))
    const mate = await join({ _id: teamId, leader: captain, members: [] }, await player(site))
    for (const person of [mate, await staffMember(site, cup.host)]) {
      for (const call of ['GET /entries/:id/pass', 'PUT /entries/:id/pass']) {
        expect(await person.try(call, about(entry))).toMatchObject({ status: 403 })
      }
    }
    await captain.call('PUT /team/update-team-leader', { query: { teamId }, body: { teamId, newLeaderId: mate.id } })
    expect(await passOf(mate, entry)).toEqual(pass)
    expect(await captain.try('GET /entries/:id/pass', about(entry))).toMatchObject({ status: 403 })
  })

  test('a team of accounts has none, and is told why', async () => {
    const cup = await published(site, TYPED)
    const duo = await team(site, 2)
    const { data: order } = await enterTeam(cup, duo)
    for (const call of ['GET /entries/:id/pass', 'PUT /entries/:id/pass']) {
      expect(await duo.leader.try(call, about({ _id: order.entryId }))).toMatchObject({ status: 409, code: 'no_pass' })
    }
  })

  test('a new pass ends the old, tells only that pass, and is logged without either token', async () => {
    const cup = await published(site)
    const [ours, theirs] = await addTeams(cup, ['Owls', 'Bats'])
    const old = await passOf(cup.host, ours)
    const viewers = [await watching(ours), await watching(theirs)]
    const fresh = await cup.host.call('PUT /entries/:id/pass', about(ours))
    expect(await read(old)).toMatchObject({ status: 404, code: 'pass_unknown' })
    expect(await checkInBy(site, old)).toMatchObject({ code: 'pass_unknown' })
    expect(await read(fresh)).toMatchObject({ data: { entry: { name: 'Owls' } } })
    expect((await changesOf(cup.host))[0]).toBe(`${cup.host.username}: Replaced the pass of Owls`)

    await draw(cup)
    await expect.poll(() => viewers.map(({ names }) => names())).toEqual([['entry', 'schedule'], ['schedule']])
  })

  test("a token that is cut short, or has another entry's signature, opens nothing", async () => {
    const cup = await published(site)
    const [ours, theirs] = await addTeams(cup, ['Owls', 'Bats'])
    const { token } = await passOf(cup.host, ours)
    const borrowed = theirs._id.replaceAll('-', '') + token.slice(32)
    for (const wrong of ['', token.slice(0, -1), `${token}0`, borrowed, 'टीम']) {
      expect(await read({ token: wrong })).toMatchObject({ status: 404, code: 'pass_unknown' })
    }
  })
})

describe('what a pass shows', () => {
  test('the slot and schedule from the draw, and its own room from the release', async () => {
    const cup = await published(site, { ...TYPED, lobbySize: 2 })
    const { captain, squad, entry, pass } = await enterTyped(cup)
    const [bats, cats, dogs] = await addTeams(cup, ['Bats', 'Cats', 'Dogs'])
    expect((await read(pass)).data).toMatchObject({
      entry: {
        status: 'confirmed',
        owned: true,
        slot: null,
        players: [{ inGameName: 'Asha' }, { inGameName: 'Bina' }],
      },
      tournament: { name: cup.name },
      matches: [],
    })

    const [ours, theirs] = await drawByHand(cup, [bats, entry], [cats, dogs])
    const { slot } = ours.entries.find(({ _id }) => _id === entry._id)
    const match = await addMatch(cup, ours, site.inMinutes(20))
    await setRoom(cup, match)
    await setRoom(cup, await addMatch(cup, theirs, site.inMinutes(1)), { roomId: '555', password: 'not-ours' })
    site.wait({ minutes: 4 })
    const shown = { name: 'M01', map: 'Erangel', startsAt: match.startsAt, slot, group: ours.name }
    expect((await read(pass)).data.matches).toMatchObject([{ ...shown, ...HIDDEN }])
    expect((await openPass(cup.host, pass)).data.matches).toMatchObject([HIDDEN])

    site.wait({ minutes: 1 })
    const { data, text, headers } = await read(pass)
    expect(data.matches).toMatchObject([{ ...shown, ...ROOM }])
    expect(data.entry).toMatchObject({ slot, group: ours.name, players: [{ inGameName: 'Asha' }, {}] })
    expect(headers.get('cache-control')).toBe('no-store')
    for (const secret of [captain.email, captain.id, ...squad.players.map(({ gameUid }) => gameUid), 'not-ours']) {
      expect(text).not.toContain(secret)
    }
  })

  test('a pool that sits a match out gets neither the match nor its room', async () => {
    const stages = [{ name: 'League', pools: 3, poolsPerMatch: 2 }]
    const cup = await published(site, { slots: 6, lobbySize: 4, stages })
    const [entry] = await addTeams(cup, ['A', 'B', 'C', 'D', 'E', 'F'])
    await draw(cup)
    await scheduleStage(cup, cup.stages[0], { matches: 3 })
    const expected = []
    for (const match of await matchesIn(cup, cup.stages[0])) {
      await setRoom(cup, match, { roomId: match.name, password: 'x', releaseAt: site.inMinutes(-1) })
      const { lobby } = await cup.host.call('GET /matches/:id', about(match))
      const own = lobby.find(({ entryId }) => entryId === entry._id)
      if (own) expected.push({ roomId: match.name, slot: own.slot })
    }
    expect(expected).toHaveLength(2)
    expect((await read(await passOf(cup.host, entry))).data.matches).toMatchObject(expected)
  })

  test('a team that advances gets the next stage, and one that does not keeps its last', async () => {
    const cup = await published(site, { stages: [{ name: 'Heats', advancePerGroup: 2 }, { name: 'Final' }] })
    const entries = await addTeams(cup, ['A', 'B', 'C'])
    await playMatch(cup, (await draw(cup))[0], entries)
    const [final] = await draw(cup)
    await setRoom(cup, await addMatch(cup, final, site.inMinutes(1)))
    const { data: through } = await read(await passOf(cup.host, entries[0]))
    expect(through).toMatchObject({
      entry: { stage: 'Final' },
      matches: [{ stage: 'Heats' }, { stage: 'Final', ...ROOM }],
    })
    const { data: out } = await read(await passOf(cup.host, entries[2]))
    expect(out).toMatchObject({ entry: { stage: 'Heats' }, matches: [{ stage: 'Heats', ...HIDDEN }] })
  })

  test('the announcements that reach its entry', async () => {
    const cup = await published(site, { lobbySize: 2 })
    const [a, b, c, d] = await addTeams(cup, ['A', 'B', 'C', 'D'])
    const [ours, theirs] = await drawByHand(cup, [a, b], [c, d])
    const audiences = {
      All: {},
      Ours: { groupId: ours._id },
      Theirs: { groupId: theirs._id },
      Stage: { stageId: ours.stageId },
    }
    for (const [text, scope] of Object.entries(audiences)) {
      await cup.host.call('POST /tournaments/:id/announcements', about(cup, { text, ...scope }))
    }
    const { data } = await read(await passOf(cup.host, a))
    expect(data.announcements.map(({ text }) => text)).toEqual(['Stage', 'Ours', 'All'])
  })

  test('that its tournament is cancelled, and why', async () => {
    const cup = await published(site)
    const pass = await passOf(cup.host, (await addTeams(cup, ['Owls']))[0])
    await cancel(cup)
    expect((await read(pass)).data.tournament).toMatchObject({
      status: 'cancelled',
      cancelledBecause: 'The servers are down',
    })
  })

  test.for(['finished', 'cancelled'])('no room once its tournament is %s', async (end) => {
    const cup = await published(site)
    const entries = await addTeams(cup, ['Owls', 'Bats'])
    const pass = await passOf(cup.host, entries[0])
    const [group] = await draw(cup)
    await playMatch(cup, group, entries)
    const [match] = await matchesIn(cup, cup.stages[0])
    await setRoom(cup, match, { ...ROOM, releaseAt: site.inMinutes(-1) })
    expect((await read(pass)).data.matches).toMatchObject([ROOM])
    await (end === 'finished' ? complete(cup) : cancel(cup))
    expect((await read(pass)).data.matches).toMatchObject([HIDDEN])
  })

  test('a lobby that asks at once shares most of its reads, and writes nothing for a pass that was opened before', async () => {
    const cup = await published(site)
    const entries = await addTeams(cup, [...'ABCDEFGHIJKLMNOP'])
    await setRoom(cup, await addMatch(cup, (await draw(cup))[0], site.inMinutes(1)))
    const passes = await times(16, (index) => passOf(cup.host, entries[index]))
    for (const pass of passes) await read(pass)
    const selects = vi.spyOn(site.ctx.db, 'select')
    const updates = vi.spyOn(site.ctx.db, 'update')
    onTestFinished(() => void vi.restoreAllMocks())
    await read(passes[0])
    const alone = selects.mock.calls.length
    selects.mockClear()
    const answers = await times(64, (index) => site.app.inject(`/api/v1/pass?token=${passes[index % 16].token}`))
    expect(answers.map((answer) => answer.json().data.matches[0].roomId)).toEqual(Array(64).fill(ROOM.roomId))
    expect(selects.mock.calls.length).toBeLessThan((64 * alone) / 2)
    expect(updates).not.toHaveBeenCalled()
  })
})

describe('a pass and its slot', () => {
  const ended = (words) => ({ status: 410, code: 'pass_ended', message: expect.stringContaining(words) })

  test('it dies with a withdrawal, a rejection or a removal, and the open page is told', async () => {
    const cup = await published(site, TYPED)
    const leaver = await enterTyped(cup)
    const refused = await enterTyped(cup)
    const [guest] = await addTeams(cup, ['Guests'])
    const guestPass = await passOf(cup.host, guest)
    const viewers = [await watching(leaver.entry), await watching(refused.entry), await watching(guest)]

    await withdraw(leaver.captain, leaver.order)
    await cup.host.call('POST /entries/:id/rejection', about(refused.entry, { reason: 'Wrong college' }))
    await cup.host.call('DELETE /entries/:id', about(guest))
    expect(await read(leaver.pass)).toMatchObject(ended('has withdrawn'))
    expect(await read(refused.pass)).toMatchObject(ended('turned'))
    expect(await read(guestPass)).toMatchObject({ status: 404, message: expect.stringContaining('removed') })
    expect(await cup.host.try('PUT /entries/:id/pass', about(leaver.entry))).toMatchObject({ code: 'entry_over' })
    await expect.poll(() => viewers.map(({ names }) => names())).toEqual([['entry'], ['entry'], ['entry']])
  })

  test('a disqualification takes the room away until it is revoked', async () => {
    const cup = await published(site)
    const [entry] = await addTeams(cup, ['Owls', 'Bats'])
    const pass = await passOf(cup.host, entry)
    await setRoom(cup, await addMatch(cup, (await draw(cup))[0], site.inMinutes(1)))
    const { data: ruling } = await rule(cup, cup.stages[0], entry, 'disqualification')
    expect(await read(pass)).toMatchObject(ended('disqualified'))
    await revoke(cup, ruling)
    expect((await read(pass)).data.matches).toMatchObject([ROOM])
  })

  test('an unpaid or waiting entry is told so and gets nothing more, until it has its slot or lapses', async () => {
    const cup = await published(site, { ...TYPED, slots: 2, entryFee: 4900 })
    const payer = await enterTyped(cup)
    const dawdler = await enterTyped(cup)
    const waiter = await waitTyped(cup)
    await cup.host.call('POST /tournaments/:id/announcements', about(cup, { text: 'Room 123, password 456' }))
    const nothing = { matches: [], announcements: [], checkIn: null }
    expect((await read(payer.pass)).data).toMatchObject({ entry: { status: 'held' }, ...nothing })
    expect((await read(waiter.pass)).data).toMatchObject({ entry: { status: 'waitlisted' }, ...nothing })
    expect(await checkInBy(site, waiter.pass)).toMatchObject({ code: 'no_slot_yet' })

    const viewers = [await watching(payer.entry), await watching(waiter.entry)]
    await validate(payer.captain, await payOnSandbox(payer.captain, payer.order))
    expect((await read(payer.pass)).data).toMatchObject({ entry: { status: 'confirmed' }, announcements: [{}] })
    site.wait({ seconds: site.ctx.config.seatHoldSeconds })
    expect(await read(dawdler.pass)).toMatchObject(ended('has no slot'))
    await site.runDueWork()
    await expect.poll(() => viewers.map(({ names }) => names())).toEqual([['entry'], ['entry']])
  })

  test('a typed entry keeps its slot by checking in from its pass, and an invited team either way', async () => {
    const dates = schedule(site, { closes: 30, starts: 90 })
    const cup = await published(site, { ...TYPED, ...dates, checkInOpens: 60, checkInCloses: 15 })
    const present = await enterTyped(cup)
    const absent = await enterTyped(cup)
    const guests = await addTeams(cup, ['Coming', 'Silent'])
    const coming = await passOf(cup.host, guests[0])
    const silent = await passOf(cup.host, guests[1])
    expect((await read(present.pass)).data.checkIn).toMatchObject({ required: true, checkedInAt: null })
    expect((await read(silent)).data.checkIn).toMatchObject({ required: false })
    expect(await checkInBy(site, present.pass)).toMatchObject({ code: 'check_in_not_open' })

    site.wait({ minutes: 31 })
    for (const pass of [present.pass, present.pass, coming]) expect((await checkInBy(site, pass)).status).toBe(200)
    site.wait({ minutes: 45 })
    await site.runDueWork()
    expect(await read(absent.pass)).toMatchObject(ended('did not check in'))
    expect(await checkInBy(site, silent)).toMatchObject({ code: 'check_in_closed' })
    const { entries } = await site.visitor().call('GET /tournaments/:id/entries', cup)
    expect(entries.map(({ status, checkedInAt }) => [status, checkedInAt !== null])).toEqual([
      ['confirmed', true],
      ['withdrawn', false],
      ['confirmed', true],
      ['confirmed', false],
    ])
  })
})

test('a token is in no log, metric or table, and the page has a generic preview that is not indexed', async () => {
  const metricsToken = 'a-token-for-the-metrics-of-this-test'
  const other = await anotherSite({ METRICS_TOKEN: metricsToken }, 'trace')
  const cup = await published(other)
  const [entry] = await addTeams(cup, ['Owls'])
  const old = await passOf(cup.host, entry)
  await openPass(other.visitor(), old)
  await checkInBy(other, old)
  const fresh = await cup.host.call('PUT /entries/:id/pass', about(entry))
  await openPass(other.visitor(), old)
  await other.visitor().try('GET /pass/nowhere', { query: { token: fresh.token } })

  const page = await fetch(fresh.url.replace(other.ctx.origin, other.url))
  const html = await page.text()
  expect(html).toContain('<meta name="robots" content="noindex">')
  expect(html).toContain('<meta property="og:title" content="Your team pass">')
  const metrics = await fetch(`${other.url}/metrics`, { headers: { authorization: `Bearer ${metricsToken}` } })
  const stored = await other.sql(
    'select (select json_agg(entries) from entries), (select json_agg(changes) as log from changes) as log',
  )
  const traces = [other.logs.join(''), await metrics.text(), JSON.stringify(stored), html]
  expect(traces.slice(0, 2)).toEqual(Array(2).fill(expect.stringContaining('/api/v1/pass')))
  for (const { token } of [old, fresh]) expect(traces.join()).not.toContain(token.slice(32))
})

test("a head-to-head pass has the entry's own duels, and only their matches and rooms", async () => {
  const cup = await bracketOf(site, 8)
  await beats(cup, 'T1', 'T8')
  await beats(cup, 'T4', 'T5')
  await cup.host.call('PUT /duels/:id/room', about(await duelOf(cup, 'T1', 'T4'), ROOM))
  await cup.host.call('PUT /duels/:id/room', about(await duelOf(cup, 'T2', 'T7'), { roomId: 'of-others' }))

  const { data, text } = await read(await passOf(cup.host, cup.entryOf('T4')))
  expect(data.duels).toMatchObject([{ status: 'done' }, { name: 'Semi-final 1', status: 'ready' }])
  expect(data.matches.map(({ _id }) => _id)).toEqual(data.duels.map(({ matchId }) => matchId))
  expect(data.matches.at(-1)).toMatchObject(ROOM)
  expect(text).not.toContain('of-others')
})
