import { and, eq, isNull, sql } from 'drizzle-orm'
import { entries } from '#hosting/entries/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import type { Finish } from '#rules/standings.ts'

import { matches, PLAY_ORDER } from '../matches/index.ts'
import { finishes, rulings } from './tables.ts'

export interface PlayedMatch {
  matchId: Id<'match'>
  groupId: Id<'group'>
  finishes: Finish[]
}

/** The matches of one stage that have a result, in the order of play. */
export async function playedMatches(
  db: Db,
  { stageId, groupId, matchId }: { stageId: Id<'stage'>; groupId?: Id<'group'>; matchId?: Id<'match'> },
): Promise<PlayedMatch[]> {
  const { entryId, placement, kills } = finishes
  const rows = await db
    .select({ matchId: matches.id, groupId: matches.groupId, entryId, placement, kills })
    .from(finishes)
    .innerJoin(matches, eq(matches.id, finishes.matchId))
    .where(
      and(
        eq(matches.stageId, stageId),
        groupId ? eq(matches.groupId, groupId) : undefined,
        matchId ? eq(matches.id, matchId) : undefined,
      ),
    )
    .orderBy(...PLAY_ORDER)
  return [...groupBy(rows, (row) => row.matchId).values()].map((lines) => ({
    matchId: lines[0].matchId,
    groupId: lines[0].groupId,
    finishes: lines,
  }))
}

export function rulingsInForce(db: Db, stageId: Id<'stage'>) {
  return db
    .select()
    .from(rulings)
    .where(and(eq(rulings.stageId, stageId), isNull(rulings.revokedAt)))
    .orderBy(rulings.sequence)
}

/** Whether a result that stands names the entry, in this stage or else in any. */
export async function hasFinished(db: Db, entryId: Id<'entry'>, stageId?: Id<'stage'>): Promise<boolean> {
  const inStage = stageId ? eq(finishes.stageId, stageId) : undefined
  const count = await db.$count(finishes, and(eq(finishes.entryId, entryId), inStage))
  return count > 0
}

const disqualifies = and(eq(rulings.kind, 'disqualification'), isNull(rulings.revokedAt))

/** A condition on `entries`. Their status does not tell, since one that is disqualified can then be taken out. */
export const notRuledOut = sql`not exists (select from ${rulings} where ${eq(rulings.entryId, entries.id)} and ${disqualifies})`

export async function isRuledOut(db: Db, entryId: Id<'entry'>): Promise<boolean> {
  const count = await db.$count(rulings, and(eq(rulings.entryId, entryId), disqualifies))
  return count > 0
}
