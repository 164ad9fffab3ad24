import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { turnsOf, vetoAt } from './veto.ts'

const poolOf = (size) => Array.from({ length: size }, (_, index) => `Map ${index + 1}`)
const SIDES = ['Attack', 'Defence']
const BEGAN = new Date('2027-01-02T10:00:00Z')
const after = (seconds) => new Date(BEGAN.getTime() + seconds * 1000)
const turns = (bestOf, startingSides) =>
  turnsOf({ pool: poolOf(7), bestOf, startingSides })
    .map(({ side, action }) => `${'AB'[side]} ${action}`)
    .join(', ')

test('a best of one bans down to one map, and a best of three is ban, ban, pick, pick, ban, ban', () => {
  expect(turns(1, [])).toBe('A ban, B ban, A ban, B ban, A ban, B ban')
  expect(turns(3, [])).toBe('A ban, B ban, A pick, B pick, A ban, B ban')
  expect(turns(3, SIDES)).toBe('A ban, B ban, A pick, B side, B pick, A side, A ban, B ban, A side')
})

test("a turn's time runs from the choice before it", () => {
  const rules = { pool: poolOf(3), bestOf: 1, startingSides: [], turnSeconds: 30, seed: 'a' }
  const stored = [{ choice: 'Map 2', at: after(10).toISOString(), byClock: false }]
  expect(vetoAt(rules, BEGAN, stored, after(39)).turn).toMatchObject({
    side: 1,
    choices: ['Map 1', 'Map 3'],
    endsAt: after(40),
  })
  expect(vetoAt(rules, BEGAN, stored, after(40))).toMatchObject({
    turn: null,
    steps: [{ byClock: false }, { byClock: true }],
  })
})

test('left to the clock, it gives one map for each game, and never changes what it has chosen', () => {
  const lengths = fc.integer({ min: 1, max: 9 })
  forAll(lengths, fc.nat(6), fc.boolean(), fc.nat(600), fc.string(), (bestOf, spare, hasSides, seconds, seed) => {
    const rules = { pool: poolOf(bestOf + spare), bestOf, startingSides: hasSides ? SIDES : [], turnSeconds: 30, seed }
    const end = vetoAt(rules, BEGAN, [], after(9999))
    expect(new Set(end.maps.map(({ map }) => map)).size).toBe(bestOf)
    for (const { pickedBy, start } of end.maps) {
      expect(start !== null).toBe(hasSides)
      if (start) expect(start.side).not.toBe(pickedBy)
    }
    const { made } = vetoAt(rules, BEGAN, [], after(seconds))
    expect(vetoAt(rules, BEGAN, made, after(9999))).toEqual(end)
  })
})
