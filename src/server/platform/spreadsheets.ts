import { stringify } from 'csv-stringify/sync'
import writeXlsxFile from 'write-excel-file/node'

export type Cell = string | number | null

/** A text that starts like a formula gets an apostrophe. */
export const FOR_EXCEL = { escape_formulas: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ } as const

/** What Excel would turn into a number or a date: it drops leading zeros, and all digits past the fifteenth. */
const LIKE_A_NUMBER = /^[\d.][\d.,/: -]*(e[+-]?\d+|%)?$/i

/** In characters. A long answer would otherwise push every other column off the screen. */
const WIDEST_COLUMN = 64

export const SPREADSHEETS = {
  csv: {
    type: 'text/csv; charset=utf-8',
    write: async (rows: Cell[][]) =>
      stringify(rows, {
        ...FOR_EXCEL,
        bom: true,
        cast: {
          string: (text) => (LIKE_A_NUMBER.test(text) ? `'${text}` : text),
          number: (number) => ({ value: String(number), escape_formulas: false }),
        },
      }),
  },
  xlsx: {
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    write(rows: Cell[][]) {
      const widthOf = (column: number) =>
        rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 6)
      const columns = rows[0]?.map((_, column) => ({ width: Math.min(widthOf(column) + 2, WIDEST_COLUMN) }))
      // Formatted as text, so that a cell does not become a formula when someone edits it.
      const cells = rows.map((row) =>
        row.map((value) => (typeof value === 'string' ? { value, type: String, format: '@' } : value)),
      )
      return writeXlsxFile(cells, { columns, stickyRowsCount: 1 }).toBuffer()
    },
  },
}
