import { expect, test } from 'vitest'
import { seededRandom } from '../random.ts'
import { pairSwissRound } from './swiss-pairing.ts'

const fresh = (count) =>
  Array.from({ length: count }, (_, index) => ({ seed: index + 1, wins: 0, byes: 0, met: new Set() }))

/** By trying every way. */
function canAvoidRematches([first, ...others]) {
  if (!first) return true
  return others.some(
    (other) => !first.met.has(other.seed) && canAvoidRematches(others.filter((each) => each !== other)),
  )
}

function record(teams, { pairs, bye }, random) {
  for (const [a, b] of pairs) {
    teams[a - 1].met.add(b)
    teams[b - 1].met.add(a)
    teams[(random() < 0.5 ? a : b) - 1].wins++
  }
  if (!bye) return
  teams[bye - 1].byes++
  teams[bye - 1].wins++
}

const rematchesIn = (teams, { pairs }) => pairs.filter(([a, b]) => teams[a - 1].met.has(b))

test('nobody meets again where a pairing avoids it, and nobody has a second bye while another has had none', () => {
  let forced = 0
  for (let count = 2; count <= 10; count++) {
    for (let run = 0; run < 20; run++) {
      const random = seededRandom(`${count} ${run}`)
      const teams = fresh(count)
      for (let round = 1; round <= count + 2; round++) {
        const paired = pairSwissRound(teams)
        const fewestByes = Math.min(...teams.map(({ byes }) => byes))
        const mayRest = count % 2 === 1 ? teams.filter(({ byes }) => byes === fewestByes) : [undefined]
        const isAvoidable = mayRest.some((resting) => canAvoidRematches(teams.filter((team) => team !== resting)))
        expect(rematchesIn(teams, paired).length === 0).toBe(isAvoidable)
        expect(mayRest.map((team) => team?.seed)).toContain(paired.bye)
        expect(new Set(paired.pairs.flat()).size).toBe(count - (count % 2))
        if (!isAvoidable) forced++
        record(teams, paired, random)
      }
    }
  }
  expect(forced).toBeGreaterThan(0)
})

test('a pairing from the top down would force a rematch at the bottom, and matching does not', () => {
  const teams = fresh(4)
  teams[0].wins = 2
  teams[1].wins = 2
  teams[2].met.add(4)
  teams[3].met.add(3)
  expect(rematchesIn(teams, pairSwissRound(teams))).toEqual([])
})

test('in a large field the nearest opponents are widened until there is no rematch', () => {
  const teams = fresh(60)
  for (const team of teams.slice(1, 55)) {
    team.met.add(1)
    teams[0].met.add(team.seed)
  }
  const paired = pairSwissRound(teams)
  expect([paired.pairs.length, rematchesIn(teams, paired)]).toEqual([30, []])
})

test('a large field meets on level wins, the same way whatever order it is given in', () => {
  const random = seededRandom('large')
  const teams = fresh(257)
  for (let round = 1; round <= 8; round++) {
    const paired = pairSwissRound(teams)
    expect(pairSwissRound(teams.toReversed())).toEqual(paired)
    expect(rematchesIn(teams, paired)).toEqual([])
    const uneven = paired.pairs.filter(([a, b]) => teams[a - 1].wins !== teams[b - 1].wins)
    expect(uneven.length).toBeLessThan(round)
    record(teams, paired, random)
  }
})
