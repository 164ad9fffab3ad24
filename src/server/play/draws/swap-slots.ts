import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { getEntry } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { markDrawn } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { slotName } from '#rules/rotation.ts'
import { shownGroupName, shownStageName } from '#rules/shown-names.ts'
import { getGroup, getSlot, type SlotRow, slotOf, slots } from '../groups/index.ts'
import { lockOpenStage } from '../matches/index.ts'
import { afterSlotChange, leaveMatches, refuseIfPlayed, tellOfSlot } from './slot-changes.ts'

/** Higher than any real slot. */
const PARKING_SLOT = 2 ** 30

async function getSwappable(db: Db, stageId: Id<'stage'>, entryId: Id<'entry'>) {
  const slot = await getSlot(db, stageId, entryId)
  const entry = await getEntry(db, entryId)
  if (slot.leftAt) throw new Refusal('has_left', { name: entry.name })
  await refuseIfPlayed(db, entry, slot)
  const group = await getGroup(db, slot.groupId)
  return { slot, entry, where: msg('{slot} of {group}', { slot: slotName(slot), group: shownGroupName(group.name) }) }
}

/** The draw is one by hand from then on, since its seed no longer repeats it. */
export function swapSlots(
  ctx: Context,
  stageId: Id<'stage'>,
  { entryIds, firstTo }: Parsed<'POST /stages/:id/swaps', 'body'>,
): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const locked = await lockOpenStage(tx, stageId)
    const a = await getSwappable(tx, stageId, entryIds[0])
    const b = await getSwappable(tx, stageId, entryIds[1])
    if (a.entry.id === b.entry.id) throw new Refusal('invalid_draw', { fault: msg('Pick two different teams') })
    const isAsked = ({ groupId, slot }: SlotRow) => groupId === firstTo?.groupId && slot === firstTo.slot
    if (isAsked(a.slot)) return
    if (firstTo && !isAsked(b.slot)) throw new Refusal('draw_changed')

    const changeLobbies = a.slot.groupId !== b.slot.groupId || a.slot.pool !== b.slot.pool
    if (changeLobbies) {
      for (const { entry, slot } of [a, b]) await leaveMatches(ctx, tx, locked, entry, slot)
    }
    const move = ({ entryId }: SlotRow, { groupId, slot, pool }: SlotRow) =>
      tx.update(slots).set({ groupId, slot, pool }).where(slotOf(stageId, entryId))
    // A slot holds one entry at every moment, so the first steps aside.
    await move(a.slot, { ...a.slot, slot: PARKING_SLOT })
    await move(b.slot, a.slot)
    await move(a.slot, b.slot)
    for (const groupId of new Set([a.slot.groupId, b.slot.groupId])) await afterSlotChange(ctx, tx, locked, groupId)
    await markDrawn(tx, locked.stage, { drawnBy: 'manual' }, ctx.clock())
    await tellOfSlot(ctx, tx, locked, b.slot.groupId, a.entry)
    await tellOfSlot(ctx, tx, locked, a.slot.groupId, b.entry)
    await logChange(
      ctx,
      tx,
      locked.tournament,
      msg('Swapped {first} with {second} in {stage}', {
        first: a.where,
        second: b.where,
        stage: shownStageName(locked.stage.name),
      }),
    )
  })
}
