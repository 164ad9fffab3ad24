import { expect, test } from 'vitest'
import { beats, duelOf, duelsOf, onDuel, passHolder, postDuel } from '#testing/duels.ts'
import { blank, upload } from '#testing/images.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addTeams,
  draw,
  enterTeam,
  inviteToStaff,
  newsOf,
  overviewOf,
  player,
  published,
  refresh,
  schedule,
  signUp,
  staffMember,
  team,
} from '#testing/story.ts'

const site = siteForFile()

const WIN = { games: [[13, 7]] }
const LOSS = { games: [[7, 13]] }
const MAPS = ['Ascent', 'Bind', 'Haven']

/** A duo with accounts, which hosts, against an invited team with a pass. It starts in ten minutes. */
async function duelAhead(stage = {}, moreTeams = []) {
  const stages = [{ name: 'Cup', format: 'singleElimination', ...stage }]
  const times = schedule(site, { closes: 5, starts: 10 })
  const made = await published(site, { game: 'CODM', mode: 'duo', stages, ...times })
  const duo = await team(site, 2, 'CODM')
  await enterTeam(made, duo)
  const [guests] = await addTeams(made, ['Guests', ...moreTeams])
  const [group] = await draw(made, { method: 'snake' })
  const cup = { ...made, stage: made.stages[0] }
  const [captain, mate] = duo.members
  const guest = await passHolder(site, cup, guests)
  return { cup, group, duo, captain, mate, guest, duel: await duelOf(cup, 'Guests') }
}

const pageOf = async (who, duel) => (await onDuel(who, 'GET /duels/:id', duel)).data
const ready = (who, duel) => onDuel(who, 'PUT /duels/:id/ready', duel)
const report = (who, duel, body) => onDuel(who, 'PUT /duels/:id/result', duel, body)
const write = (who, duel, body) => onDuel(who, 'POST /duels/:id/messages', duel, body)

async function pass(minutes, ...people) {
  site.wait({ minutes })
  await refresh(...people)
  await site.runDueWork()
}

test('two captains run a duel from the ready-up to the result, one of them with a pass', async () => {
  const { cup, duo, captain, mate, guest, duel } = await duelAhead({ mapPool: MAPS })
  const choose = (who, step, choice) => onDuel(who, 'PUT /duels/:id/veto', duel, { step, choice })
  const postCode = (who) => onDuel(who, 'PUT /duels/:id/room', duel, { roomId: '004471' })
  expect(await mate.call('GET /user/duels')).toMatchObject([{ _id: duel._id, ownSide: 0 }])

  expect((await ready(mate, duel)).code).toBe('leader_only')
  expect((await ready(captain, duel)).data.ready).toEqual([true, false])
  expect((await choose(captain, 0, 'Bind')).code).toBe('sides_not_ready')
  expect((await ready(guest, duel)).data.veto.turn).toMatchObject({ side: 0, action: 'ban', choices: MAPS })

  expect((await choose(guest, 0, 'Bind')).code).toBe('not_your_turn')
  expect((await choose(captain, 0, 'Dust')).message).toBe('Choose one of these: Ascent, Bind, Haven')
  await choose(captain, 0, 'Bind')
  expect((await choose(captain, 0, 'Bind')).data.veto.steps).toHaveLength(1)
  expect((await postCode(captain)).code).toBe('veto_not_over')
  await choose(guest, 1, 'Haven')
  const { data: chosen } = await choose(captain, 2, 'Defence')
  expect(chosen.veto.maps).toEqual([{ map: 'Ascent', pickedBy: null, start: { side: 0, startingSide: 'Defence' } }])

  expect((await postCode(guest)).code).toBe('host_only')
  await postCode(captain)
  expect((await pageOf(guest, duel)).room).toEqual({ roomId: '004471', password: '' })

  const picture = await blank(800, 400).png().toBuffer()
  const input = { ...about(duel), query: { token: guest.pass } }
  const { data: image } = await upload(guest.visitor, 'POST /duels/:id/screenshots', picture, input)
  expect((await report(guest, duel, { ...LOSS, screenshotUrls: [image.url] })).data.status).toBe('reported')
  expect((await newsOf(mate))[0]).toContain('Guests has reported the result. Answer by')
  expect((await report(captain, duel, LOSS)).data).toMatchObject({ status: 'done', screenshotUrls: [image.url] })
  expect((await newsOf(mate))[0]).toBe(`${cup.name}, Final: ${duo.teamName} lost 7–13 to Guests`)
  expect((await report(captain, duel, LOSS)).data.revision).toBe(1)
  expect((await report(captain, duel, WIN)).code).toBe('duel_decided')
})

test('the code, the chat, the reports and the ids are for the two sides and the staff alone', async () => {
  const { cup, group, captain, mate, guest, duel } = await duelAhead({ format: 'roundRobin' }, ['Third', 'Fourth'])
  const own = await duelOf(cup, group.entries[0].name, 'Guests')
  await onDuel(cup.host, 'PUT /duels/:id/room', own, { roomId: 'secret-code' })
  await write(captain, own, { text: 'secret-message' })
  await report(captain, own, WIN)
  const third = await passHolder(site, cup, group.entries[2])
  for (const outsider of [site.visitor(), await player(site), third]) {
    const { text, data } = await onDuel(outsider, 'GET /duels/:id', own)
    expect(text).not.toContain('secret')
    expect([data.reports, data.players.flat().map(({ gameUid }) => gameUid)]).toEqual([
      [null, null],
      [null, null],
    ])
    expect((await write(outsider, own, { text: 'Hello' })).status).toBeGreaterThanOrEqual(401)
  }
  for (const insider of [mate, guest, cup.host]) {
    expect(await pageOf(insider, own)).toMatchObject({
      room: { roomId: 'secret-code' },
      messages: [{ text: 'secret-message' }],
    })
  }
  expect((await onDuel({ ...guest, pass: 'wrong' }, 'GET /duels/:id', duel)).code).toBe('pass_unknown')
})

test('the pass of a team that has a captain lets its players see and write, but not report', async () => {
  const cup = await published(site, { game: 'OTHER', gameName: 'Chess', teamSize: 2, typedLineups: true })
  const players = ['Asha', 'Ravi'].map((inGameName) => ({ inGameName, gameUid: `${inGameName}64` }))
  const captain = await signUp(site)
  await captain.call('POST /payment/create-order-sd', {
    body: { tournamentId: cup._id, squad: { name: 'Knights', players } },
  })
  await addTeams(cup, ['Guests'])
  const [group] = await draw(cup, { method: 'snake' })
  const [duel] = await duelsOf(cup, {}, cup.stages[0])
  const holder = await passHolder(site, cup, group.entries[0])
  expect((await pageOf(captain, duel)).viewer.isCaptain).toBe(true)
  expect((await write(holder, duel, { text: 'Joining now' })).data.viewer).toEqual({
    side: 0,
    isCaptain: false,
    isStaff: false,
  })
  expect((await report(holder, duel, WIN)).code).toBe('leader_only')
})

test('a referee who plays a duel reports like any captain', async () => {
  const { cup, captain, duel } = await duelAhead()
  await captain.call('POST /invitations/:id/acceptance', about((await inviteToStaff(cup.host, captain.username)).data))
  expect((await report(captain, duel, WIN)).data.status).toBe('reported')
  await postDuel(cup, duel, LOSS)
  expect((await onDuel(captain, 'DELETE /duels/:id/result', duel)).code).toBe('staff_only')
  const dispute = await captain.call('POST /matches/:id/disputes', about({ _id: duel.matchId }, { text: 'We won' }))
  const answer = about(dispute, { status: 'upheld', answer: 'Yes' })
  expect((await captain.try('PUT /disputes/:id/answer', answer)).code).toBe('staff_only')
})

test('a duel starts when both sides are ready, and starts again when its result is taken back', async () => {
  const { cup, captain, guest, duel } = await duelAhead()
  await ready(captain, duel)
  expect(Date.parse((await ready(guest, duel)).data.startsAt)).toBeLessThanOrEqual(site.now().getTime())
  await postDuel(cup, duel, WIN)
  await pass(60, cup.host)
  await onDuel(cup.host, 'DELETE /duels/:id/result', duel)
  await site.runDueWork()
  expect(await pageOf(guest, duel)).toMatchObject({ status: 'ready', ready: [false, false], refereeCall: null })
})

test('a turn of the veto that runs out is taken at random', async () => {
  const { captain, guest, duel } = await duelAhead({ mapPool: MAPS, vetoSeconds: 30 })
  await ready(captain, duel)
  await ready(guest, duel)
  site.wait({ seconds: 31 })
  const { veto } = await pageOf(guest, duel)
  expect(veto).toMatchObject({ steps: [{ side: 0, byClock: true }], turn: { side: 1 } })
  const late = { step: 0, choice: veto.turn.choices[0] }
  expect((await onDuel(captain, 'PUT /duels/:id/veto', duel, late)).code).toBe('veto_moved_on')
})

test('a report that is not answered stands, counted from the start at the earliest', async () => {
  const { captain, guest, duel } = await duelAhead({ reportMinutes: 5 })
  await report(captain, duel, WIN)
  await pass(13)
  expect((await pageOf(guest, duel)).status).toBe('reported')
  await pass(3)
  expect(await pageOf(guest, duel)).toMatchObject({ status: 'done', winnerId: duel.entryIds[0], standsAt: null })
})

test('reports that differ go to the referee, whose result stands at once', async () => {
  const { cup, captain, guest, duel } = await duelAhead()
  const referee = await staffMember(site, cup.host)
  await report(captain, duel, WIN)
  expect((await report(guest, duel, LOSS)).data).toMatchObject({ refereeCall: 'conflict', standsAt: null })
  await pass(60, cup.host, referee)
  expect(await duelsOf(cup, { needs: 'referee' })).toMatchObject([{ status: 'reported' }])
  expect([(await overviewOf(cup)).duelsForReferee, (await newsOf(referee))[0]]).toEqual([
    1,
    `${cup.name}: the two reports of Final differ`,
  ])
  expect((await report(referee, duel, LOSS)).data).toMatchObject({ winnerId: duel.entryIds[1], refereeCall: null })
})

test('a captain who mends their report ends the conflict, and a referee can hand a duel back', async () => {
  const { cup, captain, guest, duel } = await duelAhead()
  await report(captain, duel, WIN)
  await report(guest, duel, LOSS)
  const { data: back } = await onDuel(cup.host, 'DELETE /duels/:id/referee-call', duel)
  expect(back).toMatchObject({ status: 'ready', reports: [null, null], refereeCall: null })
  await report(captain, duel, WIN)
  await report(guest, duel, LOSS)
  expect((await report(guest, duel, WIN)).data).toMatchObject({ status: 'done', refereeCall: null })
})

test('a side may give up at once, but a claim that the other side forfeits goes to the referee', async () => {
  const { captain, guest, duel } = await duelAhead()
  const forfeits = [duel.entryIds[1]]
  expect((await report(captain, duel, { forfeits })).data).toMatchObject({ status: 'reported', refereeCall: 'late' })
  await pass(60)
  expect((await pageOf(guest, duel)).status).toBe('reported')
  expect((await report(guest, duel, { forfeits })).data).toMatchObject({ status: 'done', winnerId: duel.entryIds[0] })
})

test('a late side cannot take the duel from the referee by reporting a win', async () => {
  const { captain, guest, duel } = await duelAhead()
  await ready(captain, duel)
  await pass(21)
  expect((await report(guest, duel, LOSS)).data).toMatchObject({ refereeCall: 'late', standsAt: null })
  await pass(60)
  expect((await pageOf(guest, duel)).status).toBe('reported')
})

test('a captain cannot report the duels of a league before their turn', async () => {
  const { cup, guest } = await duelAhead({ format: 'roundRobin' }, ['Third', 'Fourth'])
  const theirs = await duelsOf(cup, { search: 'Guests' })
  const answers = []
  for (const duel of theirs) answers.push((await report(guest, duel, WIN)).code)
  expect(answers).toEqual([undefined, 'earlier_duel_first', 'earlier_duel_first'])
})

test('a duel that has begun counts as played, keeps its sides, and keeps its code through a delay', async () => {
  const { cup, group, captain, guest, duel } = await duelAhead()
  await ready(captain, duel)
  await ready(guest, duel)
  const quote = await captain.call('GET /entries/:id/withdrawal', about(group.entries[0]))
  expect(quote.hasPlayed).toBe(true)
  const swap = await cup.host.try('POST /stages/:id/swaps', about(cup.stage, { entryIds: duel.entryIds }))
  expect(swap.message).toContain('has begun a duel')
  await onDuel(captain, 'PUT /duels/:id/room', duel, { roomId: '1234' })
  await cup.host.call('POST /stages/:id/shift', about(cup.stage, { minutes: 60 }))
  expect((await pageOf(guest, duel)).room.roomId).toBe('1234')
})

test('a side can call a referee about a result once, and only in the time to dispute', async () => {
  const { cup, captain, guest, duel } = await duelAhead()
  const call = async (who) => (await write(who, duel, { text: 'Look again', callsReferee: true })).code
  await postDuel(cup, duel, WIN)
  expect([await call(guest), await call(guest)]).toEqual([undefined, 'already_disputed'])
  await pass(31, captain)
  expect(await call(captain)).toBe('dispute_too_late')
})

test('a report from before a duel does not outlive its beginning or a new time for its round, and staff can drop it', async () => {
  const { cup, captain, guest, duel } = await duelAhead()
  const statusOf = async () => (await pageOf(guest, duel)).status
  await report(captain, duel, WIN)
  await onDuel(cup.host, 'DELETE /duels/:id/referee-call', duel)
  expect(await statusOf()).toBe('ready')

  await report(captain, duel, WIN)
  const startsAt = site.inMinutes(60)
  await cup.host.call('PUT /stages/:id/rounds', about(cup.stage, { rounds: [{ bracket: 'main', round: 1, startsAt }] }))
  expect(await pageOf(guest, duel)).toMatchObject({ status: 'ready', startsAt })

  await report(captain, duel, WIN)
  await cup.host.call('POST /stages/:id/shift', about(cup.stage, { minutes: 60 }))
  expect(Date.parse((await pageOf(guest, duel)).standsAt) - Date.parse(startsAt)).toBe(70 * 60_000)
  await pass(110, captain)
  await ready(captain, duel)
  await ready(guest, duel)
  await site.runDueWork()
  expect(await statusOf()).toBe('ready')
})

test("the other side's report does not make a team one that has played", async () => {
  const { group, captain, guest, duel } = await duelAhead()
  await report(guest, duel, { forfeits: [duel.entryIds[0]] })
  expect((await captain.call('GET /entries/:id/withdrawal', about(group.entries[0]))).hasPlayed).toBe(false)
})

test('the loser cannot wipe a score by getting ready after the duel, but a side that turns up ends a claim', async () => {
  const { cup, captain, guest, duel } = await duelAhead()
  await pass(11)
  await ready(captain, duel)
  await report(captain, duel, WIN)
  await cup.host.call('POST /stages/:id/shift', about(cup.stage, { minutes: 10 }))
  expect((await ready(guest, duel)).code).toBe('duel_reported')
  await report(captain, duel, { forfeits: [duel.entryIds[1]] })
  expect((await ready(guest, duel)).data).toMatchObject({ status: 'ready', ready: [true, true], refereeCall: null })
})

test("a new time for the round drops an early report, but not a side's call about it", async () => {
  const { cup, captain, guest, duel } = await duelAhead()
  await report(captain, duel, WIN)
  await write(guest, duel, { text: 'We have not played', callsReferee: true })
  const rounds = [{ bracket: 'main', round: 1, startsAt: site.inMinutes(60) }]
  await cup.host.call('PUT /stages/:id/rounds', about(cup.stage, { rounds }))
  expect(await pageOf(guest, duel)).toMatchObject({ status: 'ready', refereeCall: 'called' })
})

test('a late side goes to the referee, until it turns up or the duel is put off', async () => {
  const { cup, captain, guest, duel } = await duelAhead()
  const callOf = async () => (await pageOf(guest, duel)).refereeCall
  await ready(captain, duel)
  await pass(18)
  expect(await callOf()).toBe(null)
  await pass(3, cup.host, captain)
  expect([await callOf(), (await newsOf(cup.host))[0]]).toEqual(['late', `${cup.name}: a side of Final is late`])

  await cup.host.call('POST /stages/:id/shift', about(cup.stage, { minutes: 60 }))
  await site.runDueWork()
  expect(await pageOf(guest, duel)).toMatchObject({ refereeCall: null, ready: [false, false] })
  expect((await ready(guest, duel)).code).toBe('too_soon_to_ready')
  await pass(40, captain)
  expect((await newsOf(captain))[0]).toContain('Say that you are ready')
  await pass(21, captain)
  expect(await callOf()).toBe('late')
  await ready(captain, duel)
  expect((await ready(guest, duel)).data.refereeCall).toBe(null)
})

test("calling a referee stops a report's clock, and a message that is sent twice is kept once", async () => {
  const { cup, captain, guest, duel } = await duelAhead()
  await report(captain, duel, WIN)
  const call = { text: 'They had a sixth player', callsReferee: true, key: 'one' }
  await write(guest, duel, call)
  await write(guest, duel, call)
  await write(cup.host, duel, { text: 'Looking' })
  await pass(60)
  expect(await pageOf(guest, duel)).toMatchObject({
    status: 'reported',
    refereeCall: 'called',
    messages: [
      { author: 'Guests', side: 1, isCall: true },
      { author: 'Referee', side: null },
    ],
  })
})

test('a result is disputed as any other, and a call about it holds up the finish as a dispute does', async () => {
  const { cup, mate, guest, duel } = await duelAhead()
  await postDuel(cup, duel, WIN)
  const finish = async () => (await cup.host.try('POST /tournaments/:id/complete', cup)).code
  const dispute = await mate.call('POST /matches/:id/disputes', about({ _id: duel.matchId }, { text: 'It was 13–6' }))
  expect([dispute.match, await finish()]).toEqual(['Final', 'disputes_open'])
  await cup.host.call('PUT /disputes/:id/answer', about(dispute, { status: 'dismissed', answer: 'It was not' }))
  await write(guest, duel, { text: 'We won', callsReferee: true })
  expect(await finish()).toBe('disputes_open')
  await onDuel(cup.host, 'DELETE /duels/:id/referee-call', duel)
  expect(await finish()).toBe(undefined)
})

test('when a correction changes a side, the new one sees nothing of what the old one did', async () => {
  const { cup, duo, captain, guest } = await duelAhead({}, ['Third'])
  await beats(cup, 'Third', 'Guests')
  const final = await duelOf(cup, duo.teamName, 'Third')
  await ready(captain, final)
  await write(captain, final, { text: 'Good luck' })
  await onDuel(cup.host, 'PUT /duels/:id/room', final, { roomId: '1234' })
  await beats(cup, 'Guests', 'Third')
  expect(await pageOf(guest, final)).toMatchObject({
    viewer: { side: 1 },
    ready: [false, false],
    room: null,
    messages: [],
  })
  expect((await report(captain, final, { ...WIN, entryIds: final.entryIds })).code).toBe('duel_changed')
})
