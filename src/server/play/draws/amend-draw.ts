import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { queuePosts } from '#hosting/discord/index.ts'
import { notifyLineups } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { markDrawn, markUndrawn, reachMilestone } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { checkInHasOpened } from '#rules/check-in.ts'
import type { Id } from '#rules/ids.ts'
import { matchesPath } from '#rules/paths.ts'
import { requireAnswered } from '../disputes/index.ts'
import {
  copyScrimSlots,
  getGroup,
  getSlot,
  groups,
  markAdvanced,
  presentGroups,
  slotList,
  slotOf,
  slots,
} from '../groups/index.ts'
import { hasHadResult, matches, matchesOf, openSchedule, setParticipants } from '../matches/index.ts'
import { tellSlots } from './draw-stage.ts'

/** The stage before is open again or, for the first, registration is as its dates say. */
export function undoDraw(ctx: Context, stageId: Id<'stage'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { stage, stages, tournament } = await openSchedule(ctx, tx, stageId)
    if ((await matchesOf(tx, { stageId })).some(({ hasResult }) => hasResult))
      throw new Refusal('draw_played', { what: stage.name })
    await requireAnswered(tx, tournament.id)
    const placed = await slotList(tx, { tournamentId: tournament.id, stageId })
    const out = placed.find(({ status }) => status === 'disqualified')
    if (out) throw new Refusal('draw_has_disqualified', { name: out.name })
    for (const table of [matches, slots, groups]) await tx.delete(table).where(eq(table.stageId, stageId))
    await markUndrawn(tx, stage)
    const previous = stages[stage.position - 2]
    if (previous) await markAdvanced(tx, { stageId: previous.id }, [])
    // Nobody could check in while the draw stood, so nobody may lose a slot and a fee for not having done it.
    else if (checkInHasOpened(tournament, ctx.clock()))
      await reachMilestone(tx, tournament.id, 'noShowsReleasedAt', ctx.clock())
    const news = {
      kind: 'draw',
      text: `${tournament.name}: ${stage.name} will be drawn again`,
      path: matchesPath(tournament.id),
    } as const
    await notifyLineups(ctx, tx, new Map(placed.map(({ entryId }) => [entryId, news])))
    await logChange(ctx, tx, tournament, `Undid the draw of ${stage.name}`)
  })
}

/** The draw is one by hand from then on, since its seed no longer repeats it. */
export function swapSlots(ctx: Context, stageId: Id<'stage'>, entryIds: [Id<'entry'>, Id<'entry'>]): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const locked = await openSchedule(ctx, tx, stageId)
    const a = await getSlot(tx, stageId, entryIds[0])
    const b = await getSlot(tx, stageId, entryIds[1])
    if (a.entryId === b.entryId) throw new Refusal('invalid_draw', { fault: 'Pick two different teams' })
    for (const { groupId } of [a, b]) {
      const played = (await matchesOf(tx, { groupId })).some(hasHadResult)
      if (played) throw new Refusal('draw_played', { what: (await getGroup(tx, groupId)).name })
    }
    const move = ({ entryId }: typeof a, { groupId, slot, pool }: typeof a) =>
      tx.update(slots).set({ groupId, slot, pool }).where(slotOf(stageId, entryId))
    // A slot holds one entry at every moment, so the first steps aside.
    await move(a, { ...a, slot: 2 ** 30 })
    await move(b, a)
    await move(a, b)
    for (const groupId of new Set([a.groupId, b.groupId])) {
      await setParticipants(tx, locked.stage, await matchesOf(tx, { groupId }))
    }
    await copyScrimSlots(tx, locked.tournament)
    await markDrawn(tx, locked.stage, { drawnBy: 'manual' }, ctx.clock())
    const moved: Awaited<ReturnType<typeof presentGroups>> = []
    for (const groupId of new Set([a.groupId, b.groupId])) moved.push(...(await presentGroups(tx, { ...a, groupId })))
    await tellSlots(
      ctx,
      tx,
      locked,
      moved.map((group) => ({ ...group, entries: group.entries.filter(({ entryId }) => entryIds.includes(entryId)) })),
    )
    await queuePosts(
      ctx,
      tx,
      locked.tournament,
      'slots',
      moved.map(({ id }) => id),
    )
    const where = (slot: typeof a) => `slot ${slot.slot} of ${moved.find(({ id }) => id === slot.groupId)?.name}`
    await logChange(ctx, tx, locked.tournament, `Swapped ${where(a)} with ${where(b)} in ${locked.stage.name}`)
  })
}
