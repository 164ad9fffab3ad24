import { and, eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import type { Role } from '#rules/eligibility.ts'
import { GAMES, TEAM_STARTERS } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { gameFormPath } from '#rules/paths.ts'
import { nameOf } from '../accounts/index.ts'
import { replaceImage } from '../images/index.ts'
import { invalidateTeamPages, membersExcept, notifyAboutTeam } from './news.ts'
import { getTeam, type Lead, lockAsLeader, requireMember, type Team } from './queries.ts'
import { teamMembers, teams } from './tables.ts'

const REMINDERS = { name: 'uid-reminders', most: 1, seconds: 600 }

/** What follows from a team's new name in the higher areas. It is given the team as it was. */
export type NameFollower = (ctx: Context, tx: Tx, team: Team, name: string) => Promise<void>

export function editTeam(
  ctx: Context,
  lead: Lead,
  changes: Partial<typeof teams.$inferInsert>,
  followName: NameFollower,
): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const team = await lockAsLeader(tx, lead)
    if ((changes.game ?? team.game) !== team.game) throw new Refusal('game_fixed').at('teamForWhichGame')
    await tx.update(teams).set(changes).where(eq(teams.id, team.id))
    for (const image of ['logoUrl', 'bannerUrl'] as const) {
      await replaceImage(ctx, tx, image, team[image], changes[image] ?? team[image])
    }
    const { name = team.name } = changes
    if (name !== team.name) await followName({ ...ctx, actorId: lead.leaderId }, tx, team, name)
    await invalidateTeamPages(ctx, tx, team)
  })
}

async function setRole(tx: Tx, team: Team, userId: Id<'user'>, role: Role): Promise<void> {
  await tx
    .update(teamMembers)
    .set({ role })
    .where(and(eq(teamMembers.teamId, team.id), eq(teamMembers.userId, userId)))
}

export function chooseStarters(ctx: Context, lead: Lead, userIds: Id<'user'>[]): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const team = await lockAsLeader(tx, lead)
    const most = TEAM_STARTERS[team.game] - 1
    if (userIds.length > most) {
      throw new Refusal('invalid_input', { fault: msg('Only {most} can start beside the leader', { most }) }).at(
        'userIds',
      )
    }
    for (const userId of userIds) requireMember(team, userId)
    for (const { userId, role: before } of team.members.slice(1)) {
      const role = userIds.includes(userId) ? 'starter' : 'bench'
      if (role === before) continue
      await setRole(tx, team, userId, role)
      const text =
        role === 'starter'
          ? msg('You are now a starter of {team}', { team: team.name })
          : msg('You are now on the bench of {team}', { team: team.name })
      await notifyAboutTeam(ctx, tx, team, [userId], { text })
    }
    await invalidateTeamPages(ctx, tx, team)
  })
}

/** The former leader starts if a starter's place is free, and is otherwise on the bench. */
export function handOverLead(ctx: Context, lead: Lead, successorId: Id<'user'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const team = await lockAsLeader(tx, lead)
    const successor = requireMember(team, successorId)
    if (successorId === team.leaderId) return
    const starters = team.members.filter((member) => member.role === 'starter' && member !== successor).length
    await setRole(tx, team, team.leaderId, starters < TEAM_STARTERS[team.game] - 1 ? 'starter' : 'bench')
    await setRole(tx, team, successorId, 'teamLeader')
    await notifyAboutTeam(ctx, tx, team, [successorId], { text: msg('You now lead {team}', { team: team.name }) })
    const news = {
      text: msg('{player} now leads {team}', { player: nameOf(successor), team: team.name }),
      aboutId: successorId,
    }
    await notifyAboutTeam(ctx, tx, team, membersExcept(team, team.leaderId, successorId), news)
    await invalidateTeamPages(ctx, tx, team)
  })
}

export function remindOfUid(ctx: Context, teamId: Id<'team'>, userId: Id<'user'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const team = await getTeam(tx, teamId)
    if (requireMember(team, userId).gameUid) throw new Refusal('has_uid')
    await throttle(tx, REMINDERS, `${teamId} ${userId}`, ctx.clock())
    const text = msg('{team} cannot field you until you add your {idLabel}', {
      team: team.name,
      idLabel: GAMES[team.game].idLabel,
    })
    await notifyAboutTeam(ctx, tx, team, [userId], { text, path: gameFormPath(team.game) })
  })
}
