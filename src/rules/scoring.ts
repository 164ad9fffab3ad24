import type { DuelTieBreak } from './duels/record.ts'
import { msg, type Words } from './messages.ts'

export const TIE_BREAKS = ['wins', 'placementPoints', 'kills', 'lastMatch'] as const
export type TieBreak = (typeof TIE_BREAKS)[number]

export interface Scoring {
  /** Points for first place, second place and so on. Places past the list score nothing. */
  placementPoints: readonly number[]
  pointsPerKill: number
  tieBreaks: readonly TieBreak[]
}

export const PRESET_NAMES = ['bgmi', 'bgmi-15', 'freefire', 'codm'] as const
export type PresetName = (typeof PRESET_NAMES)[number]

const PRESET_LABELS: Record<PresetName, Words> = {
  bgmi: msg('BGMI, {points} points', { points: 10 }),
  'bgmi-15': msg('BGMI, {points} points', { points: 15 }),
  freefire: 'Free Fire',
  codm: 'CODM',
}

export const PRESET_OPTIONS = PRESET_NAMES.map((value) => ({ value, label: PRESET_LABELS[value] }))

const bgmi: Scoring = { placementPoints: [10, 6, 5, 4, 3, 2, 1, 1], pointsPerKill: 1, tieBreaks: TIE_BREAKS }

export const PRESETS: Record<PresetName, Scoring> = {
  bgmi,
  'bgmi-15': { ...bgmi, placementPoints: [15, 12, 10, 8, 6, 4, 2, 1, 1, 1, 1, 1] },
  freefire: {
    placementPoints: [12, 9, 8, 7, 6, 5, 4, 3, 2, 1],
    pointsPerKill: 1,
    tieBreaks: ['wins', 'kills', 'lastMatch'],
  },
  codm: bgmi,
}

export const TIE_BREAK_NAMES: Record<TieBreak | DuelTieBreak | 'decision', Words> = {
  wins: msg('wins'),
  placementPoints: msg('placement points'),
  kills: msg('kills'),
  lastMatch: msg('last match'),
  draws: msg('draws'),
  headToHead: msg('the duels between them'),
  buchholz: msg("opponents' wins"),
  gameDifference: msg('game difference'),
  scoreDifference: msg('score difference'),
  decision: msg("the organizer's decision"),
}

/** "wins, then kills, then last match". */
export function tieBreakOrder([first, ...later]: readonly (keyof typeof TIE_BREAK_NAMES)[]): Words {
  if (!first) return ''
  if (later.length === 0) return TIE_BREAK_NAMES[first]
  return msg('{first}, then {later}', { first: TIE_BREAK_NAMES[first], later: tieBreakOrder(later) })
}

export function pointsForPlace(scoring: Pick<Scoring, 'placementPoints'>, placement: number): number {
  return scoring.placementPoints[placement - 1] ?? 0
}
