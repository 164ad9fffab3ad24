import { and, desc, eq, lte } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { staff } from '#hosting/organizations/index.ts'
import { tournaments, unfinished } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { groups, reachedByStaff } from '../groups/index.ts'
import { matches, unplayed } from '../matches/index.ts'

const MOST_LISTED = 50

/** The matches that screenshots shared from a phone's gallery can be of. */
export function awaitedResults({ db, clock }: Context, userId: Id<'user'>): Promise<Parsed<'GET /awaited-results'>> {
  return db
    .select({
      matchId: matches.id,
      tournamentId: tournaments.id,
      tournament: tournaments.name,
      group: groups.name,
      name: matches.name,
      startsAt: matches.startsAt,
    })
    .from(staff)
    .innerJoin(tournaments, eq(tournaments.organizationId, staff.organizationId))
    .innerJoin(groups, eq(groups.tournamentId, tournaments.id))
    .innerJoin(matches, eq(matches.groupId, groups.id))
    .where(and(eq(staff.userId, userId), unfinished, reachedByStaff(userId), unplayed, lte(matches.startsAt, clock())))
    .orderBy(desc(matches.startsAt), groups.position)
    .limit(MOST_LISTED)
}
