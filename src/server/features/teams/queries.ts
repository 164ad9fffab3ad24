import { and, desc, eq } from 'drizzle-orm'
import type { Db, Tx } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { publicPlayer, users } from '../accounts/index.ts'
import { gameProfiles } from '../game-profiles/index.ts'
import { teamMembers, teamRequests, teams } from './tables.ts'

export type Team = Awaited<ReturnType<typeof getTeam>>

/** A team with its members, the leader first, and each one's profile in the team's game. */
export async function getTeam(db: Db, id: Id<'team'>) {
  const team = foundRow(await db.select().from(teams).where(eq(teams.id, id)), 'team')
  const members = await db
    .select({
      ...publicPlayer,
      userId: teamMembers.userId,
      place: teamMembers.place,
      role: teamMembers.role,
      gameUid: gameProfiles.uid,
      inGameName: gameProfiles.inGameName,
    })
    .from(teamMembers)
    .innerJoin(users, eq(users.id, teamMembers.userId))
    .leftJoin(gameProfiles, and(eq(gameProfiles.userId, teamMembers.userId), eq(gameProfiles.game, teamMembers.game)))
    .where(eq(teamMembers.teamId, id))
    .orderBy(desc(eq(teamMembers.role, 'teamLeader')), teamMembers.place)
  return { ...team, members, leaderId: foundRow(members, 'team').userId }
}

/** Roster changes take turns on the team's row. */
export async function lockTeam(tx: Tx, id: Id<'team'>): Promise<Team> {
  await tx.select({ id: teams.id }).from(teams).where(eq(teams.id, id)).for('no key update')
  return getTeam(tx, id)
}

export function membershipsOf(db: Db, userId: Id<'user'>) {
  return db
    .select()
    .from(teamMembers)
    .where(eq(teamMembers.userId, userId))
    .orderBy(teamMembers.joinedAt, teamMembers.game)
}

export function invitesFor(db: Db, userId: Id<'user'>) {
  return db
    .select()
    .from(teamRequests)
    .where(and(eq(teamRequests.userId, userId), eq(teamRequests.kind, 'invite')))
    .orderBy(desc(teamRequests.createdAt))
    .limit(50)
}

export function requestsOf(db: Db, teamId: Id<'team'>) {
  return db
    .select({ ...publicPlayer, kind: teamRequests.kind })
    .from(teamRequests)
    .innerJoin(users, eq(users.id, teamRequests.userId))
    .where(eq(teamRequests.teamId, teamId))
    .orderBy(desc(teamRequests.createdAt))
    .limit(100)
}
