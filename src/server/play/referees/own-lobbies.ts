import { and, count, eq, gt, notExists, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Parsed } from '#contract/calls.ts'
import { LOBBY_NEEDS } from '#contract/referees.ts'
import { getTournament, stages, stagesOf, tournaments, unfinished } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy, type Paging, pageOf } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { isDrawn } from '#rules/stages.ts'
import { disputes } from '../disputes/index.ts'
import { givenTo, groupReferees, groups, listGroups } from '../groups/index.ts'
import { type Match, matches, matchesNeeding, PLAY_ORDER, presentMatch } from '../matches/index.ts'

type Need = (typeof LOBBY_NEEDS)[number]
type DueMatch = Match & { needsRoom: boolean; needsResult: boolean; openDisputes: number }

export function tournamentsWithOwnLobbies(db: Db, userId: Id<'user'>): Promise<Parsed<'GET /lobbies'>> {
  const later = alias(stages, 'later')
  const laterGroups = db
    .select({ id: groups.id })
    .from(groups)
    .innerJoin(later, eq(later.id, groups.stageId))
    .where(and(eq(groups.tournamentId, tournaments.id), gt(later.position, stages.position)))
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
    .where(and(eq(groupReferees.userId, userId), unfinished, notExists(laterGroups)))
    .groupBy(tournaments.id, stages.id)
    .orderBy(tournaments.startsAt)
}

/**
 * A room comes before a result or an answer, since a whole lobby waits for it. But no room is asked for beyond the next
 * match to start, or it would take that match's own room off the card just when it is needed.
 */
function nextNeed(scheduled: DueMatch[], now: Date): { needs: Need; match?: DueMatch } {
  if (scheduled.length === 0) return { needs: 'schedule' }
  const next = scheduled.find((match) => isUnplayed(match) && match.startsAt > now)
  const upToNext = scheduled.filter(({ startsAt }) => !next || startsAt <= next.startsAt)
  const candidates = [
    { needs: 'room', match: upToNext.find(({ needsRoom }) => needsRoom) },
    { needs: 'result', match: scheduled.find(({ needsResult }) => needsResult) },
    { needs: 'answer', match: scheduled.find(({ openDisputes }) => openDisputes > 0) },
    { needs: 'nothing', match: scheduled.find(isUnplayed) },
  ] as const
  return candidates.find(({ match }) => match) ?? { needs: 'done' }
}

export async function ownLobbiesIn(
  ctx: Context,
  userId: Id<'user'>,
  tournamentId: Id<'tournament'>,
  { limit, cursor = 0 }: Paging,
): Promise<Parsed<'GET /tournaments/:id/lobbies'>> {
  const { db } = ctx
  const tournament = await getTournament(db, tournamentId)
  const stage = (await stagesOf(db, tournamentId)).findLast(isDrawn)
  if (!stage) return { lobbies: [], nextCursor: null }

  const own = await listGroups(db, { tournamentId, stageId: stage.id }, givenTo(userId))
  const needing = matchesNeeding(tournament, ctx.clock())
  const rows = await db
    .select({
      match: matches,
      needsRoom: sql<boolean>`${needing.room}`,
      needsResult: sql<boolean>`${needing.result}`,
      openDisputes: db.$count(disputes, and(eq(disputes.matchId, matches.id), eq(disputes.status, 'open'))),
    })
    .from(matches)
    .innerJoin(groups, eq(groups.id, matches.groupId))
    .where(and(eq(matches.stageId, stage.id), givenTo(userId)))
    .orderBy(...PLAY_ORDER)
  const due = rows.map(({ match, ...needs }) => ({ ...match, ...needs }))
  const byGroup = groupBy(due, ({ groupId }) => groupId)

  const lobbies = own.map(({ id, name }) => {
    const scheduled: DueMatch[] = byGroup.get(id) ?? []
    const { needs, match } = nextNeed(scheduled, ctx.clock())
    return {
      _id: id,
      name,
      needs,
      match: match ? presentMatch(ctx, match, tournament, 'staff') : null,
      openDisputes: scheduled.reduce((sum, { openDisputes }) => sum + openDisputes, 0),
      matches: scheduled.filter(({ voidedBecause }) => !voidedBecause).length,
      played: scheduled.filter(({ hasResult }) => hasResult).length,
    }
  })
  const startOf = ({ match }: (typeof lobbies)[number]) => match?.startsAt.getTime() ?? 0
  lobbies.sort((a, b) => LOBBY_NEEDS.indexOf(a.needs) - LOBBY_NEEDS.indexOf(b.needs) || startOf(a) - startOf(b))
  const page = pageOf(lobbies.slice(cursor), limit, () => cursor + limit)
  return { lobbies: page.rows, nextCursor: page.nextCursor }
}
