import { readFile } from 'node:fs/promises'
import { MOST_MAKER_TEAMS, MOST_NAME_LENGTH } from '#contract/posters.ts'
import { describeFault } from '#rules/results.ts'
import type { Scoring } from '#rules/scoring.ts'
import { refuse, SheetError } from '#rules/sheets/cells.ts'
import { readSheet } from '#rules/sheets/read-sheet.ts'
import { scoreSheet, warningsOf } from '#rules/sheets/score-sheet.ts'

const MOST_SAID = 30

/** The faults come back as a value, since an error loses its fields between threads. */
export default async function scoreOrFaults({ path, scoring }: { path: string; scoring: Scoring }) {
  try {
    const sheet = await readSheet(await readFile(path))
    if (sheet.teams.length > MOST_MAKER_TEAMS)
      refuse(`The sheet has more than ${MOST_MAKER_TEAMS} teams. Split it by groups`)
    const score = scoreSheet(sheet, scoring)
    return {
      rows: score.rows.map((row) => ({ ...row, name: row.name.slice(0, MOST_NAME_LENGTH) })),
      matches: sheet.matches.length,
      warnings: warningsOf(sheet, score, 'this').slice(0, MOST_SAID),
    }
  } catch (error) {
    if (!(error instanceof SheetError)) throw error
    const more = error.faults.length > MOST_SAID ? [`And ${error.faults.length - MOST_SAID} more`] : []
    return [...error.faults.slice(0, MOST_SAID).map(describeFault), ...more].join('\n')
  }
}
