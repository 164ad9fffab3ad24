import { and, eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { nameOf } from '../accounts/index.ts'
import { releaseImage } from '../images/index.ts'
import { NO_LINK } from './links.ts'
import { invalidateTeamPages, membersExcept, notifyAboutTeam } from './news.ts'
import { requireMember, type Team } from './queries.ts'
import { teamMembers, teamRequests, teams } from './tables.ts'

// The team's own side of a departure, under its lock. `workflows/lineups` sees to its entries.

export async function removeFromTeam(ctx: Context, tx: Tx, team: Team, userId: Id<'user'>, how: 'left' | 'removed') {
  const member = requireMember(team, userId, { isCaller: how === 'left' })
  if (userId === team.leaderId) throw new Refusal('leader_stays')
  await tx.delete(teamMembers).where(and(eq(teamMembers.teamId, team.id), eq(teamMembers.userId, userId)))
  await invalidateTeamPages(ctx, tx, team)
  if (how === 'left') {
    return notifyAboutTeam(ctx, tx, team, membersExcept(team, userId), {
      text: msg('{player} left {team}', { player: nameOf(member), team: team.name }),
      aboutId: userId,
    })
  }
  // Ends the invite link, or the removed player could rejoin with it.
  await tx.update(teams).set(NO_LINK).where(eq(teams.id, team.id))
  await notifyAboutTeam(ctx, tx, team, [userId], { text: msg('You were removed from {team}', { team: team.name }) })
}

export async function dissolveTeam(ctx: Context, tx: Tx, team: Team): Promise<void> {
  const waiting = await tx.delete(teamRequests).where(eq(teamRequests.teamId, team.id)).returning()
  await tx.delete(teamMembers).where(eq(teamMembers.teamId, team.id))
  await tx
    .update(teams)
    .set({ ...NO_LINK, tagline: '', description: '', logoUrl: '', bannerUrl: '' })
    .where(eq(teams.id, team.id))
  for (const url of [team.logoUrl, team.bannerUrl]) await releaseImage(ctx, tx, url)
  await notifyAboutTeam(ctx, tx, team, membersExcept(team, team.leaderId), {
    text: msg('{team} was disbanded', { team: team.name }),
  })
  await invalidateTeamPages(ctx, tx, team, ...waiting.map(({ userId }) => userId))
}
