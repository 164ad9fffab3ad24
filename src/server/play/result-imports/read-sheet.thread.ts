import type { UploadedFile } from '#platform/http/upload.ts'
import { readUploadedFiles } from '#platform/http/uploaded-files.ts'
import { msg } from '#rules/messages.ts'
import { refuse, SheetError } from '#rules/sheets/cells.ts'
import type { ColumnChoices } from '#rules/sheets/named-columns.ts'
import { readSheets, type Sheet } from '#rules/sheets/read-sheet.ts'

const IS_OVERALL = msg(
  'This is an overall table, with totals and not the result of a match. Here the table is worked out from the matches, so send the places and kills of each. The points table maker can draw this one as it is. If it is one match after all, write "Match 1" above it',
)

const MOST_TEAMS = 5000
const MOST_MATCHES = 2000
const MOST_RESULTS = 25_000

/** Limits the work that follows: a sheet is placed on the main thread, and saved under the tournament's lock. */
function checkSize(sheet: Sheet): Sheet {
  const results = sheet.matches.reduce((sum, { finishes }) => sum + finishes.length, 0)
  if (sheet.teams.length > MOST_TEAMS)
    refuse(msg('The sheet has more than {most, number} teams. Split it by groups', { most: MOST_TEAMS }))
  if (sheet.matches.length > MOST_MATCHES)
    refuse(msg('The sheet has more than {most, number} matches. Split it by groups', { most: MOST_MATCHES }))
  if (results > MOST_RESULTS)
    refuse(msg('The sheet has more than {most, number} team results. Split it by groups', { most: MOST_RESULTS }))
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
