import { randomUUID } from 'node:crypto'
import { and, eq, getTableColumns, inArray, isNull, or, type SQL, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { entries, involvesPlayerOrTeam } from '#hosting/entries/index.ts'
import { type Stage, stages, type Tournament } from '#hosting/tournaments/index.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { arrayOf, foundRow, groupBy, inBatches } from '#platform/db/rows.ts'
import { groupName } from '#rules/draw.ts'
import type { Id } from '#rules/ids.ts'
import { inEnglish } from '#rules/reader.ts'
import { isScrim } from '#rules/scrims.ts'
import { withBanMarks } from './ban-marks.ts'
import { reachOf } from './reach.ts'
import { groups, slots } from './tables.ts'

export type Group = typeof groups.$inferSelect

/** With `tournamentId`, a group of another tournament is as good as missing. */
export async function getGroup(db: Db, id: Id<'group'>, tournamentId?: Id<'tournament'>): Promise<Group> {
  const inTournament = tournamentId ? eq(groups.tournamentId, tournamentId) : undefined
  return foundRow(
    await db
      .select()
      .from(groups)
      .where(and(eq(groups.id, id), inTournament)),
    'group',
  )
}

/** The groups of a tournament, of one of its stages, or just one. */
export interface Within {
  tournamentId: Id<'tournament'>
  stageId?: Id<'stage'>
  groupId?: Id<'group'>
}

function within({ tournamentId, stageId, groupId }: Within): SQL | undefined {
  return and(
    eq(groups.tournamentId, tournamentId),
    stageId ? eq(groups.stageId, stageId) : undefined,
    groupId ? eq(groups.id, groupId) : undefined,
  )
}

/** In the order of their stages. */
export function listGroups(db: Db, scope: Within, also?: SQL): Promise<Group[]> {
  return db
    .select(getTableColumns(groups))
    .from(groups)
    .innerJoin(stages, eq(stages.id, groups.stageId))
    .where(and(within(scope), also))
    .orderBy(stages.position, groups.position)
}

/** A condition on `slots`: its entry has not left. */
export const stillInSlot = isNull(slots.leftAt)

/** A condition on `groups`: those that hold an entry which meets `entry`. */
function holdsEntry(db: Db, entry?: SQL): SQL {
  const holding = db.select({ id: slots.groupId }).from(slots).innerJoin(entries, eq(entries.id, slots.entryId))
  return inArray(groups.id, holding.where(and(stillInSlot, entry)))
}

export type Slot = Awaited<ReturnType<typeof listSlots>>[number]

export function listSlots(db: Db, scope: Within, also?: SQL) {
  return listEverySlot(db, scope, and(stillInSlot, also))
}

/** With the entries that have left, which results may still name. */
export function listEverySlot(db: Db, scope: Within, also?: SQL) {
  return db
    .select({
      entryId: entries.id,
      name: entries.name,
      logoUrl: entries.logoUrl,
      slot: slots.slot,
      pool: slots.pool,
      headStart: slots.headStart,
      advancedTo: slots.advancedTo,
      leftAt: slots.leftAt,
      status: entries.status,
      hasPass: entries.hasPass,
      groupId: slots.groupId,
    })
    .from(slots)
    .innerJoin(groups, eq(groups.id, slots.groupId))
    .innerJoin(entries, eq(entries.id, slots.entryId))
    .where(and(within(scope), also))
    .orderBy(slots.slot)
}

export async function presentGroups(db: Db, scope: Within, also?: SQL) {
  const found = await listGroups(db, scope, also)
  const byGroup = groupBy(await listSlots(db, scope, also), (row) => row.groupId)
  return found.map((group) => ({
    ...group,
    _id: group.id,
    entries: (byGroup.get(group.id) ?? []).map((row) => ({ ...row, _id: row.entryId })),
  }))
}

type Placed = Pick<Slot, 'entryId' | 'pool' | 'headStart'> & { slot?: number | null }

export async function insertGroups(tx: Tx, stage: Stage, firstSlot: number, drawn: Placed[][]): Promise<void> {
  const groupRows = drawn.map((placed, index) => ({
    tournamentId: stage.tournamentId,
    stageId: stage.id,
    id: randomUUID(),
    position: index + 1,
    name: inEnglish(groupName(index + 1)),
    placed,
  }))
  const slotRows = groupRows.flatMap(({ id, placed }) =>
    placed.map(({ entryId, pool, headStart, slot }, index) => ({
      groupId: id,
      entryId,
      pool,
      headStart,
      slot: slot ?? firstSlot + index,
    })),
  )
  for (const batch of inBatches(groupRows)) await tx.insert(groups).values(batch)
  await tx.execute(sql`
    insert into ${slots} (tournament_id, stage_id, group_id, entry_id, slot, pool, head_start)
    select ${stage.tournamentId}::uuid, ${stage.id}::uuid, *
    from unnest(
      ${arrayOf(slotRows, 'groupId')}::uuid[], ${arrayOf(slotRows, 'entryId')}::uuid[],
      ${arrayOf(slotRows, 'slot')}::int[], ${arrayOf(slotRows, 'pool')}::int[], ${arrayOf(slotRows, 'headStart')}::int[])`)
}

/** Staff see the groups that they reach, and an entrant their own. */
export async function groupsSeenBy(
  db: Db,
  userId: Id<'user'>,
  query: Parsed<'GET /admin/getGroup', 'query'>,
  now: Date,
) {
  const { tournamentId, entryId } = query
  const own = and(
    eq(entries.tournamentId, tournamentId),
    eq(entries.status, 'confirmed'),
    involvesPlayerOrTeam(db, userId),
  )
  const reach = await reachOf(db, query, userId)
  if (!reach.role && (await db.$count(entries, own)) === 0) throw new Refusal('entrants_only')
  const seen = reach.role ? or(reach.groups, holdsEntry(db, own)) : holdsEntry(db, own)
  const asked = entryId ? holdsEntry(db, eq(entries.id, entryId)) : undefined
  const found = await presentGroups(db, query, and(seen, asked))
  const [group] = found
  const seesBans = reach.role && reach.role !== 'referee'
  if (!seesBans || !query.groupId || !group) return found
  return [await withBanMarks(db, group, now)]
}

export const slotOf = (stageId: Id<'stage'>, entryId: Id<'entry'>) =>
  and(eq(slots.stageId, stageId), eq(slots.entryId, entryId))

export async function getSlot(db: Db, stageId: Id<'stage'>, entryId: Id<'entry'>) {
  return foundRow(await db.select().from(slots).where(slotOf(stageId, entryId)), 'entry in this stage')
}

export type SlotRow = typeof slots.$inferSelect

/** Also that of an entry which has left. */
export async function findSlot(db: Db, stageId: Id<'stage'>, entryId: Id<'entry'>): Promise<SlotRow | undefined> {
  const [slot] = await db.select().from(slots).where(slotOf(stageId, entryId))
  return slot
}

/** Replaces the record of who went on from these groups, and to where. */
export async function markAdvanced(
  tx: Tx,
  { stageId, groupId }: { stageId: Id<'stage'>; groupId?: Id<'group'> },
  going: { entryId: Id<'entry'>; to: number }[],
): Promise<void> {
  const inStage = and(eq(slots.stageId, stageId), groupId ? eq(slots.groupId, groupId) : undefined)
  await tx.update(slots).set({ advancedTo: null }).where(inStage)
  for (const [advancedTo, rows] of groupBy(going, ({ to }) => to)) {
    for (const ids of inBatches(rows.map(({ entryId }) => entryId))) {
      await tx
        .update(slots)
        .set({ advancedTo })
        .where(and(inStage, inArray(slots.entryId, ids)))
    }
  }
}

/** A scrim's entries carry their slots, which a swap or a draw by hand changes. */
export async function copyScrimSlots(tx: Tx, tournament: Tournament): Promise<void> {
  if (!isScrim(tournament)) return
  const { id } = tournament
  // Cleared first, since no two may have one slot at any moment.
  await tx.update(entries).set({ slot: null }).where(eq(entries.tournamentId, id))
  await tx
    .update(entries)
    .set({ slot: sql`${slots.slot}` })
    .from(slots)
    .where(and(eq(slots.entryId, entries.id), eq(entries.tournamentId, id), stillInSlot))
}
