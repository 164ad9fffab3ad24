import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tournamentInput } from '#contract/tournament-input.ts'
import { forAll } from '#testing/properties.ts'
import { worded } from '#testing/words.ts'
import { roadmapOf } from './plan.ts'
import { findPlanFaults } from './plan-faults.ts'
import { proposeStages } from './planner.ts'

const BASICS = {
  name: 'Cup',
  game: 'BGMI',
  mode: 'solo',
  entryFee: 0,
  registrationStartDate: '2027-01-01',
  registrationEndDate: '2027-01-02',
  scheduledDate: '2027-01-03',
  registrationStartTime: '10:00',
  registrationEndTime: '10:00',
  scheduledTime: '10:00',
}
const between = (min, max) => fc.integer({ min, max })
const teamsIn = (plan) => roadmapOf(plan).map(({ teams }) => teams)

test.each([
  [between(1, 300), between(2, 25)],
  [between(1, 100_000), between(2, 100)],
])('case %#: a proposal is a valid plan that ends in one lobby within its days', (anySlots, anyLobby) => {
  forAll(anySlots, anyLobby, between(1, 14), (slots, lobbySize, days) => {
    const stages = worded(proposeStages(slots, lobbySize, days))
    if (typeof stages === 'string') return expect(slots).toBeGreaterThan(lobbySize ** Math.min(12, 2 * days))
    const plan = { slots, lobbySize, stages }
    expect([findPlanFaults(plan), tournamentInput.safeParse({ ...BASICS, ...plan }).error]).toEqual([[], undefined])
    expect(teamsIn(plan).at(-1)).toBeLessThanOrEqual(lobbySize)
    expect(teamsIn(plan).at(-1)).toBeGreaterThanOrEqual(Math.min(slots, lobbySize / 2))
    expect(stages.at(-1).day).toBeLessThanOrEqual(days)
  })
})

test('a funnel halves where there are days for it, and says how many it needs where there are too few', () => {
  const stages = proposeStages(1024, 16, 7)
  expect(teamsIn({ slots: 1024, lobbySize: 16, stages })).toEqual([1024, 512, 256, 128, 64, 32, 16])
  expect(worded(proposeStages(1024, 16, 1))).toBe(
    '1,024 teams in lobbies of 16 need at least 3 stages, which is 2 days at 2 stages a day',
  )
})

test('the roadmap counts byes, invited teams and wild cards where they arrive', () => {
  const stages = [
    { name: 'Groups', advancePerGroup: 11, byes: [{ upTo: 3, stage: 3 }] },
    { name: 'Survival', advancePerGroup: 4, pools: 3, poolsPerMatch: 2 },
    { name: 'Final', invitedSlots: 2 },
  ]
  const plan = { slots: 48, lobbySize: 16, wildCardSlots: 1, wildCardStage: 3, stages }
  expect([teamsIn(plan), findPlanFaults(plan)]).toEqual([[48, 24, 16], []])
})

const bye = (upTo, stage) => ({ byes: [{ upTo, stage }] })

test.each([
  [[{ advancePerGroup: 9 }, {}], 'stages.1.name', '18 teams would reach S2, and a lobby holds 16'],
  [[{ advancePerGroup: 8 }, { invitedSlots: 1 }], 'stages.1.name', '17 teams would reach S2'],
  [[{ advancePerGroup: 16 }, {}], 'stages.0.advancePerGroup', 'fewer than 16'],
  [[{}, {}], 'stages.0.advancePerGroup', 'At least 1'],
  [[{ advancePerGroup: 8, ...bye(2, 2) }, {}], 'stages.0.byes', 'after the next one'],
  [[{ advancePerGroup: 4, ...bye(4, 3) }, { advancePerGroup: 1 }, {}], 'stages.0.byes', 'Fewer must skip'],
  [[{ pools: 3, poolsPerMatch: 2 }], 'stages.0.pools', 'make 22 teams'],
  [[{ pools: 4, poolsPerMatch: 2, matches: 8 }], 'stages.0.matches', 'a multiple of 6'],
  [[{ pools: 4 }], 'stages.0.poolsPerMatch', 'at least 2'],
  [[{ headStart: [5] }], 'stages.0.headStart', 'is first'],
  [[{ advancePerGroup: 1 }, { headStart: [3, 2, 1] }], 'stages.1.headStart', '2 teams and 3 head starts'],
  [[{ rushPoints: 50 }], 'stages.0.rushPoints', 'one group'],
  [[{ advancePerGroup: 8, day: 2 }, { day: 1 }], 'stages.1.day', 'before S1'],
])('32 teams in the stages %j are refused at %s', (given, where, words) => {
  const stages = given.map((stage, index) => ({ name: `S${index + 1}`, ...stage }))
  const faults = worded(findPlanFaults({ slots: 32, lobbySize: 16, stages }))
  expect(faults.map(([path, message]) => [path.join('.'), message])).toEqual([[where, expect.stringContaining(words)]])
})
