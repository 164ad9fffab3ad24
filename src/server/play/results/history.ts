import { and, desc, eq, inArray, isNotNull, max, type SQL } from 'drizzle-orm'
import { entries } from '#hosting/entries/index.ts'
import { getTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { users } from '#people/accounts/index.ts'
import { secondsAfter } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { getMatch, type Match, matches } from '../matches/index.ts'
import { playerNamer } from './players.ts'
import { resultRevisions } from './tables.ts'

type Posted = typeof resultRevisions.$inferSelect
type NamedEntry = { entryId: string; name: string }

const reasonOf = ({ reason, reasonWords }: Posted) => reasonWords ?? reason

/** Gives a way to show any of these postings with the names of its teams and players, in the order of their places. */
async function revisionPresenter(db: Db, postings: Posted[], teams: NamedEntry[]) {
  const names = new Map(teams.map(({ entryId, name }) => [entryId, name]))
  const everyRow = postings.flatMap(({ rows }) => rows)
  const namePlayers = await playerNamer(db, everyRow)
  return (posted: Posted) => ({
    ...posted,
    reason: reasonOf(posted),
    evidenceUrls: posted.evidenceUrl ? [posted.evidenceUrl, ...posted.moreEvidenceUrls] : [],
    rows: posted.rows
      .map((row) => ({ ...row, name: names.get(row.entryId) ?? '', players: namePlayers(row) }))
      .sort((a, b) => a.placement - b.placement),
  })
}

/** Newest first. */
export async function revisionsOf(db: Db, match: Match, which?: SQL) {
  const found = await db
    .select()
    .from(resultRevisions)
    .where(and(eq(resultRevisions.matchId, match.id), which))
    .orderBy(desc(resultRevisions.revision))
  const everyRow = found.flatMap(({ rows }) => rows)
  if (everyRow.length === 0)
    return found.map((posted) => ({ ...posted, reason: reasonOf(posted), rows: [], evidenceUrls: [] }))
  // Not from its lobby, since a team whose result was taken back may have moved to another group.
  const teams = await db
    .select({ entryId: entries.id, name: entries.name })
    .from(entries)
    .where(inArray(entries.id, [...new Set(everyRow.map(({ entryId }) => entryId))]))
  return found.map(await revisionPresenter(db, found, teams))
}

const NO_RESULT = { revision: 0, postedAt: null, rows: [], reason: null, evidenceUrl: null, evidenceUrls: [] }

const disputableUntil = ({ disputeMinutes }: Tournament, postedAt?: Date | null) =>
  postedAt && disputeMinutes > 0 ? secondsAfter(postedAt, disputeMinutes * 60) : null

/** Nobody who posted is named in public. A bot's result is marked, so that it is not taken for a referee's. */
export async function historyOf(db: Db, matchId: Id<'match'>) {
  const revisions = await revisionsOf(db, await getMatch(db, matchId))
  const byKeys = await db
    .select({ revision: resultRevisions.revision })
    .from(resultRevisions)
    .innerJoin(users, eq(users.id, resultRevisions.postedBy))
    .where(and(eq(resultRevisions.matchId, matchId), isNotNull(users.keyName)))
  return revisions.map((posted) => ({ ...posted, byKey: byKeys.some(({ revision }) => revision === posted.revision) }))
}

export async function resultOf(db: Db, matchId: Id<'match'>) {
  const match = await getMatch(db, matchId)
  const [posted = NO_RESULT] = await revisionsOf(db, match, eq(resultRevisions.revision, match.revision))
  const disputesCloseAt = match.hasResult
    ? disputableUntil(await getTournament(db, match.tournamentId), posted.postedAt)
    : null
  return { ...posted, matchId, disputesCloseAt }
}

/** The same for a result that has just been saved, from what is at hand. */
export async function presentPosted(db: Db, tournament: Tournament, posted: Posted, lobby: NamedEntry[]) {
  const present = await revisionPresenter(db, [posted], lobby)
  return { ...present(posted), disputesCloseAt: disputableUntil(tournament, posted.postedAt) }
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
