import { randomBytes } from 'node:crypto'
import { and, eq, gt } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { LINK_DAYS } from '#contract/teams.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { lockUser } from '../accounts/index.ts'
import { admitPlayer } from './joining.ts'
import { type Lead, lockAsLeader, lockTeam } from './queries.ts'
import { teams } from './tables.ts'

export const NO_LINK = { linkCode: null, linkExpiresAt: null }

/** Replaces the team's invite link with a new one, or with none. */
export function setLink(ctx: Context, lead: Lead, on: boolean): Promise<void> {
  // Hex, because a chat app cuts a link at a closing - or _.
  const link = {
    linkCode: randomBytes(12).toString('hex'),
    linkExpiresAt: secondsAfter(ctx.clock(), LINK_DAYS * 86_400),
  }
  return ctx.db.transact(async (tx) => {
    await lockAsLeader(tx, lead)
    await tx
      .update(teams)
      .set(on ? link : NO_LINK)
      .where(eq(teams.id, lead.teamId))
  })
}

export async function teamOfLink({ db, clock }: Context, code: string): Promise<Id<'team'>> {
  const [team] = await db
    .select({ id: teams.id })
    .from(teams)
    .where(and(eq(teams.linkCode, code), gt(teams.linkExpiresAt, clock())))
  if (!team) throw new Refusal('link_dead')
  return team.id
}

/** For a member, opening the link again changes nothing. */
export function joinByLink(ctx: Context, userId: Id<'user'>, code: string): Promise<Id<'team'>> {
  return ctx.db.transact(async (tx) => {
    const user = await lockUser(tx, userId)
    const teamId = await teamOfLink({ ...ctx, db: tx }, code)
    const team = await lockTeam(tx, teamId)
    if (team.linkCode !== code) throw new Refusal('link_dead')
    if (!team.memberIds.includes(userId)) await admitPlayer(ctx, tx, team, user, true)
    return team.id
  })
}
