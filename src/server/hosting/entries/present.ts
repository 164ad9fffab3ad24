import type { Context } from '#platform/context.ts'
import { groupBy, onlyRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { getTournament, presentBrief, type Tournament } from '../tournaments/index.ts'
import { awaitsApproval, requiredCheckIn } from './conditions.ts'
import { type Entry, getEntry, lineupsOf, placesInLine, shownStatus, withAccountsOnly } from './queries.ts'

export function presentListed(entry: Entry, now: Date) {
  return { ...entry, _id: entry.id, status: shownStatus(entry, now), invited: entry.registeredBy === null }
}

/** Entries as their own players see them, with line-up and tournament. */
export async function presentOwn({ db, clock }: Context, rows: { entry: Entry; tournament: Tournament }[]) {
  if (rows.length === 0) return []
  const entryIds = rows.map(({ entry }) => entry.id)
  const players = await lineupsOf(db, entryIds)
  const byEntry = groupBy(players, (player) => player.entryId)
  const waitingIds = rows.filter(({ entry }) => entry.status === 'waitlisted').map(({ entry }) => entry.id)
  const places = await placesInLine(db, waitingIds)
  return rows.map(({ entry, tournament }) => ({
    ...presentListed(entry, clock()),
    tournament: presentBrief(tournament, clock()),
    lineup: withAccountsOnly(byEntry.get(entry.id) ?? []),
    players: byEntry.get(entry.id) ?? [],
    needsApproval: awaitsApproval(tournament),
    checkIn: requiredCheckIn(tournament, entry) ?? null,
    placeInLine: places.get(entry.id) ?? null,
  }))
}

export async function presentEntry(ctx: Context, id: Id<'entry'>) {
  const entry = await getEntry(ctx.db, id)
  const tournament = await getTournament(ctx.db, entry.tournamentId)
  return onlyRow(await presentOwn(ctx, [{ entry, tournament }]))
}
