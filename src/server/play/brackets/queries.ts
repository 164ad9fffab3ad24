import { and, count, eq, inArray, isNotNull, or, type SQL, sql } from 'drizzle-orm'
import { entries, seated } from '#hosting/entries/index.ts'
import type { Db } from '#platform/db/db.ts'
import { arrayOf, foundRow, groupBy, howMany } from '#platform/db/rows.ts'
import { type Both, BRACKETS, type DuelPlace, type Seat, type Seats, UNDECIDED } from '#rules/duels/duel.ts'
import type { Id } from '#rules/ids.ts'
import { slotOffers, slots } from '../groups/index.ts'
import { duels } from './tables.ts'

export type DuelRow = typeof duels.$inferSelect
export type StoredDuel = ReturnType<typeof withSides<DuelRow>>

/** Adds the two sides as the rules take them. */
export function withSides<Row extends DuelRow>(row: Row) {
  const seeds: Both<number | null> = [row.firstSeed, row.secondSeed]
  const entryIds: Both<Id<'entry'> | null> = [row.firstEntryId, row.secondEntryId]
  return { ...row, seeds, entryIds }
}

export const knownEntryIds = ({ entryIds }: { entryIds: readonly (string | null)[] }): Id<'entry'>[] =>
  entryIds.filter((id) => id !== null)

export const undecided = inArray(duels.status, UNDECIDED)
export const beingPlayed = inArray(duels.status, ['ready', 'reported'])
export const withReferee = isNotNull(duels.refereeCall)

export async function duelsWhere(db: Db, which: SQL | undefined): Promise<StoredDuel[]> {
  const rows = await db.select().from(duels).where(which)
  return rows.map(withSides)
}

export async function getDuel(db: Db, id: Id<'duel'>): Promise<StoredDuel> {
  return foundRow(await duelsWhere(db, eq(duels.id, id)), 'duel')
}

export const playedBy = (entryIds: Id<'entry'>[]) =>
  or(inArray(duels.firstEntryId, entryIds), inArray(duels.secondEntryId, entryIds))

/** Whether the entry is in a duel without a result, for which both sides were ready or which it has reported itself. */
export async function isInDuel(db: Db, entryId: Id<'entry'>): Promise<boolean> {
  const open = await duelsWhere(db, and(playedBy([entryId]), beingPlayed))
  return open.some(({ beganAt, reports, entryIds }) => beganAt || reports[entryIds.indexOf(entryId)])
}

/** Each is found by its key, so that a few cost the same in a bracket of any size. */
export function duelsAt(db: Db, groupId: Id<'group'>, places: DuelPlace[]): Promise<StoredDuel[]> {
  const ids = sql`
    select (
      select id from ${duels}
      where group_id = ${groupId} and bracket = place.bracket and round = place.round and position = place.position)
    from unnest(${arrayOf(places, 'bracket')}::text[], ${arrayOf(places, 'round')}::int[], ${arrayOf(places, 'position')}::int[])
      as place (bracket, round, position)`
  return duelsWhere(db, sql`${duels.id} = any(array(${ids}))`)
}

/** The rounds of the duels that meet a condition, in the order of play. */
export async function countRounds(db: Db, which: SQL | undefined) {
  const rounds = await db
    .select({
      bracket: duels.bracket,
      round: duels.round,
      duels: count(),
      open: howMany(beingPlayed),
      decided: howMany(sql`not ${undecided}`),
    })
    .from(duels)
    .where(which)
    .groupBy(duels.bracket, duels.round)
  return rounds.sort((a, b) => BRACKETS.indexOf(a.bracket) - BRACKETS.indexOf(b.bracket) || a.round - b.round)
}

function seatOf({ entryId, leftAt, status }: { entryId: Id<'entry'>; leftAt: Date | null; status: string }): Seat {
  if (leftAt) return { entryId, state: 'left' }
  return { entryId, state: status === 'disqualified' ? 'disqualified' : 'playing' }
}

/** Who has each seed of these groups, or who had it last. With `seeds`, only those. */
export async function readSeats(db: Db, groupIds: Id<'group'>[], now: Date, seeds?: number[]) {
  const placed = await db
    .select({
      groupId: slots.groupId,
      seed: slots.slot,
      entryId: slots.entryId,
      leftAt: slots.leftAt,
      status: entries.status,
    })
    .from(slots)
    .innerJoin(entries, eq(entries.id, slots.entryId))
    .where(and(sql`${slots.groupId} = any(${sql.param(groupIds)})`, seeds && inArray(slots.slot, seeds)))
    .orderBy(sql`${slots.leftAt} nulls last`)
  const offered = await db
    .select({ groupId: slotOffers.groupId, seed: slotOffers.slot })
    .from(slotOffers)
    .innerJoin(entries, eq(entries.id, slotOffers.entryId))
    .where(and(sql`${slotOffers.groupId} = any(${sql.param(groupIds)})`, eq(entries.status, 'held'), seated(now)))
  const placedByGroup = groupBy(placed, ({ groupId }) => groupId)
  const offeredByGroup = groupBy(offered, ({ groupId }) => groupId)
  return (groupId: Id<'group'>): Seats => {
    const seats = new Map<number, Seat>()
    for (const row of placedByGroup.get(groupId) ?? []) seats.set(row.seed, seatOf(row))
    for (const { seed } of offeredByGroup.get(groupId) ?? []) seats.set(seed, { entryId: null, state: 'held' })
    return seats
  }
}

/** Reads these entries' names, and gives a look-up. */
export async function readNames(db: Db, entryIds: Id<'entry'>[]) {
  const found = await db
    .select({ id: entries.id, name: entries.name })
    .from(entries)
    .where(sql`${entries.id} = any(${sql.param(entryIds)})`)
  const names = new Map<string | null, string>(found.map(({ id, name }) => [id, name]))
  return (entryId: string | null) => names.get(entryId) ?? ''
}
