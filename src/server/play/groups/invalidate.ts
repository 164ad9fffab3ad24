import { eq } from 'drizzle-orm'
import type { Entry } from '#hosting/entries/index.ts'
import { invalidatePages } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { slots } from './tables.ts'

/** For a change to an entry itself, which shows in its group of every stage. Before its draw, any page may show it. */
export async function invalidatePagesOfEntry(
  ctx: Context,
  tx: Tx,
  { id, tournamentId }: Entry,
  name: 'standings' | 'schedule',
): Promise<void> {
  const placed = await tx.select({ groupId: slots.groupId }).from(slots).where(eq(slots.entryId, id))
  const groupIds = placed.map(({ groupId }) => groupId)
  await invalidatePages(ctx, tx, tournamentId, name, groupIds.length > 0 ? groupIds : undefined)
}
