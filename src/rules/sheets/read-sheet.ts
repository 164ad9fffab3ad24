import { allOf, msg, type Words } from '../messages.ts'
import { refuse, SheetError, type SheetFault } from './cells.ts'
import { checkReading } from './check.ts'
import type { TableStart } from './column-names.ts'
import { joinSheets, type NamedSheet } from './join-sheets.ts'
import { type ColumnChoices, namedHeadings } from './named-columns.ts'
import { nameSquads } from './observer-log.ts'
import type { OverallTable } from './overall.ts'
import { type FileReading, readFile } from './read-file.ts'
import type { Remarks } from './remarks.ts'
import { doubtRepeats } from './repeats.ts'
import { MOST_CELLS } from './workbook.ts'

export interface SheetTeam {
  /** The folded name, or `slot 7` where a sheet gives slots only. */
  key: string
  name: string
  slot?: number
  /** The sheet's own overall total, or the sum of its per-match totals if each of the team's matches states one. */
  statedTotal?: number
}

export interface SheetFinish {
  /** A `SheetTeam`'s key. */
  team: string
  row: number
  placement: number
  kills: number
  /** For this match alone. */
  statedTotal?: number
  players?: { name: string; kills: number; uid?: string }[]
}

export interface SheetMatch extends Remarks {
  /** "Match 3", "Day 2, Match 1", a tab's name. `titleOf` shows it. */
  label: string
  /** Its label within its file, where several files are numbered by their order instead. */
  ownLabel?: string
  /** Where there are several. */
  file?: string
  /** As written. */
  group?: string
  finishes: SheetFinish[]
}

export interface Sheet {
  teams: SheetTeam[]
  /** In order of play. */
  matches: SheetMatch[]
  /** What is not counted, and stands near no match. */
  passedOver: Words[]
  /** In place of matches, where the sheet has only totals. */
  overall?: OverallTable
  table?: TableStart
}

export interface SheetFile {
  name: string
  bytes: Uint8Array
}

/** A small workbook can be seconds of work, so many files together get no more than a few. */
const MOST_UNREADABLE = 5
const NO_RESULTS = msg('There are no results under headings for Team, Placement and Kills')

/**
 * Reads workbooks, delimited files, logs and pasted text as one event, in the order given. Throws a `SheetError` that
 * lists the faults of each file.
 */
export async function readSheets(files: readonly SheetFile[], choices: ColumnChoices = {}): Promise<Sheet> {
  const faults: SheetFault[] = []
  const refusedTables: TableStart[] = []
  function noteFaults(name: string, error: unknown, start?: TableStart): void {
    if (!(error instanceof SheetError)) throw error
    for (const { row, message } of error.faults) {
      faults.push({
        row,
        message: files.length > 1 ? msg('{fault} (file "{file}")', { fault: message, file: name }) : message,
      })
    }
    const table = error.table ?? start
    if (table) refusedTables.push(table)
  }

  const read: (FileReading & { name: string })[] = []
  for (const [index, { name, bytes }] of files.entries()) {
    try {
      read.push({ name, ...(await readFile(bytes, choices)) })
    } catch (error) {
      noteFaults(name, error)
    }
    const cells = read.reduce((sum, file) => sum + (file.cells ?? 0), 0)
    if (cells > MOST_CELLS) refuse(msg('The files have more than 5 million cells in all. Send fewer at a time'))
    if (index + 1 - read.length === MOST_UNREADABLE) break
  }
  nameSquads(read.map(({ reading }) => reading))

  const sheets: NamedSheet[] = []
  for (const { name, reading, tabs, start } of read) {
    try {
      const sheet = checkReading(reading, tabs)
      if (sheet.matches.length === 0 && !sheet.overall) refuse(NO_RESULTS)
      sheets.push({ name, sheet })
    } catch (error) {
      noteFaults(name, error, start)
    }
  }

  const unmet = read.some(({ hasNamedColumns }) => hasNamedColumns) ? undefined : describeUnmet(choices)
  if (faults.length > 0) {
    const table = refusedTables.find(({ isKnown }) => !isKnown) ?? refusedTables[0]
    throw new SheetError(unmet ? [{ message: unmet }, ...faults] : faults, table)
  }
  const sheet = sheets.length === 1 && sheets[0] ? sheets[0].sheet : joinSheets(sheets)
  const shown = read.find(({ hasNamedColumns }) => hasNamedColumns) ?? read.find(({ start }) => start)
  const passedOver = unmet ? [msg('{sentence}.', { sentence: unmet }), ...sheet.passedOver] : sheet.passedOver
  return {
    ...sheet,
    matches: doubtRepeats(sheet.matches),
    passedOver,
    table: shown?.start && { ...shown.start, isKnown: true },
  }
}

function describeUnmet({ columns }: ColumnChoices): Words | undefined {
  const quoted = namedHeadings(columns).map((heading) => `"${heading}"`)
  if (quoted.length === 0) return undefined
  return msg('No table is headed {headings}, so the columns that you named are not used', { headings: allOf(quoted) })
}
