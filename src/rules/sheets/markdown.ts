import { checkRowCount, splitLines, tidyCell } from './cells.ts'

/** The line under a Markdown table's headings, such as `|:--|--:|`. */
const UNDER_HEADINGS = /^[ \t]{0,8}\|?(?: {0,40}:?-+:? {0,40}\|)+(?: {0,40}:?-+:?)?[ \t]*$/m

export const isMarkdown = (text: string) => UNDER_HEADINGS.test(text)

/** The cells of Markdown tables and the titles between them, without their emphasis. */
export function splitMarkdown(text: string): string[][] {
  const lines = splitLines(text)
  checkRowCount(lines.length)
  return lines.map((line) => {
    if (UNDER_HEADINGS.test(line)) return []
    const cells = line.split(/(?<!\\)\|/)
    if (cells.length === 1) return [plainCell(line.replace(/^#{1,6} /, ''))]
    const hasEdge = line.trimStart().startsWith('|')
    // An empty first cell keeps a title or a note out of the table's columns.
    return ['', ...cells.slice(hasEdge ? 1 : 0).map(plainCell)]
  })
}

function plainCell(cell: string): string {
  return tidyCell(cell)
    .replace(/(\*\*|__|`)(.+?)\1/g, '$2')
    .replace(/^\*(.+)\*$/, '$1')
    .replace(/\\([|*_#`\\])/g, '$1')
}
