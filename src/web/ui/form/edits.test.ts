import { expect, test } from 'vitest'
import { changedFields, draftOf, isOvertaken, stillTyped, untouchedChanges } from './edits.ts'

const saved = { name: 'Kite', bio: '', prize0: '500', prize1: '200' }
const partOf = (control) => control.replace(/\d+$/, '')

test('a draft holds only what was changed, and there is none without a change', () => {
  expect(draftOf(saved, { ...saved, bio: 'Hello', link: '' })).toEqual({ typed: { bio: 'Hello' }, over: { bio: '' } })
  expect(draftOf(saved, { ...saved, link: '' })).toBeUndefined()
})

test('a draft outlasts a save of other fields, and gives way to a save of its own', () => {
  const draft = draftOf(saved, { ...saved, bio: 'Hello', prize0: '900' }, partOf)
  expect(stillTyped(draft, { ...saved, name: 'Hawk' }, partOf)).toEqual({ bio: 'Hello', prize0: '900' })
  expect(stillTyped(draft, { ...saved, bio: 'Newer' }, partOf)).toEqual({ prize0: '900' })
  expect(stillTyped(draft, { ...saved, prize2: '100' }, partOf)).toEqual({ bio: 'Hello' })
})

test('a draft is overtaken only where its text is lost', () => {
  const draft = draftOf(saved, { ...saved, bio: 'Hello' })
  expect(isOvertaken(draft, { ...saved, bio: 'Newer' })).toBe(true)
  expect(isOvertaken(draft, { ...saved, name: 'Hawk' })).toBe(false)
  expect(isOvertaken(draft, { ...saved, bio: 'Hello' })).toBe(false)
})

test('an open form takes in a save, except in the parts that were typed in', () => {
  const since = { name: 'Hawk', bio: 'Newer', prize0: '500' }
  expect(untouchedChanges(saved, since, saved, partOf)).toEqual({ name: 'Hawk', bio: 'Newer', prize1: '' })
  expect(untouchedChanges(saved, since, { ...saved, bio: 'Mine', prize0: '9' }, partOf)).toEqual({ name: 'Hawk' })
})

test('what is sent is what changed, and what is needed but blank', () => {
  const before = { name: 'Kite', bio: 'Hello', rank: '', level: '4', days: [1, 2] }
  const edited = { ...before, bio: '', days: [1, 2], link: '', bank: null }
  expect(changedFields(before, edited)).toEqual({ bio: '', bank: null })
  expect(changedFields(before, before, ['rank', 'level'])).toEqual({ rank: '' })
})
