import { and, eq } from 'drizzle-orm'
import type { Db } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { matches } from './tables.ts'

export type Match = typeof matches.$inferSelect

export const PLAY_ORDER = [matches.startsAt, matches.sequence]

/** With `tournamentId`, a match of another tournament is as good as missing. */
export async function getMatch(db: Db, id: Id<'match'>, tournamentId?: Id<'tournament'>): Promise<Match> {
  const inTournament = tournamentId ? eq(matches.tournamentId, tournamentId) : undefined
  return foundRow(
    await db
      .select()
      .from(matches)
      .where(and(eq(matches.id, id), inTournament)),
    'match',
  )
}

export function matchesOf(db: Db, owner: { groupId: Id<'group'> } | { stageId: Id<'stage'> }): Promise<Match[]> {
  return db
    .select()
    .from(matches)
    .where('groupId' in owner ? eq(matches.groupId, owner.groupId) : eq(matches.stageId, owner.stageId))
    .orderBy(...PLAY_ORDER)
}
