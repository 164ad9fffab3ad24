import { points } from './points.ts'
import type { StageFormat } from './stage-format.ts'

export const FORMAT_NAMES = ['points'] as const
export type FormatName = (typeof FORMAT_NAMES)[number]

const FORMATS: Record<FormatName, StageFormat> = { points }

export function formatOf({ format = 'points' }: { name: string; format?: FormatName }): StageFormat {
  return FORMATS[format]
}
