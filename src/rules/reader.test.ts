import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyOf, dayOf, joined, msg, namesOf, timeOf } from './messages.ts'
import { createReader, inEnglish } from './reader.ts'

const catalogue = new Map([
  ['{count} more', '{count} और'],
  ['{team} won', '{team} की जीत'],
  ['Open##verb', 'खोलें'],
])
const hindi = createReader('hi', (key) => catalogue.get(key))

test("a person's text stays as it is, whatever syntax it looks like", () => {
  const syntax = fc.constantFrom('{', '}', '<b>', '#', "'", '\\u0041', '##', '[{', '$&', 'team', ', plural,')
  const property = fc.property(fc.string({ unit: syntax }), (team) => {
    expect(hindi.say(team)).toBe(team)
    expect(hindi.say(msg('{team} won', { team }))).toBe(`${team} की जीत`)
  })
  fc.assert(property, { seed: 1 })
})

test('lists, dates and numbers are those of the reader, also after being stored', () => {
  const teams = namesOf([...'ABCDEF'].map((name) => ({ name })))
  const words = joined([teams, anyOf(['X', 'Y']), false, dayOf('2027-01-04')], ' · ')
  const stored = JSON.parse(JSON.stringify(words))
  expect(inEnglish(stored)).toBe('A, B, C and 3 more · X or Y · 4 Jan')
  expect(hindi.say(stored)).toMatch(/^A, B, C,? और 3 और · X या Y · 4 जन/)
  expect(inEnglish(timeOf(new Date('2026-12-26T14:00Z'), 'Asia/Kolkata'))).toBe('Sat, 26 Dec, 7:30 pm IST')
  expect(inEnglish(msg('{count, plural, one {# team} other {# teams}}', { count: 120_000 }))).toBe('1,20,000 teams')
})

test('a key that the catalogue lacks is read in English, without its context', () => {
  expect(hindi.say(msg('Open##verb'))).toBe('खोलें')
  expect(hindi.say(msg('Open##status'))).toBe('Open')
  expect(hindi.say(msg('{team} has left', { team: 'Thar Vipers' }))).toBe('Thar Vipers has left')
})
