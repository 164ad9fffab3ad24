import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { GSTIN, passesGstinCheck } from './business.ts'

const CHARACTERS = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ']

test.each(['27AAPFU0939F1ZV', '29ABCDE1234F1ZW'])('%s is a GSTIN, and no one slip leaves it one', (gstin) => {
  expect([GSTIN.test(gstin), passesGstinCheck(gstin)]).toEqual([true, true])
  forAll(fc.nat(14), fc.constantFrom(...CHARACTERS), (place, character) => {
    expect(passesGstinCheck([...gstin].with(place, character).join(''))).toBe(character === gstin[place])
  })
})
