import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { points } from './points.ts'

test("a lobby of pools is numbered from the lobby's first slot, even when that slot's team has left", () => {
  const slots = [1, 1, 2, 2, 3, 3].map((pool, index) => ({ entryId: `${pool}`, pool, slot: index + 3 }))
  const playing = points.participants(slots.slice(1), [2, 3], 3)
  expect(playing.map(({ entryId, slot }) => `${entryId}:${slot}`)).toEqual(['2:3', '2:4', '3:5', '3:6'])
})

test('without pools everyone plays in their own slot, gaps and all', () => {
  const slots = [3, 4, 7].map((slot) => ({ entryId: `team ${slot}`, pool: null, slot }))
  expect(points.participants(slots, null, 3).map(({ slot }) => slot)).toEqual([3, 4, 7])
})

test('pools that all fit one lobby do not rotate', () => {
  const stage = { name: 'League', pools: 3, poolsPerMatch: 2, drawnTeams: 16 }
  expect(points.shape(stage, 16, 16)).toEqual({ groups: 1, pools: null })
  expect(points.schedule(stage, 16, 2)).toEqual([null, null])
  expect(points.nextPairing(stage, 16, [null])).toBe(null)
})

test('matches added one by one have the pairings of a schedule made at once', () => {
  forAll(fc.integer({ min: 3, max: 6 }), fc.nat(), fc.integer({ min: 1, max: 3 }), (pools, roll, rounds) => {
    const stage = { name: 'League', pools, poolsPerMatch: 2 + (roll % (pools - 2)), drawnTeams: 24 }
    const count = rounds * points.pairings(stage, 16).length
    const added = []
    while (added.length < count) added.push(points.nextPairing(stage, 16, added))
    expect(added.toSorted()).toEqual(points.schedule(stage, 16, count).toSorted())
  })
})
