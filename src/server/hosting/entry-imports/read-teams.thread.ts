import { SheetError } from '#rules/sheets/cells.ts'
import { readTeamSheet } from '#rules/team-sheets/read-team-sheet.ts'

/** The faults come back as a value, since an error loses its fields between threads. */
export default async function readTeamsOrFaults(input: Parameters<typeof readTeamSheet>) {
  try {
    return await readTeamSheet(...input)
  } catch (error) {
    if (error instanceof SheetError) return error.faults
    throw error
  }
}
