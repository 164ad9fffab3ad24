import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { notify } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { checkInHasOpened } from '#rules/check-in.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { tournamentPath } from '#rules/paths.ts'
import { statusAt } from '#rules/status.ts'
import { feeFor } from '#rules/terms.ts'
import { requireAllowedTier } from '../tiers/index.ts'
import { invalidatePages, type Tournament } from '../tournaments/index.ts'
import { saveAnswers } from './admission.ts'
import { whyBanned } from './ban-checks.ts'
import { awaitsApproval } from './conditions.ts'
import type { Entrant } from './entrants.ts'
import { setLineup } from './lineups.ts'
import { freeNameColumns } from './names.ts'
import { invalidatePasses } from './pass-links.ts'
import {
  accountIdsOf,
  type Entry,
  findClash,
  findExistingEntry,
  getEntry,
  type LineupPlayer,
  lineupsOf,
} from './queries.ts'
import { assignScrimSlots, hasReservedSlot, takeReservedSlot } from './scrim-slots.ts'
import { entries, lineups } from './tables.ts'
import { endEntries, offerAndCountFreeSeats } from './vacancies.ts'

// Every function here expects its caller to hold the tournament's lock, and to have read `tournament` under it.

type SeatState = Pick<Entry, 'status' | 'holdExpiresAt'> & Partial<Pick<Entry, 'pending' | 'checkedInAt'>>

/** An entry that takes its seat after check-in has opened is checked in at once. */
function confirmedState(tournament: Tournament, now: Date): SeatState {
  const checkedInAt = checkInHasOpened(tournament, now) ? now : null
  return { status: 'confirmed', holdExpiresAt: null, pending: awaitsApproval(tournament), checkedInAt }
}

/** Confirms a free entry or holds a paid one. An entrant who holds a seat already keeps it, with the new line-up. */
export async function takeSeat(ctx: Context, tx: Tx, tournament: Tournament, entrant: Entrant): Promise<Entry> {
  const seatsLeft = await offerAndCountFreeSeats(ctx, tx, tournament, entrant.wildCard)
  const hold: SeatState = { status: 'held', holdExpiresAt: secondsAfter(ctx.clock(), ctx.config.seatHoldSeconds) }
  const state = feeFor(tournament, entrant.wildCard) > 0 ? hold : confirmedState(tournament, ctx.clock())
  let entry = await findExistingEntry(tx, { ...entrant, tournamentId: tournament.id })
  if (entry) entry = await resumeHold(tx, entry, entrant, state)
  else entry = await takeReservedSlot(tx, tournament, entrant, ctx.clock())
  // A reserved slot that is taken after the draw brings its team's logo to the table.
  if (entry && tournament.drawnAt) await invalidatePages(ctx, tx, tournament.id, 'standings')
  if (!entry) {
    requireRegistrationOpen(tournament, ctx.clock())
    await requireAllowedTier(tx, tournament, entrant)
    if (seatsLeft <= 0) throw new Refusal('tournament_full')
    entry = await insertEntry(ctx, tx, tournament, entrant, state)
  }
  const { after: players } = await setLineup(
    ctx,
    tx,
    tournament,
    entry,
    entrant.players,
    entrant.typed && 'squad.players',
  )
  await saveAnswers(tx, tournament, entry.id, entrant.form)
  if (entry.status === 'confirmed') await welcome(ctx, tx, tournament, entry, players)
  return entry
}

/** An offer that is taken becomes an ordinary hold, which asking again does not lengthen. */
async function resumeHold(
  tx: Tx,
  entry: Entry,
  { name, registeredBy, wildCard = false, typed }: Entrant,
  state: SeatState,
): Promise<Entry> {
  if (entry.status !== 'held')
    throw new Refusal(entry.status === 'waitlisted' ? 'already_waiting' : 'already_registered')
  if (entry.wildCard !== wildCard) throw new Refusal(entry.wildCard ? 'has_wild_card_slot' : 'has_ordinary_slot')
  if (!entry.offeredAt && entry.registeredBy !== registeredBy) throw new Refusal('held_by_other')
  const keepsHold = !entry.offeredAt && state.status === 'held'
  if (keepsHold && !typed) return entry
  const renamed = typed && (await freeNameColumns(tx, entry.tournamentId, name, entry.nameKey))
  const taken = keepsHold ? {} : { ...state, registeredBy, offeredAt: null }
  const changes = { ...taken, ...typed, ...renamed }
  return onlyRow(await tx.update(entries).set(changes).where(eq(entries.id, entry.id)).returning())
}

export async function joinWaitingList(ctx: Context, tx: Tx, tournament: Tournament, entrant: Entrant): Promise<Entry> {
  const seatsLeft = await offerAndCountFreeSeats(ctx, tx, tournament, entrant.wildCard)
  const existing = await findExistingEntry(tx, { ...entrant, tournamentId: tournament.id })
  if (existing?.status === 'waitlisted') {
    await saveAnswers(tx, tournament, existing.id, entrant.form)
    return existing
  }
  if (existing) throw new Refusal('already_registered')
  // A second entry would keep the team from the slot that it has.
  if (await hasReservedSlot(tx, tournament, entrant, ctx.clock())) throw new Refusal('slot_is_free')
  requireRegistrationOpen(tournament, ctx.clock())
  await requireAllowedTier(tx, tournament, entrant)
  if (seatsLeft > 0) throw new Refusal('slot_is_free')
  const entry = await insertEntry(ctx, tx, tournament, entrant, { status: 'waitlisted', holdExpiresAt: null })
  await setLineup(ctx, tx, tournament, entry, entrant.players, entrant.typed && 'squad.players')
  await saveAnswers(tx, tournament, entry.id, entrant.form)
  return entry
}

function requireRegistrationOpen(tournament: Tournament, now: Date): void {
  const status = statusAt(tournament, now)
  if (status !== 'registration')
    throw new Refusal(status === 'upcoming' ? 'registration_not_open' : 'registration_closed')
}

async function insertEntry(
  ctx: Context,
  tx: Tx,
  { id, wildCardStage }: Tournament,
  { players: _players, form: _form, typed, ...entrant }: Entrant,
  state: SeatState,
) {
  const nameColumns = await freeNameColumns(tx, id, entrant.name)
  const entersAt = entrant.wildCard && wildCardStage ? wildCardStage : 1
  const values = { ...entrant, ...typed, ...state, ...nameColumns, tournamentId: id, entersAt, createdAt: ctx.clock() }
  return onlyRow<Entry>(await tx.insert(entries).values(values).returning())
}

/** Tells the players of a newly confirmed entry. In a scrim, it first gives the entry its slot. */
async function welcome(ctx: Context, tx: Tx, tournament: Tournament, entry: Entry, players: LineupPlayer[]) {
  const to = accountIdsOf(players)
  const assigned = tournament.drawnAt ? undefined : await assignScrimSlots(tx, tournament)
  const slot = assigned?.get(entry.id) ?? entry.slot
  const text = describeSeat(tournament, entry.name, slot)
  return notify(ctx, tx, to, { kind: 'entry', text, path: tournamentPath(tournament.id) })
}

function describeSeat(tournament: Tournament, team: string, slot: number | null): Words {
  if (awaitsApproval(tournament)) {
    return slot
      ? msg('{team} has slot {slot} in {tournament}, if the organizer approves', {
          team,
          slot,
          tournament: tournament.name,
        })
      : msg('{team} has a slot in {tournament}, if the organizer approves', { team, tournament: tournament.name })
  }
  return slot
    ? msg('{team} has slot {slot} in {tournament}', { team, slot, tournament: tournament.name })
    : msg('{team} has a slot in {tournament}', { team, tournament: tournament.name })
}

/** Seats an entry that has been paid for. After its hold, that works only while its seat and its players are free. */
export async function confirmSeat(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entryId: Id<'entry'>,
): Promise<boolean> {
  const before = tournament.wildCardSlots > 0 ? await getEntry(tx, entryId) : undefined
  const seatsLeft = await offerAndCountFreeSeats(ctx, tx, tournament, before?.wildCard)
  // Read after the count, which ends this entry's hold if that has run out.
  const entry = await getEntry(tx, entryId)
  if (entry.status !== 'held') {
    if (tournament.drawnAt || tournament.cancelledAt) return false
    const reclaimed = await reclaimSeat(ctx, tx, tournament, entry, seatsLeft)
    if (!reclaimed) return false
  }

  const { name, nameKey, searchName } =
    entry.status === 'lapsed' ? await freeNameColumns(tx, tournament.id, entry.name) : entry
  await tx
    .update(entries)
    .set({ name, nameKey, searchName, ...confirmedState(tournament, ctx.clock()) })
    .where(eq(entries.id, entryId))
  const players = await tx.update(lineups).set({ active: true }).where(eq(lineups.entryId, entryId)).returning()
  await welcome(ctx, tx, tournament, { ...entry, name }, players)
  await invalidatePasses(ctx, tx, [entry])
  return true
}

/** Whether a lapsed entry can return. If its entrant has tried again since, it takes over the seat of that hold. */
async function reclaimSeat(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entry: Entry,
  seatsLeft: number,
): Promise<boolean> {
  const retry = await findExistingEntry(tx, entry)
  const hasRoom = retry ? retry.status === 'held' && retry.wildCard === entry.wildCard : seatsLeft > 0
  if (entry.status !== 'lapsed' || !hasRoom) return false
  // A line-up is empty once its team has disbanded, or its player has deleted their account.
  const players = await lineupsOf(tx, [entry.id])
  if (players.length === 0) return false
  if (await findClash(tx, retry ?? entry, players)) return false
  if (await whyBanned(tx, tournament, entry, players, ctx.clock())) return false
  if (retry) await endEntries(tx, entry.tournamentId, eq(entries.id, retry.id))
  return true
}
