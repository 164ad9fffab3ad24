import { and, desc, eq, lt } from 'drizzle-orm'
import type { Db, Tx } from '#platform/db/db.ts'
import { foundRow, onlyRow, type Paging, pageOf } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import type { Words } from '#rules/messages.ts'
import { inEnglish } from '#rules/reader.ts'
import { amendments, tournaments } from './tables.ts'

function presentAmendment({ id, changes, words, createdAt }: typeof amendments.$inferSelect) {
  return { _id: String(id), changes: words ?? changes, createdAt }
}

/** Adds to the public list of a tournament's changes, and gives the row's id. */
export async function recordAmendment(tx: Tx, tournamentId: Id<'tournament'>, words: Words[], now: Date) {
  await tx.update(tournaments).set({ amendedAt: now }).where(eq(tournaments.id, tournamentId))
  const row = { tournamentId, changes: words.map(inEnglish), words, createdAt: now }
  return onlyRow(await tx.insert(amendments).values(row).returning()).id
}

export async function getAmendment(db: Db, id: number) {
  return presentAmendment(foundRow(await db.select().from(amendments).where(eq(amendments.id, id)), 'amendment'))
}

export async function listAmendments(db: Db, tournamentId: Id<'tournament'>, { limit, cursor }: Paging) {
  const found = await db
    .select()
    .from(amendments)
    .where(and(eq(amendments.tournamentId, tournamentId), cursor ? lt(amendments.id, cursor) : undefined))
    .orderBy(desc(amendments.id))
    .limit(limit + 1)
  const { rows, nextCursor } = pageOf(found, limit, (last) => last.id)
  return { amendments: rows.map(presentAmendment), nextCursor }
}
