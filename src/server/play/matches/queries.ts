import type { AnyColumn } from 'drizzle-orm'
import { and, eq, getTableColumns, isNull, lte, or, type SQL, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { isOver, type Tournament } from '#hosting/tournaments/index.ts'
import { secondsAfter } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { foundRow, pageAt } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { USUAL_MINUTES } from '#rules/schedule.ts'
import { groups } from '../groups/index.ts'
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

export const unplayed = and(eq(matches.hasResult, false), isNull(matches.voidedBecause), eq(matches.calledOff, false))

/** Nothing more is played in a tournament that is over. */
export const toPlayIn = (tournament: Tournament) => (isOver(tournament) ? sql`false` : unplayed)

export const isCalledOff = (match: Match, tournament: Tournament) =>
  !match.hasResult && !match.voidedBecause && (match.calledOff || isOver(tournament))

export const endSql = sql`${matches.startsAt} + make_interval(mins => coalesce(${matches.minutes}, ${USUAL_MINUTES}))`

export const releaseTimeOf = ({ releaseAt, startsAt }: Match, { roomReleaseMinutes }: Tournament) =>
  releaseAt ?? secondsAfter(startsAt, -60 * roomReleaseMinutes)

/** The same, for a query. */
export const releaseSql = (roomReleaseMinutes: number | AnyColumn) =>
  sql`coalesce(${matches.releaseAt}, ${matches.startsAt} - make_interval(mins => ${roomReleaseMinutes}))`

/** Conditions on matches: no safe room, and its release is within the hour or past; no result, and it has ended. */
export function matchesNeeding(tournament: Tournament, now: Date): Record<'room' | 'result', SQL | undefined> {
  const toPlay = toPlayIn(tournament)
  const release = releaseSql(tournament.roomReleaseMinutes)
  const ended = lte(endSql, now.toISOString())
  return {
    room: and(
      toPlay,
      or(isNull(matches.sealedRoom), eq(matches.passwordSeen, true)),
      lte(release, secondsAfter(now, 3600).toISOString()),
      sql`not ${ended}`,
    ),
    result: and(toPlay, ended),
  }
}

export async function listMatches(db: Db, which: SQL | undefined, paging: Parsed<'GET /stages/:id/matches', 'query'>) {
  const listed = db
    .select({ ...getTableColumns(matches), group: groups.name })
    .from(matches)
    .innerJoin(groups, eq(groups.id, matches.groupId))
    .where(which)
    .orderBy(matches.startsAt, groups.position, matches.sequence)
  const page = await pageAt(listed, paging)
  const total = await db.$count(matches, which)
  return { ...page, total }
}

/** Even one that has since been withdrawn or voided. Voiding is a revision too. */
export const hasHadResult = ({ revision, voidedBecause }: Match) => revision > (voidedBecause ? 1 : 0)
