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
import { closeEntry, notifyEntrants, notifyLineups } from '../entries/index.ts'
import { insertGroups, markAdvanced, presentGroups, slots } from '../groups/index.ts'
import { logChange } from '../organizations/index.ts'
import { runCheckIn } from '../payments/index.ts'
import { announce, type LockedStage, lockRunningTournament, markDrawn } from '../tournaments/index.ts'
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

    const [drawMethod, drawSeed] = [
      asked.method ?? (asked.groups ? 'manual' : stage.drawMethod),
      randomBytes(8).toString('hex'),
    ]
    const headStarts = new Map(entrants.map(({ entryId, headStart }) => [entryId, headStart]))
    const hands = deal(entrants, pools ?? count, drawMethod, drawSeed, asked.groups).map((hand, index) =>
      hand.map((entryId) => ({ entryId, headStart: headStarts.get(entryId) ?? 0, pool: pools && index + 1 })),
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
    await tellSlots(ctx, tx, { tournament, stage }, groups)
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

export function tellSlots(
  ctx: Context,
  tx: Tx,
  { tournament, stage }: Pick<LockedStage, 'tournament' | 'stage'>,
  groups: Awaited<ReturnType<typeof presentGroups>>,
): Promise<void> {
  const news = groups.flatMap((group) =>
    group.entries.map(({ entryId, slot, pool }) => {
      const text = `${tournament.name}, ${stage.name}: you are in ${pool ? `pool ${poolName(pool)}` : `${group.name}, slot ${slot}`}`
      return [entryId, { kind: 'draw', text, path: matchesPath(tournament.id) }] as const
    }),
  )
  return notifyLineups(ctx, tx, new Map(news))
}
