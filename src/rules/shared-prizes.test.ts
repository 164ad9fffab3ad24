import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { worded } from '#testing/words.ts'
import { describeSplit, findPoorerPlace, promisedSplits, sharedPlaces, splitPrizes } from './shared-prizes.ts'

const single = { format: 'singleElimination' }
const withThird = { ...single, thirdPlace: true }
const double = { format: 'doubleElimination' }

const poolOf = (amounts) => amounts.map((amount, index) => ({ rank: index + 1, amount }))
const sumOf = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0)
const amounts = fc.array(fc.oneof(fc.integer({ min: 0, max: 3 }), fc.nat(10_000_000)), { maxLength: 100, size: 'max' })

/** A table in which each of `sizes` is a number of teams that share a rank. The lower a row, the better its seed. */
function tableOf(sizes) {
  const ranks = sizes.flatMap((size, index) => Array(size).fill(sumOf(sizes.slice(0, index)) + 1))
  return ranks.map((rank, index) => ({ rank, slot: ranks.length - index }))
}

test.each([
  [single, 32, '3-4 5-8 9-16 17-32'],
  [single, 6, '3-4 5-6'],
  [single, 5, '3-4'],
  [single, 3, ''],
  [withThird, 16, '5-8 9-16'],
  [double, 64, '5-6 7-8 9-12 13-16 17-24 25-32 33-48 49-64'],
  [{ ...double, thirdPlace: true }, 11, '5-6 7-8 9-11'],
  [{ format: 'swiss' }, 16, ''],
])('%j of %i shares the places %s', (stage, teams, expected) => {
  const places = sharedPlaces(stage, teams).map(({ rank, toRank }) => `${rank}-${toRank}`)
  expect(places.join(' ')).toBe(expected)
})

test('every paisa of the places that are filled is won, and sharers differ by a paisa at most, by seed', () => {
  forAll(amounts, fc.array(fc.integer({ min: 1, max: 40 }), { maxLength: 12 }), (amounts, sizes) => {
    const rows = tableOf(sizes)
    const prizes = splitPrizes(poolOf(amounts), rows)
    expect(prizes.every(({ amount }) => Number.isInteger(amount) && amount > 0)).toBe(true)
    for (const rank of new Set(rows.map((row) => row.rank))) {
      const bySeed = rows.filter((row) => row.rank === rank).reverse()
      const won = bySeed.map((row) => prizes.find((prize) => prize.row === row)?.amount ?? 0)
      expect(sumOf(won)).toBe(sumOf(amounts.slice(rank - 1, rank - 1 + bySeed.length)))
      expect(won).toEqual(won.toSorted((a, b) => b - a))
      expect(won[0] - won.at(-1)).toBeLessThanOrEqual(1)
    }
  })
})

test('a bracket that is played out pays what was promised', () => {
  const stages = fc.constantFrom(single, withThird, double)
  forAll(amounts, stages, fc.integer({ min: 2, max: 300 }), (amounts, stage, teams) => {
    const shared = sharedPlaces(stage, teams)
    const rows = Array.from({ length: teams }, (_, index) => {
      const slot = index + 1
      return { slot, rank: shared.find(({ rank, toRank }) => rank <= slot && slot <= toRank)?.rank ?? slot }
    })
    const prizes = splitPrizes(poolOf(amounts), rows)
    const promised = promisedSplits(poolOf(amounts), stage, teams)
    const sharedRanks = new Set(prizes.filter((prize) => prize.shared).map(({ rank }) => rank))
    expect([...sharedRanks]).toEqual(promised.map(({ rank }) => rank))
    for (const { toRank, each } of promised) {
      expect(prizes.find(({ row }) => row.slot === toRank)?.amount ?? 0).toBe(each)
    }
  })
})

test('those below a team that is passed over move up a place', () => {
  const rows = tableOf([1, 1, 2, 4]).toSpliced(2, 1)
  const prizes = splitPrizes(poolOf([900, 800, 700, 400]), rows)
  expect(prizes.map(({ rank, amount }) => `${rank}: ${amount}`).join(', ')).toBe(
    '1: 900, 2: 800, 3: 700, 4: 100, 4: 100, 4: 100, 4: 100',
  )
})

test('a split is said with its amount', () => {
  expect(
    promisedSplits(poolOf([0, 0, 100_000, 50_000, 1001]), single, 16)
      .map(describeSplit)
      .map(worded),
  ).toEqual(['3rd and 4th share a rank: ₹750 each', '5th to 8th share a rank: ₹2.50 each'])
})

test('another last stage makes a place poorer unless the prizes make up for it', () => {
  const terms = (amounts, lastStage) => ({ prizePool: poolOf(amounts), lastStage })
  const before = terms([900, 800, 600], single)
  expect(findPoorerPlace(before, terms([900, 800, 600], withThird), 8)).toEqual({ place: 4, before: 300, after: 0 })
  expect(findPoorerPlace(before, terms([900, 800, 600, 300], withThird), 8)).toBeUndefined()
  expect(findPoorerPlace(terms([900, 800], single), terms([900, 800], double), 8)).toBeUndefined()
})
