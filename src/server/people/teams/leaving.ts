import { and, eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { nameOf } from '../accounts/index.ts'
import { NO_LINK } from './links.ts'
import { announceTeam, membersBut, tell } from './news.ts'
import { memberOf, type Team } from './queries.ts'
import { teamMembers, teamRequests, teams } from './tables.ts'

// The team's own side of a departure, under its lock. The rosters feature sees to its entries.

export async function removeFromTeam(ctx: Context, tx: Tx, team: Team, userId: Id<'user'>, how: 'left' | 'removed') {
  const member = memberOf(team, userId, how === 'left' ? 'You are' : undefined)
  if (userId === team.leaderId) throw new Refusal('leader_stays')
  await tx.delete(teamMembers).where(and(eq(teamMembers.teamId, team.id), eq(teamMembers.userId, userId)))
  await announceTeam(ctx, tx, team)
  if (how === 'left') {
    return tell(ctx, tx, team, membersBut(team, userId), {
      text: `${nameOf(member)} left ${team.name}`,
      aboutId: userId,
    })
  }
  // Or they would walk back in through it.
  await tx.update(teams).set(NO_LINK).where(eq(teams.id, team.id))
  await tell(ctx, tx, team, [userId], { text: `You were removed from ${team.name}` })
}

export async function dissolve(ctx: Context, tx: Tx, team: Team): Promise<void> {
  const waiting = await tx.delete(teamRequests).where(eq(teamRequests.teamId, team.id)).returning()
  await tx.delete(teamMembers).where(eq(teamMembers.teamId, team.id))
  await tx
    .update(teams)
    .set({ ...NO_LINK, tagline: '', description: '', bannerUrl: '' })
    .where(eq(teams.id, team.id))
  await tell(ctx, tx, team, membersBut(team, team.leaderId), { text: `${team.name} was disbanded` })
  await announceTeam(ctx, tx, team, ...waiting.map(({ userId }) => userId))
}
