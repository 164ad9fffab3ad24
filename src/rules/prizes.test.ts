import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { worded } from '#testing/words.ts'
import { tiesAcross } from './advancement.ts'
import { amountFor, expandRange, furtherPrizes, prizeCuts, prizeName } from './prizes.ts'

const amounts = fc.array(fc.integer({ min: 0, max: 2 }), { maxLength: 100 })
const poolOf = (amounts) => amounts.map((amount, index) => ({ rank: index + 1, amount }))

test.each([
  [{ rank: 2 }, '1st Runner Up'],
  [{ rank: 4 }, '4th place'],
  [{ rank: 11, toRank: 22 }, '11th to 22nd'],
  [{ rank: 93, toRank: 93 }, '93rd place'],
  [{ rank: 'award', name: 'Best IGL' }, 'Best IGL'],
])('%j is called %s', (prize, name) => expect(worded(prizeName(prize))).toBe(name))

test('ranges hold every place below the podium that wins something, in as few rows as can be', () => {
  forAll(amounts, (amounts) => {
    const pool = poolOf(amounts)
    const ranges = furtherPrizes(pool.toReversed())
    const below = pool.filter(({ rank, amount }) => rank > 3 && amount > 0)
    expect(ranges.flatMap(expandRange)).toEqual(below)
    const starts = below.filter(({ rank, amount }) => rank === 4 || amounts[rank - 2] !== amount)
    expect(ranges).toHaveLength(starts.length)
  })
})

test('a tie needs deciding exactly when its order would change what someone wins', () => {
  forAll(amounts, fc.integer({ min: 1, max: 12 }), fc.integer({ min: 2, max: 4 }), (amounts, first, tied) => {
    const pool = poolOf(amounts)
    const places = Array.from({ length: 16 }, (_, index) => index + 1)
    const isTied = (place) => place >= first && place < first + tied
    const rows = places.map((place) => ({ rank: isTied(place) ? first : place, matches: 1, disqualified: false }))
    const atStake = new Set(places.filter(isTied).map((rank) => amountFor(pool, { rank })))
    expect(tiesAcross(rows, prizeCuts(pool))).toHaveLength(atStake.size > 1 ? 1 : 0)
  })
})
