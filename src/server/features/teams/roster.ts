import { and, eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import { GAMES, type Game, TEAM_CAPACITY, TEAM_STARTERS } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { getUser } from '../accounts/index.ts'
import { lockTeam, membershipsOf, type Team } from './queries.ts'
import { teamMembers, teamRequests, teams } from './tables.ts'

type TeamRequest = Omit<typeof teamRequests.$inferSelect, 'createdAt'>

const REQUESTS = { name: 'team-requests', most: 100, seconds: 3600 }

const between = ({ teamId, userId }: TeamRequest) =>
  and(eq(teamRequests.teamId, teamId), eq(teamRequests.userId, userId))

export function createTeam(ctx: Context, leaderId: Id<'user'>, details: Omit<typeof teams.$inferInsert, 'createdAt'>) {
  const now = ctx.clock()
  return ctx.db.transact(async (tx) => {
    const team = await tx
      .insert(teams)
      .values({ ...details, createdAt: now })
      .returning()
      .then(onlyRow)
    if (!(await seat(tx, { ...team, members: [] }, leaderId, now))) throw await hasTeam(tx, team.game, leaderId, true)
    return team.id
  })
}

/** Records an invite or a request to join. Making it twice changes nothing. */
export function propose(ctx: Context, request: TeamRequest): Promise<void> {
  const { teamId, userId, kind } = request
  return ctx.db.transact(async (tx) => {
    await throttle(tx, REQUESTS, kind === 'invite' ? teamId : userId, ctx.clock())
    const team = await lockTeam(tx, teamId)
    await getUser(tx, userId)
    const memberships = await membershipsOf(tx, userId)
    if (memberships.some(({ game }) => game === team.game))
      throw await hasTeam(tx, team.game, userId, kind === 'request')
    if (team.members.length >= TEAM_CAPACITY) throw new Refusal('team_full')
    await tx
      .insert(teamRequests)
      .values({ ...request, createdAt: ctx.clock() })
      .onConflictDoNothing()
  })
}

/** Settles an invite or a request. If the player cannot join after all, it stays open. */
export function answer(ctx: Context, request: TeamRequest, accepted: boolean): Promise<void> {
  const { teamId, userId, kind } = request
  return ctx.db.transact(async (tx) => {
    const team = await lockTeam(tx, teamId)
    const open = await tx
      .delete(teamRequests)
      .where(and(between(request), eq(teamRequests.kind, kind)))
      .returning()
    if (open.length === 0) throw new Refusal('request_gone', { kind })
    if (!accepted) return
    if (!(await seat(tx, team, userId, ctx.clock()))) throw await hasTeam(tx, team.game, userId, kind === 'invite')
    await tx.delete(teamRequests).where(between(request))
  })
}

/** Gives the player the first free place. False if they already have a team in this game. */
async function seat(db: Db, team: Pick<Team, 'id' | 'game' | 'members'>, userId: Id<'user'>, joinedAt: Date) {
  const places = Array.from({ length: TEAM_CAPACITY }, (_, index) => index + 1)
  const place = places.find((free) => team.members.every((member) => member.place !== free))
  if (!place) throw new Refusal('team_full')
  const starters = team.members.filter((member) => member.role !== 'bench').length
  const role = starters === 0 ? 'teamLeader' : starters < TEAM_STARTERS ? 'starter' : 'bench'
  const seated = await db
    .insert(teamMembers)
    .values({ teamId: team.id, game: team.game, userId, place, role, joinedAt })
    .onConflictDoNothing({ target: [teamMembers.userId, teamMembers.game] })
    .returning()
  return seated.length > 0
}

async function hasTeam(db: Db, gameId: Game, userId: Id<'user'>, isCaller: boolean): Promise<Refusal> {
  const game = GAMES[gameId].name
  if (isCaller) return new Refusal('already_in_team', { game })
  return new Refusal('player_has_team', { game, username: (await getUser(db, userId)).username ?? 'That player' })
}
