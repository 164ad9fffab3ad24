import { and, desc, eq, getTableColumns, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { inList, type OrPlaceholder, prepared } from '#platform/db/prepared.ts'
import { foundRow, groupBy } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { notSuspended, publicPlayer, users } from '../accounts/index.ts'
import { gameProfiles } from '../game-profiles/index.ts'
import { teamMembers, teamRequests, teams } from './tables.ts'

export type Team = Awaited<ReturnType<typeof getTeam>>

const readMembers = prepared('teams', (db) =>
  db
    .select({
      team: teams,
      member: {
        ...publicPlayer,
        userId: teamMembers.userId,
        place: teamMembers.place,
        role: teamMembers.role,
        gameUid: gameProfiles.uid,
        inGameName: gameProfiles.inGameName,
      },
    })
    .from(teams)
    .innerJoin(teamMembers, eq(teamMembers.teamId, teams.id))
    .innerJoin(users, eq(users.id, teamMembers.userId))
    .leftJoin(gameProfiles, and(eq(gameProfiles.userId, teamMembers.userId), eq(gameProfiles.game, teamMembers.game)))
    .where(inList(teams.id, 'ids'))
    .orderBy(desc(eq(teamMembers.role, 'teamLeader')), eq(teamMembers.role, 'bench'), teamMembers.place),
)

/** Teams with their members, the leader first and the bench last, and each one's profile in the team's game. */
export async function findTeams(db: Db, ids: Id<'team'>[]) {
  if (ids.length === 0) return []
  const rows = await readMembers(db, { ids })
  const byTeam = groupBy(rows, ({ team }) => team.id)
  return [...byTeam.values()].map((ofTeam) => {
    const [{ team, member: leader }] = ofTeam
    const members = ofTeam.map(({ member }) => member)
    return { ...team, members, memberIds: members.map(({ userId }) => userId), leaderId: leader.userId }
  })
}

export async function getTeam(db: Db, id: Id<'team'>) {
  return foundRow(await findTeams(db, [id]), 'team')
}

/** Roster changes take turns on the team's row. Where several locks are needed: player, team, tournament. */
export async function lockTeam(tx: Tx, id: Id<'team'>): Promise<Team> {
  await tx.select({ id: teams.id }).from(teams).where(eq(teams.id, id)).for('no key update')
  return getTeam(tx, id)
}

export function requireLeader(team: Team, userId: Id<'user'>): Team {
  if (team.leaderId !== userId) throw new Refusal('leader_only')
  return team
}

/** A leader acting on their team. */
export interface Lead {
  teamId: Id<'team'>
  leaderId: Id<'user'>
}

/** Checks again under the lock, since the lead may have been handed over meanwhile. */
export async function lockAsLeader(tx: Tx, { teamId, leaderId }: Lead): Promise<Team> {
  return requireLeader(await lockTeam(tx, teamId), leaderId)
}

export function requireMember(team: Team, userId: Id<'user'>, { isCaller = false } = {}) {
  const member = team.members.find((member) => member.userId === userId)
  if (!member) throw new Refusal(isCaller ? 'you_are_not_in_team' : 'not_in_team')
  return member
}

export function membershipsOf(db: Db, userId: Id<'user'>) {
  return db
    .select({ ...getTableColumns(teamMembers), teamName: teams.name, logoUrl: teams.logoUrl })
    .from(teamMembers)
    .innerJoin(teams, eq(teams.id, teamMembers.teamId))
    .where(eq(teamMembers.userId, userId))
    .orderBy(teamMembers.joinedAt, teamMembers.game)
}

/** The teams that have invited a player, or that the player has asked to join. */
export function requestsFor(db: Db, userId: OrPlaceholder<Id<'user'>>, kind: 'invite' | 'request') {
  return db
    .select({ teamId: teamRequests.teamId })
    .from(teamRequests)
    .where(and(eq(teamRequests.userId, userId), eq(teamRequests.kind, kind)))
    .orderBy(desc(teamRequests.createdAt))
    .limit(50)
}

const readRequests = prepared('team requests', (db) =>
  db
    .select({ ...publicPlayer, kind: teamRequests.kind })
    .from(teamRequests)
    .innerJoin(users, eq(users.id, teamRequests.userId))
    .where(and(eq(teamRequests.teamId, sql.placeholder('teamId')), notSuspended))
    .orderBy(desc(teamRequests.createdAt))
    .limit(100),
)

export const requestsOf = (db: Db, teamId: Id<'team'>) => readRequests(db, { teamId })
