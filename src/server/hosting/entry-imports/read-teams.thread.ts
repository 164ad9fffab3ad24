import { readFile } from 'node:fs/promises'
import { SheetError } from '#rules/sheets/cells.ts'
import { readTeamSheet } from '#rules/team-sheets/read-team-sheet.ts'

type Asked = Parameters<typeof readTeamSheet>

/** The faults come back as a value, since an error loses its fields between threads. */
export default async function readTeamsOrFaults({
  path,
  tournament,
  options,
}: {
  path: string
  tournament: Asked[1]
  options: Asked[2]
}) {
  try {
    return await readTeamSheet(await readFile(path), tournament, options)
  } catch (error) {
    if (error instanceof SheetError) return error.faults
    throw error
  }
}
