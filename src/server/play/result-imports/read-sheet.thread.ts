import { readFile } from 'node:fs/promises'
import { refuse, SheetError } from '#rules/sheets/cells.ts'
import { readSheet, type Sheet } from '#rules/sheets/read-sheet.ts'
import { counted } from '#rules/words.ts'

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
export default async function readSheetOrFaults(path: string) {
  try {
    const bytes = await readFile(path)
    return checkSize(await readSheet(bytes))
  } catch (error) {
    if (error instanceof SheetError) return error.faults
    throw error
  }
}
