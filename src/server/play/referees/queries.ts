import { eq, type SQL, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { staffName } from '#hosting/organizations/index.ts'
import type { Stage } from '#hosting/tournaments/index.ts'
import { users } from '#people/accounts/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { groupReferees, listGroups } from '../groups/index.ts'

/** A stage's groups with their referees. `which` is a condition on `groups`. */
export async function refereesOf(
  db: Db,
  { id: stageId, tournamentId }: Stage,
  which?: SQL,
): Promise<Parsed<'GET /stages/:id/referees'>> {
  const rows = await db
    .select({ user: users, groupIds: sql<Id<'group'>[]>`json_agg(${groupReferees.groupId})` })
    .from(groupReferees)
    .leftJoin(users, eq(users.id, groupReferees.userId))
    .where(eq(groupReferees.stageId, stageId))
    .groupBy(users.id)
    .orderBy(users.createdAt)
  const present = rows.flatMap(({ groupIds, user }) =>
    user ? groupIds.map((groupId) => ({ groupId, userId: user.id, name: staffName(user) })) : [],
  )
  const byGroup = groupBy(present, ({ groupId }) => groupId)
  const groups = await listGroups(db, { tournamentId, stageId }, which)
  return {
    shared: rows.length > 0,
    groups: groups.map(({ id, name }) => ({ _id: id, name, referees: byGroup.get(id) ?? [] })),
  }
}
