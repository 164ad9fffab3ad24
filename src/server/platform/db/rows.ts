import { type AnyColumn, count, type SQL, sql } from 'drizzle-orm'
import { notFound, type Thing } from '#contract/not-found.ts'
import type { Refusal } from '#contract/refusals.ts'

/** The row of a statement that cannot fail to give one, such as an insert. */
export function onlyRow<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The statement returned no row')
  return row
}

/** The row that a caller's id pointed to. */
export function foundRow<Row>([row]: Row[], thing: Thing): Row {
  if (row === undefined) throw notFound(thing)
  return row
}

export interface Paging {
  limit: number
  cursor?: number
}

/** Cuts a page from a query that asked for one row more than `limit`. */
export function pageOf<Row>(rows: Row[], limit: number, cursorAfter: (last: Row) => number) {
  const last = rows.length > limit ? rows[limit - 1] : undefined
  return { rows: rows.slice(0, limit), nextCursor: last === undefined ? null : String(cursorAfter(last)) }
}

/** A page of a list whose cursor is the number of rows before it. */
export async function pageAt<Row>(
  query: { limit(rows: number): { offset(rows: number): PromiseLike<Row[]> } },
  { limit, cursor = 0 }: Paging,
) {
  return pageOf(await query.limit(limit + 1).offset(cursor), limit, () => cursor + limit)
}

/** Counts the rows of a query that meet a condition, beside other counts of the same rows. */
export const howMany = (which?: SQL) => count(sql`case when ${which} then 1 end`)

/** The same for a sum, which is 0 where no row counts. */
export const howMuch = (column: AnyColumn | SQL, which: SQL = sql`true`) =>
  sql`coalesce(sum(${column}) filter (where ${which}), 0)`.mapWith(Number)

/** `text` as it stands inside a LIKE pattern. */
export const escapeLike = (text: string) => text.replace(/[\\%_]/g, '\\$&')

export function groupBy<Row, Key>(rows: readonly Row[], keyOf: (row: Row) => Key): Map<Key, [Row, ...Row[]]> {
  const groups = new Map<Key, [Row, ...Row[]]>()
  for (const row of rows) {
    const group = groups.get(keyOf(row))
    if (group) group.push(row)
    else groups.set(keyOf(row), [row])
  }
  return groups
}

/** A statement takes at most 32,767 parameters on the embedded database. */
export function* inBatches<Row>(rows: readonly Row[], size = 2000): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size)
}

/** One value of each row, as a single parameter. With `unnest`, a statement then costs little however many it writes. */
export const arrayOf = <Row>(rows: readonly Row[], key: keyof Row) => sql.param(rows.map((row) => row[key] ?? null))

/** A `catch` for a write that a unique key may refuse. */
export function refuseDuplicate(refusal: Refusal) {
  return (error: Error & { cause?: { code?: string } }): never => {
    throw error.cause?.code === '23505' ? refusal : error
  }
}
