import { foldName } from '../names.ts'
import { COLUMN_NAMES, NAMEABLE_COLUMNS, type NamedColumns, type TableStart } from './column-names.ts'
import { type Grid, headerAt, isRule } from './grid.ts'
import { hasHeadings, isAllText, readHeader } from './headings.ts'
import { readPlainHeading } from './vocabulary.ts'

/** What an organization said of an earlier sheet with these headings. */
export interface RememberedColumns {
  headings: string[]
  columns: NamedColumns
}

export interface ColumnChoices {
  columns?: NamedColumns
  /** The latest first. */
  remembered?: readonly RememberedColumns[]
}

const ROWS_SEARCHED = 50
const ROWS_SHOWN = 4
const MOST_COLUMNS = 40
const FEWEST_COLUMNS = 2
/** Stands for a heading that the reader would take for a column which the person has put elsewhere. */
const NOT_USED = 'Other'

export const namedHeadings = (columns: NamedColumns = {}) => Object.values(columns).filter(Boolean)

/** The same for the same headings, in any order and spelling. */
export function keyOfHeadings(headings: readonly string[]): string {
  return headings.filter(Boolean).map(foldName).sort().join('\n')
}

export interface NamedGrid {
  grid: Grid
  /** Absent where the grid is no table, or has its matches side by side. */
  start?: TableStart
  /** Which choice put its headings in place. */
  namedBy?: keyof ColumnChoices
}

/** Puts the headings that the reader knows in place of those that a person has pointed out. */
export function nameColumns(grid: Grid, { columns, remembered = [] }: ColumnChoices): NamedGrid {
  const namedAt = columns ? grid.rows.slice(0, ROWS_SEARCHED).findIndex((cells) => fits(columns, cells)) : -1
  const found = findTable(grid.rows, Math.max(namedAt, 0))
  if (!found) return { grid }
  const { headings, rows, hasOwnHeadings, index } = found
  const given = columns && fits(columns, headings) ? columns : undefined
  const chosen = given ?? recall(remembered, headings)
  const known = chosen ? rename(headings, chosen) : headings
  const header = chosen ? readHeader(known) : hasOwnHeadings && headerOver(grid.rows, index)
  const read = COLUMN_NAMES.map((name) => [name, (header && headings[header.columns[name] ?? -1]) || ''])
  const isKnown = Boolean(header && header.faults.length === 0)
  const isPlain = !header || (header.matches.length === 0 && !('height' in header && header.height === 2))
  const start = isPlain ? { headings, rows, columns: Object.fromEntries(read), isKnown } : undefined
  if (!chosen) return { grid, start }

  const namedBy = given ? 'columns' : 'remembered'
  if (!hasOwnHeadings) {
    const withHeadings = grid.rows.toSpliced(index, 0, known)
    return { grid: { ...grid, rows: withHeadings, addedRow: index }, start, namedBy }
  }
  const renamed = grid.rows.map((cells) => (isAllText(cells) && fits(chosen, cells) ? rename(cells, chosen) : cells))
  return { grid: { ...grid, rows: renamed }, start, namedBy }
}

/** Headings that are known by themselves are overruled only by what was said of just those headings. */
function recall(remembered: readonly RememberedColumns[], headings: string[]): NamedColumns | undefined {
  const same = remembered.find((earlier) => keyOfHeadings(earlier.headings) === keyOfHeadings(headings))
  if (same) return same.columns
  if (hasHeadings(headings) && readHeader(headings).faults.length === 0) return undefined
  const alike = remembered.find((earlier) => fits(earlier.columns, headings))
  // This sheet may have a column that the earlier one lacked.
  return alike && Object.fromEntries(Object.entries(alike.columns).filter(([, heading]) => heading))
}

function headerOver(rows: readonly string[][], index: number) {
  const twoRows = headerAt(rows, index - 1)
  return twoRows?.height === 2 ? twoRows : headerAt(rows, index)
}

function fits(columns: NamedColumns, cells: readonly string[]): boolean {
  const wanted = namedHeadings(columns)
  if (wanted.length === 0 || cells.filter(Boolean).length < Math.max(wanted.length, FEWEST_COLUMNS)) return false
  const present = new Set(cells.slice(0, MOST_COLUMNS).map(foldName))
  return wanted.every((heading) => present.has(foldName(heading)))
}

function rename(cells: readonly string[], columns: NamedColumns): string[] {
  return cells.map((cell, at) => {
    if (!cell || at >= MOST_COLUMNS) return cell
    const folded = foldName(cell)
    const name = COLUMN_NAMES.find((name) => columns[name] && foldName(columns[name]) === folded)
    if (name) return NAMEABLE_COLUMNS[name]
    const guessed = readPlainHeading(cell)?.column
    return guessed && Object.hasOwn(columns, guessed) ? NOT_USED : cell
  })
}

/** The first rows with figures, and the row of text above them. Without one, the columns are numbered. */
export function findTable(allRows: readonly string[][], from = 0) {
  const filled = allRows
    .slice(0, ROWS_SEARCHED)
    .map((cells, index) => ({ cells: cells.slice(0, MOST_COLUMNS), index, count: cells.filter(Boolean).length }))
    .filter(({ cells, index, count }) => index >= from && count >= FEWEST_COLUMNS && !isRule(cells))
  const widest = Math.max(...filled.filter(({ cells }) => !isAllText(cells)).map(({ count }) => count))
  // A title such as "Match, 1" has a figure too, but is narrower than the table.
  const first = filled.findIndex(({ cells, count }) => !isAllText(cells) && count * 2 > widest)
  const body = filled.slice(first, first + ROWS_SHOWN)
  if (first < 0 || !body[0]) return undefined

  const textAbove = filled.slice(0, first).filter(({ cells, count }) => isAllText(cells) && count * 2 > widest)
  const [fullest] = textAbove.toSorted((a, b) => b.count - a.count)
  const above = textAbove.findLast(({ cells }) => hasHeadings(cells)) ?? fullest
  const width = Math.max(...body.map(({ cells }) => cells.findLastIndex(Boolean) + 1))
  const numbered = Array.from({ length: width }, (_, at) => numberedHeading(at))
  return {
    headings: above?.cells ?? numbered,
    hasOwnHeadings: Boolean(above),
    index: (above ?? body[0]).index,
    rows: body.map(({ cells }) => cells),
  }
}

const numberedHeading = (at: number) => `Column ${at + 1}`

/** Whether these stand for the headings of a table that has none. */
export const areNumbered = (headings: readonly string[]) =>
  headings.every((heading, at) => heading === numberedHeading(at))
