import { and, eq } from 'drizzle-orm'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import type { SavedTeam } from '#rules/team-sheets/match-saved.ts'
import { entries, entryForms, lineups, notLapsed } from '../entries/index.ts'

/** Every entry that the tournament has or had, to compare a sheet with. */
export async function savedTeamsOf(
  db: Db,
  tournamentId: Id<'tournament'>,
  now: Date,
): Promise<(SavedTeam & { slot: number | null })[]> {
  const { id, name, formerKeys, status, exit, slot, takenOverAt, registeredBy } = entries
  const rows = await db
    .select({ id, name, formerKeys, status, exit, slot, takenOverAt, registeredBy, form: entryForms })
    .from(entries)
    .leftJoin(entryForms, eq(entryForms.entryId, entries.id))
    .where(and(eq(entries.tournamentId, tournamentId), notLapsed(now)))
    .orderBy(entries.sequence)
  const places = await db
    .select({ entryId: lineups.entryId, inGameName: lineups.inGameName, gameUid: lineups.gameUid })
    .from(lineups)
    .where(eq(lineups.tournamentId, tournamentId))
    .orderBy(lineups.position)
  const playersByEntry = groupBy(places, ({ entryId }) => entryId)
  return rows.map((row) => {
    const whyGone = row.exit === 'rejected' ? 'rejected' : 'withdrawn'
    const ownOrigin = row.takenOverAt ? 'takenOver' : 'registered'
    return {
      id: row.id,
      name: row.name,
      formerKeys: row.formerKeys,
      slot: row.slot,
      players: playersByEntry.get(row.id) ?? [],
      phone: row.form?.phone,
      email: row.form?.email,
      contactEdited: row.form?.contactEdited,
      answers: row.form?.answers ?? [],
      origin: row.registeredBy ? ownOrigin : 'invited',
      exit: row.status === 'withdrawn' ? whyGone : undefined,
    }
  })
}
