import { eq } from 'drizzle-orm'
import { type Entry, entries, entryForms, type InvitedTeam, lineups } from '#hosting/entries/index.ts'
import type { Tx } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'

// A lobby that is made again has the id of the old one, so its entries' rows go back as they were.

export async function readEntryDetails(tx: Tx, tournamentId: Id<'tournament'>) {
  const players = await tx.select().from(lineups).where(eq(lineups.tournamentId, tournamentId))
  const forms = await tx
    .select({ form: entryForms })
    .from(entryForms)
    .innerJoin(entries, eq(entries.id, entryForms.entryId))
    .where(eq(entries.tournamentId, tournamentId))
  return { players, forms: forms.map(({ form }) => form) }
}
export type EntryDetails = Awaited<ReturnType<typeof readEntryDetails>>

/** What makes the new entry the same one, so that its pass and its claim link still work. */
export function identityOf(entry: Entry): InvitedTeam['formerly'] {
  const { id, passGeneration, claimGeneration, passSentAt, passOpenedAt, checkedInAt, createdAt } = entry
  const naming = { formerKeys: entry.formerKeys, namedByStaff: entry.namedByStaff }
  return { id, passGeneration, claimGeneration, passSentAt, passOpenedAt, checkedInAt, createdAt, ...naming }
}

/** Puts back the line-ups and forms of `kept`. Those that were rejected come back too, for a later import to know them. */
export async function restoreEntries(tx: Tx, kept: Entry[], withdrawn: Entry[], { players, forms }: EntryDetails) {
  for (const batch of inBatches(withdrawn, 500)) {
    await tx.insert(entries).values(batch.map(({ sequence, ...entry }) => entry))
  }
  const ids = new Set([...kept, ...withdrawn].map(({ id }) => id))
  const isKept = ({ entryId }: { entryId: Id<'entry'> }) => ids.has(entryId)
  for (const batch of inBatches(players.filter(isKept))) await tx.insert(lineups).values(batch)
  for (const batch of inBatches(forms.filter(isKept))) await tx.insert(entryForms).values(batch)
}
