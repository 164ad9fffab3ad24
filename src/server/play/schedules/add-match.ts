import { logChange } from '#hosting/organizations/index.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { localTime } from '#rules/words.ts'
import { getGroup } from '../groups/index.ts'
import {
  beginScheduleChange,
  insertMatch,
  type Match,
  type MatchInput,
  matchTitle,
  notifyParticipants,
  refuseIfInDoubt,
  refuseOverlap,
  timeDoubts,
} from '../matches/index.ts'

export function scheduleMatch(ctx: Context, groupId: Id<'group'>, { askFirst, ...input }: MatchInput): Promise<Match> {
  return ctx.db.transact(async (tx) => {
    const { stageId } = await getGroup(tx, groupId)
    const locked = await beginScheduleChange(ctx, tx, stageId, [groupId])
    const match = await insertMatch(tx, locked, groupId, input)
    await refuseOverlap(tx, { groupId })
    if (askFirst) refuseIfInDoubt(await timeDoubts(ctx, tx, locked, [match]))
    const { name, timeZone } = locked.tournament
    const text = `${name}: ${match.name} starts on ${localTime(match.startsAt, timeZone)}, on ${match.map}`
    if (match.startsAt > ctx.clock()) await notifyParticipants(ctx, tx, match, () => ({ kind: 'schedule', text }))
    await logChange(ctx, tx, locked.tournament, `Scheduled ${await matchTitle(tx, match)}`)
    return match
  })
}
