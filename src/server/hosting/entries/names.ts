import { and, eq, inArray } from 'drizzle-orm'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { foldName, plainName } from '#rules/names.ts'
import { stillEntered } from './queries.ts'
import { entries } from './tables.ts'

export const nameColumns = (name: string) => ({ name, nameKey: plainName(name), searchName: foldName(name) })

/** The keys of those of `names` that the tournament already has. */
export async function takenNames(db: Db, tournamentId: Id<'tournament'>, names: string[]): Promise<Set<string>> {
  const rows = await db
    .select({ nameKey: entries.nameKey })
    .from(entries)
    .where(and(eq(entries.tournamentId, tournamentId), inArray(entries.nameKey, names.map(plainName)), stillEntered))
  return new Set(rows.map(({ nameKey }) => nameKey))
}

/**
 * Teams may share a name, and neither should be shut out for it. The later one plays as "Name (2)".
 * `ownKey` is that of an entry being renamed.
 */
export async function freeNameColumns(db: Db, tournamentId: Id<'tournament'>, wanted: string, ownKey?: string) {
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : `${wanted} (${number})`
    const taken = await takenNames(db, tournamentId, [name])
    if (taken.size === 0 || plainName(name) === ownKey) return nameColumns(name)
  }
}
