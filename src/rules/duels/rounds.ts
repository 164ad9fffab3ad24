import { isElimination } from '../formats/names.ts'
import type { DuelStage } from '../formats/stage-format.ts'
import type { DuelPlace, Round, RoundPlan, Side } from './duel.ts'
import { countDuels, countRounds, isReset, roundsFromTheEnd, sourcesOf, type Tree, treeOf } from './tree.ts'

const CLOSING_NAMES = {
  main: ['Final', 'Semi-final', 'Quarter-final'],
  upper: ['Upper final', 'Upper semi-final'],
  lower: ['Lower final', 'Lower semi-final'],
}

export function nameInTree(tree: Tree, { bracket, round }: Round): string {
  if (bracket === 'thirdPlace') return 'Third place'
  if (bracket === 'grandFinal') return round === 1 ? 'Grand final' : 'Grand final reset'
  const closing = CLOSING_NAMES[bracket][countRounds(tree, bracket) - round]
  if (closing) return closing
  if (bracket === 'main') return `Round ${round}`
  return bracket === 'upper' ? `Upper round ${round}` : `Lower round ${round}`
}

export function roundName(stage: DuelStage, round: Round): string {
  return isElimination(stage) ? nameInTree(treeOf(stage), round) : `Round ${round.round}`
}

/** "Final", "Semi-final 2", "Round 1, duel 7". */
export function duelName(stage: DuelStage, place: DuelPlace): string {
  const name = roundName(stage, place)
  if (isElimination(stage) && countDuels(treeOf(stage), place) === 1) return name
  return /\d$/.test(name) ? `${name}, duel ${place.position}` : `${name} ${place.position}`
}

/** Who will come to a side that is not known yet. */
export function describeSource(stage: DuelStage, place: DuelPlace, side: Side): string | null {
  if (!isElimination(stage)) return null
  if (isReset(place)) return 'If needed'
  const source = sourcesOf(treeOf(stage), place)[side]
  if ('seed' in source) return null
  const name = duelName(stage, source.of)
  return source.takes === 'winner' ? `Winner of ${name}` : `Loser of ${name}`
}

function planOf({ roundPlans }: DuelStage, { bracket, round }: Round): RoundPlan | undefined {
  return roundPlans.find((plan) => plan.bracket === bracket && plan.round === round)
}

export function bestOfRound(stage: DuelStage, round: Round): number {
  const planned = planOf(stage, round)?.bestOf
  if (planned) return planned
  if (isReset(round)) return bestOfRound(stage, { ...round, round: 1 })
  if (!isElimination(stage)) return stage.bestOf
  return stage.closingBestOf[roundsFromTheEnd(treeOf(stage), round)] ?? stage.bestOf
}

export function startOfRound(stage: DuelStage, round: Round): Date | null {
  const startsAt = planOf(stage, round)?.startsAt
  return startsAt ? new Date(startsAt) : null
}
