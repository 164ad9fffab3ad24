import { and, desc, eq, inArray, max, type SQL } from 'drizzle-orm'
import { entries } from '#hosting/entries/index.ts'
import { getTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { secondsAfter } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { listEverySlot } from '../groups/index.ts'
import { getMatch, type Match, matches } from '../matches/index.ts'
import { playerNamer } from './players.ts'
import { resultRevisions } from './tables.ts'

/** Newest first. */
export async function revisionsOf(db: Db, match: Match, which?: SQL) {
  const found = await db
    .select()
    .from(resultRevisions)
    .where(and(eq(resultRevisions.matchId, match.id), which))
    .orderBy(desc(resultRevisions.revision))
  const everyRow = found.flatMap(({ rows }) => rows)
  // By stage, since a team whose result was taken back may have moved to another group.
  const isNamed = inArray(entries.id, [...new Set(everyRow.map(({ entryId }) => entryId))])
  const slots = await listEverySlot(db, { tournamentId: match.tournamentId, stageId: match.stageId }, isNamed)
  const names = new Map(slots.map(({ entryId, name }) => [entryId, name]))
  const namePlayers = await playerNamer(db, everyRow)
  return found.map((posted) => ({
    ...posted,
    rows: posted.rows
      .map((row) => ({ ...row, name: names.get(row.entryId) ?? '', players: namePlayers(row) }))
      .sort((a, b) => a.placement - b.placement),
  }))
}

const NO_RESULT = { revision: 0, postedAt: null, rows: [], reason: null, evidenceUrl: null }

const disputableUntil = ({ disputeMinutes }: Tournament, postedAt?: Date | null) =>
  postedAt && disputeMinutes > 0 ? secondsAfter(postedAt, disputeMinutes * 60) : null

export async function resultOf(db: Db, matchId: Id<'match'>) {
  const match = await getMatch(db, matchId)
  const [posted = NO_RESULT] = await revisionsOf(db, match, eq(resultRevisions.revision, match.revision))
  const disputesCloseAt = match.hasResult
    ? disputableUntil(await getTournament(db, match.tournamentId), posted.postedAt)
    : null
  return { ...posted, matchId, disputesCloseAt }
}

/** Null once no result of the stage can be disputed any more. */
export async function disputesCloseAtOf(
  db: Db,
  tournament: Tournament,
  stageId: Id<'stage'>,
  now: Date,
): Promise<Date | null> {
  const latest = await db
    .select({ postedAt: max(resultRevisions.postedAt) })
    .from(resultRevisions)
    .innerJoin(matches, eq(matches.id, resultRevisions.matchId))
    .where(and(eq(matches.stageId, stageId), eq(matches.hasResult, true)))
  const until = disputableUntil(tournament, onlyRow(latest).postedAt)
  return until && until > now ? until : null
}
