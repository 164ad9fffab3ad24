import { expect, test } from 'vitest'
import { duelName } from './duels/rounds.ts'
import { USUAL_DUEL_SETTINGS } from './duels/settings.ts'
import { DUEL_TEMPLATES } from './duels/templates.ts'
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
