import { sql } from 'drizzle-orm'
import { type AnyPgColumn, check, customType, timestamp, uuid } from 'drizzle-orm/pg-core'
import type { Id, IdKind } from '#rules/ids.ts'

export const idOf = <K extends IdKind>() => uuid().$type<Id<K>>()
export const primaryId = <K extends IdKind>() => idOf<K>().primaryKey().defaultRandom()

/** Without a default: times come from the injected clock, not from the database's. */
export const instant = () => timestamp({ withTimezone: true, precision: 3 })

export const bytes = customType<{ data: Buffer; driverData: Uint8Array }>({
  dataType: () => 'bytea',
  fromDriver: (value) => Buffer.from(value),
})

/** A check and not an enum type, which a migration cannot extend and use in one transaction. */
export function checkOneOf(name: string, column: AnyPgColumn, choices: readonly string[]) {
  const quoted = choices.map((choice) => `'${choice}'`).join(', ')
  return check(name, sql`${column} in (${sql.raw(quoted)})`)
}
