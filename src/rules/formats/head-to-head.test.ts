import { expect, test } from 'vitest'
import { forfeitBy, groupOf, winFor } from '#testing/duel-field.ts'
import { isDecided, wasPlayed, winnerOf } from '../duels/duel.ts'
import { findFreeSeed, settle } from '../duels/settle.ts'
import { pick, seededRandom } from '../random.ts'

const SIZES = Array.from({ length: 63 }, (_, index) => index + 2)
const STAGES = [
  { format: 'singleElimination' },
  { format: 'singleElimination', thirdPlace: true },
  { format: 'doubleElimination' },
  { format: 'doubleElimination', grandFinalReset: false },
  { format: 'roundRobin', draws: true },
  { format: 'swiss' },
]

function randomResult(random, { draws }) {
  const roll = random()
  if (roll < 0.03) return forfeitBy(true, true)
  if (roll < 0.12) return roll < 0.075 ? forfeitBy(true, false) : forfeitBy(false, true)
  if (roll < 0.2 && draws) return winFor(0, [9, 9])
  return winFor(random() < 0.5 ? 0 : 1, [13, Math.floor(random() * 12)])
}

function changeTeams(group, random) {
  const [seed, { state }] = pick(random, [...group.field.seats])
  const roll = random()
  if (state === 'disqualified') return group.seat(seed, 'playing')
  if (roll < 0.3) return group.seat(seed, 'left')
  if (roll < 0.5 && state === 'playing') return group.seat(seed, 'disqualified')
  const newcomer = `Late ${random()}`
  if (roll < 0.7) return group.seat(seed, 'playing', newcomer)
  const free = findFreeSeed(group.field, group.duels)
  if (free) group.seat(free, 'playing', newcomer)
}

/** Plays to the end, with about `upsets` corrections, results taken back and changes of teams on the way. */
function playAtRandom(group, seed, { upsets, withChanges }) {
  const random = seededRandom(seed)
  const { stage } = group.field
  const chance = upsets / (group.duels.length + upsets)
  let left = upsets
  for (let open = group.open(); open.length > 0; open = group.open()) {
    group.post(pick(random, open), randomResult(random, stage))
    if (left === 0 || random() > chance) continue
    left--
    const played = group.duels.filter(wasPlayed)
    const before = JSON.stringify(played)
    if (withChanges && random() < 0.6) {
      changeTeams(group, random)
      expect(JSON.stringify(group.duels.filter(wasPlayed)), `${seed}: a change of teams undid a duel`).toBe(before)
    } else {
      group.post(pick(random, played), random() < 0.2 ? null : randomResult(random, stage))
    }
  }
}

const lossesOf = (duels, seed) =>
  duels.filter((duel) => duel.result && duel.seeds.includes(seed) && winnerOf(duel) !== duel.seeds.indexOf(seed))

function checkElimination({ duels, field: { stage, seats } }, table, seed) {
  const isDouble = stage.format === 'doubleElimination'
  const champions = table.filter(({ record }) => record.outIn === null && record.losses < (isDouble ? 2 : 1))
  expect(champions.length, seed).toBeLessThanOrEqual(1)
  for (const [slot, { entryId }] of seats) {
    const { record, rank } = table.find((row) => row.entryId === entryId)
    const losses = lossesOf(duels, slot).filter(({ bracket }) => bracket !== 'thirdPlace')
    const last = losses.at(-1)
    const mayEndEarly = last && (winnerOf(last) === null || (last.bracket === 'grandFinal' && !stage.grandFinalReset))
    expect(losses.length, seed).toBeLessThanOrEqual(isDouble ? 2 : 1)
    if (record.outIn && isDouble && !mayEndEarly) expect(losses.length, `${seed}: ${entryId} is out`).toBe(2)
    if (losses.length === 0) expect(rank, seed).toBe(1)
  }
}

function checkRoundRobin({ duels, field: { seats } }, _table, seed) {
  const pairs = new Set(duels.map(({ seeds }) => seeds.toSorted().join()))
  expect([duels.length, pairs.size], seed).toEqual(Array(2).fill((seats.size * (seats.size - 1)) / 2))
}

function checkSwiss({ duels, field: { seats } }, _table, seed) {
  const rounds = Math.ceil(Math.log2(seats.size))
  expect(duels.length, seed).toBe(rounds * Math.ceil(seats.size / 2))
  const meetings = duels.map(({ seeds }) => seeds.toSorted().join())
  expect(new Set(meetings).size, `${seed}: a rematch or a second bye`).toBe(duels.length)
}

const CHECKS = {
  singleElimination: checkElimination,
  doubleElimination: checkElimination,
  roundRobin: checkRoundRobin,
  swiss: checkSwiss,
}

/** What holds whatever has happened. Gives the table. */
function checkEnd(group, seed) {
  const { duels, field } = group
  expect(duels.every(isDecided), `${seed}: a duel is stuck`).toBe(true)
  expect(JSON.stringify(settle(field, duels)), `${seed}: a result did not reach all that it changes`).toBe(
    JSON.stringify(duels),
  )
  const places = duels.flatMap(({ bracket, round, seeds }) =>
    seeds.filter(Boolean).map((each) => `${bracket} ${round} ${each}`),
  )
  expect(new Set(places).size, `${seed}: a team plays twice in a round`).toBe(places.length)
  const table = group.table()
  for (const [index, { rank }] of table.entries()) expect([index + 1, table[index - 1]?.rank], seed).toContain(rank)
  return table
}

test.each(STAGES)(
  'every size from 2 to 64 plays to its end, with forfeits and corrections: %o',
  (stage) => {
    for (const size of SIZES) {
      const seed = `${JSON.stringify(stage)} of ${size}`
      const group = groupOf(size, stage)
      playAtRandom(group, seed, { upsets: 6 })
      CHECKS[stage.format](group, checkEnd(group, seed), seed)
    }
  },
  60_000,
)

test.each(STAGES)(
  'teams that leave, come late, are replaced or disqualified undo nothing and block nobody: %o',
  (stage) => {
    for (const size of SIZES.slice(0, 19)) {
      for (const run of [1, 2, 3, 4]) {
        const seed = `${JSON.stringify(stage)} of ${size}, run ${run}`
        const group = groupOf(size, stage)
        playAtRandom(group, seed, { upsets: 8, withChanges: true })
        const table = checkEnd(group, seed)
        const staying = [...group.field.seats.values()]
          .filter(({ state }) => state === 'playing')
          .map(({ entryId }) => entryId)
        expect(
          table
            .slice(0, staying.length)
            .map(({ entryId }) => entryId)
            .sort(),
          seed,
        ).toEqual(staying.sort())
      }
    }
  },
)

test('a round robin goes by wins, then the duels among those level, then games, then scores', () => {
  const group = groupOf(4, { format: 'roundRobin' })
  group.beat('T1', 'T2', [13, 11])
  group.beat('T2', 'T3', [13, 0])
  group.beat('T2', 'T4', [13, 0])
  group.beat('T1', 'T3', [13, 11])
  group.beat('T4', 'T1', [13, 0])
  group.beat('T3', 'T4', [13, 11])
  const order = () => group.table().map(({ name, tieBreak }) => `${name} ${tieBreak}`)
  expect(order()).toEqual(['T1 headToHead', 'T2 null', 'T3 headToHead', 'T4 null'])

  // Now T1, T2 and T4 have each beaten one of the other two.
  group.beat('T4', 'T3', [13, 11])
  expect(order()).toEqual(['T2 scoreDifference', 'T4 scoreDifference', 'T1 null', 'T3 null'])
})

test("Swiss goes by wins, then by the opponents' wins", () => {
  const group = groupOf(8, { format: 'swiss', rounds: 2 })
  for (const duel of group.open()) group.post(duel, winFor(0))
  for (const duel of group.open()) group.post(duel, winFor(0))
  // T3 and T4 lost to the unbeaten, after beating those who lost twice. T5 and T6 did the same in the other order.
  const lines = group.table().map(({ rank, name, wins, record }) => `${rank} ${name} ${wins} ${record.buchholz}`)
  expect(lines).toEqual([
    '1 T1 2 2',
    '1 T2 2 2',
    '3 T3 1 2',
    '3 T4 1 2',
    '3 T5 1 2',
    '3 T6 1 2',
    '7 T7 0 2',
    '7 T8 0 2',
  ])

  group.beat('T7', 'T5')
  expect(
    group
      .table()
      .slice(0, 3)
      .map(({ name, tieBreak }) => `${name} ${tieBreak}`),
  ).toEqual(['T2 buchholz', 'T1 null', 'T3 buchholz'])
})

test('a bye in Swiss counts once its round is over', () => {
  const group = groupOf(3, { format: 'swiss' })
  const wins = () =>
    group
      .table()
      .map(({ name, wins }) => `${name} ${wins}`)
      .sort()
  expect(wins()).toEqual(['T1 0', 'T2 0', 'T3 0'])
  group.beat('T1', 'T2')
  expect(wins()).toEqual(['T1 1', 'T2 0', 'T3 1'])
})

test('a late team meets everyone in a round robin, and no duel that was drawn moves', () => {
  for (const size of [3, 4]) {
    const group = groupOf(size, { format: 'roundRobin', legs: 2 })
    const drawn = group.duels
    group.seat(findFreeSeed(group.field, drawn), 'playing', 'Late')
    expect(group.duels).toEqual(expect.arrayContaining(drawn))
    expect(group.duels.filter(({ entryIds }) => entryIds.includes('Late'))).toHaveLength(2 * size)
  }
})
