import { msg } from '../messages.ts'
import { checkSheetSize, decodeText, refuse, SEPARATORS, SheetError, splitCells } from './cells.ts'
import { readChat } from './chat.ts'
import type { TableStart } from './column-names.ts'
import { checkTextSize, type Grid, NO_HEADINGS, readGrid } from './grid.ts'
import { emptyReading, type Reading } from './lines.ts'
import { isMarkdown, splitMarkdown } from './markdown.ts'
import { areNumbered, type ColumnChoices, findTable, nameColumns } from './named-columns.ts'
import { isObserverLog, readObserverLog } from './observer-log.ts'
import { CHARACTERS_SEARCHED, findSeparator, leadingRows } from './separator.ts'
import { isWorkbook, readWorkbook } from './workbook.ts'

const READ_AS_A_LIST = msg(
  'The headings are not known, so the first figure counts as the place and the last as the kills.',
)

/** One file's lines, still unchecked. */
export interface FileReading {
  reading: Reading
  /** A workbook's, in order. */
  tabs: string[]
  cells?: number
  start?: TableStart
  /** Whether it has the headings that `columns` names. */
  hasNamedColumns?: boolean
}

/** Finds out what kind of file this is, and reads it. Throws a `SheetError` where nothing can be read. */
export async function readFile(bytes: Uint8Array, choices: ColumnChoices): Promise<FileReading> {
  checkSheetSize(bytes.length)
  if (isWorkbook(bytes)) return readGrids(await readWorkbook(bytes), choices)
  const text = decodeText(bytes)
  if (!text.trim()) refuse(msg('The file is empty'))
  if (isObserverLog(text)) {
    const reading = emptyReading()
    readObserverLog(text, reading)
    return { reading, tabs: [] }
  }
  if (isMarkdown(text)) {
    const table = readGrids([{ tab: '', rows: splitMarkdown(text) }], choices)
    if (!isBlank(table.reading)) return table
  }
  return readText(text, choices)
}

function readText(text: string, choices: ColumnChoices): FileReading {
  const { separator = ',', header, row = 1 } = findSeparator(text) ?? {}
  const readCells = (by: string) => readGrids([{ tab: '', rows: splitCells(text, by), separator: by }], choices)
  if (header && (header.found > 1 || 'total' in header.columns)) {
    const table = readCells(separator)
    if (!isBlank(table.reading)) return table
    if (header.found > 1)
      throw new SheetError([{ row, message: msg('There are headings, but no results') }], table.start)
  }
  const leading = widestTable(text)
  const { start, namedBy } = nameColumns(leading, choices)
  if (namedBy) return readCells(leading.separator)

  const chat = readTwice((reading, asides) => readChat(text, reading, asides))
  // A few commas in a chat do not make it a table.
  const isCommaList = leading.separator === ',' && chat.lines.length > 0
  const isTable = !isCommaList && start?.rows.every((cells) => cells.filter(Boolean).length > 2)
  const hasOnlyFaults = !header && chat.faults.length > 0 && !text.includes('\t')
  if (chat.lines.length > 0 || chat.isOverall || hasOnlyFaults) {
    const [first] = chat.lines
    if (first && start && isTable && !areNumbered(start.headings)) {
      chat.remarks.push({ tab: '', row: first.row, message: READ_AS_A_LIST, isDoubt: true })
    }
    return { reading: chat, tabs: [], start: isTable ? start : undefined }
  }
  // Only for what it throws: an open quotation mark says more than "No headings found".
  if (!header) splitCells(text, separator, 50)
  const faults = (header?.faults ?? [NO_HEADINGS]).map((message) => ({ row, message }))
  throw new SheetError(faults, start)
}

/** The first rows, split by the separator that makes most columns of them. */
function widestTable(text: string) {
  const start = text.slice(0, CHARACTERS_SEARCHED)
  const grids = SEPARATORS.map((separator) => ({ tab: '', rows: leadingRows(start, separator), separator }))
  const widthOf = ({ rows }: Grid) => findTable(rows)?.headings.length ?? 0
  return grids.reduce((widest, grid) => (widthOf(grid) > widthOf(widest) ? grid : widest))
}

function readGrids(grids: readonly Grid[], choices: ColumnChoices): FileReading {
  checkTextSize(grids)
  const named = grids.map((grid) => nameColumns(grid, choices))
  const reading = readTwice((reading, asides) => {
    for (const { grid } of named) readGrid(grid, reading, asides)
  })
  const usedTabs = new Set([...reading.lines.map(({ where }) => where.tab), ...reading.faults.map(({ tab }) => tab)])
  const tables = named.filter(({ start }) => start)
  const inUse = tables.filter(({ grid }) => usedTabs.size === 0 || usedTabs.has(grid.tab))
  const shown = inUse.find(({ start }) => !start?.isKnown) ?? inUse[0]
  return {
    reading,
    tabs: grids.map(({ tab }) => tab),
    cells: grids.flatMap(({ rows }) => rows).reduce((sum, { length }) => sum + length, 0),
    start: shown?.start,
    hasNamedColumns: named.some(({ namedBy }) => namedBy === 'columns'),
  }
}

/** A table titled "Standings" sums up the others. Where there are no others, and it could be a match, it is one. */
function readTwice(read: (reading: Reading, asides: boolean) => void): Reading {
  const reading = emptyReading()
  read(reading, true)
  if (isBlank(reading)) read(Object.assign(reading, emptyReading()), false)
  return reading
}

function isBlank({ lines, faults, isOverall }: Reading): boolean {
  return lines.length === 0 && faults.length === 0 && !isOverall
}
