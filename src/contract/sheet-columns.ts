import { z } from 'zod'
import { COLUMN_NAMES } from '#rules/sheets/column-names.ts'

/** The sheet's own heading for each column, or an empty one where it has no such column. */
export const namedColumns = z.partialRecord(z.enum(COLUMN_NAMES), z.string().max(300))

export const tableStart = z
  .object({
    headings: z.array(z.string()),
    rows: z.array(z.array(z.string())),
    columns: namedColumns.describe('As they were read'),
    isKnown: z.boolean().describe('False where the sheet needs `columns`'),
  })
  .meta({ id: 'TableStart', description: 'The first rows of a results sheet, for choosing its columns' })
