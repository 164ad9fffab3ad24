import type { FormatName } from './names.ts'
import { points } from './points.ts'
import type { StageFormat } from './stage-format.ts'

export function formatOf(_stage: { name: string; format?: FormatName }): StageFormat {
  return points
}
