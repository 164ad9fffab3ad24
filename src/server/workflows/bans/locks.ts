import { and, eq } from 'drizzle-orm'
import { type Series, series } from '#hosting/series/index.ts'
import { tournaments, unfinished } from '#hosting/tournaments/index.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'

/** Changes to one organization's bans take turns, and no lobby is made meanwhile. Gives its series, locked. */
export async function lockBansOf(tx: Tx, id: Id<'organization'>): Promise<Series[]> {
  await tx.executeSql('select pg_advisory_xact_lock(hashtext($1))', [`bans ${id}`])
  return tx.select().from(series).where(eq(series.organizationId, id)).orderBy(series.id).for('no key update')
}

/** Also locks every event of it that is not over, so that nobody enters between a ban and its look at the entries. */
export async function lockBansAndEventsOf(tx: Tx, id: Id<'organization'>): Promise<void> {
  await lockBansOf(tx, id)
  await tx
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(and(eq(tournaments.organizationId, id), unfinished))
    .orderBy(tournaments.id)
    .for('no key update')
}
