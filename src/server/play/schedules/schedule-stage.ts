import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { logChange } from '#hosting/organizations/index.ts'
import type { LockedStage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { inBatches } from '#platform/db/rows.ts'
import { matchName } from '#rules/draw.ts'
import type { Pairing } from '#rules/formats/stage-format.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { startOf } from '#rules/schedule.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { listGroups } from '../groups/index.ts'
import {
  beginScheduleChange,
  hasHadResult,
  lobbyFormatOf,
  matches,
  matchesOf,
  refuseIfHeadToHead,
  refuseIfInDoubt,
  setParticipants,
  timeDoubts,
} from '../matches/index.ts'
import { notifyGroups } from './notify-groups.ts'

const MOST_MATCHES = 50_000

export function scheduleStage(
  ctx: Context,
  stageId: Id<'stage'>,
  input: Parsed<'POST /stages/:id/matches', 'body'>,
): Promise<Words> {
  return ctx.db.transact(async (tx) => {
    const locked = await beginScheduleChange(ctx, tx, stageId)
    const { stage, stages, tournament } = locked
    refuseIfHeadToHead(stage)
    const earlier = await matchesOf(tx, { stageId })
    if (earlier.length > 0 && !input.replace)
      throw new Refusal('already_scheduled', { stage: shownStageName(stage.name) })
    if (earlier.some(hasHadResult)) throw new Refusal('schedule_played', { stage: shownStageName(stage.name) })
    const groups = await listGroups(tx, { tournamentId: tournament.id, stageId })
    const pairings = pairingsFor(locked, input.matches, groups.length)
    const timing = { ...input, timeZone: tournament.timeZone }
    const planned = groups.flatMap(({ id: groupId }, group) =>
      pairings.map((pools, match) => ({
        groupId,
        stageId,
        tournamentId: tournament.id,
        pools,
        minutes: input.gapMinutes,
        name: matchName(stage.name, stages.length, match + 1),
        map: input.maps[match % input.maps.length] ?? '',
        startsAt: startOf(timing, group, match),
      })),
    )
    await tx.delete(matches).where(eq(matches.stageId, stageId))
    if (input.askFirst) refuseIfInDoubt(await timeDoubts(ctx, tx, locked, planned))
    for (const batch of inBatches(planned)) {
      const made = await tx
        .insert(matches)
        .values(batch)
        .returning({ id: matches.id, groupId: matches.groupId, pools: matches.pools })
      await setParticipants(tx, stage, made)
    }
    const replaces = earlier.length > 0
    const news = replaces
      ? msg('{tournament}, {stage}: the schedule has changed', {
          tournament: tournament.name,
          stage: shownStageName(stage.name),
        })
      : msg('{tournament}, {stage}: the schedule is out', {
          tournament: tournament.name,
          stage: shownStageName(stage.name),
        })
    await notifyGroups(ctx, tx, locked, planned, news, replaces)
    const text = msg('Scheduled {count, plural, one {# match} other {# matches}} for {stage}', {
      count: planned.length,
      stage: shownStageName(stage.name),
    })
    await logChange(ctx, tx, tournament, text)
    return text
  })
}

/** One for each of a group's matches. */
function pairingsFor({ stage, tournament }: LockedStage, count: number, groups: number): Pairing[] {
  const refuse = (fault: Words) => new Refusal('invalid_input', { fault }).at('matches')
  if (count * groups > MOST_MATCHES)
    throw refuse(msg('A stage has at most {most, number} matches', { most: MOST_MATCHES }))
  const format = lobbyFormatOf(stage)
  const round = format.pairings(stage, tournament.lobbySize).length
  if (count % round !== 0)
    throw refuse(
      msg('For all pools to play equally often, the matches must be a multiple of {count}', { count: round }),
    )
  return format.schedule(stage, tournament.lobbySize, count)
}
