import { and, eq, inArray, lte, type SQL } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { tournamentPath } from '#rules/paths.ts'
import { statusAt } from '#rules/status.ts'
import { notify } from '../notifications/index.ts'
import type { Tournament } from '../tournaments/index.ts'
import type { Entrant } from './entrants.ts'
import { clearLineup, setLineup } from './lineups.ts'
import { freeName } from './names.ts'
import { countSeats, type Entry, findClash, findStanding, getEntry, type LineupPlayer, lineupsOf } from './queries.ts'
import { entries, lineups } from './tables.ts'

// Every function here expects its caller to hold the tournament's lock, and to have read `tournament` under it.

/** Marks the holds that have run out, so that their teams and players can enter again, and counts what is left. */
export async function freeSeats(tx: Tx, tournament: Tournament, now: Date): Promise<number> {
  if (tournament.entryFee > 0) await releaseHolds(tx, tournament.id, lte(entries.holdExpiresAt, now))
  return tournament.slots - ((await countSeats(tx, [tournament.id], now)).get(tournament.id) ?? 0)
}

/** Ends the tournament's unpaid holds: those that `which` picks, or all. */
export async function releaseHolds(tx: Tx, tournamentId: Id<'tournament'>, which?: SQL): Promise<void> {
  const released = await tx
    .update(entries)
    .set({ status: 'lapsed' })
    .where(and(eq(entries.tournamentId, tournamentId), eq(entries.status, 'held'), which))
    .returning({ id: entries.id })
  if (released.length === 0) return
  const ids = released.map(({ id }) => id)
  await tx.update(lineups).set({ active: false }).where(inArray(lineups.entryId, ids))
}

export function releaseHold(tx: Tx, tournamentId: Id<'tournament'>, entryId: Id<'entry'>): Promise<void> {
  return releaseHolds(tx, tournamentId, eq(entries.id, entryId))
}

/** Confirms a free entry or holds a paid one. An entrant who holds a slot already keeps it, with the new line-up. */
export async function takeSeat(ctx: Context, tx: Tx, tournament: Tournament, { players, ...entrant }: Entrant) {
  const now = ctx.clock()
  const tournamentId = tournament.id
  const free = await freeSeats(tx, tournament, now)
  let entry = await findStanding(tx, { ...entrant, tournamentId })

  if (entry) {
    if (entry.status !== 'held') throw new Refusal('already_registered')
    if (entry.registeredBy !== entrant.registeredBy) throw new Refusal('held_by_other')
    await clearLineup(tx, entry.id)
  } else {
    const status = statusAt(tournament, now)
    if (status !== 'registration')
      throw new Refusal(status === 'upcoming' ? 'registration_not_open' : 'registration_closed')
    if (free <= 0) throw new Refusal('tournament_full')
    const hold = { status: 'held', holdExpiresAt: secondsAfter(now, ctx.config.seatHoldSeconds) } as const
    const name = await freeName(tx, tournamentId, entrant.name)
    const values = { ...entrant, ...name, tournamentId, createdAt: now, status: 'confirmed' } as const
    entry = onlyRow<Entry>(
      await tx
        .insert(entries)
        .values(tournament.entryFee > 0 ? { ...values, ...hold } : values)
        .returning(),
    )
  }

  await setLineup(tx, tournament, entry, players)
  if (entry.status === 'confirmed') await tellSeated(ctx, tx, tournament, entry.name, players)
  return entry
}

function tellSeated(ctx: Context, tx: Tx, { id, name }: Tournament, entryName: string, players: LineupPlayer[]) {
  const to = players.map(({ userId }) => userId)
  return notify(ctx, tx, to, { kind: 'entry', text: `${entryName} has a slot in ${name}`, path: tournamentPath(id) })
}

/** Seats an entry that has been paid for. After its hold, that works only while its slot and its players are free. */
export async function confirmSeat(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entryId: Id<'entry'>,
): Promise<boolean> {
  const free = await freeSeats(tx, tournament, ctx.clock())
  const entry = await getEntry(tx, entryId)
  const open = free > 0 && !tournament.drawnAt && !tournament.cancelledAt
  if (entry.status !== 'held' && !(open && (await canReturn(tx, entry)))) return false
  const { name, nameKey } = entry.status === 'lapsed' ? await freeName(tx, tournament.id, entry.name) : entry
  await tx
    .update(entries)
    .set({ name, nameKey, status: 'confirmed', holdExpiresAt: null })
    .where(eq(entries.id, entryId))
  const players = await tx.update(lineups).set({ active: true }).where(eq(lineups.entryId, entryId)).returning()
  await tellSeated(ctx, tx, tournament, name, players)
  return true
}

async function canReturn(tx: Tx, entry: Entry): Promise<boolean> {
  if (entry.status !== 'lapsed' || (await findStanding(tx, entry))) return false
  // A line-up is empty once its team has disbanded, or its player has deleted their account.
  const players = await lineupsOf(tx, [entry.id])
  return players.length > 0 && !(await findClash(tx, entry, players))
}
