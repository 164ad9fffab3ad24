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
  const numbered = new Map<Entry['id'], number>()
  if (!isScrim(tournament)) return numbered
  const seated = await entriesWhere(tx, id, inArray(entries.status, ['confirmed', 'disqualified']))
  const newcomers = seated.filter(({ slot }) => slot === null)
  const numbers = freeNumbers(
    seated.map(({ slot }) => slot),
    firstSlot,
    newcomers.length,
  )
  for (const [index, entry] of newcomers.entries()) {
    await tx.update(entries).set({ slot: numbers[index] }).where(eq(entries.id, entry.id))
    numbered.set(entry.id, numbers[index] ?? firstSlot)
  }
  return numbered
}

/** Makes the stand-in that holds a slot for this team the team's own entry. That still works once the list is final. */
export async function takeReserved(
  tx: Tx,
  tournament: Tournament,
  { teamId, registeredBy, logoUrl }: Entrant,
  now: Date,
) {
  const { id, registrationOpensAt, firstResultAt, completedAt, cancelledAt } = tournament
  if (!isScrim(tournament) || !teamId || now < registrationOpensAt || firstResultAt || completedAt || cancelledAt)
    return undefined
  const its = and(eq(entries.tournamentId, id), eq(entries.reservedFor, teamId), eq(entries.status, 'confirmed'))
  const [entry] = await tx
    .update(entries)
    .set({ teamId, registeredBy, logoUrl, reservedFor: null })
    .where(its)
    .returning()
  return entry
}
