import { and, arrayContains, eq, inArray, or } from 'drizzle-orm'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { foldName, plainName } from '#rules/names.ts'
import { type Entry, stillEntered } from './queries.ts'
import { entries } from './tables.ts'

export const nameColumns = (name: string) => ({ name, nameKey: plainName(name), searchName: foldName(name) })

/** Its name and those that it had before, by any of which a sheet or a series may know it. */
export const nameKeysOf = ({ nameKey, formerKeys }: Entry) => [nameKey, ...formerKeys]

/** A condition on `entries`: it has this name, or had it. */
export const knownAs = (nameKey: string) =>
  or(eq(entries.nameKey, nameKey), arrayContains(entries.formerKeys, [nameKey]))

/** The name must be free. Needs the tournament's lock. */
export async function saveEntryName(tx: Tx, entry: Entry, name: string, also?: Pick<Entry, 'namedByStaff'>) {
  const formerKeys = nameKeysOf(entry).filter((key) => key !== plainName(name))
  await tx
    .update(entries)
    .set({ ...nameColumns(name), formerKeys, ...also })
    .where(eq(entries.id, entry.id))
}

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
