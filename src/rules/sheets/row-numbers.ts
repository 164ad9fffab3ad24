import { msg } from '../messages.ts'
import { cellOf, type Header } from './headings.ts'
import type { Remark } from './lines.ts'
import { bodyOf } from './totals-table.ts'
import { readPlace } from './values.ts'
import { readPlainHeading } from './vocabulary.ts'

/** "#" may only number the rows, if a column under an unknown heading also holds each place once, in another order. */
export function doubtRowNumbers(
  rows: readonly string[][],
  index: number,
  { columns }: Header,
  where: Pick<Remark, 'tab' | 'row'>,
): Remark[] {
  const headings = rows[index] ?? []
  if (cellOf(headings, columns, 'placement') !== '#') return []
  const body = bodyOf(rows, index + 1)
  const inOrder = body.map((_, at) => at + 1).join()
  const rival = headings.find((heading, at) => {
    if (!heading || readPlainHeading(heading)) return false
    const places = body.map((cells) => Number(readPlace(cells[at] ?? '')))
    return places.join() !== inOrder && places.sort((a, b) => a - b).join() === inOrder
  })
  if (!rival) return []
  return [
    {
      ...where,
      message: msg('"#" counts as the place, but "{heading}" could be it too.', { heading: rival }),
      isDoubt: true,
    },
  ]
}
