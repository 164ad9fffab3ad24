import { expect, test } from 'vitest'
import { worded } from '#testing/words.ts'
import { findPlanFaults } from '../plan-faults.ts'
import { findPlanWarnings } from './plan-warnings.ts'
import { DUEL_TEMPLATES, whyTemplateDoesNotFit } from './templates.ts'

const planOf = (slots, ...stages) => ({ slots, lobbySize: 2, stages })
const final = { name: 'Final', format: 'singleElimination' }

test.each(worded(DUEL_TEMPLATES))('$name makes a plan without a fault or a warning wherever it fits', (template) => {
  const sizes = [...Array(300).keys(), 1024, 4096, 4097, 100_000]
  const fitting = sizes.filter((slots) => !whyTemplateDoesNotFit(template, slots))
  expect(fitting).toContain(16)
  for (const slots of fitting) {
    const plan = planOf(slots, ...worded(template.stagesFor(slots)))
    expect([slots, ...findPlanFaults(plan), ...findPlanWarnings(plan)]).toEqual([slots])
  }
})

test.each([
  [planOf(65, { name: 'League', format: 'roundRobin' }), 'League cannot be drawn with all 65'],
  [planOf(5000, { name: 'Open', format: 'swiss' }), 'Open cannot be drawn with all 5000'],
  [planOf(4, { name: 'Open', format: 'swiss', rounds: 4 }), 'more rounds than a side has opponents'],
  [planOf(16, { ...final, name: 'Open', advancePerGroup: 6 }, final), 'Places 5 to 8 of Open share a rank'],
])('a plan that cannot be played when full is allowed, with a warning: %#', (plan, warning) => {
  expect(findPlanFaults(plan)).toEqual([])
  expect(worded(findPlanWarnings(plan))).toEqual([expect.stringContaining(warning)])
})

test.each([
  [planOf(1, final), 'Final needs at least 2 sides, and would have 1'],
  [planOf(8, { ...final, name: 'Open', advancePerGroup: 1 }, final), 'Final needs at least 2 sides, and would have 1'],
  [planOf(8, { ...final, name: 'Open' }, final), 'Open holds up to 8. At least 1, and fewer than 8, must advance'],
])('a head-to-head fault speaks of sides: %#', (plan, fault) => {
  expect(worded(findPlanFaults(plan)).map(([, message]) => message)).toEqual([fault])
})
