import type { UploadedFile } from '#platform/http/upload.ts'
import { readUploadedFiles } from '#platform/http/uploaded-files.ts'
import { refuse, SheetError } from '#rules/sheets/cells.ts'
import type { ColumnChoices } from '#rules/sheets/named-columns.ts'
import { readSheets, type Sheet } from '#rules/sheets/read-sheet.ts'
import { counted } from '#rules/words.ts'

const IS_OVERALL =
  'This is an overall table, with totals and not the result of a match. Here the table is worked out from the matches, so send the places and kills of each. The points table maker can draw this one as it is. If it is one match after all, write "Match 1" above it'

/** Limits the work that follows: a sheet is placed on the main thread, and saved under the tournament's lock. */
function checkSize(sheet: Sheet): Sheet {
  const sizes = [
    [sheet.teams.length, 5000, 'teams'],
    [sheet.matches.length, 2000, 'matches'],
    [sheet.matches.reduce((sum, { finishes }) => sum + finishes.length, 0), 25_000, 'team results'],
  ] as const
  for (const [size, most, things] of sizes) {
    if (size > most) refuse(`The sheet has more than ${counted(most, things, things)}. Split it by groups`)
  }
  return sheet
}

/** The faults come back as a value, since an error loses its fields between threads. */
export default async function readSheetOrFaults({ files, choices }: { files: UploadedFile[]; choices: ColumnChoices }) {
  try {
    const sheet = await readSheets(await readUploadedFiles(files), choices)
    if (sheet.overall) throw new SheetError([{ message: IS_OVERALL }], sheet.table)
    return { sheet: checkSize(sheet) }
  } catch (error) {
    if (error instanceof SheetError) return { faults: error.faults, table: error.table }
    throw error
  }
}
