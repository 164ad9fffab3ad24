import { expect, test } from 'vitest'
import { readCatalogue, TRANSLATED_LANGUAGES } from '#platform/catalogues.ts'
import { findCatalogueFaults, findSourceFaults, findTranslationFault } from './check.ts'
import { findMessages, findMessagesIn } from './find.ts'

const uses = findMessages()

const usesIn = (code) => findMessagesIn('sample.ts', `import { msg } from '#rules/messages.ts'\n${code}`)

test('each message is given the values that it takes', () => {
  expect(uses.length).toBeGreaterThan(1000)
  expect(findSourceFaults(uses)).toEqual([])
})

test.for(TRANSLATED_LANGUAGES)('%s has every message, with its placeholders', (language) => {
  expect(findCatalogueFaults(uses, readCatalogue(language))).toEqual([])
})

test('a message that is glued together, or given other values, is found', () => {
  expect(() => usesIn("msg('Hello ' + name)")).toThrow('sample.ts:2')
  expect(() => usesIn("msg('{team} won', { ...values })")).toThrow('sample.ts:2')
  expect(findSourceFaults(usesIn("msg('{team} won', { name })"))).toEqual([
    'sample.ts: "{team} won" takes [team] and is given [name]',
  ])
})

test('a translation that is missing, or left over, is found', () => {
  expect(findCatalogueFaults(usesIn("msg('Kills')"), new Map([['Finishes', 'फ़िनिश']]))).toEqual([
    '"Kills" is not translated',
    '"Finishes" is no longer used',
  ])
})

test.for([
  ['{team} won', '{tim} जीती', /has \[\{team\}\]/],
  ['{team} won', 'जीत', /has \[\{team\}\]/],
  ['{team} won', '{team जीती', /not valid ICU/],
  ['See <link>the rules</link>', '{link} देखें', /<link>/],
  ['{mode, select, solo {A player} other {A team}}', '{mode, select, other {टीम}}', /mode: solo/],
])('"%s" as "%s" is a mismatch', ([key, translation, fault]) => {
  expect(findTranslationFault(key, translation)).toMatch(fault)
})

test('a language may do without a plural that English needs', () => {
  expect(findTranslationFault('{count, plural, one {# match} other {# matches}}', '{count, number} मैच')).toBeUndefined()
})
