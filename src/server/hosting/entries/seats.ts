import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { notify } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { checkInHasOpened } from '#rules/check-in.ts'
import type { Id } from '#rules/ids.ts'
import { tournamentPath } from '#rules/paths.ts'
import { statusAt } from '#rules/status.ts'
import { feeFor } from '#rules/terms.ts'
import type { Tournament } from '../tournaments/index.ts'
import type { Entrant } from './entrants.ts'
import { clearLineup, setLineup } from './lineups.ts'
import { freeName } from './names.ts'
import { type Entry, findClash, findStanding, getEntry, type LineupPlayer, lineupsOf } from './queries.ts'
import { assignScrimSlots, takeReserved } from './scrim-slots.ts'
import { entries, lineups } from './tables.ts'
import { endEntries, freeSeats } from './vacancies.ts'

// Every function here expects its caller to hold the tournament's lock, and to have read `tournament` under it.

type Place = Pick<Entry, 'status' | 'holdExpiresAt'> & Partial<Pick<Entry, 'pending' | 'checkedInAt'>>

/** Whoever takes a seat once check-in has opened is plainly there. */
function confirmed(tournament: Tournament, now: Date): Place {
  const checkedInAt = checkInHasOpened(tournament, now) ? now : null
  return { status: 'confirmed', holdExpiresAt: null, pending: tournament.needsApproval, checkedInAt }
}

/** Confirms a free entry or holds a paid one. An entrant who holds a seat already keeps it, with the new line-up. */
export async function takeSeat(ctx: Context, tx: Tx, tournament: Tournament, entrant: Entrant): Promise<Entry> {
  const free = await freeSeats(ctx, tx, tournament, entrant.wildCard)
  const hold: Place = { status: 'held', holdExpiresAt: secondsAfter(ctx.clock(), ctx.config.seatHoldSeconds) }
  const place = feeFor(tournament, entrant.wildCard) > 0 ? hold : confirmed(tournament, ctx.clock())
  let entry = await findStanding(tx, { ...entrant, tournamentId: tournament.id })
  if (entry) entry = await resume(tx, entry, entrant, place)
  else entry = await takeReserved(tx, tournament, entrant, ctx.clock())
  if (!entry) {
    checkOpen(tournament, ctx.clock())
    if (free <= 0) throw new Refusal('tournament_full')
    entry = await insertEntry(ctx, tx, tournament, entrant, place)
  }
  await setLineup(ctx, tx, tournament, entry, entrant.players)
  if (entry.status === 'confirmed') await welcome(ctx, tx, tournament, entry, entrant.players)
  return entry
}

/** An offer that is taken becomes an ordinary hold, which asking again does not lengthen. */
async function resume(tx: Tx, entry: Entry, { registeredBy, wildCard = false }: Entrant, place: Place): Promise<Entry> {
  if (entry.status !== 'held')
    throw new Refusal(entry.status === 'waitlisted' ? 'already_waiting' : 'already_registered')
  if (entry.wildCard !== wildCard)
    throw new Refusal('other_slot', { kind: entry.wildCard ? 'a wild-card' : 'an ordinary' })
  if (!entry.offeredAt && entry.registeredBy !== registeredBy) throw new Refusal('held_by_other')
  await clearLineup(tx, entry.id)
  if (!entry.offeredAt && place.status === 'held') return entry
  const taken = { ...place, registeredBy, offeredAt: null }
  return onlyRow(await tx.update(entries).set(taken).where(eq(entries.id, entry.id)).returning())
}

export async function joinLine(ctx: Context, tx: Tx, tournament: Tournament, entrant: Entrant): Promise<Entry> {
  const free = await freeSeats(ctx, tx, tournament, entrant.wildCard)
  const standing = await findStanding(tx, { ...entrant, tournamentId: tournament.id })
  if (standing?.status === 'waitlisted') return standing
  if (standing) throw new Refusal('already_registered')
  checkOpen(tournament, ctx.clock())
  if (free > 0) throw new Refusal('slot_is_free')
  const entry = await insertEntry(ctx, tx, tournament, entrant, { status: 'waitlisted', holdExpiresAt: null })
  await setLineup(ctx, tx, tournament, entry, entrant.players)
  return entry
}

function checkOpen(tournament: Tournament, now: Date): void {
  const status = statusAt(tournament, now)
  if (status !== 'registration')
    throw new Refusal(status === 'upcoming' ? 'registration_not_open' : 'registration_closed')
}

async function insertEntry(
  ctx: Context,
  tx: Tx,
  { id, wildCardStage }: Tournament,
  { players: _, ...entrant }: Entrant,
  place: Place,
) {
  const values = { ...entrant, ...place, ...(await freeName(tx, id, entrant.name)), createdAt: ctx.clock() }
  return onlyRow<Entry>(
    await tx
      .insert(entries)
      .values({ ...values, tournamentId: id, entersAt: (entrant.wildCard && wildCardStage) || 1 })
      .returning(),
  )
}

/** Numbers a newly confirmed entry, in a scrim, and tells its players. */
async function welcome(ctx: Context, tx: Tx, tournament: Tournament, entry: Entry, players: LineupPlayer[]) {
  const { id, name, needsApproval } = tournament
  const to = players.map(({ userId }) => userId)
  const number = (await assignScrimSlots(tx, tournament)).get(entry.id) ?? entry.slot
  const text = `${entry.name} has ${number ? `slot ${number}` : 'a slot'} in ${name}${needsApproval ? ', if the organizer approves' : ''}`
  return notify(ctx, tx, to, { kind: 'entry', text, path: tournamentPath(id) })
}

/** Seats an entry that has been paid for. After its hold, that works only while its seat and its players are free. */
export async function confirmSeat(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entryId: Id<'entry'>,
): Promise<boolean> {
  const wildCard = tournament.wildCardSlots > 0 && (await getEntry(tx, entryId)).wildCard
  const free = await freeSeats(ctx, tx, tournament, wildCard)
  const entry = await getEntry(tx, entryId)
  const open = !tournament.drawnAt && !tournament.cancelledAt
  if (entry.status !== 'held' && !(open && (await makeRoom(tx, entry, free)))) return false

  const { name, nameKey, searchName } =
    entry.status === 'lapsed' ? await freeName(tx, tournament.id, entry.name) : entry
  await tx
    .update(entries)
    .set({ name, nameKey, searchName, ...confirmed(tournament, ctx.clock()) })
    .where(eq(entries.id, entryId))
  const players = await tx.update(lineups).set({ active: true }).where(eq(lineups.entryId, entryId)).returning()
  await welcome(ctx, tx, tournament, { ...entry, name }, players)
  return true
}

/** Whether a lapsed entry can return. If its entrant has tried again since, it takes over the seat of that hold. */
async function makeRoom(tx: Tx, entry: Entry, free: number): Promise<boolean> {
  const retry = await findStanding(tx, entry)
  const hasRoom = retry ? retry.status === 'held' && retry.wildCard === entry.wildCard : free > 0
  if (entry.status !== 'lapsed' || !hasRoom) return false
  // A line-up is empty once its team has disbanded, or its player has deleted their account.
  const players = await lineupsOf(tx, [entry.id])
  if (players.length === 0 || (await findClash(tx, retry ?? entry, players))) return false
  if (retry) await endEntries(tx, entry.tournamentId, eq(entries.id, retry.id))
  return true
}
