import { randomBytes } from 'node:crypto'
import { and, eq, inArray } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { DRAW_NAMES, type DrawMethod, drawAtRandom, drawSnake, findDrawFault } from '#rules/draw.ts'
import type { Id } from '#rules/ids.ts'
import { matchesPath, tournamentPath } from '#rules/paths.ts'
import { poolName } from '#rules/rotation.ts'
import { queuePosts } from '../discord/index.ts'
import { closeEntry, notifyEntrants, notifyLineups } from '../entries/index.ts'
import { copySlotNumbers, insertGroups, markAdvanced, presentGroups, slots } from '../groups/index.ts'
import { scheduleStage } from '../matches/index.ts'
import { logChange } from '../organizations/index.ts'
import { runCheckIn } from '../payments/index.ts'
import {
  announce,
  type LockedStage,
  lockRunningTournament,
  markDrawn,
  stagesOf,
  type Tournament,
} from '../tournaments/index.ts'
import { nextDraw } from './entrants.ts'

type Asked = Omit<Parsed<'POST /admin/createGroup', 'body'>, 'tournamentId'>

export function drawNextStage(ctx: Context, tournamentId: Id<'tournament'>, asked: Asked = {}) {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, tournamentId)
    await runCheckIn(ctx, tx, tournament)
    const {
      stage,
      previous,
      going,
      forfeited,
      entrants,
      fingerprint,
      groups: count,
      pools,
    } = await nextDraw(tx, tournament)
    if (asked.fingerprint && asked.fingerprint !== fingerprint) throw new Refusal('draw_changed')
    if (previous) await markAdvanced(tx, { stageId: previous.id }, going)
    // Disqualified since they skipped ahead. If that is revoked, the staff are then told that the place has gone.
    if (forfeited.length > 0)
      await tx
        .update(slots)
        .set({ advancedTo: null })
        .where(and(inArray(slots.entryId, forfeited), eq(slots.advancedTo, stage.position)))
    await notifyEntrants(ctx, tx, await closeEntry(tx, tournamentId), ({ name }) => ({
      kind: 'entry',
      text: `${tournament.name} has been drawn, and ${name} did not get a slot`,
      path: tournamentPath(tournamentId),
    }))

    // In a scrim, each keeps the number that it has had since it took its slot.
    const numbered = tournament.kind === 'scrim' && !asked.groups
    const drawMethod = numbered ? 'manual' : (asked.method ?? (asked.groups ? 'manual' : stage.drawMethod))
    const drawSeed = randomBytes(8).toString('hex')
    const known = new Map(entrants.map((entrant) => [entrant.entryId, entrant]))
    const given = numbered ? [[...known.keys()]] : asked.groups
    const hands = deal(entrants, pools ?? count, drawMethod, drawSeed, given).map((hand, index) =>
      hand.map((entryId) => ({
        entryId,
        headStart: known.get(entryId)?.headStart ?? 0,
        pool: pools && index + 1,
        slot: numbered ? known.get(entryId)?.number : null,
      })),
    )
    await insertGroups(tx, stage, tournament.firstSlot, pools ? [hands.flat()] : hands)
    await markDrawn(tx, stage, { drawSeed, drawnBy: drawMethod, drawnTeams: entrants.length }, ctx.clock())
    await logChange(
      ctx,
      tx,
      tournament,
      `Drew ${stage.name}: ${DRAW_NAMES[drawMethod].toLowerCase()}${drawMethod === 'random' ? `, with seed ${drawSeed}` : ''}`,
    )
    await announce(ctx, tx, tournamentId, 'schedule')
    const groups = await presentGroups(tx, { tournamentId, stageId: stage.id })
    await tellQualifiers(ctx, tx, tournament, going)
    await tellSlots(ctx, tx, { tournament, stage }, groups)
    await queuePosts(
      ctx,
      tx,
      tournament,
      'slots',
      groups.map(({ id }) => id),
    )
    if (tournament.scrim) {
      await copySlotNumbers(tx, tournament)
      const timing = { startsAt: tournament.startsAt, matches: stage.matches ?? 1, rooms: 1, replace: false }
      await scheduleStage({ ...ctx, db: tx }, stage.id, { ...tournament.scrim, ...timing })
    }
    return groups
  })
}

function deal(
  entrants: { entryId: Id<'entry'>; name: string }[],
  count: number,
  method: DrawMethod,
  seed: string,
  given?: Id<'entry'>[][],
): Id<'entry'>[][] {
  const ids = entrants.map(({ entryId }) => entryId)
  if ((method === 'manual') !== Boolean(given))
    throw new Refusal('invalid_draw', { fault: 'A draw by hand takes its groups, and no other does' }).at('groups')
  if (!given) return method === 'snake' ? drawSnake(ids, count) : drawAtRandom(ids, count, seed)
  const fault = findDrawFault(entrants, given, count)
  if (fault) throw new Refusal('invalid_draw', { fault }).at('groups')
  return given
}

async function tellQualifiers(
  ctx: Context,
  tx: Tx,
  { id, name }: Tournament,
  going: Awaited<ReturnType<typeof nextDraw>>['going'],
): Promise<void> {
  const stages = await stagesOf(tx, id)
  const news = going.map((row) => {
    const text = `${row.name} has qualified for ${stages[row.to - 1]?.name} of ${name}`
    return [row.entryId, { kind: 'qualified', subject: text, text, path: matchesPath(id) }] as const
  })
  await notifyLineups(ctx, tx, new Map(news))
}

export function tellSlots(
  ctx: Context,
  tx: Tx,
  { tournament, stage }: Pick<LockedStage, 'tournament' | 'stage'>,
  groups: Awaited<ReturnType<typeof presentGroups>>,
): Promise<void> {
  const news = groups.flatMap((group) =>
    group.entries.map(({ entryId, slot, pool }) => {
      const text = `${tournament.name}, ${stage.name}: you are in ${pool ? `pool ${poolName(pool)}` : `${group.name}, slot ${slot}`}`
      return [
        entryId,
        { kind: 'draw', subject: `Your group in ${tournament.name}`, text, path: matchesPath(tournament.id) },
      ] as const
    }),
  )
  return notifyLineups(ctx, tx, new Map(news))
}
