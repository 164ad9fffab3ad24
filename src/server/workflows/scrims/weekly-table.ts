import { and, between, eq, gt, isNotNull, isNull, lt, max, min, or, type SQL } from 'drizzle-orm'
import { DateTime } from 'luxon'
import type { Parsed } from '#contract/calls.ts'
import { type Entry, entries, entriesWhere } from '#hosting/entries/index.ts'
import { lobbies, type Series } from '#hosting/series/index.ts'
import { stagesOf, tournaments } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { readGroupRecords } from '#play/results/index.ts'
import { joinRenamed } from '#rules/renamed.ts'
import { PRESETS } from '#rules/scoring.ts'
import { computeStandings, type Finish, movementSince } from '#rules/standings.ts'

const ownerOf = ({ teamId, reservedFor, registeredBy }: Entry) => teamId ?? reservedFor ?? registeredBy

/**
 * Who an entry is from one day to the next: its team, its solo player, or else its name. A name that was taken over
 * in this week or the next stands for its new owner, on the days before that too.
 */
async function readIdentities(db: Db, { id }: Series, from: string): Promise<(entry: Entry) => string> {
  const until = DateTime.fromISO(from).plus({ weeks: 2 }).toFormat('yyyy-MM-dd')
  const invited = await db
    .select({ entry: entries })
    .from(lobbies)
    .innerJoin(entries, eq(entries.tournamentId, lobbies.tournamentId))
    .where(
      and(
        eq(lobbies.seriesId, id),
        between(lobbies.day, from, until),
        or(isNull(entries.registeredBy), isNotNull(entries.takenOverAt)),
      ),
    )
    .orderBy(lobbies.day)
  const named = invited.map(({ entry }) => entry)
  const commonName = joinRenamed(named)
  const takenOver = named.filter(({ takenOverAt }) => takenOverAt)
  const ownerByName = new Map(takenOver.map((entry) => [commonName(entry.nameKey), ownerOf(entry)]))
  return (entry) => ownerOf(entry) ?? ownerByName.get(commonName(entry.nameKey)) ?? commonName(entry.nameKey)
}

/** The sum of the week's tables. A day on which an entry was disqualified gives it nothing. */
export async function weeklyTable(
  db: Db,
  series: Series,
  now: Date,
  week?: string,
): Promise<Parsed<'GET /scrims/:id/standings'>> {
  const day = week ? DateTime.fromISO(week) : DateTime.fromJSDate(now, { zone: series.timeZone })
  const from = day.startOf('week').toFormat('yyyy-MM-dd')
  const to = day.endOf('week').toFormat('yyyy-MM-dd')
  const played = (when: SQL) =>
    and(eq(lobbies.seriesId, series.id), isNotNull(tournaments.firstResultAt), isNull(tournaments.cancelledAt), when)
  const itsTournament = eq(tournaments.id, lobbies.tournamentId)
  const days = await db
    .select({ tournament: tournaments })
    .from(lobbies)
    .innerJoin(tournaments, itsTournament)
    .where(played(between(lobbies.day, from, to)))
    .orderBy(lobbies.day)

  const identityOf = await readIdentities(db, series, from)
  const competitors = new Map<string, { entryId: string; name: string; adjustment: number; latest: Entry }>()
  const results: Finish[][] = []
  for (const { tournament } of days) {
    const stage = onlyRow(await stagesOf(db, tournament.id))
    const [read] = await readGroupRecords(db, tournament, stage)
    if (!read) continue
    const entered = await entriesWhere(db, tournament.id)
    const entryById = new Map<string, Entry>(entered.map((entry) => [entry.id, entry]))
    const identityByEntry = new Map<string, string>()
    for (const { entryId, name, adjustment, disqualified } of read.contenders) {
      const latest = entryById.get(entryId)
      if (!latest || disqualified) continue
      const identity = identityOf(latest)
      identityByEntry.set(entryId, identity)
      competitors.set(identity, {
        entryId: identity,
        name,
        latest,
        adjustment: adjustment + (competitors.get(identity)?.adjustment ?? 0),
      })
    }
    for (const { finishes } of read.played)
      results.push(finishes.map((row) => ({ ...row, entryId: identityByEntry.get(row.entryId) ?? '' })))
  }

  const rank = (matches: Finish[][]) =>
    computeStandings([...competitors.values()], matches, days.at(-1)?.tournament.scoring ?? PRESETS[series.scoring])
  const table = rank(results).filter(({ matches }) => matches > 0)
  const movement = movementSince(rank(results.slice(0, -1)), table)
  async function nearestDay(pick: typeof max, when: SQL) {
    const found = await db
      .select({ day: pick(lobbies.day) })
      .from(lobbies)
      .innerJoin(tournaments, itsTournament)
      .where(played(when))
    return onlyRow(found).day
  }
  return {
    from,
    to,
    matchesPlayed: results.length,
    earlier: await nearestDay(max, lt(lobbies.day, from)),
    later: await nearestDay(min, gt(lobbies.day, to)),
    rows: table.flatMap((row) => {
      const latest = competitors.get(row.entryId)?.latest
      const marks = { headStart: 0, disqualified: false, movement: movement.get(row.entryId) ?? 0 }
      return latest ? { ...row, ...marks, entryId: latest.id, logoUrl: latest.logoUrl } : []
    }),
  }
}
