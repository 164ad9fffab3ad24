import { and, eq } from 'drizzle-orm'
import { entries, stillEntered } from '#hosting/entries/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import type { Words } from '#rules/messages.ts'
import { APPEARANCE_COLUMNS, appearanceOf } from './appearances.ts'
import { requireOfSeason } from './choose-events.ts'
import { getSeason } from './queries.ts'
import { identifyInSeason, readSeasonTable, type SeasonTable, type TeamRow } from './season-table.ts'

/** The season's row of each of a tournament's entries that has one. They are matched as if the season counted it. */
export async function rowsOfEntries(db: Db, table: SeasonTable, tournament: Tournament) {
  const found = await db
    .select(APPEARANCE_COLUMNS)
    .from(entries)
    .where(and(eq(entries.tournamentId, tournament.id), stillEntered))
  const entered = found.map((entry) => appearanceOf(entry, tournament))
  const played = table.shares.map(({ entry }) => entry)
  const competitors = identifyInSeason([...played, ...entered], table.links)
  // Where a newcomer makes two rows one, the better of them stands.
  const rowByCompetitor = new Map(table.rows.toReversed().map((row) => [competitors.of(row.latest.entry), row]))
  const rowByEntry = new Map<Id<'entry'>, TeamRow>()
  for (const entry of entered) {
    const row = rowByCompetitor.get(competitors.of(entry))
    if (row) rowByEntry.set(entry.entryId, row)
  }
  return { rowByEntry, competitors }
}

/** The same entrants, the season's best first, each with its rank there. Those without one follow as they came. */
export async function seedBySeason<Entrant extends { entryId: Id<'entry'>; via: Words }>(
  db: Db,
  seasonId: Id<'season'>,
  tournament: Tournament,
  entrants: Entrant[],
): Promise<Entrant[]> {
  const season = await getSeason(db, seasonId)
  requireOfSeason(season, tournament)
  const { rowByEntry } = await rowsOfEntries(db, await readSeasonTable(db, season), tournament)
  const ranked = entrants.flatMap((entrant) => {
    const row = rowByEntry.get(entrant.entryId)
    return row ? { rank: row.rank, entrant: { ...entrant, via: `${season.name}, #${row.rank}` } } : []
  })
  ranked.sort((a, b) => a.rank - b.rank)
  const unranked = entrants.filter(({ entryId }) => !rowByEntry.has(entryId))
  return [...ranked.map(({ entrant }) => entrant), ...unranked]
}
