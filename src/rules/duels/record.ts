import type { Words } from '../messages.ts'

export const DUEL_TIE_BREAKS = ['draws', 'headToHead', 'buchholz', 'gameDifference', 'scoreDifference'] as const
export type DuelTieBreak = (typeof DUEL_TIE_BREAKS)[number]

/** What a team's duels add up to, beside its wins. More is better in each tie-break. */
export interface DuelRecord extends Record<DuelTieBreak, number> {
  losses: number
  /** The name of the round of an elimination that put it out. */
  outIn: Words | null
}

/** What tells teams apart that have won as many duels, in order. */
export const TIE_BREAKS_OF = {
  roundRobin: ['draws', 'headToHead', 'gameDifference', 'scoreDifference'],
  swiss: ['buchholz', 'gameDifference'],
} satisfies Record<string, DuelTieBreak[]>
