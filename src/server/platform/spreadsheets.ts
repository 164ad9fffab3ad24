import { type Options, stringify } from 'csv-stringify/sync'
import { type Cell, writeXlsx } from './xlsx.ts'

export type { Cell }

/** A text that starts like a formula gets an apostrophe. */
export const FOR_EXCEL = { escape_formulas: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ } as const

/** What Excel would turn into a number or a date: it drops leading zeros, and all digits past the fifteenth. */
const LIKE_A_NUMBER = /^[\d.][\d.,/: -]*(e[+-]?\d+|%)?$/i

const CSV: Options = {
  ...FOR_EXCEL,
  bom: true,
  cast: {
    string: (text) => (LIKE_A_NUMBER.test(text) ? `'${text}` : text),
    number: (number) => ({ value: String(number), escape_formulas: false }),
  },
}

export const SPREADSHEETS = {
  csv: {
    type: 'text/csv; charset=utf-8',
    write: (rows: Cell[][]) => Buffer.from(stringify(rows, CSV)),
  },
  xlsx: { type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet', write: writeXlsx },
}
