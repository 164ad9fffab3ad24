import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { mostAtOnce, shareLobbies } from './referees.ts'

const spread = (counts) => Math.max(...counts) - Math.min(...counts)
const lobbiesOf = (lobbies, referee) => lobbies.filter(({ referees }) => referees.includes(referee))

test('every lobby gets one referee, evenly in all and among those that start together', () => {
  const starts = fc.array(fc.option(fc.integer({ min: 0, max: 5 }), { nil: undefined }), { maxLength: 130 })
  forAll(starts, fc.integer({ min: 1, max: 12 }), (times, count) => {
    const referees = [...Array(count).keys()]
    const shared = shareLobbies(
      times.map((startsAt) => ({ startsAt, referees: [] })),
      referees,
    )
    expect(shared.map((lobby) => [lobby.startsAt, lobby.referees.length])).toEqual(times.map((time) => [time, 1]))
    const waves = [...new Set(times)].map((time) => shared.filter(({ startsAt }) => startsAt === time))
    for (const lobbies of [shared, ...waves])
      expect(spread(referees.map((referee) => lobbiesOf(lobbies, referee).length))).toBeLessThanOrEqual(1)
  })
})

test('a lobby that has a referee stays theirs, and a vacant one goes to whoever is free then', () => {
  const lobbies = [
    { startsAt: 1, referees: ['asha'] },
    { startsAt: 1, referees: [] },
    { startsAt: 2, referees: ['ravi'] },
    { startsAt: 3, referees: ['ravi'] },
  ]
  const shared = shareLobbies(lobbies, ['asha', 'ravi'])
  expect(shared.map(({ referees }) => referees.join())).toEqual(['asha', 'ravi', 'ravi', 'ravi'])
  expect([mostAtOnce(shared), mostAtOnce(lobbiesOf(shared, 'ravi')), mostAtOnce([{}])]).toEqual([2, 1, 0])
})
