import { expect, test } from 'vitest'
import { mayHoldRoom } from './alerts.ts'

test.each([
  ['ID 5550123 PASS owl', true],
  ['Room: 5550123 / owl', true],
  ['pw=owl', true],
  ['पासवर्ड 1234', true],
  ['Use ＫＩＴＥ７４３１!', true],
  ['It is 12, as before', true],
  ['We start at 9:15, 120 seconds late', false],
  ['The room opens soon. Mind the underpass', false],
])('%s may hold a room: %s', (text, expected) => {
  expect(mayHoldRoom(text, ['kite7431', '12'])).toBe(expected)
})
