import { expect, test } from 'vitest'
import { worded } from '#testing/words.ts'
import { findTimeDoubts, needTwoRooms, plannedStart } from './match-doubts.ts'

const at = (day, time) => new Date(`2027-01-0${day}T${time}+05:30`)
const tournament = { startsAt: at(1, '19:00'), timeZone: 'Asia/Kolkata' }
const finalOn = (day, endsAt = at(1, '21:12')) => ({
  tournament,
  stage: { name: 'Final', day },
  previous: { name: 'Qualifier', endsAt },
})
const doubtsOf = (times, startsAt, opensStage = true, now = at(1, '21:30')) =>
  worded(findTimeDoubts(times, { startsAt, opensStage }, now))

test('a stage is planned for its day, and never before the one before has ended', () => {
  expect([3, 1, null].map((day) => plannedStart(finalOn(day)))).toEqual([
    at(3, '19:00'),
    at(1, '21:15'),
    at(1, '21:15'),
  ])
})

test('a start before the end of the stage before is doubted', () => {
  expect(doubtsOf(finalOn(null), at(1, '21:11'))).toEqual([
    expect.stringContaining('before Qualifier ends on Fri, 1 Jan'),
  ])
  expect(doubtsOf(finalOn(null), at(1, '21:12'))).toEqual([])
})

test.for([
  ['the night before', 1, finalOn(2), at(1, '23:59')],
  ['the first minute of its day', 0, finalOn(2), at(2, '00:00')],
  ['the night after', 0, finalOn(2), at(3, '00:30')],
  ['the next evening', 1, finalOn(2), at(3, '19:00')],
  ['the next evening, for a later match', 0, finalOn(2), at(3, '19:00'), false],
  ['the next evening, once its day has passed', 0, finalOn(2), at(3, '19:00'), true, at(3, '10:00')],
  ['the next evening, where the stage before ran on', 0, finalOn(2, at(3, '18:00')), at(3, '19:00')],
])('a stage of day 2 that plays on %s has %i doubts', ([_when, count, times, startsAt, opensStage, now]) => {
  expect(doubtsOf(times, startsAt, opensStage, now)).toHaveLength(count)
})

test('two matches need a room each only if other teams play them at one time', () => {
  const match = { groupId: 'one', startsAt: at(1, '19:00'), minutes: 40, pools: [1, 2] }
  const others = [
    { groupId: 'two', startsAt: at(1, '19:39') },
    { groupId: 'two', startsAt: at(1, '19:40') },
    { pools: [3, 4] },
    { pools: [2, 3] },
  ]
  expect(others.map((other) => needTwoRooms(match, { ...match, ...other }))).toEqual([true, false, true, false])
})
