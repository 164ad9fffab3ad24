import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { combinations, rotation } from './rotation.ts'
import { findOverlap, startOf } from './schedule.ts'

const upTo = (count) => [...Array(count).keys()]
const between = (min, max) => fc.integer({ min, max })
const anyTiming = fc.record({
  startsAt: fc.constant(new Date(0)),
  gapMinutes: between(5, 120),
  rooms: between(1, 6),
  matches: between(1, 8),
  perDay: fc.option(between(1, 12)),
  timeZone: fc.constant('Asia/Kolkata'),
})
const minutesOf = (timing, group) => upTo(timing.matches).map((match) => +startOf(timing, group, match) / 60_000)

test('a group plays its matches in order and one at a time, in never more lobbies than there are rooms', () => {
  forAll(anyTiming, between(1, 15), (timing, groups) => {
    const starts = upTo(groups).map((group) => minutesOf(timing, group))
    const during = (moment) => (start) => start <= moment && moment < start + timing.gapMinutes
    const tooSoon = starts.filter((own) => own.some((start, index) => start - own[index - 1] < timing.gapMinutes))
    const busiest = Math.max(...starts.flat().map((moment) => starts.flat().filter(during(moment)).length))
    expect([starts[0][0], tooSoon, busiest]).toEqual([0, [], Math.min(groups, timing.rooms)])
  })
})

test('a day holds no more than its matches, and a group that fits in one is not split', () => {
  forAll(anyTiming, between(1, 12), between(0, 30), (given, perDay, group) => {
    const starts = minutesOf({ ...given, perDay }, group)
    expect(Math.max(...starts.map((start) => start % 1440))).toBeLessThan(perDay * given.gapMinutes)
    expect(new Set(starts.map((start) => Math.floor(start / 1440))).size === 1).toBe(given.matches <= perDay)
  })
})

test('pools play equally often, and so does each pair of them', () => {
  forAll(between(3, 8), fc.nat(), between(1, 3), (pools, roll, rounds) => {
    const size = 2 + (roll % (pools - 2))
    const lobbies = rotation(pools, size, rounds * combinations(pools, size).length)
    const times = (some) => lobbies.filter((lobby) => some.every((pool) => lobby.includes(pool))).length
    expect(new Set(lobbies.map((lobby) => new Set(lobby).size))).toEqual(new Set([size]))
    expect(new Set(upTo(pools).map((pool) => times([pool + 1])))).toEqual(new Set([(lobbies.length * size) / pools]))
    expect(new Set(combinations(pools, 2).map(times)).size).toBe(1)
  })
})

test('two matches overlap just when they share a minute and a pool', () => {
  const pools = fc.option(fc.subarray([1, 2, 3, 4], { minLength: 1, maxLength: 2 }))
  const anyMatch = fc.record({ start: fc.nat(60), minutes: between(1, 20), pools })
  forAll(fc.array(anyMatch, { maxLength: 4 }), (matches) => {
    const needs = matches.flatMap(({ start, minutes, pools }) =>
      (pools ?? [1, 2, 3, 4]).flatMap((pool) => upTo(minutes).map((minute) => `${pool} ${start + minute}`)),
    )
    const booked = matches.map((match) => ({ ...match, startsAt: new Date(match.start * 60_000) }))
    expect(Boolean(findOverlap(booked))).toBe(new Set(needs).size < needs.length)
  })
})
