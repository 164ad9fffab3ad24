import { eq, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Stage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { type Seats, wasPlayed } from '#rules/duels/duel.ts'
import { duelName } from '#rules/duels/rounds.ts'
import { type Field, findFreeSeed, hasMoreToPlay, playOn, undoneBetween } from '#rules/duels/settle.ts'
import { duelFormatOf } from '#rules/formats/index.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import type { Place } from '#rules/free-slots.ts'
import type { Id } from '#rules/ids.ts'
import type { InStage } from './duel-matches.ts'
import { duelsWhere, readSeats } from './queries.ts'
import { changesBetween, saveChanges } from './save-changes.ts'
import { duels } from './tables.ts'

export const fieldOf = (stage: Stage, seats: Seats): Field => ({ format: duelFormatOf(stage), stage, seats })

/**
 * Brings the duels of these groups into line with who is in them: after the draw, a change of slots, or a round of Swiss.
 * A battle royale has none. Needs the tournament's lock and an open stage, and the caller tells the groups' pages.
 */
export async function followDuels(ctx: Context, tx: Tx, inStage: InStage, groupIds: Id<'group'>[]): Promise<void> {
  const { stage } = inStage
  if (!isHeadToHead(stage)) return
  const now = ctx.clock()
  const stored = await duelsWhere(tx, sql`${duels.groupId} = any(${sql.param(groupIds)})`)
  const storedByGroup = groupBy(stored, ({ groupId }) => groupId)
  const seatsOf = await readSeats(tx, groupIds, now)
  const changes = groupIds.flatMap((groupId) => {
    const before = storedByGroup.get(groupId) ?? []
    const after = playOn(fieldOf(stage, seatsOf(groupId)), before)
    const lost = undoneBetween(before, after).find(wasPlayed)
    if (lost) throw new Refusal('seed_has_played', { duel: duelName(stage, lost) })
    return changesBetween(inStage, groupId, before, after, now)
  })
  await saveChanges(ctx, tx, inStage, changes)
}

/** Where a late team can still play. One that comes back is offered its `earlierSeed` first. */
export async function findFreeSeat(
  db: Db,
  stage: Stage,
  groupId: Id<'group'>,
  now: Date,
  earlierSeed?: number,
): Promise<Place | undefined> {
  const stored = await duelsWhere(db, eq(duels.groupId, groupId))
  const seatsOf = await readSeats(db, [groupId], now)
  const slot = findFreeSeed(fieldOf(stage, seatsOf(groupId)), stored, earlierSeed)
  return slot ? { slot, pool: null } : undefined
}

export async function hasDuelsLeft(db: Db, stage: Stage, groupId: Id<'group'>, seed: number): Promise<boolean> {
  const stored = await duelsWhere(db, eq(duels.groupId, groupId))
  return hasMoreToPlay({ format: duelFormatOf(stage), stage }, stored, seed)
}
