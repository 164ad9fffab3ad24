import { eq } from 'drizzle-orm'
import type { Tx } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import type { Tournament } from './queries.ts'
import { tournaments } from './tables.ts'

/** A tournament has one writer at a time: every action that changes it or its parts starts here. */
export async function lockTournament(tx: Tx, id: Id<'tournament'>): Promise<Tournament> {
  return foundRow(await tx.select().from(tournaments).where(eq(tournaments.id, id)).for('no key update'), 'tournament')
}
