import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { refundOnWithdrawal, worsened } from './terms.ts'

const startsAt = new Date('2027-01-31T13:30:00Z')
const hoursBefore = (hours) => new Date(startsAt.getTime() - hours * 3_600_000)
const TITLES = [
  { rank: 1 },
  { rank: 100 },
  { rank: 'mvp' },
  ...['IGL', 'Sniper'].map((name) => ({ rank: 'award', name })),
]
const few = (most) => fc.integer({ min: 0, max: most })
const fee = fc.integer({ min: 100, max: 2_000_000_000 })
const prizeFor = (title) => few(1).map((amount) => ({ ...title, amount }))
const terms = fc.record({
  startsAt: fc.constant(startsAt),
  entryFee: few(1),
  refundPercent: fc.constantFrom(0, 1, 50, 100),
  refundHours: few(2),
  prizePool: fc.shuffledSubarray(TITLES).chain((titles) => fc.tuple(...titles.map(prizeFor))),
})

test.each([
  [100, 4900, 25, 4900],
  [50, 9999, 25, 5000],
  [1, 4900, 25, 100],
  [0, 4900, 25, 0],
  [100, 4900, 24, 0],
  [100, 0, 25, 0],
])('%i percent of %i, %i hours before a deadline of 24, is %i', (refundPercent, paid, hours, refund) => {
  expect(refundOnWithdrawal({ startsAt, refundPercent, refundHours: 24 }, paid, hoursBefore(hours))).toBe(refund)
})

test('a refund is nothing or what the gateway can send, and never less than the share or more than was paid', () => {
  forAll(terms, fee, (terms, paid) => {
    const refund = refundOnWithdrawal(terms, paid, hoursBefore(3))
    expect(refund * 100).toBeGreaterThanOrEqual(paid * terms.refundPercent)
    expect(Number.isInteger(refund) && refund <= paid && (refund === 0 || refund >= 100)).toBe(true)
  })
})

test('terms have worsened exactly when some player would pay more, win less or get less back', () => {
  const worth = (terms) => [
    -terms.entryFee,
    ...TITLES.map(
      ({ rank, name }) => terms.prizePool.find((prize) => prize.rank === rank && prize.name === name)?.amount ?? 0,
    ),
    ...[0.5, 1.5, 2.5].map((hours) => refundOnWithdrawal(terms, 100_000, hoursBefore(hours))),
  ]
  forAll(terms, terms, (before, after) => {
    const harmed = worth(after).some((value, index) => value < worth(before)[index])
    expect(Boolean(worsened(before, after))).toBe(harmed)
  })
})
