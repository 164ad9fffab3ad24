import { and, eq, inArray } from 'drizzle-orm'
import type { Tx } from '#platform/db/db.ts'
import { freeNumbers, isScrim } from '#rules/scrims.ts'
import type { Tournament } from '../tournaments/index.ts'
import type { Entrant } from './entrants.ts'
import { type Entry, entriesWhere } from './queries.ts'
import { entries } from './tables.ts'

// What a scrim adds to taking a seat. Each needs the tournament's lock, and does nothing in any other tournament.

/** Gives each newly confirmed entry the lowest free slot, so one that was given up is the next to be taken. */
export async function assignScrimSlots(tx: Tx, tournament: Tournament): Promise<Map<Entry['id'], number>> {
  const { id, firstSlot } = tournament
  const slotByEntry = new Map<Entry['id'], number>()
  if (!isScrim(tournament)) return slotByEntry
  const seated = await entriesWhere(tx, id, inArray(entries.status, ['confirmed', 'disqualified']))
  const newcomers = seated.filter(({ slot }) => slot === null)
  const takenSlots = seated.map(({ slot }) => slot)
  const freeSlots = freeNumbers(takenSlots, firstSlot, newcomers.length)
  for (const [index, entry] of newcomers.entries()) {
    await tx.update(entries).set({ slot: freeSlots[index] }).where(eq(entries.id, entry.id))
    slotByEntry.set(entry.id, freeSlots[index] ?? firstSlot)
  }
  return slotByEntry
}

/** Makes the stand-in that holds a slot for this team the team's own entry. That still works once the list is final. */
export async function takeReservedSlot(
  tx: Tx,
  tournament: Tournament,
  { teamId, registeredBy, logoUrl }: Entrant,
  now: Date,
) {
  const { id, registrationOpensAt, firstResultAt, completedAt, cancelledAt } = tournament
  if (!isScrim(tournament) || !teamId) return undefined
  if (now < registrationOpensAt || firstResultAt || completedAt || cancelledAt) return undefined
  const reservedForTeam = and(
    eq(entries.tournamentId, id),
    eq(entries.reservedFor, teamId),
    eq(entries.status, 'confirmed'),
  )
  const [entry] = await tx
    .update(entries)
    .set({ teamId, registeredBy, logoUrl, reservedFor: null })
    .where(reservedForTeam)
    .returning()
  return entry
}
