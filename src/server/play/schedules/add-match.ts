import { logChange } from '#hosting/organizations/index.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { msg, timeOf } from '#rules/messages.ts'
import { shownMapName, shownMatchName } from '#rules/shown-names.ts'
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
    const text = msg('{tournament}: {match} starts on {time}, on {map}', {
      tournament: name,
      match: shownMatchName(match.name),
      time: timeOf(match.startsAt, timeZone),
      map: shownMapName(match.map),
    })
    if (match.startsAt > ctx.clock()) await notifyParticipants(ctx, tx, match, () => ({ kind: 'schedule', text }))
    await logChange(ctx, tx, locked.tournament, msg('Scheduled {match}', { match: await matchTitle(tx, match) }))
    return match
  })
}
