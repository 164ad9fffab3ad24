import { and, eq } from 'drizzle-orm'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import type { Finish } from '#rules/standings.ts'
import { slotList } from '../groups/index.ts'
import { getMatch, matches, PLAY_ORDER } from '../matches/index.ts'
import { finishes, resultRevisions } from './tables.ts'

export interface PlayedMatch {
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
    groupId: lines[0].groupId,
    finishes: lines,
  }))
}

export async function resultOf(db: Db, matchId: Id<'match'>) {
  const match = await getMatch(db, matchId)
  const { revision } = match
  const [posted] = await db
    .select()
    .from(resultRevisions)
    .where(and(eq(resultRevisions.matchId, matchId), eq(resultRevisions.revision, revision)))
  const names = new Map((await slotList(db, match)).map(({ entryId, name }) => [entryId, name]))
  const rows = (posted?.rows ?? []).map((row) => ({ ...row, name: names.get(row.entryId) ?? '' }))
  return { matchId, revision, postedAt: posted?.postedAt ?? null, rows: rows.sort((a, b) => a.placement - b.placement) }
}
