import { readFile, stat } from 'node:fs/promises'
import stringWidth from 'string-width'
import { whyUnreadable } from '#platform/files.ts'
import { describeFault } from '#rules/results.ts'
import { PRESETS, type PresetName, TIE_BREAK_NAMES } from '#rules/scoring.ts'
import { checkSheetSize, SheetError } from '#rules/sheets/cells.ts'
import { readSheet } from '#rules/sheets/read-sheet.ts'
import { scoreSheet, warningsOf } from '#rules/sheets/score-sheet.ts'
import type { StandingsRow } from '#rules/standings.ts'
import type { ImageOptions } from './image.ts'

const COLUMNS: { heading: string; text?: true; cell: (row: StandingsRow) => string | number }[] = [
  { heading: 'Rank', cell: (row) => row.rank },
  { heading: 'Team', text: true, cell: (row) => row.name },
  { heading: 'Matches', cell: (row) => row.matches },
  { heading: 'Wins', cell: (row) => row.wins },
  { heading: 'Place pts', cell: (row) => row.placementPoints },
  { heading: 'Kills', cell: (row) => row.kills },
  { heading: 'Total', cell: (row) => row.total },
  { heading: '', text: true, cell: (row) => (row.tieBreak ? `ahead on ${TIE_BREAK_NAMES[row.tieBreak]}` : '') },
]

export async function printStandings(
  file: string,
  options: ImageOptions & { scoring: PresetName; json?: boolean },
): Promise<void> {
  try {
    const sheet = await readSheet(await load(file))
    const score = scoreSheet(sheet, PRESETS[options.scoring])
    const { rows, mvp = [] } = score
    const title = `Scoring: ${options.scoring}. Matches: ${sheet.matches.length}. Teams: ${rows.length}.`
    const leaders = mvp.map(({ name, team, kills }) =>
      printable(`MVP: ${name} of ${team}, with ${kills} ${kills === 1 ? 'kill' : 'kills'}.`),
    )
    const text = () => [title, formatTable(rows), leaders.join('\n')].filter(Boolean).join('\n\n')
    console.log(options.json ? JSON.stringify(rows, null, 2) : text())

    const warnings = warningsOf(sheet, score, options.scoring)
    if (warnings.length > 0) console.error(warnings.map(printable).join('\n'))
    if (options.image !== undefined) {
      // Loaded on demand, since the fonts take a second.
      const { saveImage } = await import('./image.ts')
      await saveImage(options.image, { ...options, rows, matches: sheet.matches.length })
    }
  } catch (error) {
    if (!(error instanceof SheetError)) throw error
    console.error([`${file} cannot be scored.`, ...error.faults.map(describeFault)].map(printable).join('\n'))
    process.exitCode = 1
  }
}

async function load(file: string): Promise<Uint8Array> {
  try {
    const { size } = await stat(file)
    checkSheetSize(size)
    return await readFile(file)
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error
    throw new SheetError([{ message: whyUnreadable(error) }])
  }
}

function formatTable(rows: StandingsRow[]): string {
  const columns = COLUMNS.map(({ heading, text, cell }) => {
    const cells = [heading, ...rows.map((row) => printable(String(cell(row))))]
    const width = cells.reduce((widest, value) => Math.max(widest, stringWidth(value)), 0)
    return cells.map((value) => {
      const padding = ' '.repeat(width - stringWidth(value))
      return text ? value + padding : padding + value
    })
  })
  const line = (index: number) => columns.map((cells) => cells[index]).join('  ')
  return Array.from({ length: rows.length + 1 }, (_, index) => line(index).trimEnd()).join('\n')
}

/** A name must not be able to move the cursor or recolour the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd')
}
