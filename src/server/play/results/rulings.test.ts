import { expect, test } from 'vitest'
import { seat, takeOut } from '#testing/replacements.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addMatch,
  complete,
  draw,
  exported,
  finishing,
  matchesIn,
  namesOf,
  nextDraw,
  overviewOf,
  payoutsOf,
  playMatch,
  postResult,
  revoke,
  rule,
  staffMember,
  standings,
  tableOf,
  underWay,
  voidMatch,
} from '#testing/story.ts'

const site = siteForFile()
const CONFIRM = { confirm: true }
const prizePool = [1, 2].map((rank) => ({ rank, amount: 6000 / rank }))
const TWO_STAGES = { slots: 4, stages: [{ name: 'Qualifier', advancePerGroup: 2 }, { name: 'Final' }] }
const finalists = async (cup) =>
  namesOf((await standings(site, cup)).rows)
    .sort()
    .join('')

/** A, B, C and D have finished a match in that order, with 10, 6, 5 and 4 points before kills. */
async function played(changes = {}, kills = []) {
  const story = await underWay(site, [...'ABCD'], changes)
  await postResult(story.cup, story.match, finishing(story.entries, kills))
  return { ...story, stage: story.cup.stages[0] }
}

test('each ruling is public, and revoking it gives the earlier table exactly', async () => {
  const {
    cup,
    stage,
    entries: [a, , c, d],
  } = await played({ tieBreaks: [] }, [0, 0, 1])
  const before = await standings(site, cup)
  for (const [entry, kind, points, table] of [
    [a, 'penalty', 11, '1 B 6,1 C 6,3 D 4,4 A -1'],
    [d, 'bonus', 7, '1 D 11,2 A 10,3 B 6,3 C 6'],
    [c, 'tie', null, '1 A 10,2 C 6,3 B 6,4 D 4'],
    [a, 'disqualification', null, '1 B 6,1 C 6,3 D 4,4 A 10'],
  ]) {
    const { data: ruling } = await rule(cup, stage, entry, kind, { points })
    expect(String(await tableOf(site, cup))).toBe(table)
    await revoke(cup, ruling)
    expect(await standings(site, cup)).toEqual(before)
  }
  const { rulings } = await site.visitor().call('GET /stages/:id/rulings', about(stage))
  expect(rulings[3]).toMatchObject({ name: 'A', points: -11, reason: 'By rule 7', revokedAt: expect.any(String) })
  expect([(await rule(cup, stage, a, 'tie')).code, (await rule(cup, stage, a, 'penalty')).code]).toEqual([
    'not_tied',
    'invalid_input',
  ])
})

test('a decided tie moves order, rank, advancement and prizes together', async () => {
  const {
    cup,
    stage,
    entries: [a, , c],
  } = await played({ ...TWO_STAGES, prizePool, tieBreaks: [] }, [0, 0, 1])
  expect((await overviewOf(cup)).ties).toMatchObject([
    { group: 'Group 01', rank: 2, teams: [{ name: 'B' }, { name: 'C' }] },
  ])
  expect((await nextDraw(cup)).message).toContain('B and C of Group 01 are level')
  await rule(cup, stage, c, 'tie')
  expect((await standings(site, cup)).rows[1]).toMatchObject({ rank: 2, name: 'C', tieBreak: 'decision' })
  await playMatch(cup, (await draw(cup))[0], [a, c], [0, 4])
  await expect(complete(cup)).rejects.toThrow('tie_on_a_prize')
  await rule(cup, cup.stages[1], c, 'tie')
  await complete(cup)
  expect([await tableOf(site, cup), namesOf(await payoutsOf(cup))]).toEqual([
    ['1 C 10', '2 A 10'],
    ['C', 'A'],
  ])
})

test('a disqualified team, and one that never played, neither advance nor win', async () => {
  const {
    cup,
    match,
    entries: [a, b, c, d],
  } = await underWay(site, [...'ABCD'], { ...TWO_STAGES, prizePool })
  await postResult(cup, match, finishing([a, b, c]))
  await rule(cup, cup.stages[0], d, 'bonus', { points: 50 })
  await rule(cup, cup.stages[0], a, 'disqualification')
  await playMatch(cup, (await draw(cup))[0], [b, c])
  expect((await rule(cup, cup.stages[0], b, 'disqualification')).code).toBe('plays_later')
  await rule(cup, cup.stages[1], b, 'disqualification')
  await complete(cup)
  expect(await payoutsOf(cup)).toMatchObject([{ rank: 1, name: 'C' }])
})

test('a voided match counts nowhere, and its stage waits for the replay', async () => {
  const { cup, stage, entries, groups } = await played()
  const before = await standings(site, cup)
  const crashed = await addMatch(cup, groups[0])
  const rows = [{ entryId: entries[3]._id, placement: 1, kills: 9, players: [{ name: 'Dev', kills: 9 }] }]
  await postResult(cup, crashed, rows)
  await voidMatch(cup, crashed, { replayAt: site.inMinutes(30) })
  expect([await standings(site, cup), await cup.host.call('GET /stages/:id/players', about(stage))]).toEqual([
    before,
    [],
  ])
  expect((await voidMatch(cup, crashed)).code).toBe('match_voided')
  await expect(complete(cup)).rejects.toThrow('stage_unfinished')
  const [, voided, replay] = await matchesIn(cup, stage)
  expect([voided.voidedBecause, replay.name]).toEqual(['The server crashed', 'M02 replay'])
  await postResult(cup, replay, finishing(entries))
  expect([(await tableOf(site, cup))[0], (await complete(cup)).status]).toEqual(['1 A 20', 'completed'])
})

test('a correction of who advanced says so first, needs an admin, and then the teams change places', async () => {
  const { cup, entries, match } = await played(TWO_STAGES)
  const [final] = await draw(cup)
  const referee = await staffMember(site, cup.host)
  const rows = finishing(entries, [0, 0, 3])
  const before = await tableOf(site, cup, { stageId: cup.stages[0]._id })
  expect((await postResult(cup, match, rows)).message).toContain(
    'B would lose its place in Final. C would go to Final. If an admin confirms, the draw changes',
  )
  expect((await postResult(cup, match, rows, CONFIRM, referee)).code).toBe('not_for_referees')
  expect(await tableOf(site, cup, { stageId: cup.stages[0]._id })).toEqual(before)
  await postResult(cup, match, rows, CONFIRM)
  const [now] = await cup.host.call('GET /admin/getGroup', { query: { tournamentId: cup._id, groupId: final._id } })
  expect(namesOf(now.entries)).toEqual(namesOf(final.entries).map((name) => name.replace('B', 'C')))
})

test('once the next stage has a result, a confirmed correction changes the table and the draw stands', async () => {
  const { cup, stage, entries } = await played(TWO_STAGES)
  await playMatch(cup, (await draw(cup))[0])
  const penalize = (entry, more) => rule(cup, stage, entry, 'penalty', { points: 3, ...more })
  expect((await penalize(entries[1])).message).toContain('the draw stands, because Final has had a result')
  await penalize(entries[1], CONFIRM)
  expect([(await tableOf(site, cup, { stageId: stage._id }))[3], await finalists(cup)]).toEqual(['4 B 3', 'AB'])
  expect((await penalize(entries[0])).status).toBe(200)
})

test('where the draw stands, the table, its image and its export say who is in the next stage and who is not', async () => {
  const { cup, stage, entries, match } = await played(TWO_STAGES)
  const [final] = await draw(cup)
  await playMatch(cup, final)
  const query = { stageId: stage._id }
  const notes = async (scope = query) => (await standings(site, cup, scope)).rows.map(({ drawNote }) => drawNote ?? '')
  expect(await notes()).toEqual(['', '', '', ''])

  await postResult(cup, match, finishing(entries, [0, 0, 3]), CONFIRM)
  expect(await notes()).toEqual(['', 'Not in Final', 'Went on to Final', ''])
  expect(await notes({ matchId: match._id })).toEqual(['', '', '', ''])
  const { text } = await cup.host.call('GET /posters/:kind/:id', { params: { kind: 'table', id: cup._id }, query })
  expect(text).toMatch(/Corrected after the draw.*2\. C \(Not in Final\).*3\. B \(Went on to Final\)/s)
  expect(String(await exported(cup, 'standings', { ...query, format: 'csv' }))).toMatch(
    /,C,.*,Not in Final: the table was corrected after the draw/,
  )

  await seat(cup, final, { entryId: entries[2]._id })
  expect(await notes()).toEqual(['', '', 'Went on to Final', ''])
})

test('a team that skips ahead and then leaves does not make its table look corrected', async () => {
  const stages = [
    { name: 'Groups', advancePerGroup: 3, byes: [{ upTo: 1, stage: 3 }] },
    { name: 'Survival', advancePerGroup: 1 },
    { name: 'Final' },
  ]
  const { cup, stage, entries } = await played({ ...TWO_STAGES, stages })
  await playMatch(cup, (await draw(cup))[0])
  expect((await takeOut(cup, entries[0]._id)).status).toBe(200)
  await draw(cup)
  const { rows } = await standings(site, cup, { stageId: stage._id })
  expect(rows.map(({ drawNote }) => drawNote ?? '')).toEqual(['', '', '', ''])
})

test('a late tie on the cut changes the draw only when it is decided', async () => {
  const { cup, stage, entries, match } = await played({ ...TWO_STAGES, tieBreaks: [] })
  await draw(cup)
  await postResult(cup, match, finishing(entries, [0, 0, 1]), CONFIRM)
  expect(await finalists(cup)).toBe('AB')
  await rule(cup, stage, entries[2], 'tie', CONFIRM)
  expect(await finalists(cup)).toBe('AC')
})

test("voiding a group's only match after it advanced does not empty the next stage", async () => {
  const { cup, match } = await played(TWO_STAGES)
  await draw(cup)
  expect((await voidMatch(cup, match)).message).toContain('the draw stands, because Group 01 would have no result left')
  expect([(await voidMatch(cup, match, CONFIRM)).status, await finalists(cup)]).toEqual([200, 'AB'])
})

test('a match that is voided before it is played does not fix the draw', async () => {
  const { cup, entries, match } = await played(TWO_STAGES)
  await voidMatch(cup, await addMatch(cup, (await draw(cup))[0]))
  await postResult(cup, match, finishing(entries, [0, 0, 3]), CONFIRM)
  expect(await finalists(cup)).toBe('AC')
})

test('voiding closes a group where nobody turned up, but not a whole stage', async () => {
  const stages = [{ name: 'Qualifier', advancePerGroup: 1 }, { name: 'Final' }]
  const { cup, groups, match } = await underWay(site, [...'ABCD'], { slots: 4, lobbySize: 2, stages })
  for (const unplayed of [match, await addMatch(cup, groups[1])]) await voidMatch(cup, unplayed)
  expect([(await nextDraw(cup)).code, (await overviewOf(cup)).unscheduledGroups]).toEqual(['stage_unfinished', 2])
  await playMatch(cup, groups[0])
  expect((await nextDraw(cup)).data).toMatchObject({
    unplayedGroups: ['Group 02'],
    entrants: [{ via: 'Group 01, #1' }],
  })
})

test('a ruling that changes who won a champion rush says so first', async () => {
  const {
    cup,
    stage,
    groups,
    entries: [a, b],
  } = await played({ stages: [{ name: 'Final', rushPoints: 12 }] })
  await playMatch(cup, groups[0], [a, b])
  await playMatch(cup, groups[0], [b, a])
  expect((await rule(cup, stage, a, 'bonus', { points: 2 })).message).toContain('A would have won the champion rush')
  expect((await standings(site, cup)).championId).toBe(b._id)
  await rule(cup, stage, a, 'bonus', { points: 2, ...CONFIRM })
  expect((await standings(site, cup)).championId).toBe(a._id)
})

test('withdrawing the result that won a champion rush takes the title back without asking', async () => {
  const { cup, groups, entries } = await played({ stages: [{ name: 'Final', rushPoints: 10 }] })
  const decider = await playMatch(cup, groups[0], entries)
  expect((await standings(site, cup)).championId).toBe(entries[0]._id)
  await cup.host.call('DELETE /matches/:id/result', { params: { id: decider._id } })
  expect((await standings(site, cup)).championId).toBe(null)
})

test('revoking the disqualification of a team that skipped ahead says that its place has gone', async () => {
  const stages = [
    { name: 'Open', advancePerGroup: 3, byes: [{ upTo: 1, stage: 3 }] },
    { name: 'Survival', advancePerGroup: 1 },
    { name: 'Final' },
  ]
  const { cup, stage, entries } = await played({ slots: 4, stages })
  await playMatch(cup, (await draw(cup))[0])
  const { data: ruling } = await rule(cup, stage, entries[0], 'disqualification', CONFIRM)
  await draw(cup)
  expect((await revoke(cup, ruling)).message).toContain('the draw stands, because Final has no slot to spare')
})
