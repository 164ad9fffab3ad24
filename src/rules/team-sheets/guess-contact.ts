import { msg, type Words } from '../messages.ts'
import type { IdKind } from '../player-ids.ts'
import type { Heading } from './headings.ts'

export interface Column extends Heading {
  index: number
  label: string
  /** Of the tournament's game. */
  idKind: IdKind
  /** The first of those that hold something. */
  cells: string[]
}

/** Whether at least half of a column's cells pass the test. */
export function mostly({ cells }: Column, test: (cell: string) => unknown): boolean {
  return cells.length > 0 && cells.filter(test).length * 2 >= cells.length
}

const PLAINNESS = { qualified: 0, advised: 1, plain: 2 }
const plainnessOf = ({ wording }: Column) => PLAINNESS[wording]
const likelihood = (column: Column) =>
  (column.wording === 'qualified' ? 0 : 4) + (column.isCaptain ? 2 : 0) + (column.wording === 'plain' ? 1 : 0)

/** It is no worse by either sign, and better by one. */
function clearlyBeats(column: Column, rival: Column): boolean {
  const leads = [plainnessOf(column) - plainnessOf(rival), Number(column.isCaptain) - Number(rival.isCaptain)]
  return leads.every((lead) => lead >= 0) && leads.some((lead) => lead > 0)
}

/** The captain's phone or email. The pass goes there, so a column that may be someone else's comes with a doubt. */
export function guessContact(
  columns: Column[],
  what: 'phone' | 'email',
  read: (cell: string) => unknown,
): { column?: Column; doubt?: Words } {
  const fitting = columns.filter(({ cells, isCaptain, who }) => cells.some(read) && (isCaptain || /^1?$/.test(who)))
  const [column, ...others] = fitting.toSorted((a, b) => likelihood(b) - likelihood(a))
  if (!column) return {}
  const valuesOf = ({ cells }: Column) => cells.map(read).join()
  const rival = others.find((other) => !clearlyBeats(column, other) && valuesOf(other) !== valuesOf(column))
  if (rival) {
    const doubt = msg(
      '"{first}" and "{second}" could each be the captain\'s {contact, select, phone {phone} other {email}}. Choose one',
      { first: column.label, second: rival.label, contact: what },
    )
    return { column, doubt }
  }
  if (column.wording !== 'qualified') return { column }
  const doubt = msg(
    '"{heading}" may not be the captain\'s own {contact, select, phone {phone} other {email}}. Check what that column is',
    { heading: column.label, contact: what },
  )
  return { column, doubt }
}
