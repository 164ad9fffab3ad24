import { isElimination } from '../formats/names.ts'
import type { DuelStage } from '../formats/stage-format.ts'
import { msg, type Words } from '../messages.ts'
import type { DuelPlace, Round, RoundPlan, Side } from './duel.ts'
import { countDuels, countRounds, isReset, roundsFromTheEnd, sourcesOf, type Tree, treeOf } from './tree.ts'

const CLOSING_NAMES = {
  main: [msg('Final'), msg('Semi-final'), msg('Quarter-final')],
  upper: [msg('Upper final'), msg('Upper semi-final')],
  lower: [msg('Lower final'), msg('Lower semi-final')],
}

/** The closing rounds have names of their own. The others go by their numbers. */
function ownName(tree: Tree, { bracket, round }: Round): Words | undefined {
  if (bracket === 'thirdPlace') return msg('Third place')
  if (bracket === 'grandFinal') return round === 1 ? msg('Grand final') : msg('Grand final reset')
  return CLOSING_NAMES[bracket][countRounds(tree, bracket) - round]
}

function numberedName({ bracket, round }: Round): Words {
  if (bracket === 'upper') return msg('Upper round {number}', { number: round })
  if (bracket === 'lower') return msg('Lower round {number}', { number: round })
  return msg('Round {number}', { number: round })
}

export function nameInTree(tree: Tree, round: Round): Words {
  return ownName(tree, round) ?? numberedName(round)
}

export function roundName(stage: DuelStage, round: Round): Words {
  return isElimination(stage) ? nameInTree(treeOf(stage), round) : numberedName(round)
}

/** msg('Final'), "Semi-final 2", "Round 1, duel 7". */
export function duelName(stage: DuelStage, place: DuelPlace): Words {
  const round = roundName(stage, place)
  const number = place.position
  const tree = isElimination(stage) && treeOf(stage)
  if (tree && countDuels(tree, place) === 1) return round
  if (tree && ownName(tree, place)) return msg('{round} {number}', { round, number })
  return msg('{round}, duel {number}', { round, number })
}

/** Who will come to a side that is not known yet. */
export function describeSource(stage: DuelStage, place: DuelPlace, side: Side): Words | null {
  if (!isElimination(stage)) return null
  if (isReset(place)) return msg('If needed')
  const source = sourcesOf(treeOf(stage), place)[side]
  if ('seed' in source) return null
  const duel = duelName(stage, source.of)
  return source.takes === 'winner' ? msg('Winner of {duel}', { duel }) : msg('Loser of {duel}', { duel })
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
