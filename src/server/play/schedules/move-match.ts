import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { invalidatePages } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { msg, timeOf } from '#rules/messages.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import { invalidateDuelsOf } from '../brackets/index.ts'
import {
  beginMatchChange,
  checkPools,
  getMatch,
  type Match,
  type MatchInput,
  matches,
  matchTitle,
  notifyParticipants,
  refuseIfInDoubt,
  refuseOverlap,
  scheduleDoubts,
  setParticipants,
} from '../matches/index.ts'
import { followingRush } from '../results/index.ts'

export function rescheduleMatch(ctx: Context, id: Id<'match'>, { askFirst, ...input }: MatchInput): Promise<Match> {
  return ctx.db.transact(async (tx) => {
    const { match, ...locked } = await beginMatchChange(ctx, tx, id)
    // Matches that have one must not overlap, and a group's duels are played side by side.
    if (input.minutes && locked.tournament.headToHead) throw new Refusal('duel_has_no_length').at('minutes')
    const { name, startsAt, releaseAt, hasResult, groupId } = match
    // A release time of its own moves with the start, or putting a match off would hand its room out hours early.
    const shifted = releaseAt && new Date(releaseAt.getTime() + input.startsAt.getTime() - startsAt.getTime())
    // The order of play decides the "last match" tie-break.
    if (hasResult) await invalidatePages(ctx, tx, match.tournamentId, 'standings', [groupId])
    const pools = input.pools ? checkPools(locked, input.pools) : match.pools
    const poolsChange = pools?.join() !== match.pools?.join()
    if (hasResult && poolsChange) throw new Refusal('draw_played', { what: shownMatchName(name) }).at('pools')
    const changes = { ...input, name: input.name || name, releaseAt: shifted, pools }
    await followingRush(ctx, tx, locked, groupId, () => tx.update(matches).set(changes).where(eq(matches.id, id)))
    const changed = await getMatch(tx, id)
    if (poolsChange) await setParticipants(tx, locked.stage, [changed])
    await refuseOverlap(tx, { groupId })
    const startChanged = changed.startsAt.getTime() !== startsAt.getTime()
    const timeChanged = startChanged || changed.minutes !== match.minutes
    if (askFirst && timeChanged) refuseIfInDoubt(await scheduleDoubts(ctx, tx, locked, [changed]))
    const timeOrMapChanged = startChanged || changed.map !== match.map
    if (isUnplayed(changed) && timeOrMapChanged) {
      const { name: title, timeZone } = locked.tournament
      const text = msg('{tournament}, {match} now starts on {time}, on {map}', {
        tournament: title,
        match: shownMatchName(changed.name),
        time: timeOf(changed.startsAt, timeZone),
        map: changed.map,
      })
      await notifyParticipants(ctx, tx, changed, () => ({
        kind: 'schedule',
        subject: msg('A change of schedule in {tournament}', { tournament: title }),
        text,
      }))
    }
    await invalidateDuelsOf(ctx, tx, [changed])
    await logChange(ctx, tx, locked.tournament, msg('Edited {match}', { match: await matchTitle(tx, changed) }))
    return changed
  })
}
