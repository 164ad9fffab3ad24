import { and, eq, gt } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { type Entry, endEntries, entries, lineups, offerAndCountFreeSeats } from '#hosting/entries/index.ts'
import { lockStage, stagesOf, type Tournament } from '#hosting/tournaments/index.ts'
import { giveUpSeats, orders, paidSeats } from '#money/payments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { vacateSlot } from '#play/draws/index.ts'
import { findSlot, type Group, getGroup, type SlotRow, slots } from '#play/groups/index.ts'
import type { Match } from '#play/matches/index.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { isDrawn } from '#rules/stages.ts'
import type { RefundCause } from '#rules/terms.ts'

interface Leaving {
  /** Null where it is the entry's own wish. */
  exit: Entry['exit']
  cause: RefundCause
  refund: number
  /** It has had its turn, so its players cannot take another with a team that is yet to play. */
  keepsPlayers: boolean
}

export interface Vacancy {
  group: Group
  slot: SlotRow
  /** The matches whose password the entry could see. */
  seen: Match[]
}

/** The later stage that an entry has a place in, by a bye, a wild card or an invitation. */
export async function findStageAhead(db: Db, entry: Entry, position: number): Promise<number | undefined> {
  if (entry.entersAt > position) return entry.entersAt
  const [bye] = await db
    .select()
    .from(slots)
    .where(and(eq(slots.entryId, entry.id), gt(slots.advancedTo, position)))
  return bye?.advancedTo ?? undefined
}

/** Whether an earlier stage put it out, so that it has nothing left to withdraw from. */
export async function isEliminated(db: Db, entry: Entry): Promise<boolean> {
  if (entry.status !== 'confirmed') return false
  const stages = await stagesOf(db, entry.tournamentId)
  const stage = stages.findLast(isDrawn)
  if (!stage) return false
  if (await findSlot(db, stage.id, entry.id)) return false
  const stageAhead = await findStageAhead(db, entry, stage.position)
  return stageAhead === undefined
}

async function leaveOpenStage(ctx: Context, tx: Tx, entry: Entry, isReplaced: boolean): Promise<Vacancy | undefined> {
  if (entry.status === 'held' || entry.status === 'waitlisted') return undefined
  const stages = await stagesOf(tx, entry.tournamentId)
  const stage = stages.findLast(isDrawn)
  if (!stage) return undefined
  const slot = await findSlot(tx, stage.id, entry.id)
  if (!slot) {
    if (await findStageAhead(tx, entry, stage.position)) return undefined
    throw new Refusal('entry_eliminated', { name: entry.name, stage: shownStageName(stage.name) })
  }
  const locked = await lockStage(tx, stage.id)
  const seen = await vacateSlot(ctx, tx, locked, entry, slot, isReplaced)
  return { group: await getGroup(tx, slot.groupId), slot, seen }
}

/** Every way out ends here: the entry gives up its seat, its slot and its payment. Needs the tournament's lock. */
export async function leaveTournament(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entry: Entry,
  { exit, cause, refund, keepsPlayers }: Leaving,
): Promise<Vacancy | undefined> {
  const vacancy = tournament.drawnAt ? await leaveOpenStage(ctx, tx, entry, exit === 'replaced') : undefined
  // A lapsed entry comes back if a payment for it does, so only one that has no order may merely lapse.
  const givesUpWaiting = !exit && (entry.status === 'waitlisted' || entry.offeredAt)
  await endEntries(tx, tournament.id, eq(entries.id, entry.id), givesUpWaiting ? 'lapsed' : 'withdrawn', exit)
  if (keepsPlayers) await tx.update(lineups).set({ active: true }).where(eq(lineups.entryId, entry.id))
  const paid = await paidSeats(tx, eq(orders.entryId, entry.id))
  const due = paid.map((seat) => ({ ...seat, amount: refund }))
  await giveUpSeats(ctx, tx, tournament, cause, due)
  await offerAndCountFreeSeats(ctx, tx, tournament)
  return vacancy
}
