import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { whyUnreadable } from '#platform/files.ts'
import { inEnglish } from '#rules/reader.ts'
import { describeFault } from '#rules/results.ts'
import { PRESETS, type PresetName, TIE_BREAK_NAMES } from '#rules/scoring.ts'
import { checkSheetSize, SheetError } from '#rules/sheets/cells.ts'
import type { NamedColumns } from '#rules/sheets/column-names.ts'
import type { Figure } from '#rules/sheets/figures.ts'
import { readSheets, type SheetFile } from '#rules/sheets/read-sheet.ts'
import { countMatches, passedOverIn, scoreSheet, warningsOf } from '#rules/sheets/score-sheet.ts'
import type { StandingsRow } from '#rules/standings.ts'
import type { ImageOptions } from './image.ts'
import { adviseColumns } from './standings-columns.ts'
import { type Column, formatTable, printable } from './terminal.ts'

const COLUMNS: (Column<StandingsRow> & { figure?: Figure })[] = [
  { heading: 'Rank', cell: (row) => row.rank },
  { heading: 'Team', text: true, cell: (row) => row.name },
  { heading: 'Matches', figure: 'matches', cell: (row) => row.matches },
  { heading: 'Wins', figure: 'wins', cell: (row) => row.wins },
  { heading: 'Place pts', figure: 'placementPoints', cell: (row) => row.placementPoints },
  { heading: 'Kills', figure: 'kills', cell: (row) => row.kills },
  { heading: 'Total', cell: (row) => row.total },
  {
    heading: '',
    text: true,
    cell: (row) => (row.tieBreak ? `ahead on ${inEnglish(TIE_BREAK_NAMES[row.tieBreak])}` : ''),
  },
]

export async function printStandings(
  paths: string[],
  options: ImageOptions & { scoring: PresetName; json?: boolean; columns?: NamedColumns },
): Promise<void> {
  try {
    const sheet = await readSheets(await loadAll(paths), { columns: options.columns })
    const score = scoreSheet(sheet, PRESETS[options.scoring])
    const { rows, mvp = [] } = score
    const figures = sheet.overall?.figures
    const title = sheet.overall
      ? `Overall table, with its own totals. Teams: ${rows.length}.`
      : `Scoring: ${options.scoring}. Matches: ${sheet.matches.length}. Teams: ${rows.length}.`
    const leaders = mvp.map(({ name, team, kills }) =>
      printable(`MVP: ${name} of ${team}, with ${kills} ${kills === 1 ? 'kill' : 'kills'}.`),
    )
    const shown = COLUMNS.filter(({ figure }) => !figure || !figures || figures.includes(figure))
    const text = () => [title, formatTable(shown, rows), leaders.join('\n')].filter(Boolean).join('\n\n')
    console.log(options.json ? JSON.stringify(rows, null, 2) : text())

    // The warnings come last, where a long list of talk cannot push them off the screen.
    const remarks = [...passedOverIn(sheet), ...warningsOf(sheet, score, options.scoring)]
    if (remarks.length > 0) console.error(remarks.map(inEnglish).map(printable).join('\n'))
    if (options.image !== undefined) {
      // Loaded on demand, since the fonts take a second.
      const { saveImage } = await import('./image.ts')
      await saveImage(options.image, { ...options, rows, matches: countMatches(sheet), figures })
    }
  } catch (error) {
    if (!(error instanceof SheetError)) throw error
    const heading = paths.length === 1 ? `${paths[0]} cannot be scored.` : 'These files cannot be scored.'
    const advice = error.table && !error.table.isKnown ? adviseColumns(error.table) : []
    console.error([heading, ...error.faults.map(describeFault), ...advice].map(inEnglish).map(printable).join('\n'))
    process.exitCode = 1
  }
}

async function loadAll(paths: readonly string[]): Promise<SheetFile[]> {
  const areNamesUnique = new Set(paths.map((path) => basename(path))).size === paths.length
  const files: SheetFile[] = []
  for (const path of paths) {
    const name = areNamesUnique ? basename(path) : path
    try {
      files.push({ name, bytes: await load(path) })
    } catch (error) {
      if (!(error instanceof SheetError) || paths.length === 1) throw error
      throw new SheetError([{ message: `${error.message} (file "${path}")` }])
    }
  }
  return files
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
