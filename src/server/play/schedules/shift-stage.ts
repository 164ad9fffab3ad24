import { and, eq, gte, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { logChange } from '#hosting/organizations/index.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { counted } from '#rules/words.ts'
import { beginScheduleChange, matches, refuseOverlap, unplayed } from '../matches/index.ts'
import { notifyGroups } from './notify-groups.ts'
export function shiftStage(
  ctx: Context,
  stageId: Id<'stage'>,
  { minutes, groupId, from }: Parsed<'POST /stages/:id/shift', 'body'>,
): Promise<string> {
  return ctx.db.transact(async (tx) => {
    const locked = await beginScheduleChange(ctx, tx, stageId)
    const by = sql`make_interval(mins => ${minutes})`
    const moved = await tx
      .update(matches)
      .set({ startsAt: sql`${matches.startsAt} + ${by}`, releaseAt: sql`${matches.releaseAt} + ${by}` })
      .where(
        and(
          eq(matches.stageId, stageId),
          unplayed,
          groupId ? eq(matches.groupId, groupId) : undefined,
          from ? gte(matches.startsAt, from) : undefined,
        ),
      )
      .returning()
    if (moved.length === 0) throw new Refusal('nothing_to_shift')
    await refuseOverlap(tx, { stageId })
    const how = `${counted(Math.abs(minutes), 'minute')} ${minutes > 0 ? 'later' : 'earlier'}`
    await notifyGroups(ctx, tx, locked, moved, `your matches start ${how}`)
    const text = `Moved ${counted(moved.length, 'match', 'matches')} of ${locked.stage.name} ${how}`
    await logChange(ctx, tx, locked.tournament, text)
    return text
  })
}
