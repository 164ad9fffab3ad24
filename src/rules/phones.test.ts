import fc from 'fast-check'
import { parsePhoneNumberFromString } from 'libphonenumber-js'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { readPhone, showPhone } from './phones.ts'

const national = fc.integer({ min: 6_000_000_000, max: 9_999_999_999 }).map(String)

test.each([
  '9876543210',
  '+91 98765 43210',
  '098765-43210',
  '919876543210',
  '0091 (98765) 43210',
  '+91 098765 43210',
  '\u202a+91\u00a098765\u201143210\u202c',
  '९८७६५ ४३२१०',
  '৯৮৭৬৫৪৩২১০',
  '௯௮௭௬௫௪௩௨௧௦',
  '＋９１９８７６５４３２１０',
])('%j is one number', (typed) => {
  expect(readPhone(typed)).toBe('+919876543210')
})

test.each([
  '',
  '987654321',
  '98765432101',
  '5876543210',
  '+65 9123 4567',
  '+9876543210',
  '98765x43210',
  '+91 98765 432',
])('%j is no Indian mobile number', (typed) => expect(readPhone(typed)).toBeUndefined())

test('any prefix and any grouping read as libphonenumber reads them, and as they are shown', () => {
  const prefix = fc.constantFrom('', '0', '+91', '+91 ', '91 ', '0091')
  forAll(national, prefix, fc.nat(9), fc.constantFrom('', ' ', '-', '.'), (digits, before, cut, gap) => {
    const typed = before + digits.slice(0, cut) + gap + digits.slice(cut)
    expect(readPhone(typed)).toBe(`+91${digits}`)
    expect(readPhone(showPhone(`+91${digits}`))).toBe(`+91${digits}`)
    const theirs = parsePhoneNumberFromString(typed, 'IN')
    if (theirs?.isValid()) expect(theirs.number).toBe(readPhone(typed))
  })
})
