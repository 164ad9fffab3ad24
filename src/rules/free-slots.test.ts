import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { rowsAboveCut } from './advancement.ts'
import { findFreePlace, keepingNumbers } from './free-slots.ts'
import { combinations, poolPlays } from './rotation.ts'

test('a lobby gives its lowest free slot, until it is full', () => {
  const lobby = { firstSlot: 3, lobbySize: 3 }
  const taken = (...numbers) => numbers.map((slot) => ({ slot, pool: null }))
  expect(findFreePlace(taken(3, 5), [null], lobby)).toEqual({ slot: 4, pool: null })
  expect(findFreePlace(taken(3, 4, 5), [null], lobby)).toBeUndefined()
})

test('pools fill until no team fits, and no match outgrows the lobby', () => {
  const shapes = fc
    .integer({ min: 3, max: 6 })
    .chain((pools) => fc.tuple(fc.constant(pools), fc.integer({ min: 2, max: pools - 1 })))
  forAll(shapes, fc.integer({ min: 2, max: 25 }), ([pools, perMatch], lobbySize) => {
    const pairings = combinations(pools, perMatch)
    const largest = (teams) =>
      Math.max(...pairings.map((pairing) => teams.filter(({ pool }) => poolPlays(pool, pairing)).length))
    const taken = []
    const next = () => findFreePlace(taken, pairings, { firstSlot: 1, lobbySize })
    for (let place = next(); place; place = next()) taken.push(place)
    expect(largest(taken)).toBe(lobbySize)
    for (let pool = 1; pool <= pools; pool++) expect(largest([...taken, { pool }])).toBeGreaterThan(lobbySize)
  })
})

test('teams that stay in a match keep their numbers, and newcomers fill the gaps', () => {
  const numbered = (names) => [...names].map((entryId, index) => ({ entryId, slot: index + 1 }))
  const after = keepingNumbers(numbered('ABCD'), numbered('BDXYZ'), 1)
  expect(after.map(({ entryId, slot }) => `${entryId}${slot}`)).toEqual(['B2', 'D4', 'X1', 'Y3', 'Z5'])
})

test('the qualifying line moves down past teams that have withdrawn', () => {
  const rows = (marks) => [...marks].map((mark) => ({ withdrawn: mark === 'w' }))
  expect(['....', '.w..', '..w.', 'w.w..'].map((marks) => rowsAboveCut(rows(marks), 2))).toEqual([2, 3, 2, 4])
})
