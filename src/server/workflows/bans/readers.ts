import { inArray } from 'drizzle-orm'
import { type Ban, subjectsOfKind, uidsAmong } from '#hosting/bans/index.ts'
import { getOrganization } from '#hosting/organizations/index.ts'
import { ownersOfUids } from '#people/game-profiles/index.ts'
import { teamMembers } from '#people/teams/index.ts'
import type { Db } from '#platform/db/db.ts'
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

/** What every notification of a ban has in common. */
export async function newsOfBan(db: Db, { organizationId, aboutId }: Ban) {
  const { slug, name: host } = await getOrganization(db, organizationId)
  return { host, news: { kind: 'entry', path: organizationPath(slug), aboutId } as const }
}
