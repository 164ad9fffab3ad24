import { and, eq, inArray } from 'drizzle-orm'
import { type Ban, subjectsOfKind, uidsAmong } from '#hosting/bans/index.ts'
import { getOrganization } from '#hosting/organizations/index.ts'
import { ownersOfUids } from '#people/game-profiles/index.ts'
import { teamMembers } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { organizationPath } from '#rules/paths.ts'

/** Who hears of a ban: its accounts, its team's members, and the accounts that have one of its UIDs. */
export async function readersOf(db: Db, { subjects }: Ban): Promise<Id<'user'>[]> {
  const teamIds = subjectsOfKind(subjects, 'team')
  const members = await db.select().from(teamMembers).where(inArray(teamMembers.teamId, teamIds))
  const readers = [...subjectsOfKind(subjects, 'account'), ...members.map(({ userId }) => userId)]
  for (const { game, gameUid } of uidsAmong(subjects)) {
    const owners = await ownersOfUids(db, game, [gameUid])
    readers.push(...owners.map(({ userId }) => userId))
  }
  return [...new Set(readers)]
}

/** The teams that these players lead. */
export const teamsLedBy = (db: Db, userIds: Id<'user'>[]) =>
  db
    .select({ teamId: teamMembers.teamId })
    .from(teamMembers)
    .where(and(inArray(teamMembers.userId, userIds), eq(teamMembers.role, 'teamLeader')))

/** A leader gets no notification of a team-mate's ban, but their open page shows it, and picks the line-up by it. */
export async function invalidateLeadersPages(ctx: Context, tx: Tx, readerIds: Id<'user'>[]): Promise<void> {
  const theirTeams = tx
    .select({ teamId: teamMembers.teamId })
    .from(teamMembers)
    .where(inArray(teamMembers.userId, readerIds))
  const leaders = await tx
    .select()
    .from(teamMembers)
    .where(and(inArray(teamMembers.teamId, theirTeams), eq(teamMembers.role, 'teamLeader')))
  const leaderIds = leaders.map(({ userId }) => userId).filter((userId) => !readerIds.includes(userId))
  if (leaderIds.length > 0) await ctx.events.publish(tx, 'team', leaderIds)
}

/** What every notification of a ban has in common. */
export async function newsOfBan(db: Db, { organizationId, aboutId }: Ban) {
  const { slug, name: host } = await getOrganization(db, organizationId)
  return { host, news: { kind: 'entry', path: organizationPath(slug), aboutId } as const }
}
