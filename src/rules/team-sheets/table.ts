import { msg, type Words } from '../messages.ts'
import { refuse } from '../sheets/cells.ts'
import { isLongNumber, readEmail } from './cell-values.ts'
import type { ColumnKind } from './column-kinds.ts'
import { readHeading } from './headings.ts'

export interface TableRow {
  /** As a spreadsheet numbers it. */
  row: number
  cells: string[]
  fault?: Words
}

/** A sheet, a list or a chat, as columns. */
export interface Table {
  headings: string[]
  hasKnownHeadings: boolean
  rows: TableRow[]
  /** Where the layout leaves nothing to guess. */
  kinds?: ColumnKind[]
}

const ROWS_SEARCHED = 50
const MOST_COLUMNS = 100

const isData = (cell: string) => isLongNumber(cell) || readEmail(cell) !== undefined
const filled = (cells: string[]) => cells.filter(Boolean)

/** How many of the cells are headings that we know. None, unless one is about teams or players. */
function countHeadings(cells: string[]): number {
  const texts = filled(cells.slice(0, MOST_COLUMNS))
  if (texts.some(isData)) return 0
  const topics = texts.flatMap((text) => readHeading(text).topic ?? [])
  return topics.includes('team') || topics.includes('player') ? topics.length : 0
}

/** The first of the rows that have most headings, under any titles. */
export function findHeadings(rows: string[][]): { index: number; count: number } | undefined {
  const leading = rows.slice(0, ROWS_SEARCHED)
  const found = leading.map(countHeadings)
  const lastWide = leading.findLastIndex((cells, index) => found[index] && filled(cells).length > 1)
  const firstData = leading.findIndex((cells) => filled(cells).length > 2 && cells.some(isData))
  const counts = leading.map((cells, index) => {
    // A title such as "Team names" has one cell, above rows of several.
    const isTitle = filled(cells).length === 1 && index < lastWide
    const isUnderData = firstData >= 0 && index > firstData
    return isTitle || isUnderData ? 0 : (found[index] ?? 0)
  })
  const count = Math.max(0, ...counts)
  return count > 0 ? { index: counts.indexOf(count), count } : undefined
}

export function tableOf(grid: string[][]): Table {
  const width = grid.reduce((widest, cells) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0)
  if (width > MOST_COLUMNS)
    refuse(msg('The sheet has more than {most} columns. Delete those that you do not need', { most: MOST_COLUMNS }))
  const found = findHeadings(grid)
  const downTheSide = grid.slice(0, ROWS_SEARCHED).map(([first = '']) => first)
  if (
    width > 1 &&
    countHeadings([...new Set(downTheSide)]) > Math.max(3, found?.count ?? 0) &&
    downTheSide.some((cell) => readHeading(cell).says.uid)
  ) {
    refuse(msg('The headings run down the first column. Turn the sheet, so that each team has a row'))
  }
  const { headings, firstIndex } = found ? headingsAt(grid, found.index) : unknownHeadings(grid)
  const headingLines = new Set(grid.slice(found?.index ?? 0, firstIndex).map((cells) => filled(cells).join()))
  const rows = grid.flatMap((cells, index): TableRow[] => {
    if (index < firstIndex || !cells.some(Boolean) || headingLines.has(filled(cells).join())) return []
    const overflows = found && cells.findLastIndex(Boolean) >= headings.length
    const fault = overflows
      ? msg('The row has more cells than there are headings, so its cells may have moved')
      : undefined
    return [{ row: index + 1, cells, fault }]
  })
  const length = found ? Math.min(width, headings.length) : width
  return {
    headings: Array.from({ length }, (_, index) => headings[index] ?? ''),
    hasKnownHeadings: Boolean(found),
    rows,
  }
}

/** "Player 1" may be a merged cell, above "IGN" and "UID". */
function headingsAt(grid: string[][], index: number) {
  const isLower = (cells: string[] = []) =>
    cells.filter((cell) => /^(?:u?id|(?:character|game) id)$/i.test(cell)).length > 0 && countHeadings(cells) > 1
  const namesPlayers = (cells: string[] = []) => cells.some((cell) => readHeading(cell).who) && filled(cells).length > 1
  const upperIndex = [index, index - 1].find((at) => namesPlayers(grid[at]) && isLower(grid[at + 1]))
  if (upperIndex === undefined) return { headings: grid[index] ?? [], firstIndex: index + 1 }
  const upper = grid[upperIndex] ?? []
  const lower = grid[upperIndex + 1] ?? []
  const headings = Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const isMerged = readHeading(lower[column] ?? '').topic === 'player'
    const above = isMerged ? upper.slice(0, column + 1).findLast(Boolean) : upper[column]
    return filled([above ?? '', lower[column] ?? '']).join(' ')
  })
  return { headings, firstIndex: upperIndex + 2 }
}

/** A row of text above one with UIDs or contacts is headings, though not ones that we know. */
function unknownHeadings(grid: string[][]) {
  const firstData = grid.findIndex((cells) => cells.some(isData))
  const index = grid.slice(0, Math.max(0, firstData)).findLastIndex((cells) => filled(cells).length > 1)
  const headings = grid[index] ?? []
  const isAsWide = filled(headings).length >= filled(grid[firstData] ?? []).length
  return isAsWide && index >= 0 ? { headings, firstIndex: index + 1 } : { headings: [], firstIndex: 0 }
}
