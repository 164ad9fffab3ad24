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
import { requireDisputesAnswered } from '../disputes/index.ts'
import {
  copyScrimSlots,
  getGroup,
  getSlot,
  groups,
  listSlots,
  markAdvanced,
  presentGroups,
  slotOf,
  slots,
} from '../groups/index.ts'
import { beginScheduleChange, hasHadResult, matches, matchesOf, setParticipants } from '../matches/index.ts'
import { notifyOfSlots } from './draw-stage.ts'

/** Higher than any real slot. */
const PARKING_SLOT = 2 ** 30

/** Reopens the stage before. Undoing the first stage's draw lets registration follow its dates again. */
export function undoDraw(ctx: Context, stageId: Id<'stage'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { stage, stages, tournament } = await beginScheduleChange(ctx, tx, stageId)
    const scheduled = await matchesOf(tx, { stageId })
    if (scheduled.some(({ hasResult }) => hasResult)) throw new Refusal('draw_played', { what: stage.name })
    await requireDisputesAnswered(tx, tournament.id)
    const placed = await listSlots(tx, { tournamentId: tournament.id, stageId })
    const disqualified = placed.find(({ status }) => status === 'disqualified')
    if (disqualified) throw new Refusal('draw_has_disqualified', { name: disqualified.name })
    for (const table of [matches, slots, groups]) await tx.delete(table).where(eq(table.stageId, stageId))
    await markUndrawn(tx, stage)
    const previous = stages[stage.position - 2]
    if (previous) await markAdvanced(tx, { stageId: previous.id }, [])
    // Nobody could check in while the draw stood, so nobody may lose a seat and a fee for not having done it.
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
    const locked = await beginScheduleChange(ctx, tx, stageId)
    const a = await getSlot(tx, stageId, entryIds[0])
    const b = await getSlot(tx, stageId, entryIds[1])
    if (a.entryId === b.entryId) throw new Refusal('invalid_draw', { fault: 'Pick two different teams' })
    for (const { groupId } of [a, b]) {
      const scheduled = await matchesOf(tx, { groupId })
      if (scheduled.some(hasHadResult)) {
        const group = await getGroup(tx, groupId)
        throw new Refusal('draw_played', { what: group.name })
      }
    }
    const move = ({ entryId }: typeof a, { groupId, slot, pool }: typeof a) =>
      tx.update(slots).set({ groupId, slot, pool }).where(slotOf(stageId, entryId))
    // A slot holds one entry at every moment, so the first steps aside.
    await move(a, { ...a, slot: PARKING_SLOT })
    await move(b, a)
    await move(a, b)
    const groupIds = [...new Set([a.groupId, b.groupId])]
    for (const groupId of groupIds) {
      const scheduled = await matchesOf(tx, { groupId })
      await setParticipants(tx, locked.stage, scheduled)
    }
    await copyScrimSlots(tx, locked.tournament)
    await markDrawn(tx, locked.stage, { drawnBy: 'manual' }, ctx.clock())
    const moved: Awaited<ReturnType<typeof presentGroups>> = []
    for (const groupId of groupIds) {
      const presented = await presentGroups(tx, { tournamentId: a.tournamentId, stageId, groupId })
      moved.push(...presented)
    }
    const swappedOnly = moved.map((group) => ({
      ...group,
      entries: group.entries.filter(({ entryId }) => entryIds.includes(entryId)),
    }))
    await notifyOfSlots(ctx, tx, locked, swappedOnly)
    await queuePosts(ctx, tx, locked.tournament, 'slots', groupIds)
    const where = (slot: typeof a) => `slot ${slot.slot} of ${moved.find(({ id }) => id === slot.groupId)?.name}`
    await logChange(ctx, tx, locked.tournament, `Swapped ${where(a)} with ${where(b)} in ${locked.stage.name}`)
  })
}
