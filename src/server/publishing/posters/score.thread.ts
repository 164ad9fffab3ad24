import { MOST_MAKER_TEAMS, MOST_NAME_LENGTH } from '#contract/posters.ts'
import type { UploadedFile } from '#platform/http/upload.ts'
import { readUploadedFiles } from '#platform/http/uploaded-files.ts'
import { joined, msg } from '#rules/messages.ts'
import { describeFault } from '#rules/results.ts'
import type { Scoring } from '#rules/scoring.ts'
import { refuse, SheetError } from '#rules/sheets/cells.ts'
import type { NamedColumns } from '#rules/sheets/column-names.ts'
import { atMost, MOST_PASSED_OVER } from '#rules/sheets/limits.ts'
import { titleOf } from '#rules/sheets/match-title.ts'
import { readSheets } from '#rules/sheets/read-sheet.ts'
import { countMatches, passedOverIn, scoreSheet, warningsOf } from '#rules/sheets/score-sheet.ts'

const MOST_SAID = 30

interface Task {
  files: UploadedFile[]
  columns?: NamedColumns
  scoring: Scoring
}

/** The faults come back as a value, since an error loses its fields between threads. */
export default async function scoreOrFaults({ files, columns, scoring }: Task) {
  try {
    const sheet = await readSheets(await readUploadedFiles(files), { columns })
    if (sheet.teams.length > MOST_MAKER_TEAMS)
      refuse(msg('The sheet has more than {most} teams. Split it by groups', { most: MOST_MAKER_TEAMS }))
    const score = scoreSheet(sheet, scoring)
    return {
      rows: score.rows.map((row) => ({ ...row, name: row.name.slice(0, MOST_NAME_LENGTH) })),
      matches: countMatches(sheet),
      figures: sheet.overall?.figures,
      warnings: atMost(warningsOf(sheet, score, 'this'), MOST_SAID),
      teamCounts: sheet.matches.map((match) => ({ match: titleOf(match), teams: match.finishes.length })),
      passedOver: atMost(passedOverIn(sheet), MOST_PASSED_OVER),
      table: sheet.table,
    }
  } catch (error) {
    if (!(error instanceof SheetError)) throw error
    return { faults: joined(atMost(error.faults.map(describeFault), MOST_SAID), '\n'), table: error.table }
  }
}
