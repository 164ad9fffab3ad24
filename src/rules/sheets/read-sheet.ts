import { checkSheetSize, decodeText, refuse, SheetError, splitCells } from './cells.ts'
import { readChat } from './chat.ts'
import { checkReading } from './check.ts'
import { checkTextSize, type Grid, NO_HEADINGS, readGrid } from './grid.ts'
import { emptyReading, type Reading } from './lines.ts'
import { findSeparator } from './separator.ts'
import { isWorkbook, readWorkbook } from './workbook.ts'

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
  players?: { name: string; kills: number }[]
}

export interface SheetMatch {
  /** Fit to show: "Match 3", "Day 2, Match 1", a tab's name. */
  label: string
  /** As written. */
  group?: string
  finishes: SheetFinish[]
}

export interface Sheet {
  teams: SheetTeam[]
  /** In order of play. */
  matches: SheetMatch[]
}

/** Reads results from a workbook, a delimited file or pasted text. Throws a `SheetError` that lists every fault. */
export async function readSheet(bytes: Uint8Array): Promise<Sheet> {
  checkSheetSize(bytes.length)
  const grids = isWorkbook(bytes) ? await readWorkbook(bytes) : undefined
  const reading = grids ? readGrids(grids) : readText(decodeText(bytes))
  const sheet = checkReading(reading, grids?.map(({ tab }) => tab) ?? [])
  if (sheet.matches.length === 0) refuse('There are no results under headings for Team, Placement and Kills')
  return sheet
}

function readText(text: string): Reading {
  if (!text.trim()) refuse('The file is empty')
  const { separator = ',', header, row = 1 } = findSeparator(text) ?? {}
  if (header && header.found > 1) {
    const reading = readGrids([{ tab: '', rows: splitCells(text, separator), separator }])
    if (!isBlank(reading)) return reading
    throw new SheetError([{ row, message: 'There are headings, but no results' }])
  }
  const chat = readTwice((reading, asides) => readChat(text, reading, asides))
  if (chat.lines.length > 0 || (!header && chat.faults.length > 0 && !text.includes('\t'))) return chat
  // Only for what it throws: an open quotation mark says more than "No headings found".
  if (!header) splitCells(text, separator, 50)
  throw new SheetError((header?.faults ?? [NO_HEADINGS]).map((message) => ({ row, message })))
}

function readGrids(grids: readonly Grid[]): Reading {
  checkTextSize(grids)
  return readTwice((reading, asides) => {
    for (const grid of grids) readGrid(grid, reading, asides)
  })
}

/** A table titled "Overall" or "Standings" sums up the others. Where there are no others, it is the results. */
function readTwice(read: (reading: Reading, asides: boolean) => void): Reading {
  const reading = emptyReading()
  read(reading, true)
  if (isBlank(reading)) read(Object.assign(reading, emptyReading()), false)
  return reading
}

function isBlank({ lines, faults }: Reading): boolean {
  return lines.length === 0 && faults.length === 0
}
