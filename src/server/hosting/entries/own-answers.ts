import { and, eq, inArray, isNotNull, or } from 'drizzle-orm'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { tournaments } from '../tournaments/index.ts'
import { answerImages, entries, entryForms } from './tables.ts'

/** What a player answered on entry forms, for the copy of their data. */
export function answersBy(db: Db, userId: Id<'user'>) {
  return db
    .select({ entryId: entries.id, tournamentName: tournaments.name, answers: entryForms.answers })
    .from(entryForms)
    .innerJoin(entries, eq(entries.id, entryForms.entryId))
    .innerJoin(tournaments, eq(tournaments.id, entries.tournamentId))
    .where(eq(entryForms.answeredBy, userId))
    .orderBy(entries.sequence)
}

/** Erases a player's answers and pictures, and what a sheet said of the entries that they took over. */
export async function eraseAnswers(tx: Tx, userId: Id<'user'>): Promise<void> {
  const takenOver = tx
    .select({ id: entries.id })
    .from(entries)
    .where(and(eq(entries.registeredBy, userId), isNotNull(entries.takenOverAt)))
  await tx.delete(entryForms).where(or(eq(entryForms.answeredBy, userId), inArray(entryForms.entryId, takenOver)))
  await tx.delete(answerImages).where(eq(answerImages.uploadedBy, userId))
}
