import { expect, test } from 'vitest'
import { beats, bracketOf, duelOf, duelsOf, onDuel, playOut, postDuel, ranksOf, sidesOf } from '#testing/duels.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addTeams,
  changesOf,
  complete,
  draw,
  overviewOf,
  postResult,
  published,
  rule,
  scheduleStage,
  sendSheet,
  staffMember,
  standings,
  voidMatch,
} from '#testing/story.ts'

const site = siteForFile()

const lines = async (cup, query, stage) =>
  (await duelsOf(cup, query, stage)).map((duel) => `${duel.name}: ${sidesOf(duel).join(' v ')} ${duel.status}`)

test('five teams play a knockout with byes for the top seeds and a third place, and it can be finished', async () => {
  const cup = await bracketOf(site, 5, { thirdPlace: true })
  expect(await lines(cup)).toEqual([
    'Quarter-final 1: T1 v  bye',
    'Quarter-final 2: T4 v T5 ready',
    'Quarter-final 3: T2 v  bye',
    'Quarter-final 4: T3 v  bye',
    'Semi-final 1: T1 v  waiting',
    'Semi-final 2: T2 v T3 ready',
    'Final:  v  waiting',
    'Third place:  v  waiting',
  ])
  expect((await duelOf(cup, 'T1')).sides[1].from).toBe('Winner of Quarter-final 2')
  expect(await overviewOf(cup)).toMatchObject({ matches: 5, played: 0, finished: false, unscheduledGroups: 0 })
  expect(await cup.host.try('POST /tournaments/:id/complete', cup)).toMatchObject({ code: 'stage_unfinished' })

  await playOut(cup)
  expect(await ranksOf(site, cup)).toEqual(['1 T1', '2 T2', '3 T3', '4 T4', '5 T5'])
  expect((await standings(site, cup)).rows[4].record).toMatchObject({ losses: 1, outIn: 'Quarter-final' })
  expect((await complete(cup)).status).toBe('completed')
})

test('teams that go out in the same round share a rank', async () => {
  const single = await bracketOf(site, 8)
  await playOut(single)
  expect(await ranksOf(site, single)).toEqual(['1 T1', '2 T2', '3 T3', '3 T4', '5 T5', '5 T6', '5 T7', '5 T8'])
  const double = await bracketOf(site, 8, { format: 'doubleElimination' })
  await playOut(double)
  expect(await ranksOf(site, double)).toEqual(['1 T1', '2 T2', '3 T3', '4 T4', '5 T5', '5 T6', '7 T7', '7 T8'])
})

test('a best of three ends at 2–0, and each round has its own length', async () => {
  const cup = await bracketOf(site, 4, { bestOf: 3, closingBestOf: [5] })
  const duel = await duelOf(cup, 'T1', 'T4')
  const fault = async (games) => (await postDuel(cup, duel, { games })).message
  const won = [13, 7]
  expect(await fault([won])).toBe('This best of 3 is not over at 1–0. Give the score of game 2')
  expect(await fault([won, won, won])).toBe('This best of 3 was over after game 2, so it has no game 3')
  expect(await fault([won, [9, 9]])).toBe('Game 2 is level at 9–9, and this stage has no draws')
  expect((await postDuel(cup, duel, { games: [won, won] })).data).toMatchObject({
    status: 'done',
    winnerId: cup.entryOf('T1')._id,
    revision: 1,
  })
  expect((await postDuel(cup, duel, { games: [won, won] })).data.revision).toBe(1)
  expect((await duelOf(cup, 'T1')).bestOf).toBe(5)
  expect(await postDuel(cup, await duelOf(cup, 'T1'), { games: [won] })).toMatchObject({ code: 'duel_not_ready' })
})

test('a correction keeps every revision, and a result can be taken back', async () => {
  const cup = await bracketOf(site, 4)
  const { data: duel } = await beats(cup, 'T1', 'T4')
  expect(await beats(cup, 'T4', 'T1', { revision: 0 })).toMatchObject({ code: 'result_conflict' })
  await beats(cup, 'T4', 'T1', { revision: 1, reason: 'Wrong way round' })
  const history = await site.visitor().call('GET /matches/:id/history', about({ _id: duel.matchId }))
  expect(history.map(({ rows: [winner] }) => `${winner.name} ${winner.scores}`)).toEqual(['T4 13', 'T1 13'])

  expect((await onDuel(cup.host, 'DELETE /duels/:id/result', duel)).data).toMatchObject({ status: 'ready', games: [] })
  expect(await lines(cup, { round: 2 })).toEqual(['Final:  v  waiting'])
  expect((await changesOf(cup.host))[0]).toContain('Withdrew the result of Semi-final 1')
})

test('a round robin that meets twice has draws, and shows what decided a tie', async () => {
  const cup = await bracketOf(site, 3, { format: 'roundRobin', legs: 2, draws: true })
  expect(await duelsOf(cup)).toHaveLength(6)
  await beats(cup, 'T3', 'T1')
  await beats(cup, 'T1', 'T2')
  for (const duel of await duelsOf(cup, { needs: 'result' })) await postDuel(cup, duel, { games: [[5, 5]] })
  const { rows } = await standings(site, cup)
  expect(rows.map(({ name, wins, record, tieBreak }) => [name, wins, record.draws, record.losses, tieBreak])).toEqual([
    ['T3', 1, 3, 0, 'draws'],
    ['T1', 1, 2, 1, null],
    ['T2', 0, 3, 1, null],
  ])
})

test("a round robin's duel gets its match only when both sides have played their earlier ones", async () => {
  const cup = await bracketOf(site, 4, { format: 'roundRobin' })
  const inTurn = async () => (await duelsOf(cup, { needs: 'play' })).length
  expect(await inTurn()).toBe(2)
  await beats(cup, 'T1', 'T4')
  expect(await inTurn()).toBe(1)
  await beats(cup, 'T2', 'T3')
  expect(await inTurn()).toBe(2)
})

test('Swiss pairs each round by itself, and lists those that are to come', async () => {
  const cup = await bracketOf(site, 7, { format: 'swiss', rounds: 3 })
  const rounds = async () =>
    (await site.visitor().call('GET /stages/:id/rounds', about(cup.stage))).map(({ duels }) => duels)
  expect(await lines(cup)).toEqual([
    'Round 1, duel 1: T1 v T4 ready',
    'Round 1, duel 2: T2 v T5 ready',
    'Round 1, duel 3: T3 v T6 ready',
    'Round 1, duel 4: T7 v  bye',
  ])
  expect(await rounds()).toEqual([4, 0, 0])
  await playOut(cup)
  expect(await rounds()).toEqual([4, 4, 4])
  const { rows } = await standings(site, cup)
  expect(rows[0]).toMatchObject({ name: 'T1', wins: 3 })
  expect(rows.reduce((sum, { wins }) => sum + wins, 0)).toBe(12)
  expect((await overviewOf(cup)).finished).toBe(true)
})

async function groupsIntoPlayOffs() {
  const groups = { format: 'roundRobin', groupSize: 3, advancePerGroup: 2 }
  const cup = await bracketOf(site, 12, [groups, { name: 'Play-offs' }], { slots: 12 })
  await playOut(cup)
  await draw(cup, { method: 'snake' })
  return { cup, playOffs: cup.stages[1] }
}

test('groups lead into play-offs, where group-mates are in different halves', async () => {
  const { cup, playOffs } = await groupsIntoPlayOffs()
  const quarterFinals = await duelsOf(cup, { round: 1 }, playOffs)
  const groupOf = (name) => cup.groups.find(({ entries }) => entries.some((entry) => entry.name === name)).name
  for (const half of [quarterFinals.slice(0, 2), quarterFinals.slice(2)]) {
    expect(new Set(half.flatMap(sidesOf).map(groupOf)).size).toBe(4)
  }
  expect(quarterFinals.map((duel) => sidesOf(duel)[0]).sort()).toEqual(['T1', 'T2', 'T3', 'T4'])
})

test('a correction in the groups asks first, and then changes who is in the play-offs', async () => {
  const { cup, playOffs } = await groupsIntoPlayOffs()
  expect(await beats(cup, 'T9', 'T8')).toMatchObject({ code: 'qualifiers_would_change' })
  expect(await beats(cup, 'T9', 'T8', { confirm: true })).toMatchObject({ status: 200 })
  const playing = (await duelsOf(cup, { needs: 'result' }, playOffs)).filter(({ matchId }) => matchId).flatMap(sidesOf)
  expect(playing).toContain('T9')
  expect(playing).not.toContain('T8')
  expect(await onDuel(cup.host, 'DELETE /duels/:id/result', await duelOf(cup, 'T9', 'T8'))).toMatchObject({
    code: 'stage_closed',
  })
})

test('seeds can be given by hand, and a draw can be undone until its first result', async () => {
  const cup = await published(site, { stages: [{ name: 'Cup', format: 'singleElimination' }] })
  const [stage] = cup.stages
  const [a] = await addTeams(cup, ['A'])
  expect((await cup.host.try('POST /admin/createGroup', { body: { tournamentId: cup._id } })).message).toContain(
    'at least 2 teams',
  )
  const [b, c] = await addTeams(cup, ['B', 'C'])
  await draw(cup)
  await cup.host.call('DELETE /stages/:id/draw', about(stage))
  expect(await duelsOf(cup, {}, stage)).toEqual([])
  await draw(cup, { groups: [[c._id, a._id, b._id]] })
  expect(await lines(cup, { round: 1 }, stage)).toEqual(['Semi-final 1: C v  bye', 'Semi-final 2: A v B ready'])
  await beats({ ...cup, stage }, 'A', 'B')
  expect(await cup.host.try('DELETE /stages/:id/draw', about(stage))).toMatchObject({ code: 'draw_played' })
})

test('a round can be given a time and a length, which its later duels get too', async () => {
  const cup = await bracketOf(site, 4)
  const plan = (rounds) => cup.host.try('PUT /stages/:id/rounds', about(cup.stage, { rounds }))
  const startsAt = site.inMinutes(2000)
  expect((await duelOf(cup, 'T1')).startsAt).toBe(cup.startsAt)
  await plan([
    { bracket: 'main', round: 1, startsAt: site.inMinutes(1000), bestOf: 3 },
    { bracket: 'main', round: 2, startsAt },
  ])
  expect(await duelOf(cup, 'T1')).toMatchObject({ bestOf: 3 })
  await beats(cup, 'T1', 'T4')
  await beats(cup, 'T2', 'T3')
  expect(await duelOf(cup, 'T1', 'T2')).toMatchObject({ startsAt, bestOf: 1 })

  await plan([{ bracket: 'main', round: 2 }])
  expect((await duelOf(cup, 'T1', 'T2')).startsAt).toBe(cup.startsAt)
  expect((await plan([{ bracket: 'main', round: 2, bestOf: 2 }])).message).toContain('can end level')
  expect((await plan([{ bracket: 'lower', round: 1 }])).message).toContain('is not in Stage 1')
})

test('a delay of the whole stage moves the rounds that are to come, and only once', async () => {
  const cup = await bracketOf(site, 4)
  const startsAt = site.inMinutes(2000)
  await cup.host.call('PUT /stages/:id/rounds', about(cup.stage, { rounds: [{ bracket: 'main', round: 2, startsAt }] }))
  const colleague = await staffMember(site, cup.host, 'admin')
  for (const admin of [cup.host, colleague])
    await admin.call('POST /stages/:id/shift', about(cup.stage, { minutes: 30 }))
  const [final] = await duelsOf(cup, { round: 2 })
  expect(Date.parse(final.startsAt) - Date.parse(startsAt)).toBe(30 * 60_000)
})

test("a delay of one group holds for that group's later duels, however one of its duels was moved", async () => {
  const cup = await bracketOf(site, 6, { format: 'roundRobin', groupSize: 3 }, { slots: 6 })
  const inTurn = () => duelsOf(cup, { needs: 'play' })
  const [first, second] = await inTurn()
  const moved = { map: 'Best of 1', startsAt: site.inMinutes(5000) }
  await cup.host.call('PUT /matches/:id', about({ _id: first.matchId }, moved))
  await cup.host.call('POST /stages/:id/shift', about(cup.stage, { minutes: 120, groupId: first.groupId }))
  for (const duel of [first, second]) await postDuel(cup, duel, { games: [[13, 7]] })
  const minutesLate = (await inTurn()).map(({ startsAt }) => (Date.parse(startsAt) - Date.parse(cup.startsAt)) / 60_000)
  expect(minutesLate).toEqual([120, 0])
})

test('after a delay a timed round starts at its moved time, and timing one round leaves the delay of the others', async () => {
  const cup = await bracketOf(site, 8)
  const minutesFromStart = ({ startsAt }) => (Date.parse(startsAt) - Date.parse(cup.startsAt)) / 60_000
  const early = new Date(Date.parse(cup.startsAt) - 300 * 60_000).toISOString()
  const time = (round) =>
    cup.host.call('PUT /stages/:id/rounds', about(cup.stage, { rounds: [{ bracket: 'main', round, startsAt: early }] }))
  await time(3)
  await cup.host.call('POST /stages/:id/shift', about(cup.stage, { minutes: 15 }))
  await time(1)
  await playOut(cup)
  const ofRounds = (await duelsOf(cup)).filter(({ position }) => position === 1)
  expect(ofRounds.map(minutesFromStart)).toEqual([-300, 15, -285])
})

test('a reset is as long as its grand final', async () => {
  const cup = await bracketOf(site, 2, { format: 'doubleElimination' })
  await cup.host.call(
    'PUT /stages/:id/rounds',
    about(cup.stage, { rounds: [{ bracket: 'grandFinal', round: 1, bestOf: 5 }] }),
  )
  expect((await duelsOf(cup)).map(({ bestOf }) => bestOf)).toEqual([1, 5, 5])
})

test('a list of duels can be cut to a part of the tree, and searched', async () => {
  const cup = await bracketOf(site, 16)
  const places = async (query) => (await duelsOf(cup, query)).map(({ round, position }) => `${round}.${position}`)
  expect(await places({ round: 1, toRound: 4, parts: 4, part: 3 })).toEqual(['1.5', '1.6', '2.3', '3.2', '4.1'])
  expect(await places({ search: 't16' })).toEqual(['1.1'])
  expect(await places({ entryId: cup.entryOf('T2')._id })).toEqual(['1.5'])
})

test("the calls of a battle royale cannot reach a duel's match", async () => {
  const cup = await bracketOf(site, 4)
  const match = { _id: (await duelOf(cup, 'T1')).matchId }
  const answers = [
    await postResult(cup, match, [{ entryId: cup.entryOf('T1')._id, placement: 1, kills: 0 }]),
    await voidMatch(cup, match),
    await cup.host.try('DELETE /matches/:id', about(match)),
    await cup.host.try('DELETE /matches/:id/result', about(match)),
    await cup.host.try('POST /groups/:id/matches', about(cup.groups[0], { map: 'Bind', startsAt: cup.startsAt })),
    await scheduleStage(cup, cup.stage, { replace: true }),
    await sendSheet(cup, 'sheet', 'Team,Place,Kills\nT1,1,3\nT4,2,0\n'),
  ]
  const withLength = { map: 'Best of 1', startsAt: cup.startsAt, minutes: 40 }
  expect((await cup.host.try('PUT /matches/:id', about(match, withLength))).fields).toHaveProperty('minutes')
  expect(answers.map(({ code }) => code)).toEqual(answers.map(() => 'played_in_duels'))
  expect(await rule(cup, cup.stage, cup.entryOf('T1'), 'bonus', { points: 1 })).toMatchObject({
    code: 'no_points_in_elimination',
  })
  expect(await rule(cup, cup.stage, cup.entryOf('T1'), 'tie')).toMatchObject({ code: 'rank_is_shared' })
})

test('the duels of a bracket, which visitors share, and its log are named in the language of each reader', async () => {
  const cup = await bracketOf(site, 4)
  const headers = { 'accept-language': 'hi' }
  const finalIn = async (asked) => {
    const { duels } = await site.visitor().call('GET /stages/:id/duels', { ...about(cup.stage), headers: asked })
    return [duels.at(-1).name, duels.at(-1).sides[0].from]
  }
  expect(await finalIn({})).toEqual(['Final', 'Winner of Semi-final 1'])
  expect(await finalIn(headers)).toEqual(['फ़ाइनल', 'सेमी-फ़ाइनल 1 का विजेता'])

  await beats(cup, 'T1', 'T4')
  expect(await changesOf(cup.host)).toContainEqual(expect.stringContaining('result of Semi-final 1 of Group 01'))
  const { actions } = await cup.host.call('GET /organizations/:id/changes', {
    params: { id: cup.host.organizationId },
    headers,
  })
  expect(actions[0].text).toContain('सेमी-फ़ाइनल 1')
})
