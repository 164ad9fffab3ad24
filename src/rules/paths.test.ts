import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { ownPath } from './paths.ts'

test('a page of ours keeps its query', () => {
  expect(ownPath('/TeamLounge?game=CODM')).toBe('/TeamLounge?game=CODM')
})

test.each([
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  'javascript:alert(1)',
  'http://[',
])('%j is not ours', (address) => expect(ownPath(address)).toBeUndefined())

test('whatever is let through stays on the site', () => {
  const piece = fc.constantFrom(
    '/',
    '\\',
    '.',
    '..',
    '\t',
    '%2f',
    '@',
    ':',
    '?',
    '#',
    'https:',
    'blob:',
    'other.example',
  )
  forAll(fc.array(piece, { maxLength: 7 }), (pieces) => {
    expect(new URL(ownPath(pieces.join('')) ?? '/', 'https://play.example').origin).toBe('https://play.example')
  })
})
