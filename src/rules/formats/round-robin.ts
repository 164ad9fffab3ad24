import { drawSnake } from '../draw.ts'
import { type Both, type Duel, newDuel } from '../duels/duel.ts'
import type { Closeness } from '../duels/keep-apart.ts'
import { TIE_BREAKS_OF } from '../duels/record.ts'
import { bestOfRound } from '../duels/rounds.ts'
import { LARGEST_ROUND_ROBIN } from '../duels/settings.ts'
import { type DuelTally, meetingsIn, tallyDuels } from '../duels/tally.ts'
import { msg } from '../messages.ts'
import { shownStageName } from '../shown-names.ts'
import type { Contender } from '../standings.ts'
import { duelFormat } from './duel-format.ts'
import { SHAPES } from './shapes.ts'
import type { DuelStage } from './stage-format.ts'

type Pair = Both<number>

/** The circle method: the first seed stays while the others turn. Of an odd number, one rests in each round. */
function circleRounds(seeds: readonly number[]): Pair[][] {
  const circle: (number | undefined)[] = seeds.length % 2 === 0 ? [...seeds] : [...seeds, undefined]
  const rounds: Pair[][] = []
  while (rounds.length < circle.length - 1) {
    const pairs: Pair[] = []
    for (let index = 0; index < circle.length / 2; index++) {
      const first = circle[index]
      const second = circle[circle.length - 1 - index]
      // The first side hosts, so that goes back and forth.
      const isSwapped = index === 0 && rounds.length % 2 === 1
      if (first && second) pairs.push(isSwapped ? [second, first] : [first, second])
    }
    rounds.push(pairs)
    circle.splice(1, 0, circle.pop())
  }
  return rounds
}

const swapped = ([first, second]: Pair): Pair => [second, first]

function duelAt(stage: DuelStage, round: number, position: number, pair: Pair): Duel {
  const place = { bracket: 'main', round, position } as const
  return newDuel(place, bestOfRound(stage, place), pair)
}

function drawDuels(stage: DuelStage, seeds: readonly number[]): Duel[] {
  const firstLeg = circleRounds(seeds)
  const secondLeg = stage.legs === 2 ? firstLeg.map((pairs) => pairs.map(swapped)) : []
  return [...firstLeg, ...secondLeg].flatMap((pairs, round) =>
    pairs.map((pair, position) => duelAt(stage, round + 1, position + 1, pair)),
  )
}

/** A late team meets each of the others in the first round in which both rest, which may be a new one. */
function lateDuels(stage: DuelStage, duels: readonly Duel[], seeds: readonly number[]): Duel[] {
  const drawn = new Set(duels.flatMap((duel) => duel.seeds))
  const opponents = seeds.filter((seed) => drawn.has(seed))
  const all = [...duels]

  function add(pair: Pair): void {
    const busy = all.filter((duel) => pair.some((seed) => duel.seeds.includes(seed)))
    const busyRounds = new Set(busy.map(({ round }) => round))
    let round = 1
    while (busyRounds.has(round)) round++
    const position = all.filter((duel) => duel.round === round).length + 1
    all.push(duelAt(stage, round, position, pair))
  }

  for (const late of seeds.filter((seed) => !drawn.has(seed))) {
    for (const opponent of opponents) add([opponent, late])
    for (const opponent of stage.legs === 2 ? opponents : []) add([late, opponent])
    opponents.push(late)
  }
  return all.slice(duels.length)
}

/** One that dropped out is in a tier of its own, so it is level with nobody who stayed. */
const areLevel = (a: DuelTally, b: DuelTally) =>
  a.tier === b.tier && a.total === b.total && a.record.draws === b.record.draws

function tally(contenders: readonly Contender[], duels: readonly Duel[]) {
  const decided = duels.filter(({ result }) => result)
  const tallies = tallyDuels(contenders, decided)
  for (const { own, opponent, hasWon } of meetingsIn(tallies, decided)) {
    if (hasWon && areLevel(own, opponent)) own.record.headToHead += 1
  }
  return tallies
}

function closeness(teams: number, groups: number): Closeness {
  const seeds = Array.from({ length: teams }, (_, index) => index + 1)
  const dealt = drawSnake(seeds, groups)
  const groupOf = new Map(dealt.flatMap((group, index) => group.map((seed) => [seed, index] as const)))
  return (first, second) => (groupOf.get(first) === groupOf.get(second) ? 1 : 0)
}

/** Each team meets every other of its group, once or twice. */
export const roundRobin = duelFormat({
  shape: SHAPES.roundRobin,
  hasByes: false,
  closeness,
  tieBreaks: TIE_BREAKS_OF.roundRobin,
  tally,

  findTooMany({ name, groupSize }, teams) {
    if (groupSize || teams <= LARGEST_ROUND_ROBIN) return undefined
    return msg('A group of a round robin holds at most {most} teams. Give {stage} a group size, or another format', {
      most: LARGEST_ROUND_ROBIN,
      stage: shownStageName(name),
    })
  },

  nextDuels(stage, duels, seats) {
    const playing = [...seats].filter(([, { state }]) => state !== 'held')
    const seeds = playing.map(([seed]) => seed).sort((a, b) => a - b)
    return duels.length === 0 ? drawDuels(stage, seeds) : lateDuels(stage, duels, seeds)
  },

  seedsOf: (_stage, { seeds }) => seeds,
  /** A result can make it the turn of either side's next duel. */
  reach: () => 'group',
  roundsAhead: () => [],
  mayReopen: () => true,
  lastSeed: ({ groupSize }, taken) => Math.max(taken, Math.min(taken + 1, groupSize ?? LARGEST_ROUND_ROBIN)),
})
