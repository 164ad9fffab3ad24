import stringWidth from 'string-width'

export interface Column<Row> {
  heading: string
  /** Aligned to the left, where numbers are to the right. */
  text?: true
  cell: (row: Row) => string | number
}

export function formatTable<Row>(layout: readonly Column<Row>[], rows: readonly Row[]): string {
  const columns = layout.map(({ heading, text, cell }) => {
    const cells = [heading, ...rows.map((row) => printable(String(cell(row))))]
    const width = cells.reduce((widest, value) => Math.max(widest, stringWidth(value)), 0)
    return cells.map((value) => {
      const padding = ' '.repeat(width - stringWidth(value))
      return text ? value + padding : padding + value
    })
  })
  const line = (index: number) => columns.map((cells) => cells[index]).join('  ')
  return Array.from({ length: rows.length + 1 }, (_, index) => line(index).trimEnd()).join('\n')
}

/** A name must not be able to move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd')
}
