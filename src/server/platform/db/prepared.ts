import { type AnyColumn, type Placeholder, type SQL, sql } from 'drizzle-orm'
import type { Db } from './db.ts'

interface Preparable<Rows> {
  prepare(name: string): { execute(values: Record<string, unknown>): Promise<Rows> }
}

/** A value, or in a prepared query the place for one. */
export type OrPlaceholder<Value> = Value | Placeholder

/**
 * For a read that a crowd makes. Building a query and planning it cost several times what running it does, and this
 * does each once. `name` is the statement's on the server, and no two may have the same. The query takes its values
 * by `sql.placeholder`.
 */
export function prepared<Rows>(name: string, build: (db: Db) => Preparable<Rows>) {
  const built = new WeakMap<Db, ReturnType<Preparable<Rows>['prepare']>>()
  return (db: Db, values: Record<string, unknown>): Promise<Rows> => {
    const query = built.get(db) ?? build(db).prepare(name)
    built.set(db, query)
    return query.execute(values)
  }
}

/** As `inArray`, for a list that a placeholder stands for. */
export const inList = (column: AnyColumn, placeholder: string): SQL =>
  sql`${column} = any(${sql.placeholder(placeholder)})`
