import { and, eq, inArray, type SQL } from 'drizzle-orm'
import { type Entry, entries, freeNameColumns, lineups, saveEntryName } from '#hosting/entries/index.ts'
import { IMAGES_AT } from '#people/images/index.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { msg } from '#rules/messages.ts'
import { changeShownEntry, type EntryChange } from '../renaming/index.ts'
import type { Field } from './subject.ts'

// An entry and its line-up keep copies of names and pictures, which tables and images show.

function underLock(entry: Pick<Entry, 'id' | 'tournamentId'>, change: EntryChange): Field['remove'] {
  return (ctx, tx) => changeShownEntry(ctx, tx, entry, change)
}

const clearLogo: EntryChange = (tx, { id }) => tx.update(entries).set({ logoUrl: null }).where(eq(entries.id, id))

/** Of the entries that meet a condition. */
export async function entryFields(db: Db, which: SQL | undefined, neutralName: string): Promise<Field[]> {
  async function rename(tx: Tx, entry: Entry): Promise<void> {
    const { name } = await freeNameColumns(tx, entry.tournamentId, neutralName, entry.nameKey)
    await saveEntryName(tx, entry, name)
    // The address of generated artwork has the name in it.
    if (!entry.logoUrl?.startsWith(IMAGES_AT)) await clearLogo(tx, entry)
  }
  const found = await db.select().from(entries).where(which).orderBy(entries.tournamentId)
  return found.flatMap((entry): Field[] => [
    { part: 'name', label: msg('name in a tournament'), value: entry.name, remove: underLock(entry, rename) },
    {
      part: 'picture',
      label: msg('picture in a tournament'),
      value: entry.logoUrl,
      remove: underLock(entry, clearLogo),
    },
  ])
}

export const inLineupsOf = (db: Db, whichEntries: SQL | undefined) =>
  inArray(lineups.entryId, db.select({ id: entries.id }).from(entries).where(whichEntries))

/** Of the places in line-ups that meet a condition. */
export async function lineupFields(db: Db, which: SQL | undefined, neutralName: string): Promise<Field[]> {
  const places = await db.select().from(lineups).where(which).orderBy(lineups.tournamentId)
  return places.map(({ entryId, tournamentId, inGameName }) => {
    const samePlace = and(which, eq(lineups.entryId, entryId), eq(lineups.inGameName, inGameName))
    const rename: EntryChange = (tx) => tx.update(lineups).set({ inGameName: neutralName }).where(samePlace)
    return {
      part: 'name',
      label: msg('name in a line-up'),
      value: inGameName,
      remove: underLock({ id: entryId, tournamentId }, rename),
    }
  })
}
