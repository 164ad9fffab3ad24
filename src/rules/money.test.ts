import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { formatMoney, parseRupees, percentOff } from './money.ts'

test('money is grouped the Indian way, with paise only where there are some', () => {
  expect([10_000_000, 4950, 0].map(formatMoney)).toEqual(['₹1,00,000', '₹49.50', '₹0'])
})

test('any amount reads back as it was shown', () => {
  forAll(fc.nat(2_000_000_000), (paise) => expect(parseRupees(formatMoney(paise))).toBe(paise))
})

test.each(['', 'free', '-5', '1.234', '49,50', '1e3'])('"%s" is not an amount', (text) => {
  expect(parseRupees(text)).toBeUndefined()
})

test('a discount is rounded down', () => {
  expect([percentOff(9900, 14_900), percentOff(100, 99_900), percentOff(0, 500)]).toEqual([33, 99, 100])
})
