import { SEPARATORS, SheetError, splitCells } from './cells.ts'
import { headerAt } from './grid.ts'

const ROWS_SEARCHED = 50
export const CHARACTERS_SEARCHED = 64 * 1024

/** The separator that yields the fullest header under any title rows, and that header. */
export function findSeparator(text: string) {
  const start = text.slice(0, CHARACTERS_SEARCHED)
  const candidates = SEPARATORS.flatMap((separator) => {
    const rows = leadingRows(start, separator)
    return rows.flatMap((_, index) => {
      const header = headerAt(rows, index)
      return header ? [{ separator, header, row: index + header.height }] : []
    })
  })
  return candidates.sort((a, b) => b.header.found - a.header.found || a.row - b.row)[0]
}

/** A wrong separator can make sound quoting look broken, and an open quote lower down must not hide the headings. */
export function leadingRows(text: string, separator: string, limit = ROWS_SEARCHED): string[][] {
  try {
    return limit > 0 ? splitCells(text, separator, limit) : []
  } catch (error) {
    if (!(error instanceof SheetError)) throw error
    return leadingRows(text, separator, (error.faults[0]?.row ?? 1) - 1)
  }
}
