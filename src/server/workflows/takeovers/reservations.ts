import { and, eq, inArray, isNull } from 'drizzle-orm'
import { type Entry, entries, knownAs, nameKeysOf } from '#hosting/entries/index.ts'
import { series as allSeries, lobbies, type Series } from '#hosting/series/index.ts'
import { lockTournament } from '#hosting/tournaments/index.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { plainName } from '#rules/names.ts'

// A slot that a series reserves by name follows whoever takes over one of its entries. Both need the series' lock.

const isFor = (slot: Series['reserved'][number], entry: Entry) => nameKeysOf(entry).includes(plainName(slot.name))

export async function reserveForTeam(tx: Tx, series: Series, entry: Entry, teamId: Id<'team'>): Promise<void> {
  if (series.reserved.some((slot) => slot.teamId === teamId)) return
  const byName = series.reserved.find((slot) => !slot.teamId && isFor(slot, entry))
  if (byName) await setReservedTeam(tx, series, byName, teamId)
}

export async function reserveByNameAgain(tx: Tx, series: Series, entry: Entry): Promise<void> {
  const forTeam = series.reserved.find((slot) => slot.teamId === entry.teamId && isFor(slot, entry))
  if (forTeam) await setReservedTeam(tx, series, forTeam, undefined)
}

/** In the series, and in the lobby that it has already made. */
async function setReservedTeam(tx: Tx, series: Series, slot: Series['reserved'][number], teamId?: Id<'team'>) {
  const reserved = series.reserved.map((other) => (other === slot ? { name: slot.name, teamId } : other))
  await tx.update(allSeries).set({ reserved }).where(eq(allSeries.id, series.id))

  const coming = await tx
    .select({ id: lobbies.tournamentId })
    .from(lobbies)
    .where(and(eq(lobbies.seriesId, series.id), eq(lobbies.step, 'close')))
  const comingIds = coming.map(({ id }) => id)
  for (const id of comingIds) await lockTournament(tx, id)
  const standIn = and(knownAs(plainName(slot.name)), isNull(entries.registeredBy))
  await tx
    .update(entries)
    .set({ reservedFor: teamId ?? null })
    .where(and(inArray(entries.tournamentId, comingIds), standIn))
}
