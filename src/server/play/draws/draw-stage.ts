import { randomBytes } from 'node:crypto'
import { and, eq, inArray } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { queuePosts } from '#hosting/discord/index.ts'
import { notifyLineups } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import {
  invalidatePages,
  type LockedStage,
  markDrawn,
  type Stage,
  stagesOf,
  type Tournament,
} from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { type DrawMethod, findDrawFault } from '#rules/draw.ts'
import { formatOf } from '#rules/formats/index.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import type { Place } from '#rules/free-slots.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { matchesPath } from '#rules/paths.ts'
import { poolName } from '#rules/rotation.ts'
import { isScrim } from '#rules/scrims.ts'
import { shownGroupName, shownStageName } from '#rules/shown-names.ts'
import { followDuels } from '../brackets/index.ts'
import { copyScrimSlots, insertGroups, markAdvanced, presentGroups, slots } from '../groups/index.ts'
import { nextDraw } from './entrants.ts'

export type DrawRequest = Omit<Parsed<'POST /admin/createGroup', 'body'>, 'tournamentId'>

const FIRST_SEED = 1

/** Needs the tournament's lock. Whoever is not confirmed by now is left out. */
export async function drawNextStage(ctx: Context, tx: Tx, tournament: Tournament, asked: DrawRequest) {
  const tournamentId = tournament.id
  const draw = await nextDraw(tx, tournament, asked.seasonId)
  const { stage, previous, going, forfeited, entrants, pools } = draw
  if (asked.fingerprint && asked.fingerprint !== draw.fingerprint) throw new Refusal('draw_changed')

  if (previous) await markAdvanced(tx, { stageId: previous.id }, going)
  // Disqualified since they skipped ahead. If that is revoked, the staff are then told that the place has gone.
  if (forfeited.length > 0) {
    await tx
      .update(slots)
      .set({ advancedTo: null })
      .where(and(inArray(slots.entryId, forfeited), eq(slots.advancedTo, stage.position)))
  }

  // In a scrim, each entry keeps the slot that it was given when it entered.
  const keepsSlots = isScrim(tournament) && !asked.groups
  const entrantsById = new Map(entrants.map((entrant) => [entrant.entryId, entrant]))
  const byHand = keepsSlots ? [[...entrantsById.keys()]] : asked.groups
  const plannedMethod = asked.seasonId ? 'snake' : stage.drawMethod
  const usualMethod = byHand ? 'manual' : plannedMethod
  const drawMethod = keepsSlots ? 'manual' : (asked.method ?? usualMethod)
  const drawSeed = randomBytes(8).toString('hex')
  const dealtIds = dealIntoGroups(stage, entrants, pools ?? draw.groups, drawMethod, drawSeed, byHand)
  const dealt = dealtIds.map((entryIds, index) =>
    entryIds.map((entryId) => ({
      entryId,
      headStart: entrantsById.get(entryId)?.headStart ?? 0,
      pool: pools && index + 1,
      slot: keepsSlots ? entrantsById.get(entryId)?.scrimSlot : null,
    })),
  )
  // Pools share one group.
  await insertGroups(tx, stage, isHeadToHead(stage) ? FIRST_SEED : tournament.firstSlot, pools ? [dealt.flat()] : dealt)
  await copyScrimSlots(tx, tournament)
  await markDrawn(tx, stage, { drawSeed, drawnBy: drawMethod, drawnTeams: entrants.length }, ctx.clock())

  await logChange(ctx, tx, tournament, describeDraw(shownStageName(stage.name), drawMethod, drawSeed))
  await invalidatePages(ctx, tx, tournamentId, 'schedule')
  const groups = await presentGroups(tx, { tournamentId, stageId: stage.id })
  await notifyQualifiers(ctx, tx, tournament, going)
  await notifyOfSlots(ctx, tx, { tournament, stage }, groups)
  const groupIds = groups.map(({ id }) => id)
  await followDuels(ctx, tx, { tournament, stage: { ...stage, drawnTeams: entrants.length } }, groupIds)
  await queuePosts(ctx, tx, tournament, 'slots', groupIds)
  return { stage, groups }
}

function describeDraw(stage: Words, method: DrawMethod, seed: string): Words {
  if (method === 'random') return msg('Drew {stage}: random, with seed {seed}', { stage, seed })
  if (method === 'snake') return msg('Drew {stage}: snake by rank', { stage })
  return msg('Drew {stage}: by hand', { stage })
}

function dealIntoGroups(
  stage: Stage,
  entrants: { entryId: Id<'entry'>; name: string }[],
  count: number,
  method: DrawMethod,
  seed: string,
  byHand?: Id<'entry'>[][],
): Id<'entry'>[][] {
  if ((method === 'manual') !== Boolean(byHand)) {
    throw new Refusal('invalid_draw', { fault: 'A draw by hand takes its groups, and no other does' }).at('groups')
  }
  if (!byHand) {
    const dealt = formatOf(stage).deal(entrants, count, method === 'snake' ? method : 'random', seed)
    return dealt.map((group) => group.map(({ entryId }) => entryId))
  }
  const fault = findDrawFault(entrants, byHand, count)
  if (fault) throw new Refusal('invalid_draw', { fault }).at('groups')
  return byHand
}

async function notifyQualifiers(
  ctx: Context,
  tx: Tx,
  { id, name }: Tournament,
  going: Awaited<ReturnType<typeof nextDraw>>['going'],
): Promise<void> {
  const stages = await stagesOf(tx, id)
  const news = going.map((row) => {
    const stage = shownStageName(stages[row.to - 1]?.name ?? '')
    const text = msg('{team} has qualified for {stage} of {tournament}', { team: row.name, stage, tournament: name })
    return [row.entryId, { kind: 'qualified', subject: text, text, path: matchesPath(id) }] as const
  })
  await notifyLineups(ctx, tx, new Map(news))
}

const hasOnlySeeds = (stage: Stage) => isHeadToHead(stage) && !stage.groupSize

function describePlace(drawn: Pick<LockedStage, 'tournament' | 'stage'>, group: Words, { slot, pool }: Place): Words {
  const tournament = drawn.tournament.name
  const stage = shownStageName(drawn.stage.name)
  if (hasOnlySeeds(drawn.stage)) {
    return msg('{tournament}, {stage}: you are seed {seed}', { tournament, stage, seed: slot })
  }
  if (pool) return msg('{tournament}, {stage}: you are in pool {pool}', { tournament, stage, pool: poolName(pool) })
  if (isHeadToHead(drawn.stage)) {
    return msg('{tournament}, {stage}: you are in {group}, as seed {seed}', { tournament, stage, group, seed: slot })
  }
  return msg('{tournament}, {stage}: you are in {group}, slot {slot}', { tournament, stage, group, slot })
}

export function notifyOfSlots(
  ctx: Context,
  tx: Tx,
  { tournament, stage }: Pick<LockedStage, 'tournament' | 'stage'>,
  groups: Awaited<ReturnType<typeof presentGroups>>,
): Promise<void> {
  const news = groups.flatMap((group) =>
    group.entries.map(({ entryId, slot, pool }) => {
      const text = describePlace({ tournament, stage }, shownGroupName(group.name), { slot, pool })
      const subject = hasOnlySeeds(stage)
        ? msg('Your seed in {tournament}', { tournament: tournament.name })
        : msg('Your group in {tournament}', { tournament: tournament.name })
      return [entryId, { kind: 'draw', subject, text, path: matchesPath(tournament.id) }] as const
    }),
  )
  return notifyLineups(ctx, tx, new Map(news))
}
