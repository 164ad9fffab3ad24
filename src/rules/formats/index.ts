import { doubleElimination, singleElimination } from './elimination.ts'
import type { DuelFormatName, FormatName } from './names.ts'
import { points } from './points.ts'
import { roundRobin } from './round-robin.ts'
import type { DuelFormat, StageFormat } from './stage-format.ts'
import { swiss } from './swiss.ts'

const DUEL_FORMATS: Record<DuelFormatName, DuelFormat> = { singleElimination, doubleElimination, roundRobin, swiss }
const FORMATS: Record<FormatName, StageFormat> = { points, ...DUEL_FORMATS }

export function formatOf({ format = 'points' }: { name: string; format?: FormatName }): StageFormat {
  return FORMATS[format]
}

export function duelFormatOf({ name, format = 'points' }: { name: string; format?: FormatName }): DuelFormat {
  if (format === 'points') throw new Error(`${name} has no duels`)
  return DUEL_FORMATS[format]
}
