import { and, eq, sql } from 'drizzle-orm'
import { notFound } from '#contract/not-found.ts'
import { readLinks } from '#hosting/competitors/index.ts'
import { entries } from '#hosting/entries/index.ts'
import type { Db } from '#platform/db/db.ts'
import { arrayOf, groupBy } from '#platform/db/rows.ts'
import { type Appearance, type Competitors, identifyCompetitors, type Links } from '#rules/competitors.ts'
import type { Id } from '#rules/ids.ts'
import { addUpSeason, SEASON_TIE_BREAKS, type SeasonRow, type Share, tallyOfPlace } from '#rules/seasons.ts'
import { placements, tookPart } from '../placements/index.ts'
import { APPEARANCE_COLUMNS, appearanceOf, type EntryAppearance } from './appearances.ts'
import { type CountedEvent, countedEvents } from './counted-events.ts'
import type { Season } from './queries.ts'

export type PlaceShare = Share & { entry: EntryAppearance; event: CountedEvent; rank: number }
export type TeamRow = SeasonRow<PlaceShare>

/** All that a table is worked out from, beside the placements. */
export interface SeasonSources {
  season: Season
  events: CountedEvent[]
  links: Links
}

export interface SeasonTable extends SeasonSources {
  /** Without those in which nobody played. */
  events: CountedEvent[]
  rows: TeamRow[]
  /** Of every entry that scores, in the order of play. */
  shares: PlaceShare[]
  competitors: Competitors
}

export async function readSources(db: Db, season: Season): Promise<SeasonSources> {
  const events = await countedEvents(db, season.id)
  const links = await readLinks(db, season.organizationId)
  return { season, events, links }
}

export const identifyInSeason = (appearances: readonly Appearance[], links: Links) =>
  identifyCompetitors(appearances, links, { joinsNamesakes: true })

async function readPlaces(db: Db, events: CountedEvent[]) {
  const rows = await db
    .select({ ...APPEARANCE_COLUMNS, rank: placements.rank })
    .from(placements)
    .innerJoin(entries, eq(entries.id, placements.entryId))
    .where(and(sql`${placements.tournamentId} = any(${arrayOf(events, 'id')}::uuid[])`, tookPart))
    .orderBy(placements.tournamentId, placements.position)
  const byEvent = groupBy(rows, ({ tournamentId }) => tournamentId)
  return events.flatMap((event) => {
    const own = byEvent.get(event.id) ?? []
    return own.map((row) => ({ entry: appearanceOf(row, event), event, rank: row.rank }))
  })
}

export async function computeSeasonTable(db: Db, { season, events, links }: SeasonSources): Promise<SeasonTable> {
  const places = await readPlaces(db, events)
  const appearances = places.map(({ entry }) => entry)
  const competitors = identifyInSeason(appearances, links)
  const shares = places.map(({ entry, event, rank }) => {
    const tally = tallyOfPlace(entry, rank, season.points, event.weightInHundredths)
    return { entry, event, rank, tally, competitor: competitors.of(entry) }
  })
  const byEvent = groupBy(shares, ({ event }) => event)
  const now = [...byEvent.values()]
  const rows = addUpSeason(now, now.slice(0, -1), { tieBreaks: SEASON_TIE_BREAKS, countBest: season.countBest })
  return { season, events: [...byEvent.keys()], links, rows, shares, competitors }
}

/** From the database alone, so that it can be used in a transaction. */
export async function readSeasonTable(db: Db, season: Season): Promise<SeasonTable> {
  return computeSeasonTable(db, await readSources(db, season))
}

export function shareOfEntry({ shares }: SeasonTable, entryId: Id<'entry'>): PlaceShare {
  const share = shares.find(({ entry }) => entry.entryId === entryId)
  if (!share) throw notFound('team in this season')
  return share
}
