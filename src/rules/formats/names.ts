import { msg, type Words } from '../messages.ts'

export const DUEL_FORMATS = ['singleElimination', 'doubleElimination', 'roundRobin', 'swiss'] as const
export const FORMAT_NAMES = ['points', ...DUEL_FORMATS] as const

export type DuelFormatName = (typeof DUEL_FORMATS)[number]
export type FormatName = (typeof FORMAT_NAMES)[number]

export const FORMAT_LABELS: Record<FormatName, Words> = {
  points: msg('Battle royale'),
  singleElimination: msg('Single elimination'),
  doubleElimination: msg('Double elimination'),
  roundRobin: msg('Round robin'),
  swiss: msg('Swiss'),
}

interface HasFormat {
  format?: FormatName
}

/** Whether a stage is played in duels. A stage that does not exist is not. */
export function isHeadToHead(stage: HasFormat | undefined): stage is { format: DuelFormatName } {
  return (stage?.format ?? 'points') !== 'points'
}

/** Whether the teams of a stage go out one by one, so that those who go out together share a rank. */
export function isElimination(stage: HasFormat | undefined): boolean {
  return stage?.format === 'singleElimination' || stage?.format === 'doubleElimination'
}
