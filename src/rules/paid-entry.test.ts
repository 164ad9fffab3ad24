import { expect, test } from 'vitest'
import { worded } from '#testing/words.ts'
import { describePaidEntry, hasEnded, nextReminder, warnIfOutlasted } from './paid-entry.ts'

const paidEntry = { games: null, lastDay: '2027-03-31' }
const MIDNIGHT = new Date('2027-04-01T00:00:00+05:30')
const JUST_BEFORE = new Date(MIDNIGHT.getTime() - 1)

test('an approval ends at midnight in India, after the whole of its last day', () => {
  expect([hasEnded(paidEntry, JUST_BEFORE), hasEnded(paidEntry, MIDNIGHT)]).toEqual([false, true])
  expect(worded(describePaidEntry(paidEntry, MIDNIGHT))).toBe('Paid entry for every game ended on 31 March 2027')
  expect(warnIfOutlasted(paidEntry, MIDNIGHT)).toBeUndefined()
  expect(worded(warnIfOutlasted(paidEntry, new Date(MIDNIGHT.getTime() + 1)))).toContain('after 31 March 2027')
})

test('reminders that have passed are skipped', () => {
  expect(nextReminder(paidEntry, new Date('2027-03-10'))).toEqual(new Date('2027-03-25T00:00:00+05:30'))
  expect(nextReminder(paidEntry, JUST_BEFORE)).toEqual(MIDNIGHT)
  expect(nextReminder(paidEntry, MIDNIGHT)).toBeNull()
})
