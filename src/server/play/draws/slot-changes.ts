import { and, eq, getTableColumns } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { queuePosts } from '#hosting/discord/index.ts'
import { type Entry, entries, invalidatePasses, personNamedBy, seated } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { invalidatePages, type LockedStage, lockStage } from '#hosting/tournaments/index.ts'
import { findTeams, invalidateTeamPages } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { findFreePlace, type Place } from '#rules/free-slots.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { slotName } from '#rules/rotation.ts'
import { shownGroupName } from '#rules/shown-names.ts'
import { findFreeSeat, followDuels, isInDuel } from '../brackets/index.ts'
import {
  copyScrimSlots,
  findSlot,
  type Group,
  getGroup,
  getSlot,
  invalidatePagesOfEntry,
  listSlots,
  presentGroups,
  type SlotRow,
  slotOf,
  slotOffers,
  slots,
  tellRefereesOfArrival,
  tellRefereesOfLeaving,
} from '../groups/index.ts'
import { followSlots, lobbyFormatOf, markPasswordsSeen, participants } from '../matches/index.ts'
import { followingRush, hasFinished } from '../results/index.ts'
import { notifyOfSlots } from './draw-stage.ts'

// The steps by which the teams of a drawn group change. Each needs the tournament's lock, and an open stage.

/** The slots of a group that are kept for entries which have yet to pay. */
export function offersIn(db: Db, groupId: Id<'group'>, now: Date) {
  return db
    .select({ ...getTableColumns(slotOffers), name: entries.name, holdExpiresAt: entries.holdExpiresAt })
    .from(slotOffers)
    .innerJoin(entries, eq(entries.id, slotOffers.entryId))
    .where(and(eq(slotOffers.groupId, groupId), eq(entries.status, 'held'), seated(now)))
    .orderBy(slotOffers.slot)
}

export async function findFreeSlot(
  db: Db,
  { tournament, stage }: LockedStage,
  groupId: Id<'group'>,
  now: Date,
  earlierSlot?: number,
) {
  if (isHeadToHead(stage)) return findFreeSeat(db, stage, groupId, now, earlierSlot)
  const taken = await listSlots(db, { tournamentId: tournament.id, groupId })
  const offered = await offersIn(db, groupId, now)
  const pairings = lobbyFormatOf(stage).pairings(stage, tournament.lobbySize)
  return findFreePlace([...taken, ...offered], pairings, tournament)
}

/** Brings everything that shows a group's teams into line with its slots. A slot that `isRefilled` next gives no walkover. */
export async function afterSlotChange(
  ctx: Context,
  tx: Tx,
  locked: LockedStage,
  groupId: Id<'group'>,
  isRefilled = false,
): Promise<void> {
  const { tournament } = locked
  await followSlots(tx, locked, groupId, ctx.clock())
  if (!isRefilled) await followDuels(ctx, tx, locked, [groupId])
  await copyScrimSlots(tx, tournament)
  await queuePosts(ctx, tx, tournament, 'slots', [groupId])
  await invalidatePages(ctx, tx, tournament.id, 'schedule', [groupId])
  await invalidatePages(ctx, tx, tournament.id, 'standings', [groupId])
}

/** Frees an entry's slot. Its results stay. Gives the matches whose password it could see. */
export async function vacateSlot(
  ctx: Context,
  tx: Tx,
  locked: LockedStage,
  entry: Entry,
  slot: SlotRow,
  isRefilled: boolean,
) {
  const now = ctx.clock()
  // One that is disqualified lost its rooms then.
  const seen = entry.status === 'confirmed' ? await markPasswordsSeen(tx, locked.tournament, entry.id, now) : []
  await followingRush(ctx, tx, locked, slot.groupId, () =>
    tx.update(slots).set({ leftAt: now }).where(slotOf(slot.stageId, entry.id)),
  )
  await afterSlotChange(ctx, tx, locked, slot.groupId, isRefilled)
  // Its status changes too, which the top players of every stage that it played go by.
  if (entry.status === 'disqualified') await invalidatePagesOfEntry(ctx, tx, entry, 'standings')
  return seen
}

/** Takes an entry out of its group's matches, on its way to another group. Gives those whose password it could see. */
export async function leaveMatches(ctx: Context, tx: Tx, { tournament }: LockedStage, entry: Entry, slot: SlotRow) {
  const hadRooms = entry.status === 'confirmed' && !slot.leftAt
  const seen = hadRooms ? await markPasswordsSeen(tx, tournament, entry.id, ctx.clock()) : []
  await tx.delete(participants).where(and(eq(participants.entryId, entry.id), eq(participants.stageId, slot.stageId)))
  if (hadRooms) await tellRefereesOfLeaving(ctx, tx, { tournament, entry, slot }, seen)
  return seen
}

/** A table counts its own group's matches, so results cannot go with a team. */
export async function refuseIfPlayed(db: Db, entry: Entry, slot: SlotRow): Promise<void> {
  if (await isInDuel(db, entry.id)) throw new Refusal('in_a_duel', { name: entry.name })
  if (!(await hasFinished(db, entry.id, slot.stageId))) return
  const group = await getGroup(db, slot.groupId)
  throw new Refusal('played_in_group', { name: entry.name, group: shownGroupName(group.name) })
}

export async function tellOfSlot(ctx: Context, tx: Tx, locked: LockedStage, groupId: Id<'group'>, entry: Entry) {
  const groups = await presentGroups(tx, { tournamentId: locked.tournament.id, groupId })
  const withItAlone = groups.map((group) => ({
    ...group,
    entries: group.entries.filter(({ entryId }) => entryId === entry.id),
  }))
  await notifyOfSlots(ctx, tx, locked, withItAlone)
  await invalidatePasses(ctx, tx, [entry])
  // The bench gets no notification, and does not follow this group yet. A team that has disbanded is not found.
  const [team] = entry.teamId ? await findTeams(tx, [entry.teamId]) : []
  if (team) await invalidateTeamPages(ctx, tx, team)
  const slot = await getSlot(tx, locked.stage.id, entry.id)
  await tellRefereesOfArrival(ctx, tx, { tournament: locked.tournament, entry, slot })
}

/** Puts an entry in a free slot: a newcomer, one that had left, or one from another group. */
export async function fillSlot(ctx: Context, tx: Tx, locked: LockedStage, group: Group, entry: Entry, place: Place) {
  const { id: groupId, stageId, tournamentId } = group
  const before = await findSlot(tx, stageId, entry.id)
  const changesGroup = before !== undefined && before.groupId !== groupId
  if (changesGroup) await refuseIfPlayed(tx, entry, before)
  // Its results are its seed's, so with another it would have a second life, or meet a team twice.
  const changesSeed = isHeadToHead(locked.stage) && before !== undefined && before.slot !== place.slot
  if (changesSeed && (await hasFinished(tx, entry.id, stageId))) {
    throw new Refusal('played_as_seed', { name: entry.name, seed: before.slot })
  }
  const seen = changesGroup ? await leaveMatches(ctx, tx, locked, entry, before) : []
  const seat = { groupId, slot: place.slot, pool: place.pool, leftAt: null }
  await followingRush(ctx, tx, locked, groupId, () =>
    tx
      .insert(slots)
      .values({ ...seat, stageId, tournamentId, entryId: entry.id })
      .onConflictDoUpdate({ target: [slots.stageId, slots.entryId], set: seat }),
  )
  if (changesGroup) await afterSlotChange(ctx, tx, locked, before.groupId)
  await afterSlotChange(ctx, tx, locked, groupId)
  // The table of its earlier stage may say that it is not in this one.
  if (!before && locked.stage.position > 1) await invalidatePagesOfEntry(ctx, tx, entry, 'standings')
  await tellOfSlot(ctx, tx, locked, groupId, entry)
  return seen
}

/** For an entry that has just been confirmed after the draw: gives it the slot that was kept for it. */
export async function takeOfferedSlot(ctx: Context, tx: Tx, entry: Entry): Promise<void> {
  const [offer] = await tx.delete(slotOffers).where(eq(slotOffers.entryId, entry.id)).returning()
  if (!offer) return
  const group = await getGroup(tx, offer.groupId)
  const locked = await lockStage(tx, group.stageId)
  await fillSlot(ctx, tx, locked, group, entry, offer)
  const text = msg('{team} took {slot} of {group}, which was held for it', {
    team: entry.name,
    slot: slotName(offer),
    group: shownGroupName(group.name),
  })
  await logChange(ctx, tx, locked.tournament, text, personNamedBy(entry))
}
