import fc from 'fast-check'
import { DateTime } from 'luxon'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { daysLater, movedAlong } from './clocks.ts'
import { startOf } from './schedule.ts'

const anyZone = fc.constantFrom('Asia/Kolkata', 'Europe/London', 'America/New_York', 'Australia/Lord_Howe', 'UTC')
const anyInstant = fc.nat(365 * 48).map((halfHours) => new Date(Date.UTC(2027, 0, 1) + halfHours * 1_800_000))
const onTheClock = (instant, zone) => DateTime.fromJSDate(instant, { zone }).toFormat('yyyy-MM-dd HH:mm')
const inLondon = (text) => DateTime.fromISO(text, { zone: 'Europe/London' }).toJSDate()

test("days later, a zone's clocks show what Luxon says they do", () => {
  forAll(anyInstant, fc.integer({ min: -200, max: 200 }), anyZone, (instant, days, zone) => {
    const expected = DateTime.fromJSDate(instant, { zone }).plus({ days }).toJSDate()
    expect(onTheClock(daysLater(instant, days, zone), zone)).toBe(onTheClock(expected, zone))
  })
})

test('a match at the start lands on the new start', () => {
  forAll(anyInstant, anyInstant, anyZone, (from, to, zone) => {
    expect(movedAlong(from, from, to, zone)).toEqual(to)
  })
})

test('a time that the clocks skip becomes the one an hour on', () => {
  expect(daysLater(inLondon('2027-03-27T01:30'), 1, 'Europe/London')).toEqual(inLondon('2027-03-28T02:30'))
})

test('a daily match keeps its hour across a change of clocks', () => {
  const timing = { startsAt: inLondon('2027-10-30T19:00'), gapMinutes: 40, rooms: 1, matches: 3, perDay: 1 }
  const starts = [0, 1, 2].map((match) => startOf({ ...timing, timeZone: 'Europe/London' }, 0, match))
  expect(starts).toEqual(['2027-10-30T19:00', '2027-10-31T19:00', '2027-11-01T19:00'].map(inLondon))
})
