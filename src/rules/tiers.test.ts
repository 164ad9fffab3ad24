import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { worded } from '#testing/words.ts'
import { describeNeed } from './tier-words.ts'
import { ABSENCES, decideMoves, followLinks, linksOfMembers } from './tiers.ts'

function tableOf(totals: number[], matches: number[] = []) {
  const sorted = totals.toSorted((a, b) => b - a)
  return sorted.map((total, index) => ({
    competitor: 'ABCDEFGHIJKL'[index],
    rank: sorted.indexOf(total) + 1,
    total,
    matches: matches[index] ?? 3,
  }))
}
const tier = (up = 2, down = 2) => ({ id: '2', name: 'T2', up, down })
const USUAL = { leastMatches: 0, absence: 'down' } as const
const asText = (moves) => [...moves].map((move) => move.join(' ')).join(', ')

test.each([
  ['the best go up and the worst go down', [9, 8, 7, 6, 5], [], USUAL, 'A up, B up, D down, E down'],
  ['a tie on the upper line takes both up', [9, 8, 8, 6, 5], [], USUAL, 'A up, B up, C up, D down, E down'],
  ['a tie on the lower line keeps both in', [9, 8, 7, 7, 5], [], USUAL, 'A up, B up, E down'],
  ['an absent team takes a place down', [9, 8, 7, 6], ['X'], USUAL, 'A up, B up, D down, X down'],
  ['all absent teams go down', [9, 8, 7], ['X', 'Y', 'Z'], USUAL, 'A up, B up, X down, Y down, Z down'],
  ['or none does', [9, 8, 7, 6], ['X'], { ...USUAL, absence: 'stay' }, 'A up, B up, C down, D down'],
  ['in a small tier, going up comes first', [9, 8, 7], [], USUAL, 'A up, B up, C down'],
  ['a week without a result moves nobody', [], ['X'], USUAL, ''],
])('%s', (_, totals, absent, rules, expected) => {
  expect(asText(decideMoves(tier(), rules, tableOf(totals), absent))).toBe(expected)
})

test('the place of a team with too few matches goes to the next', () => {
  const moves = decideMoves(tier(1, 1), { ...USUAL, leastMatches: 3 }, tableOf([9, 8, 7], [2]), [])
  expect(asText(moves)).toBe('B up, C down')
})

test('a team that goes down is below every team that played and does not, and no more go than the rule says', () => {
  const small = fc.nat(5)
  const totals = fc.array(small, { maxLength: 12 })
  forAll(
    totals,
    totals,
    small,
    small,
    small,
    fc.constantFrom(...ABSENCES),
    (totals, matches, up, down, leastMatches, absence) => {
      const rows = tableOf(totals, matches)
      const moves = decideMoves(tier(up, down), { leastMatches, absence }, rows, [])
      const going = rows.filter(({ competitor }) => moves.get(competitor) === 'down')
      const others = rows.filter((row) => !going.includes(row))
      expect(going.length).toBeLessThanOrEqual(down)
      expect(going.every(({ total }) => others.every((other) => other.total > total))).toBe(true)
    },
  )
})

test('the points that a team is told it needs do take it up, or keep it in', () => {
  forAll(fc.uniqueArray(fc.nat(40), { minLength: 5, maxLength: 12 }), fc.nat(11), (totals, pick) => {
    const rows = tableOf(totals)
    const own = rows[2 + (pick % (rows.length - 2))]
    const need = worded(describeNeed(tier(), USUAL, rows, decideMoves(tier(), USUAL, rows, []), own.competitor))
    const total = own.total + Number(/(\d+) more point/.exec(need)[1])
    const after = tableOf(rows.map((row) => (row === own ? total : row.total)))
    const move = decideMoves(tier(), USUAL, after, []).get(after.findLast((row) => row.total === total).competitor)
    expect(need.endsWith('take you up') ? move === 'up' : move !== 'down').toBe(true)
  })
})

test('a team is told of the matches that it lacks', () => {
  const rules = { ...USUAL, leastMatches: 3 }
  const rows = tableOf([20, 15, 5, 4], [2, 3, 1])
  const moves = decideMoves(tier(1, 1), rules, rows, [])
  expect([...'ABCDX'].map((competitor) => worded(describeNeed(tier(1, 1), rules, rows, moves, competitor)))).toEqual([
    'You are 1st in T2. You need 1 more match to go up',
    'You are 2nd in T2. As it stands, you go up',
    'You are 3rd in T2. You need 2 more matches and 11 more points to go up',
    'You are 4th in T2. As it stands, you go down. 2 more points would keep you in',
    'You are in T2, and have not played this week. Without a match you go down',
  ])
})

test('a name that the staff merged back into its old name leads there, and not round in a circle', () => {
  const links = linksOfMembers(new Map([['name:new', 'name:old']]), [{ competitor: 'name:old', countsAs: 'name:new' }])
  expect(followLinks(links, 'name:new')).toBe('name:old')
})
