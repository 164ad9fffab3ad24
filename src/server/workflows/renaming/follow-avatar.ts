import { and, eq, isNotNull } from 'drizzle-orm'
import { entries, soloEntriesOf } from '#hosting/entries/index.ts'
import { releaseImage } from '#people/images/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { changeShownEntry } from './change-shown-entry.ts'

/** Gives a player's new picture, or none, to their solo entries that show one, past ones too. Needs the player's lock. */
export async function followAvatar(ctx: Context, tx: Tx, userId: Id<'user'>, logoUrl: string | null): Promise<void> {
  const showingOne = and(soloEntriesOf(userId), isNotNull(entries.logoUrl))
  for (const entry of await tx.select().from(entries).where(showingOne).orderBy(entries.tournamentId)) {
    if (entry.logoUrl === logoUrl) continue
    const stillTheirs = and(eq(entries.id, entry.id), showingOne)
    await changeShownEntry(ctx, tx, entry, () => tx.update(entries).set({ logoUrl }).where(stillTheirs))
    await releaseImage(ctx, tx, entry.logoUrl)
  }
}
