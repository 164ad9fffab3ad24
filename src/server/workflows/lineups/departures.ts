import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { entries, findRunningEntry } from '#hosting/entries/index.ts'
import {
  dissolveTeam,
  handOverLead,
  type Lead,
  lockAsLeader,
  lockTeam,
  membershipsOf,
  removeFromTeam,
} from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { dropFromUnplayed, emptyUnplayedLineups } from './lineups.ts'
import { replaceClaimLinks } from './undo-claim.ts'

export function leaveTeam(ctx: Context, teamId: Id<'team'>, userId: Id<'user'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const team = await lockTeam(tx, teamId)
    await removeFromTeam(ctx, tx, team, userId, 'left')
    await dropFromUnplayed(ctx, tx, team, userId)
  })
}

export function removeMember(ctx: Context, lead: Lead, userId: Id<'user'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const team = await lockAsLeader(tx, lead)
    await removeFromTeam(ctx, tx, team, userId, 'removed')
    await dropFromUnplayed(ctx, tx, team, userId)
    await replaceClaimLinks(tx, eq(entries.teamId, team.id))
  })
}

export function disbandTeam(ctx: Context, lead: Lead): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const team = await lockAsLeader(tx, lead)
    // First, so that a late payment finds no line-up to seat. Its locks also keep one from landing before the check.
    await emptyUnplayedLineups(ctx, tx, team)
    const running = await findRunningEntry(tx, eq(entries.teamId, team.id), ctx.clock())
    if (running) throw new Refusal('team_playing', { tournament: running.tournament.name })
    await dissolveTeam(ctx, tx, team)
  })
}

/** For an account that is going. Its lead passes to the next in the list, and a team of one disbands. */
export async function leaveEveryTeam(outer: Context, tx: Tx, userId: Id<'user'>): Promise<void> {
  const ctx = { ...outer, db: tx }
  const memberships = await membershipsOf(tx, userId)
  for (const { teamId } of memberships) {
    const { leaderId, memberIds } = await lockTeam(tx, teamId)
    const successorId = memberIds[1]
    if (leaderId === userId && successorId) await handOverLead(ctx, { teamId, leaderId }, successorId)
    if (successorId) await leaveTeam(ctx, teamId, userId)
    else await disbandTeam(ctx, { teamId, leaderId: userId })
  }
}
