import { and, eq, inArray, isNotNull } from 'drizzle-orm'
import { users } from '#people/accounts/index.ts'
import { teamMembers, teams } from '#people/teams/index.ts'
import type { Db } from '#platform/db/db.ts'
import { soloCompetitor, teamCompetitor } from '#rules/competitors.ts'
import type { Game } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'

// Who stands behind a competitor now. No team's or player's name is copied, so moderation and deletion reach the tiers.

export interface Owner {
  /** Null for an account that is deleted, or has no username. */
  name: string | null
  /** It has disbanded, or the account is deleted. */
  isGone: boolean
  /** Of a team. */
  game?: Game
}
export interface Named {
  competitor: string
  name: string | null
}

export type Owners = ReadonlyMap<string, Owner>

function idIn(competitor: string, kind: 'team' | 'account'): string | undefined {
  return competitor.startsWith(`${kind}:`) ? competitor.slice(kind.length + 1) : undefined
}
const idsIn = (competitors: string[], kind: 'team' | 'account') => competitors.flatMap((key) => idIn(key, kind) ?? [])

export const teamIdOf = (competitor: string): Id<'team'> | undefined => idIn(competitor, 'team')
export const userIdOf = (competitor: string): Id<'user'> | undefined => idIn(competitor, 'account')
export const hasOwner = (competitor: string) => Boolean(teamIdOf(competitor) ?? userIdOf(competitor))

export async function readOwners(db: Db, competitors: string[]): Promise<Owners> {
  const owners = new Map<string, Owner>()
  const teamIds = idsIn(competitors, 'team')
  if (teamIds.length > 0) {
    const found = await db
      .select({ id: teams.id, name: teams.name, game: teams.game, leaderId: teamMembers.userId })
      .from(teams)
      .leftJoin(teamMembers, and(eq(teamMembers.teamId, teams.id), eq(teamMembers.role, 'teamLeader')))
      .where(inArray(teams.id, teamIds))
    for (const { id, name, game, leaderId } of found) owners.set(teamCompetitor(id), { name, game, isGone: !leaderId })
  }
  const userIds = idsIn(competitors, 'account')
  if (userIds.length > 0) {
    const found = await db
      .select({ id: users.id, username: users.username, isGone: isNotNull(users.deletedAt).mapWith(Boolean) })
      .from(users)
      .where(inArray(users.id, userIds))
    for (const { id, username, isGone } of found) {
      owners.set(soloCompetitor(id), {
        name: isGone ? null : username,
        isGone,
      })
    }
  }
  return owners
}

export async function findGone(db: Db, competitors: string[]): Promise<string[]> {
  const owners = await readOwners(db, competitors)
  return [...owners].filter(([, { isGone }]) => isGone).map(([competitor]) => competitor)
}

export function knownName(owners: Owners, { competitor, name }: Named): string {
  const owner = owners.get(competitor)
  return (owner ? owner.name : name) ?? ''
}

/** With words in the place of a name that is not known. */
export function shownName(owners: Owners, named: Named): Words {
  const name = knownName(owners, named)
  if (name) return name
  const owner = owners.get(named.competitor)
  if (!owner) return msg('A team')
  return owner.isGone ? msg('A deleted account') : msg('A player')
}

export const byName = (owners: Owners) => (a: Named, b: Named) =>
  knownName(owners, a).localeCompare(knownName(owners, b), 'en-IN', { numeric: true })

/** The accounts to tell of what happens to each competitor. */
export async function readersOf(db: Db, competitors: string[]): Promise<(competitor: string) => Id<'user'>[]> {
  const players = await db
    .select()
    .from(teamMembers)
    .where(inArray(teamMembers.teamId, idsIn(competitors, 'team')))
  return (competitor) => {
    const userId = userIdOf(competitor)
    if (userId) return [userId]
    return players.filter(({ teamId }) => teamId === teamIdOf(competitor)).map((player) => player.userId)
  }
}
