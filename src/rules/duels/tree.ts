import { type Both, type Bracket, type DuelPlace, forBoth, keyOfDuel, type Round, type Side } from './duel.ts'
import { bracketSize } from './settings.ts'

// Where the sides of each duel of an elimination come from. It is all arithmetic, so that following one result costs
// as little in a large tree as in a small one.

export interface Tree {
  /** A power of two. */
  size: number
  isDouble: boolean
  thirdPlace: boolean
  grandFinalReset: boolean
}

export type Source = { seed: number } | { takes: 'winner' | 'loser'; of: DuelPlace }

interface TreeSettings {
  format?: string
  drawnTeams?: number | null
  thirdPlace: boolean
  grandFinalReset: boolean
}

export function treeOf({ format, drawnTeams, thirdPlace, grandFinalReset }: TreeSettings): Tree {
  const size = bracketSize(drawnTeams ?? 2)
  const isDouble = format === 'doubleElimination'
  return {
    size,
    isDouble,
    thirdPlace: thirdPlace && !isDouble && size > 2,
    grandFinalReset: grandFinalReset && isDouble,
  }
}

const topBracket = ({ isDouble }: Tree): Bracket => (isDouble ? 'upper' : 'main')

export function countRounds(tree: Tree, bracket: Bracket): number {
  const topRounds = Math.log2(tree.size)
  if (bracket === topBracket(tree)) return topRounds
  if (bracket === 'thirdPlace') return tree.thirdPlace ? 1 : 0
  if (!tree.isDouble) return 0
  if (bracket === 'lower') return 2 * (topRounds - 1)
  if (bracket === 'grandFinal') return tree.grandFinalReset ? 2 : 1
  return 0
}

export function countDuels({ size }: Tree, { bracket, round }: Round): number {
  if (bracket === 'main' || bracket === 'upper') return size / 2 ** round
  return bracket === 'lower' ? size / 2 ** (Math.ceil(round / 2) + 1) : 1
}

export function roundsOfTree(tree: Tree): Round[] {
  const brackets: Bracket[] = [topBracket(tree), 'lower', 'thirdPlace', 'grandFinal']
  return brackets.flatMap((bracket) =>
    Array.from({ length: countRounds(tree, bracket) }, (_, index) => ({ bracket, round: index + 1 })),
  )
}

export function placesOfTree(tree: Tree): DuelPlace[] {
  return roundsOfTree(tree).flatMap((round) =>
    Array.from({ length: countDuels(tree, round) }, (_, index) => ({ ...round, position: index + 1 })),
  )
}

/** The seed on a line of the first round, from 0 down: 1, 8, 4, 5, 2, 7, 3, 6. The best meet last, and get the byes. */
export function seedOnLine(size: number, line: number): number {
  if (size === 1) return 1
  const better = seedOnLine(size / 2, Math.floor(line / 2))
  return line % 2 === 0 ? better : size + 1 - better
}

/** The reverse of `seedOnLine`. */
export function lineOfSeed(size: number, seed: number): number {
  if (size === 1) return 0
  return seed <= size / 2 ? 2 * lineOfSeed(size / 2, seed) : 2 * lineOfSeed(size / 2, size + 1 - seed) + 1
}

/** Each maps an index from 0 to another, and is its own reverse. */
const CROSSINGS = {
  straight: (index: number) => index,
  reversed: (index: number, count: number) => count - 1 - index,
  halvesSwapped: (index: number, count: number) => (index + count / 2) % count,
  halvesReversed: (index: number, count: number) => (count + count / 2 - 1 - index) % count,
  pairsSwapped: (index: number) => (index % 2 === 0 ? index + 1 : index - 1),
}
type Crossing = keyof typeof CROSSINGS

/** How the losers of upper round 2, 3 and so on cross over as they drop, so that a rematch comes as late as it can. */
const DROPS: Record<number, Crossing[]> = {
  8: ['reversed'],
  16: ['halvesReversed', 'reversed'],
  32: ['reversed', 'halvesSwapped', 'straight'],
  64: ['reversed', 'halvesSwapped', 'reversed', 'straight'],
}
const DROPS_IN_LARGER: Crossing[] = ['reversed', 'halvesSwapped']

/** The position in the lower bracket for one in this upper round, and the other way round. */
function crossOver({ size }: Tree, upperRound: number, position: number): number {
  const count = size / 2 ** upperRound
  if (count === 1) return position
  const crossing = (DROPS[size] ?? DROPS_IN_LARGER)[upperRound - 2] ?? 'pairsSwapped'
  return CROSSINGS[crossing](position - 1, count) + 1
}

const at = (bracket: Bracket, round: number, position = 1): DuelPlace => ({ bracket, round, position })
const winnerOf = (of: DuelPlace): Source => ({ takes: 'winner', of })
const loserOf = (of: DuelPlace): Source => ({ takes: 'loser', of })

export const isReset = ({ bracket, round }: Round) => bracket === 'grandFinal' && round === 2

export function sourcesOf(tree: Tree, { bracket, round, position }: DuelPlace): Both<Source> {
  const topRounds = Math.log2(tree.size)
  const above = (side: Side) => 2 * position - 1 + side
  if (bracket === 'thirdPlace') return forBoth((side) => loserOf(at('main', topRounds - 1, above(side))))
  if (bracket === 'grandFinal') {
    if (round === 2) return [loserOf(at(bracket, 1)), winnerOf(at(bracket, 1))]
    const upperFinal = at('upper', topRounds)
    const lowerRounds = countRounds(tree, 'lower')
    return [winnerOf(upperFinal), lowerRounds > 0 ? winnerOf(at('lower', lowerRounds)) : loserOf(upperFinal)]
  }
  if (bracket === 'lower' && round === 1) return forBoth((side) => loserOf(at('upper', 1, above(side))))
  if (bracket === 'lower' && round % 2 === 0) {
    const upperRound = round / 2 + 1
    const dropping = at('upper', upperRound, crossOver(tree, upperRound, position))
    return [loserOf(dropping), winnerOf(at(bracket, round - 1, position))]
  }
  if (round === 1) return forBoth((side) => ({ seed: seedOnLine(tree.size, above(side) - 1) }))
  return forBoth((side) => winnerOf(at(bracket, round - 1, above(side))))
}

/** Where a duel's winner plays next. From a grand final that is its reset, which may be skipped. */
export function nextForWinner(tree: Tree, { bracket, round, position }: DuelPlace): DuelPlace | undefined {
  if (round < countRounds(tree, bracket)) {
    const staysLevel = bracket === 'lower' && round % 2 === 1
    return at(bracket, round + 1, staysLevel ? position : Math.ceil(position / 2))
  }
  return bracket === 'upper' || bracket === 'lower' ? at('grandFinal', 1) : undefined
}

/** Nothing where the loser is out, or may only have a reset to play. */
export function nextForLoser(tree: Tree, { bracket, round, position }: DuelPlace): DuelPlace | undefined {
  const isSemiFinal = bracket === 'main' && round === Math.log2(tree.size) - 1
  if (isSemiFinal && tree.thirdPlace) return at('thirdPlace', 1)
  if (bracket !== 'upper') return undefined
  if (tree.size === 2) return at('grandFinal', 1)
  if (round === 1) return at('lower', 1, Math.ceil(position / 2))
  return at('lower', 2 * (round - 1), crossOver(tree, round, position))
}

/** This duel, and every one that takes a side from it or from one of those. */
export function placesDownFrom(tree: Tree, start: DuelPlace): DuelPlace[] {
  const found = new Map([[keyOfDuel(start), start]])
  for (const place of found.values()) {
    for (const next of [nextForWinner(tree, place), nextForLoser(tree, place)]) {
      if (next) found.set(keyOfDuel(next), next)
    }
  }
  return [...found.values()]
}

/** 0 for the final or the grand final, 1 for the rounds that lead to it and for the third place, and so on. */
export function roundsFromTheEnd(tree: Tree, { bracket, round }: Round): number {
  if (bracket === 'grandFinal') return 0
  if (bracket === 'thirdPlace') return 1
  return countRounds(tree, bracket) - round + (tree.isDouble ? 1 : 0)
}
