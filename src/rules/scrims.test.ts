import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { freeNumbers, leadMinutes } from './scrims.ts'

test('newcomers get the lowest numbers that nobody has', () => {
  forAll(
    fc.uniqueArray(fc.integer({ min: 1, max: 30 })),
    fc.integer({ min: 1, max: 10 }),
    fc.nat(20),
    (taken, first, count) => {
      const naive = []
      for (let number = first; naive.length < count; number++) if (!taken.includes(number)) naive.push(number)
      expect(freeNumbers(taken, first, count)).toEqual(naive)
    },
  )
})

test.each([
  ['12:00', '21:00', 540],
  ['22:00', '21:00', 1380],
  ['21:00', '21:00', 1440],
  ['23:30', '00:15', 45],
])('from %s to %s is %i minutes', (opensTime, startsTime, minutes) => {
  expect(leadMinutes({ opensTime, startsTime })).toBe(minutes)
})
