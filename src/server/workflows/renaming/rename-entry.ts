import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import {
  type Entry,
  entries,
  entriesWhere,
  getEntry,
  notifyEntrants,
  personNamedBy,
  saveEntryName,
  takenNames,
} from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { lockTournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { invalidatePagesOfEntry } from '#play/groups/index.ts'
import { hasFinished } from '#play/results/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { plainName } from '#rules/names.ts'
import { tournamentPath } from '#rules/paths.ts'
import { renameInTiers } from '../tiers/index.ts'

/** An entry that has left no longer holds its name, but one that played keeps its row, and two must not read the same. */
async function isTaken(db: Db, { tournamentId, nameKey }: Entry, name: string): Promise<boolean> {
  if (plainName(name) === nameKey) return false
  const taken = await takenNames(db, tournamentId, [name])
  if (taken.size > 0) return true
  const namesakes = await entriesWhere(db, tournamentId, eq(entries.nameKey, plainName(name)))
  for (const namesake of namesakes) {
    if (await hasFinished(db, namesake.id)) return true
  }
  return false
}

/** By the staff, at any time. The team keeps its own name. */
export function renameEntry(ctx: Context, id: Id<'entry'>, name: string): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId } = await getEntry(tx, id)
    const tournament = await lockTournament(tx, tournamentId)
    const entry = await getEntry(tx, id)
    if (entry.name === name) return
    if (await isTaken(tx, entry, name)) throw new Refusal('entry_name_taken', { name }).at('name')

    await saveEntryName(tx, entry, name, { namedByStaff: true })
    await renameInTiers(tx, tournament, entry, name)
    const aboutId = personNamedBy(entry)
    await logChange(ctx, tx, tournament, msg('Renamed {entry} to {name}', { entry: entry.name, name }), aboutId)
    const text = msg('The organizer has renamed {entry} to {name} in {tournament}', {
      entry: entry.name,
      name,
      tournament: tournament.name,
    })
    await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', text, path: tournamentPath(tournamentId) }))
    await invalidatePagesOfEntry(ctx, tx, entry, 'standings')
    await invalidatePagesOfEntry(ctx, tx, entry, 'schedule')
  })
}
