import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { advance, seeded } from './advancement.ts'
import { seededRandom, shuffled } from './random.ts'
import { computeStandings } from './standings.ts'

/** Kills alone score, and nothing breaks a tie, so ties are many. */
const BY_KILLS = { placementPoints: [], pointsPerKill: 1, tieBreaks: [] }
const rarely = fc.nat(6).map((roll) => roll === 0)
const anyTeams = fc
  .array(fc.record({ kills: fc.nat(9), absent: rarely, disqualified: rarely }), {
    minLength: 1,
    maxLength: 16,
    size: 'max',
  })
  .map((teams) =>
    teams.map((team, index) => ({ ...team, entryId: `T${index}`, name: `T${index}`, placement: index + 1 })),
  )
const anyExits = fc
  .uniqueArray(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 3 })
  .map((cuts) => cuts.sort((a, b) => a - b).map((upTo, index) => ({ upTo, stage: cuts.length + 1 - index })))

function outcome(teams, exits) {
  const rows = computeStandings(teams, [teams.filter(({ absent }) => !absent)], BY_KILLS)
  return advance(
    rows.map((row) => ({ ...teams.find(({ name }) => name === row.name), ...row })),
    exits,
  )
}

test('a team goes by the exit of its place, and nowhere while a tie leaves that in doubt', () => {
  forAll(anyTeams, anyExits, (teams, exits) => {
    const able = teams.filter(({ absent, disqualified }) => !absent && !disqualified)
    const exitAt = (place) => exits.find(({ upTo }) => place <= upTo)?.stage
    const expected = {}
    const stopped = []
    for (const { name, kills } of able) {
      const atBest = exitAt(1 + able.filter((other) => other.kills > kills).length)
      const atWorst = exitAt(able.filter((other) => other.kills >= kills).length)
      if (atBest !== atWorst) stopped.push(name)
      else if (atBest) expected[name] = atBest
    }
    const { going, ties } = outcome(teams, exits)
    expect(Object.fromEntries(going.map(({ name, to }) => [name, to]))).toEqual(expected)
    expect(ties.flatMap((tie) => tie.map(({ name }) => name)).sort()).toEqual(stopped.sort())
  })
})

test('shuffling the teams changes neither who advances nor who is tied', () => {
  forAll(anyTeams, anyExits, fc.string(), (teams, exits, seed) => {
    expect(outcome(shuffled(seededRandom(seed), teams), exits)).toEqual(outcome(teams, exits))
  })
})

test('head starts go to those who skipped a stage, then by rank and points, and alike to equals', () => {
  const row = (name, from, rank, total) => ({ name, from, rank, total, wins: 0, kills: 0 })
  const rows = [row('E', 2, 2, 90), row('C', 2, 1, 20), row('D', 2, 1, 20), row('B', 2, 1, 30), row('A', 1, 3, 5)]
  const starts = seeded(rows, [10, 7, 5, 3]).map(({ name, headStart }) => name + headStart)
  expect(starts).toEqual(['A10', 'B7', 'C5', 'D5', 'E0'])
})
