import { expect, test } from 'vitest'
import { findPlanWarnings } from './duels/plan-warnings.ts'
import { duelName } from './duels/rounds.ts'
import { USUAL_DUEL_SETTINGS } from './duels/settings.ts'
import { DUEL_TEMPLATES } from './duels/templates.ts'
import { formatOf } from './formats/index.ts'
import { findPlanFaults } from './plan-faults.ts'
import { createReader, inEnglish } from './reader.ts'
import { shownMatchName, shownStageName } from './shown-names.ts'

/** Shows which messages a text is made of. */
const { say } = createReader('en', (key) => `[${key}]`)

test.for([
  ['singleElimination', 'main', 5],
  ['singleElimination', 'thirdPlace', 1],
  ['doubleElimination', 'upper', 5],
  ['doubleElimination', 'lower', 8],
  ['doubleElimination', 'grandFinal', 2],
  ['swiss', 'main', 5],
])("a duel's stored name reads as the duel's own: %s, %s", ([format, bracket, rounds]) => {
  const stage = { ...USUAL_DUEL_SETTINGS, format, thirdPlace: true, drawnTeams: 32, roundPlans: [] }
  for (let round = 1; round <= rounds; round++) {
    const name = duelName(stage, { bracket, round, position: 1 })
    expect(say(shownMatchName(inEnglish(name)))).toBe(say(name))
  }
})

test('each stage name that a template suggests is known again', () => {
  for (const { name } of DUEL_TEMPLATES.flatMap((template) => template.stagesFor(16))) {
    expect(shownStageName(inEnglish(name))).toEqual(name)
  }
})

test('a name that a person made up stays as it is', () => {
  for (const name of ['Final boss', 'Round two', 'Erangel 2', 'M01', 'constructor']) {
    expect([shownStageName(name), shownMatchName(name)]).toEqual([name, name])
  }
})

test.for([
  [[{ name: 'Final', pools: 4 }], '[A match of [Final] is played by at least 2, and fewer than 4, of its pools]'],
  [
    [{ name: 'Round 1' }, { name: 'Final' }],
    '[A group of [Round 1] holds up to 16. At least 1, and fewer than 16, must advance]',
  ],
  [
    [
      { name: 'Qualifier', advancePerGroup: 8, day: 2 },
      { name: 'Final', day: 1 },
    ],
    '[[Final] cannot be played before [Qualifier], which is on day 2]',
  ],
  [[{ name: 'Swiss', format: 'swiss', bestOf: 2 }], '[A best of 2 can end level, and [Swiss] has no draws]'],
  [[{ name: 'Swiss', format: 'swiss', pools: 2 }], '[[Swiss] is head to head, so it has no pools]'],
  [[{ name: 'Final boss', headStart: [5] }], '[Final boss is first, so no earlier rank gives a head start]'],
])('the fault of the stages %j names them as they are shown', ([stages, fault]) => {
  expect(findPlanFaults({ slots: 32, lobbySize: 16, stages }).map(([, words]) => say(words))).toEqual([fault])
})

test.for([
  ['singleElimination', 1],
  ['roundRobin', 10_000],
  ['swiss', 10_000],
])('a %s that cannot be drawn with %i is named as it is shown', ([format, teams]) => {
  const stage = { name: 'Main event', format }
  expect(say(formatOf(stage).findSizeFault(stage, teams))).toContain('[Main event]')
})

test('a warning about a plan names its stage as it is shown', () => {
  const stages = [{ name: 'Swiss', format: 'swiss', rounds: 5 }]
  expect(findPlanWarnings({ slots: 4, lobbySize: 2, stages }).map(say)).toEqual([
    '[[Swiss] has more rounds than a side has opponents. With 4, choose a round robin]',
  ])
})
