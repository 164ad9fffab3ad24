import { eq, inArray, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { logChange, staffName } from '#hosting/organizations/index.ts'
import { invalidatePages, type LockedStage } from '#hosting/tournaments/index.ts'
import { type Caller, getUser } from '#people/accounts/index.ts'
import { notify } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import { rehearse, type Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg, timeOf } from '#rules/messages.ts'
import { consolePath } from '#rules/paths.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { sentences } from '#rules/sentences.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { delayGroups, invalidateDuelsOf, moveRounds } from '../brackets/index.ts'
import { type Group, groups, groupsAimedAt, lobbyHolders } from '../groups/index.ts'
import { lockOpenStage, type Match, matches, matchesOf, refuseOverlap, scheduleDoubts } from '../matches/index.ts'
import { notifyGroups } from './notify-groups.ts'
import { holdsBack, recentShifts, recordShift, type Shift } from './recent-shifts.ts'
import {
  describeComingShift,
  describeComingShiftOfDuels,
  describeEarlierShift,
  describeShift,
  describeShiftToPlayers,
  describeShiftToReferees,
} from './shift-words.ts'

type ShiftInput = Parsed<'POST /stages/:id/shift', 'body'>

const groupIdsOf = (moved: Match[]) => [...new Set(moved.map(({ groupId }) => groupId))]

async function matchesAimedAt(tx: Tx, { stage }: LockedStage, input: ShiftInput, aimedAt?: Group[]): Promise<Match[]> {
  const groupIds = aimedAt && new Set(aimedAt.map(({ id }) => id))
  const scheduled = await matchesOf(tx, { stageId: stage.id })
  return scheduled
    .filter(isUnplayed)
    .filter(({ groupId }) => !groupIds || groupIds.has(groupId))
    .filter(({ startsAt }) => !input.from || startsAt >= input.from)
}

/** Says who made the latest of these shifts and when. There is one for each match that it holds back. */
function describeEarlier(holding: Shift[], caller: Caller, timeZone: string) {
  const [latest] = holding.toSorted((a, b) => b.id - a.id)
  if (!latest) return null
  const other = caller.isKey ? msg('Someone on the staff') : latest.by
  const by = latest.userId === caller.userId ? undefined : other
  const count = holding.filter((shift) => shift === latest).length
  return {
    number: latest.id,
    text: describeEarlierShift(latest.minutes, count, timeOf(latest.createdAt, timeZone), by),
  }
}

/** Moves those of the matches that no recent shift holds back. If one does by other minutes, none moves. */
async function moveMatches(ctx: Context, tx: Tx, caller: Caller, stageId: Id<'stage'>, input: ShiftInput) {
  const locked = await lockOpenStage(tx, stageId)
  const aimedAt = await groupsAimedAt(tx, locked.stage, caller.userId, input)
  const asked = await matchesAimedAt(tx, locked, input, aimedAt)
  if (asked.length === 0) throw new Refusal('nothing_to_shift')

  const recent = await recentShifts(tx, stageId, ctx.clock())
  const holding: Shift[] = []
  const free: Id<'match'>[] = []
  for (const { id } of asked) {
    const shift = recent.get(id)
    if (shift && holdsBack(shift, caller, input)) holding.push(shift)
    else free.push(id)
  }
  const earlier = describeEarlier(holding, caller, locked.tournament.timeZone)
  const disagrees = holding.some(({ minutes }) => minutes !== input.minutes)
  if (disagrees) return { locked, moved: [], movedRounds: 0, earlier, disagrees }

  const by = sql`make_interval(mins => ${input.minutes})`
  const moved = await tx
    .update(matches)
    .set({ startsAt: sql`${matches.startsAt} + ${by}`, releaseAt: sql`${matches.releaseAt} + ${by}` })
    .where(sql`${matches.id} = any(${sql.param(free)})`)
    .returning()
  await refuseOverlap(tx, { stageId })
  const movedIds = new Set(free)
  const held = asked.filter(({ id }) => !movedIds.has(id))
  const movedRounds = await delayLaterDuels(ctx, tx, locked, input, { aimedAt, moved, held })
  return { locked, moved, movedRounds, earlier, disagrees }
}

/** For the duels that have no match yet. Gives how many timed rounds have moved. */
async function delayLaterDuels(
  ctx: Context,
  tx: Tx,
  locked: LockedStage,
  input: ShiftInput,
  { aimedAt, moved, held }: { aimedAt?: Group[]; moved: Match[]; held: Match[] },
): Promise<number> {
  const { tournament, stage } = locked
  if (!tournament.headToHead) return 0
  // A group that an earlier shift holds back has had its delay.
  const heldIds = new Set(groupIdsOf(held))
  const groupIds = groupIdsOf(moved).filter((id) => !heldIds.has(id))
  await delayGroups(tx, locked, groupIds, input, ctx.clock())

  // A round has one time for all the groups of its stage, so that moves only when they all do.
  const groupCount = await tx.$count(groups, eq(groups.stageId, stage.id))
  const isWholeStage = !aimedAt || aimedAt.length === groupCount
  if (!isWholeStage || held.length > 0) return 0
  return moveRounds(tx, stage, (start) => secondsAfter(start, 60 * input.minutes), input.from)
}

export async function previewShift(
  ctx: Context,
  caller: Caller,
  stageId: Id<'stage'>,
  input: ShiftInput,
): Promise<Parsed<'POST /stages/:id/shift-preview'>> {
  const { locked, moved, movedRounds, earlier, doubts } = await rehearse(ctx.db, async (tx) => {
    const outcome = await moveMatches(ctx, tx, caller, stageId, input)
    return { ...outcome, doubts: await scheduleDoubts(ctx, tx, outcome.locked, outcome.moved) }
  })
  const [first] = moved.toSorted((a, b) => a.startsAt.getTime() - b.startsAt.getTime())
  if (!first) return { moved: 0, earlier, effects: [], doubts }
  const effects = [
    locked.tournament.headToHead
      ? describeComingShiftOfDuels(input.minutes, moved.length)
      : describeComingShift(input.minutes, moved.length, groupIdsOf(moved).length),
    msg('The next start will be on {time}', { time: timeOf(first.startsAt, locked.tournament.timeZone) }),
    locked.tournament.headToHead
      ? msg('Both sides of each duel are told')
      : msg('The release of each room moves with its match, and the players are told'),
  ]
  if (movedRounds > 0) effects.push(msg('The rounds that have a time and are still to come move by as much'))
  return { moved: moved.length, earlier, effects, doubts }
}

export function shiftStage(
  ctx: Context,
  caller: Caller,
  stageId: Id<'stage'>,
  input: ShiftInput,
): Promise<Parsed<'POST /stages/:id/shift'>> {
  return ctx.db.transact(async (tx) => {
    const { locked, moved, movedRounds, earlier, disagrees } = await moveMatches(ctx, tx, caller, stageId, input)
    if (earlier && disagrees) throw new Refusal('shifted_meanwhile', { earlier: earlier.text })
    if (earlier && moved.length === 0)
      return { moved: 0, earlier, message: msg('{earlier}. Nothing moved again', { earlier: earlier.text }) }

    const { minutes } = input
    const matchIds = moved.map(({ id }) => id)
    const { userId, sessionId } = caller
    await recordShift(tx, { stageId, matchIds, minutes, userId, sessionId, createdAt: ctx.clock() })
    await invalidatePages(ctx, tx, locked.tournament.id, 'schedule', movedRounds > 0 ? undefined : groupIdsOf(moved))
    await invalidateDuelsOf(ctx, tx, moved)
    await notifyGroups(
      ctx,
      tx,
      locked,
      moved,
      describeShiftToPlayers(minutes, locked.tournament.name, shownStageName(locked.stage.name)),
    )
    await notifyReferees(ctx, tx, locked, caller, moved, minutes)
    const text = describeShift(minutes, moved.length, shownStageName(locked.stage.name))
    await logChange(ctx, tx, locked.tournament, text)
    return { moved: moved.length, earlier, message: earlier ? sentences([text, earlier.text]) : text }
  })
}

/** Tells whoever else has been given one of the groups. */
async function notifyReferees(
  ctx: Context,
  tx: Tx,
  { tournament }: LockedStage,
  caller: Caller,
  moved: Match[],
  minutes: number,
): Promise<void> {
  const others = await lobbyHolders(tx, inArray(groups.id, groupIdsOf(moved)), caller.userId)
  const name = staffName(await getUser(tx, caller.userId))
  await notify(ctx, tx, others, {
    kind: 'staff',
    text: describeShiftToReferees(minutes, tournament.name, name),
    path: consolePath(tournament.id, 'lobbies'),
    aboutId: caller.userId,
  })
}
