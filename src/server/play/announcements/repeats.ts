import { and, desc, eq, gt } from 'drizzle-orm'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { announcements } from './tables.ts'

/** Within this, the same words to the same people are more likely a second phone's than a reminder. */
export const REPEAT_MINUTES = 5

/** Without a stage it is everyone, and without groups the whole stage. */
interface Audience {
  stageId?: Id<'stage'> | null
  groupIds?: Id<'group'>[]
}

function overlap(a: Audience, b: Audience): boolean {
  if (!a.stageId || !b.stageId) return true
  if (!a.groupIds || !b.groupIds) return a.stageId === b.stageId
  return a.groupIds.some((groupId) => b.groupIds?.includes(groupId))
}

function covers(wider: Audience, narrower: Audience): boolean {
  if (!wider.stageId) return true
  if (!wider.groupIds) return wider.stageId === narrower.stageId
  return narrower.groupIds?.every((groupId) => wider.groupIds?.includes(groupId)) ?? false
}

/** Whether all of the audience has just been told this, and none of it anything since. */
export async function wasJustAnnounced(
  ctx: Context,
  tx: Tx,
  tournamentId: Id<'tournament'>,
  text: string,
  audience: Audience,
): Promise<boolean> {
  const since = secondsAfter(ctx.clock(), -60 * REPEAT_MINUTES)
  const rows = await tx
    .select()
    .from(announcements)
    .where(and(eq(announcements.tournamentId, tournamentId), gt(announcements.createdAt, since)))
    .orderBy(desc(announcements.id))
  const recent = rows.map((row) => ({
    ...row,
    groupIds: row.groupId ? [row.groupId, ...row.otherGroupIds] : undefined,
  }))
  const last = recent.find((earlier) => overlap(earlier, audience))
  if (!last || !covers(last, audience)) return false
  return ctx.secrets.open<string>('announcement', last.sealedText) === text
}
