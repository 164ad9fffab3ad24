import { eq } from 'drizzle-orm'
import { type Entry, entries, invalidatePasses } from '#hosting/entries/index.ts'
import { lockTournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { invalidatePagesOfEntry } from '#play/groups/index.ts'

export type EntryChange = (tx: Tx, entry: Entry) => Promise<unknown>

/** Changes a name or a picture of an entry under its tournament's lock, and has what shows it load again. */
export async function changeShownEntry(
  ctx: Context,
  tx: Tx,
  { id, tournamentId }: Pick<Entry, 'id' | 'tournamentId'>,
  change: EntryChange,
): Promise<void> {
  await lockTournament(tx, tournamentId)
  const [entry] = await tx.select().from(entries).where(eq(entries.id, id))
  if (!entry) return
  await change(tx, entry)
  await invalidatePasses(ctx, tx, [entry])
  await invalidatePagesOfEntry(ctx, tx, entry, 'standings')
  await invalidatePagesOfEntry(ctx, tx, entry, 'schedule')
}
