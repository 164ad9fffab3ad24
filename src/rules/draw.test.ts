import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { drawGroups, matchName } from './draw.ts'

const upTo = (count) => [...Array(count).keys()]

test('a draw seats everyone once, in the fewest lobbies, as evenly as can be', () => {
  forAll(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 2, max: 100 }), fc.string(), (count, lobbySize, seed) => {
    const groups = drawGroups(upTo(count), lobbySize, seed)
    const sizes = groups.map((group) => group.length)
    expect(groups.flat().sort((a, b) => a - b)).toEqual(upTo(count))
    expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.min(lobbySize, Math.min(...sizes) + 1))
    expect((groups.length - 1) * lobbySize).toBeLessThan(count)
  })
})

test('the seed decides the draw', () => {
  expect(drawGroups(upTo(40), 16, 'a')).toEqual(drawGroups(upTo(40), 16, 'a'))
  expect(drawGroups(upTo(40), 16, 'a')).not.toEqual(drawGroups(upTo(40), 16, 'b'))
})

test('the first to register is as likely to land in any group', () => {
  const landings = upTo(4000).map((seed) =>
    drawGroups(upTo(8), 2, `seed ${seed}`).findIndex((group) => group.includes(0)),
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
