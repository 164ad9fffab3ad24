import { and, eq, inArray, or } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import { GAMES, TEAM_CAPACITY, TEAM_STARTERS } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { lockUser, nameOf, type User } from '../accounts/index.ts'
import { requireImage } from '../images/index.ts'
import { invalidateTeamPages, membersExcept, notifyAboutTeam } from './news.ts'
import { lockTeam, membershipsOf, type Team } from './queries.ts'
import { teamMembers, teamRequests, teams } from './tables.ts'

type TeamRequest = Omit<typeof teamRequests.$inferSelect, 'createdAt'>
type Roster = Pick<Team, 'id' | 'game' | 'members'>

const REQUESTS = { name: 'team-requests', most: 100, seconds: 3600 }

export function createTeam(ctx: Context, leaderId: Id<'user'>, details: Omit<typeof teams.$inferInsert, 'createdAt'>) {
  return ctx.db.transact(async (tx) => {
    await throttle(tx, { ...REQUESTS, name: 'teams' }, leaderId, ctx.clock())
    const leader = await lockUser(tx, leaderId)
    for (const image of ['logoUrl', 'bannerUrl'] as const) await requireImage(tx, image, details[image])
    const inserted = await tx
      .insert(teams)
      .values({ ...details, createdAt: ctx.clock() })
      .returning()
    const team = onlyRow(inserted)
    await addToTeam(ctx, tx, { ...team, members: [] }, leader, true)
    return team.id
  })
}

/** Records an invite or a request to join. Making it twice changes nothing. */
export function createTeamRequest(ctx: Context, request: TeamRequest): Promise<void> {
  const { teamId, userId, kind } = request
  return ctx.db.transact(async (tx) => {
    await throttle(tx, REQUESTS, kind === 'invite' ? teamId : userId, ctx.clock())
    const user = await lockUser(tx, userId)
    const team = await lockTeam(tx, teamId)
    await requireFreePlace(tx, team, user, kind === 'request')
    const made = await tx
      .insert(teamRequests)
      .values({ ...request, createdAt: ctx.clock() })
      .onConflictDoNothing()
      .returning()
    if (made.length === 0) return
    if (kind === 'invite') {
      const text = msg('{team} invited you to play {game}', { team: team.name, game: GAMES[team.game].name })
      await notifyAboutTeam(ctx, tx, team, [userId], {
        kind,
        text,
        subject: msg('An invite from {team}', { team: team.name }),
      })
    } else {
      const text = msg('{player} asks to join {team}', { player: nameOf(user), team: team.name })
      await notifyAboutTeam(ctx, tx, team, [team.leaderId], { kind, text, aboutId: userId })
    }
    await invalidateTeamPages(ctx, tx, team, userId)
  })
}

/** Settles an invite or a request. If the player cannot join after all, it stays open. */
export function answerTeamRequest(
  ctx: Context,
  request: TeamRequest,
  outcome: 'accept' | 'reject' | 'withdraw',
): Promise<void> {
  const { teamId, userId, kind } = request
  return ctx.db.transact(async (tx) => {
    const user = await lockUser(tx, userId)
    const team = await lockTeam(tx, teamId)
    const open = await tx
      .delete(teamRequests)
      .where(and(eq(teamRequests.teamId, teamId), eq(teamRequests.userId, userId), eq(teamRequests.kind, kind)))
      .returning()
    if (open.length === 0) throw new Refusal(kind === 'invite' ? 'invite_gone' : 'request_gone')
    if (outcome === 'accept') return admitPlayer(ctx, tx, team, user, kind === 'invite')
    await invalidateTeamPages(ctx, tx, team, userId)
    if (outcome === 'withdraw') return
    if (kind === 'request')
      return notifyAboutTeam(ctx, tx, team, [userId], {
        text: msg('{team} declined your request to join', { team: team.name }),
      })
    const text = msg('{player} declined the invite to {team}', { player: nameOf(user), team: team.name })
    await notifyAboutTeam(ctx, tx, team, [team.leaderId], { text, aboutId: userId })
  })
}

/** Adds a player, and tells those who did not do it themselves. Both player and team must be locked. */
export async function admitPlayer(ctx: Context, tx: Tx, team: Team, user: User, byThemselves: boolean): Promise<void> {
  await addToTeam(ctx, tx, team, user, byThemselves)
  const joined = { text: msg('{player} joined {team}', { player: nameOf(user), team: team.name }), aboutId: user.id }
  await notifyAboutTeam(ctx, tx, team, byThemselves ? team.memberIds : membersExcept(team, team.leaderId), joined)
  if (!byThemselves)
    await notifyAboutTeam(ctx, tx, team, [user.id], {
      text: msg('{team} accepted you. You are in the team', { team: team.name }),
    })
  await invalidateTeamPages(ctx, tx, team, user.id)
}

function roleOfNewMember({ game, members }: Roster) {
  const starters = members.filter((member) => member.role !== 'bench').length
  if (starters === 0) return 'teamLeader'
  return starters < TEAM_STARTERS[game] ? 'starter' : 'bench'
}

/** Also withdraws what the player asked of other teams in the game. Their invites stay, for the player to answer. */
async function addToTeam(ctx: Context, tx: Tx, team: Roster, user: User, isCaller: boolean): Promise<void> {
  const place = await requireFreePlace(tx, team, user, isCaller)
  const role = roleOfNewMember(team)
  const { id: teamId, game } = team
  const userId = user.id
  await tx.insert(teamMembers).values({ teamId, game, userId, place, role, joinedAt: ctx.clock() })
  const inGame = inArray(teamRequests.teamId, tx.select({ id: teams.id }).from(teams).where(eq(teams.game, game)))
  const settled = or(eq(teamRequests.teamId, teamId), and(eq(teamRequests.kind, 'request'), inGame))
  await tx.delete(teamRequests).where(and(eq(teamRequests.userId, userId), settled))
}

/** The place that the player would take, or the refusal that says why there is none. */
async function requireFreePlace(tx: Tx, team: Roster, user: User, isCaller: boolean): Promise<number> {
  if (user.suspendedBecause) throw new Refusal('player_suspended')
  const memberships = await membershipsOf(tx, user.id)
  if (memberships.some(({ game }) => game === team.game)) {
    const details = { game: GAMES[team.game].name, username: user.username ?? msg('That player') }
    throw new Refusal(isCaller ? 'already_in_team' : 'player_has_team', details)
  }
  const places = Array.from({ length: TEAM_CAPACITY }, (_, index) => index + 1)
  const place = places.find((free) => team.members.every((member) => member.place !== free))
  if (!place) throw new Refusal('team_full')
  return place
}
