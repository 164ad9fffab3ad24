import { expect, test } from 'vitest'
import { fileNameOf } from './file-names.ts'

test.each([
  ['Café Cup — Season #2!', 'cafe-cup-season-2'],
  ['टीम शक्ति', 'टीम-शक्ति'],
  ['꧁Ƭ҉σxιc亗꧂', 'toxic'],
  ['../?: 🔥', ''],
  ['W'.repeat(80), 'w'.repeat(48)],
])('%s is downloaded as "%s"', (name, fileName) => {
  expect(fileNameOf(name)).toBe(fileName)
})
