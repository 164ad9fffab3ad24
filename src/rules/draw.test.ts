import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { worded } from '#testing/words.ts'
import { drawAtRandom, drawSnake, findDrawFault, groupCount, matchName } from './draw.ts'

const upTo = (count) => [...Array(count).keys()]

test.each([drawAtRandom, drawSnake])('%o seats everyone once, in the fewest lobbies, as evenly as can be', (deal) => {
  forAll(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 2, max: 100 }), fc.string(), (count, lobbySize, seed) => {
    const groups = deal(upTo(count), groupCount(count, lobbySize), seed)
    const sizes = groups.map((group) => group.length)
    expect(groups.flat().sort((a, b) => a - b)).toEqual(upTo(count))
    expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.min(lobbySize, Math.min(...sizes) + 1))
    expect((groups.length - 1) * lobbySize).toBeLessThan(count)
  })
})

test('the seed decides the draw', () => {
  forAll(fc.string(), (seed) => {
    expect(drawAtRandom(upTo(40), 3, seed)).toEqual(drawAtRandom(upTo(40), 3, seed))
    expect(drawAtRandom(upTo(40), 3, seed)).not.toEqual(drawAtRandom(upTo(40), 3, `${seed}!`))
  })
})

test('a snake keeps the best apart, and gives each group the same sum of ranks', () => {
  expect(drawSnake([1, 2, 3, 4, 5, 6, 7], 3).map(String)).toEqual(['1,6,7', '2,5', '3,4'])
  forAll(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 8 }), (count, turns) => {
    const groups = drawSnake(upTo(count * turns * 2), count)
    expect(groups.map(([best]) => best)).toEqual(upTo(count))
    expect(new Set(groups.map((group) => group.reduce((sum, rank) => sum + rank))).size).toBe(1)
  })
})

test.each([
  ['AB CDE', undefined],
  ['AB CDX', 'Group 02 has a team that is not in this stage'],
  ['ABC CDE', 'C is placed twice'],
  ['AB CD', 'E is in no group'],
  ['AB CD E', 'These teams make 2 groups, not 3'],
  ['A BCDE', 'Group 01 has 1 team. Each must have 2 or 3'],
])('of the draw by hand %s, the fault is: %s', (hands, fault) => {
  const entrants = [...'ABCDE'].map((name) => ({ entryId: name, name }))
  const groups = hands.split(' ').map((hand) => [...hand])
  expect(worded(findDrawFault(entrants, groups, 2))).toBe(fault)
})

test('the first to register is as likely to land in any group', () => {
  const landings = upTo(4000).map((seed) =>
    drawAtRandom(upTo(8), 4, `seed ${seed}`).findIndex((group) => group.includes(0)),
  )
  for (const group of upTo(4)) expect(Math.abs(landings.filter((at) => at === group).length - 1000)).toBeLessThan(100)
})

test('matches are numbered under the initial of their stage', () => {
  const names = [
    matchName('Qualifier', 2, 1),
    matchName('knockout', 2, 12),
    matchName('Final', 1, 3),
    matchName('फ़ाइनल', 2, 1),
  ]
  expect(names).toEqual(['Q01', 'K12', 'M03', 'M01'])
})
