import { CsvError, parse } from 'csv-parse/sync'
import { decodeBytes } from '../encodings.ts'
import { msg, type Words } from '../messages.ts'
import { inEnglish } from '../reader.ts'
import type { TableStart } from './column-names.ts'
import { MOST_SHEET_BYTES } from './limits.ts'

export interface SheetFault {
  /** As a spreadsheet numbers it. Absent where the whole file is at fault. */
  row?: number
  message: Words
}

export class SheetError extends Error {
  constructor(
    readonly faults: SheetFault[],
    /** Where the file is a table, whose columns a person could point out. */
    readonly table?: TableStart,
  ) {
    super(faults.map((fault) => inEnglish(fault.message)).join('\n'))
  }
}

/** The whole file is at fault. */
export function refuse(message: Words): never {
  throw new SheetError([{ message }])
}

export const SEPARATORS = [',', ';', '\t', '|']
const MOST_ROWS = 100_000
const LONGEST_CELL = 300

export function checkSheetSize(bytes: number): void {
  if (bytes > MOST_SHEET_BYTES) refuse(msg('The file is larger than 5 MB'))
}

export function checkRowCount(rows: number): void {
  if (rows > MOST_ROWS) refuse(msg('The sheet has more than 100,000 rows'))
}

/** One cell can stand for every row below it, so its length must not multiply the work. */
export function tidyCell(cell: string): string {
  return cell.trim().slice(0, LONGEST_CELL).replace(/\s+/g, ' ')
}

/** UTF-8, UTF-16 ("Unicode text" in Excel) or, failing those, the Windows code page that plain "CSV" is saved in. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeBytes(bytes)
  if (text.includes('\0')) refuse(msg('This is not a sheet or text. Save it as .xlsx or CSV'))
  // Excel's separator hint is not a row of the sheet, and DOS programs end a file with Ctrl-Z.
  return text.replace(/^"?sep=."?\r?\n/i, '').replaceAll('\x1a', '')
}

/** Tidied cells. Empty rows are kept, so that an index plus one is the row a spreadsheet shows. */
export function splitCells(text: string, separator: string, rowLimit = MOST_ROWS + 1): string[][] {
  // The library is several times slower, above all on rows of uneven length, and only quotes need it.
  const rows = text.includes('"')
    ? splitQuoted(text, separator, rowLimit)
    : splitLines(text, rowLimit).map((line) => line.split(separator))
  checkRowCount(rows.length)
  return rows.map((row) => row.map(tidyCell))
}

export function splitLines(text: string, limit = MOST_ROWS + 1): string[] {
  return text.replace(/(?:\r\n|\n|\r)$/, '').split(/\r\n|\n|\r/, limit)
}

function splitQuoted(text: string, separator: string, rowLimit: number): string[][] {
  try {
    return parse(text, {
      delimiter: separator,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: rowLimit,
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new SheetError([
      { row: Number(error.records) + 1, message: msg('A quotation mark opens a cell and is not closed') },
    ])
  }
}
