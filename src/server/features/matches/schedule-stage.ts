import { and, eq, gte, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import { matchName } from '#rules/draw.ts'
import type { Id } from '#rules/ids.ts'
import { matchesPath } from '#rules/paths.ts'
import { combinations, rotation } from '#rules/rotation.ts'
import { startOf } from '#rules/schedule.ts'
import { counted } from '#rules/words.ts'
import { notifyLineups } from '../entries/index.ts'
import { listGroups, slotList } from '../groups/index.ts'
import { logChange } from '../organizations/index.ts'
import type { LockedStage } from '../tournaments/index.ts'
import { hasHadResult, matchesOf, unplayed } from './queries.ts'
import { openSchedule, refuseOverlap, rotationOf } from './schedule.ts'
import { matches } from './tables.ts'

const MOST_MATCHES = 50_000

export function scheduleStage(
  ctx: Context,
  stageId: Id<'stage'>,
  input: Parsed<'POST /stages/:id/matches', 'body'>,
): Promise<string> {
  return ctx.db.transact(async (tx) => {
    const locked = await openSchedule(ctx, tx, stageId)
    const { stage, stages, tournament } = locked
    const earlier = await matchesOf(tx, { stageId })
    if (earlier.length > 0 && !input.replace) throw new Refusal('already_scheduled', { stage: stage.name })
    if (earlier.some(hasHadResult)) throw new Refusal('schedule_played', { stage: stage.name })
    const groups = await listGroups(tx, { tournamentId: tournament.id, stageId })
    const lobbies = lobbiesFor(locked, input.matches, groups.length)
    const planned = groups.flatMap(({ id: groupId }, group) =>
      lobbies.map((pools, match) => ({
        groupId,
        stageId,
        tournamentId: tournament.id,
        pools,
        minutes: input.gapMinutes,
        name: matchName(stage.name, stages.length, match + 1),
        map: input.maps[match % input.maps.length] ?? '',
        startsAt: startOf(input, group, match),
      })),
    )
    await tx.delete(matches).where(eq(matches.stageId, stageId))
    for (const batch of inBatches(planned)) await tx.insert(matches).values(batch)
    await tellGroups(
      ctx,
      tx,
      locked,
      planned,
      earlier.length > 0 ? 'the schedule has changed' : 'the schedule is out',
      earlier.length > 0,
    )
    const text = `Scheduled ${counted(planned.length, 'match', 'matches')} for ${stage.name}`
    await logChange(ctx, tx, tournament, text)
    return text
  })
}

/** The pools of each of a group's matches. */
function lobbiesFor(locked: LockedStage, count: number, groups: number): (number[] | null)[] {
  const refuse = (fault: string) => new Refusal('invalid_input', { fault }).at('matches')
  if (count * groups > MOST_MATCHES) throw refuse(`A stage has at most ${counted(MOST_MATCHES, 'match', 'matches')}`)
  const rotating = rotationOf(locked)
  if (!rotating) return Array.from({ length: count }, () => null)
  const round = combinations(rotating.pools, rotating.poolsPerMatch).length
  if (count % round !== 0)
    throw refuse(`For all pools to play equally often, the matches must be a multiple of ${round}`)
  return rotation(rotating.pools, rotating.poolsPerMatch, count)
}

export function shiftStage(
  ctx: Context,
  stageId: Id<'stage'>,
  { minutes, groupId, from }: Parsed<'POST /stages/:id/shift', 'body'>,
): Promise<string> {
  return ctx.db.transact(async (tx) => {
    const locked = await openSchedule(ctx, tx, stageId)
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
    await tellGroups(ctx, tx, locked, moved, `your matches start ${how}`)
    const text = `Moved ${counted(moved.length, 'match', 'matches')} of ${locked.stage.name} ${how}`
    await logChange(ctx, tx, locked.tournament, text)
    return text
  })
}

async function tellGroups(
  ctx: Context,
  tx: Tx,
  { tournament, stage }: LockedStage,
  about: { groupId: Id<'group'> }[],
  what: string,
  changed = true,
): Promise<void> {
  // A scrim's times were known all along.
  if (tournament.kind === 'scrim' && !changed) return
  const groupIds = new Set(about.map(({ groupId }) => groupId))
  const playing = (await slotList(tx, { tournamentId: tournament.id, stageId: stage.id })).filter(
    ({ groupId, status }) => groupIds.has(groupId) && status === 'confirmed',
  )
  const news = {
    kind: 'schedule',
    subject: changed ? `New times in ${tournament.name}` : undefined,
    text: `${tournament.name}, ${stage.name}: ${what}`,
    path: matchesPath(tournament.id),
  } as const
  await notifyLineups(ctx, tx, new Map(playing.map(({ entryId }) => [entryId, news])))
}
