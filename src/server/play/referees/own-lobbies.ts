import { type AnyColumn, and, count, eq, gt, inArray, isNotNull, notExists, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Parsed } from '#contract/calls.ts'
import { LOBBY_NEEDS } from '#contract/referees.ts'
import {
  getTournament,
  stages,
  stagesOf,
  type Tournament,
  tournaments,
  unfinished,
} from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { howMany, type Paging, pageAt } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { isDrawn } from '#rules/stages.ts'
import { disputes } from '../disputes/index.ts'
import { givenTo, groupReferees, groups } from '../groups/index.ts'
import { matches, matchesNeeding, presentMatch, toPlayIn } from '../matches/index.ts'

type Need = (typeof LOBBY_NEEDS)[number]

export function tournamentsWithOwnLobbies(db: Db, userId: Id<'user'>): Promise<Parsed<'GET /lobbies'>> {
  const later = alias(stages, 'later')
  const drawnLater = db
    .select({ id: later.id })
    .from(later)
    .where(
      and(eq(later.tournamentId, stages.tournamentId), gt(later.position, stages.position), isNotNull(later.drawSeed)),
    )
  return db
    .select({
      tournamentId: tournaments.id,
      name: tournaments.name,
      stage: stages.name,
      startsAt: tournaments.startsAt,
      lobbies: count(),
    })
    .from(groupReferees)
    .innerJoin(stages, eq(stages.id, groupReferees.stageId))
    .innerJoin(tournaments, eq(tournaments.id, groupReferees.tournamentId))
    .where(and(eq(groupReferees.userId, userId), unfinished, notExists(drawnLater)))
    .groupBy(tournaments.id, stages.id)
    .orderBy(tournaments.startsAt)
}

/** The lower, the sooner it is listed. */
const urgencyOf = (need: Need) => sql.raw(String(LOBBY_NEEDS.indexOf(need)))

/**
 * The matches of someone's lobbies, each with what it needs most. A room comes before a result or an answer, since a whole
 * lobby waits for it. But no room is asked for beyond the next match to start, or it would take that match's own room off
 * the card just when it is needed.
 */
function dueMatches({ db, clock }: Context, tournament: Tournament, stageId: Id<'stage'>, userId: Id<'user'>) {
  const now = clock()
  const needing = matchesNeeding(tournament, now)
  const disputed = db
    .select({ matchId: disputes.matchId, open: count().as('open') })
    .from(disputes)
    .where(and(eq(disputes.tournamentId, tournament.id), eq(disputes.status, 'open')))
    .groupBy(disputes.matchId)
    .as('disputed')
  const toPlay = toPlayIn(tournament)
  const isToCome = and(toPlay, gt(matches.startsAt, now))
  const nextStart = sql`min(${matches.startsAt}) filter (where ${isToCome}) over (partition by ${matches.groupId})`
  const urgency = sql`case
    when ${needing.room} and ${matches.startsAt} <= coalesce(${nextStart}, 'infinity') then ${urgencyOf('room')}
    when ${needing.result} then ${urgencyOf('result')}
    when ${disputed.open} > 0 then ${urgencyOf('answer')}
    when ${toPlay} then ${urgencyOf('nothing')}
    else ${urgencyOf('done')} end`
  const { id, groupId, startsAt, sequence, hasResult } = matches
  return db
    .select({
      id,
      groupId,
      startsAt,
      sequence,
      hasResult,
      counts: sql`${hasResult} or ${toPlay}`.as('counts'),
      open: disputed.open,
      urgency: urgency.as('urgency'),
    })
    .from(matches)
    .innerJoin(groups, eq(groups.id, groupId))
    .leftJoin(disputed, eq(disputed.matchId, id))
    .where(and(eq(matches.stageId, stageId), givenTo(userId)))
    .as('due')
}

/** The most urgent first. They are sorted and cut in the database, since one referee may have hundreds. */
export async function ownLobbiesIn(
  ctx: Context,
  userId: Id<'user'>,
  tournamentId: Id<'tournament'>,
  paging: Paging,
): Promise<Parsed<'GET /tournaments/:id/lobbies'>> {
  const { db } = ctx
  const tournament = await getTournament(db, tournamentId)
  const stage = (await stagesOf(db, tournamentId)).findLast(isDrawn)
  if (!stage) return { lobbies: [], nextCursor: null }

  const due = dueMatches(ctx, tournament, stage.id, userId)
  const urgency = sql<number>`coalesce(min(${due.urgency}), ${urgencyOf('schedule')})`
  const ofMostUrgent = (column: AnyColumn) =>
    sql`(array_agg(${column} order by ${due.urgency}, ${due.startsAt}, ${due.sequence})
      filter (where ${due.urgency} <> ${urgencyOf('done')}))[1]`
  const listed = db
    .select({
      _id: groups.id,
      name: groups.name,
      urgency,
      matchId: sql<Id<'match'> | null>`${ofMostUrgent(due.id)}`,
      openDisputes: sql`coalesce(sum(${due.open}), 0)`.mapWith(Number),
      matches: howMany(sql`${due.counts}`),
      played: howMany(eq(due.hasResult, true)),
    })
    .from(groups)
    .leftJoin(due, eq(due.groupId, groups.id))
    .where(and(eq(groups.stageId, stage.id), givenTo(userId)))
    .groupBy(groups.id)
    .orderBy(urgency, ofMostUrgent(due.startsAt), groups.position)
  const { rows, nextCursor } = await pageAt(listed, paging)
  const matchIds = rows.flatMap(({ matchId }) => matchId ?? [])
  const shown = await db.select().from(matches).where(inArray(matches.id, matchIds))
  const lobbies = rows.map(({ urgency, matchId, ...lobby }) => {
    const match = shown.find(({ id }) => id === matchId)
    return {
      ...lobby,
      needs: LOBBY_NEEDS[urgency] ?? 'done',
      match: match ? presentMatch(ctx, match, tournament, 'staff') : null,
    }
  })
  return { lobbies, nextCursor }
}
