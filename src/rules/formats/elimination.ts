import {
  type Duel,
  type DuelPlace,
  forBoth,
  inPlayOrder,
  isDecided,
  keyOfDuel,
  NOBODY,
  newDuel,
  otherSide,
  type Side,
  winnerOf,
} from '../duels/duel.ts'
import type { Closeness } from '../duels/keep-apart.ts'
import { bestOfRound, nameInTree } from '../duels/rounds.ts'
import { bracketSize } from '../duels/settings.ts'
import { tallyDuels } from '../duels/tally.ts'
import {
  countRounds,
  isReset,
  lineOfSeed,
  nextForLoser,
  placesDownFrom,
  placesOfTree,
  sourcesOf,
  type Tree,
  treeOf,
} from '../duels/tree.ts'
import type { Contender } from '../standings.ts'
import { duelFormat } from './duel-format.ts'
import { SHAPES } from './shapes.ts'

/** Where both sides forfeit, both are out. Null while it is undecided. */
function seedSentOn(duel: Duel, takes: 'winner' | 'loser'): number | null {
  if (!isDecided(duel)) return null
  const winner = winnerOf(duel)
  if (winner === null) return NOBODY
  return duel.seeds[takes === 'winner' ? winner : otherSide(winner)]
}

/** A reset is played only if the grand final was the first loss of the team from the upper bracket. */
const decidesTheTitle = (grandFinal: Duel) =>
  isDecided(grandFinal) && !(grandFinal.result && winnerOf(grandFinal) === 1)

function treeOfDuels(duels: readonly Duel[]): Tree {
  const firstRound = duels.filter(({ bracket, round }) => round === 1 && (bracket === 'main' || bracket === 'upper'))
  return {
    size: 2 * firstRound.length,
    isDouble: duels.some(({ bracket }) => bracket === 'upper'),
    thirdPlace: duels.some(({ bracket }) => bracket === 'thirdPlace'),
    grandFinalReset: duels.some(isReset),
  }
}

/** Between the steps of two rounds there is room for those who still play, and for the winner of the third place. */
const STEP = { round: 4, stillPlaying: 1, unbeaten: 2, thirdPlace: 2 }

/** The round in which a team would be out if it lost this duel and every one after it, counted through the stage. */
function exitRoundOf(tree: Tree, place: DuelPlace): number {
  if (place.bracket === 'thirdPlace') return countRounds(tree, 'main') - 1
  if (place.bracket === 'grandFinal') return countRounds(tree, 'lower') + 1
  const next = nextForLoser(tree, place)
  return next ? exitRoundOf(tree, next) : place.round
}

/** How far a team has come, by the last duel that it has reached. */
function progressAt(tree: Tree, duel: Duel, side: Side): number {
  const assured = STEP.round * exitRoundOf(tree, duel)
  if (!isDecided(duel)) return assured + (duel.bracket === 'upper' ? STEP.unbeaten : STEP.stillPlaying)
  if (winnerOf(duel) !== side) return assured
  return assured + (duel.bracket === 'thirdPlace' ? STEP.thirdPlace : STEP.round)
}

/** By seed, since a team that replaces another takes its place in the tree. */
function tally(contenders: readonly Contender[], duels: readonly Duel[]) {
  const tree = treeOfDuels(duels)
  const lastDuels = new Map<number | null | undefined, Duel>()
  for (const duel of inPlayOrder(duels)) {
    for (const seed of duel.seeds) lastDuels.set(seed, duel)
  }
  // A bye is no win, but for one that ends a team's run. Without it, that team could not have its prize.
  const endsWithBye = (duel: Duel) =>
    duel.status === 'bye' && duel.seeds.some((seed) => seed && lastDuels.get(seed) === duel)
  const counted = duels.filter((duel) => duel.result || endsWithBye(duel))
  const tallies = tallyDuels(contenders, counted)
  for (const { entryId, slot } of contenders) {
    const own = tallies.get(entryId)
    const last = lastDuels.get(slot)
    if (!own || !last) continue
    const side = last.seeds[0] === slot ? 0 : 1
    own.total = progressAt(tree, last, side)
    if (isDecided(last) && winnerOf(last) !== side) own.record.outIn = nameInTree(tree, last)
  }
  return tallies
}

/** Four times as bad for each round earlier that two seeds could meet. */
function closeness(teams: number): Closeness {
  const size = bracketSize(teams)
  return (first, second) => {
    const differingBits = lineOfSeed(size, first) ^ lineOfSeed(size, second)
    const meetingRound = Math.floor(Math.log2(differingBits)) + 1
    return 4 ** (Math.log2(size) - meetingRound)
  }
}

function elimination(name: 'singleElimination' | 'doubleElimination') {
  return duelFormat({
    shape: SHAPES[name],
    hasByes: true,
    closeness,
    tieBreaks: [],
    tally,

    nextDuels(stage, duels) {
      if (duels.length > 0) return []
      return placesOfTree(treeOf(stage)).map((place) => newDuel(place, bestOfRound(stage, place)))
    },

    seedsOf(stage, duel, earlier, seats) {
      const sources = sourcesOf(treeOf(stage), duel)
      return forBoth((side) => {
        const source = sources[side]
        if ('seed' in source) return seats.has(source.seed) ? source.seed : NOBODY
        const before = earlier.get(keyOfDuel(source.of))
        if (!before) return duel.seeds[side]
        if (isReset(duel) && decidesTheTitle(before)) return NOBODY
        return seedSentOn(before, source.takes)
      })
    },

    reach: (stage, place) => placesDownFrom(treeOf(stage), place),
    roundsAhead: () => [],
    mayReopen: () => true,
    lastSeed: (stage) => treeOf(stage).size,
  })
}

/** A team is out with its first loss. */
export const singleElimination = elimination('singleElimination')

/** A team's first loss drops it to the lower bracket, whose winner meets the unbeaten team in the grand final. */
export const doubleElimination = elimination('doubleElimination')
