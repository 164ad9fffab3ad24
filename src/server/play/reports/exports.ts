import { eq } from 'drizzle-orm'
import { DateTime } from 'luxon'
import { entriesWhere, lineups, notLapsed } from '#hosting/entries/index.ts'
import { stagesOf, type Tournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { foundRow, groupBy } from '#platform/db/rows.ts'
import type { Cell } from '#platform/spreadsheets.ts'
import { LINEUP_SIZE } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { pointsForPlace } from '#rules/scoring.ts'
import { isDrawn } from '#rules/stages.ts'
import { listGroups, slotList } from '../groups/index.ts'
import { computeTable, outcomesOf, playedMatches } from '../results/index.ts'

type Export = (db: Db, tournament: Tournament, asked: { stageId?: Id<'stage'>; now: Date }) => Promise<Cell[][]>

async function stageOf(db: Db, { id }: Tournament, stageId?: Id<'stage'>) {
  const drawn = (await stagesOf(db, id)).filter((stage) => isDrawn(stage) && (!stageId || stage.id === stageId))
  return foundRow(drawn.reverse(), 'stage among those drawn')
}

/** With each entry's group and slot in the latest stage that it has reached. */
const entries: Export = async (db, tournament, { now }) => {
  const { id: tournamentId, timeZone: zone } = tournament
  const players = groupBy(
    await db.select().from(lineups).where(eq(lineups.tournamentId, tournamentId)).orderBy(lineups.position),
    ({ entryId }) => entryId,
  )
  const stages = await stagesOf(db, tournamentId)
  const byGroup = groupBy(await slotList(db, { tournamentId }), ({ groupId }) => groupId)
  const places = new Map(
    (await listGroups(db, { tournamentId })).flatMap(({ id, name, stageId }) =>
      (byGroup.get(id) ?? []).map(({ entryId, slot }) => [
        entryId,
        [stages.find((stage) => stage.id === stageId)?.name ?? null, name, slot],
      ]),
    ),
  )
  const positions = Array.from({ length: LINEUP_SIZE[tournament.mode] + tournament.substitutes }, (_, index) => index)
  return [
    [
      'Team',
      'Status',
      'Kind',
      'Checked in',
      `Entered (${zone})`,
      'Stage',
      'Group',
      'Slot',
      ...positions.flatMap((position) => [`Player ${position + 1}`, `UID ${position + 1}`]),
    ],
    ...(await entriesWhere(db, tournamentId, notLapsed(now))).map((entry) => [
      entry.name,
      entry.exit?.replace('_', '-') ?? (entry.pending ? 'to approve' : entry.status),
      entry.wildCard ? 'wild card' : entry.registeredBy ? 'registered' : 'invited',
      entry.checkedInAt && 'yes',
      DateTime.fromJSDate(entry.createdAt, { zone }).toFormat('d LLL yyyy HH:mm'),
      ...(places.get(entry.id) ?? [null, null, null]),
      ...positions
        .map((position) => players.get(entry.id)?.[position])
        .flatMap((player) => [player?.inGameName ?? null, player?.gameUid ?? null]),
    ]),
  ]
}

/** Group by group, as teams advance. The last stage is one table. */
const standings: Export = async (db, tournament, { stageId }) => {
  const stage = await stageOf(db, tournament, stageId)
  const tables = stage.advancePerGroup
    ? await outcomesOf(db, tournament, stage)
    : [{ group: stage, ...(await computeTable(db, tournament.id, { stageId: stage.id })) }]
  return [
    [
      'Group',
      'Rank',
      'Team',
      'Matches',
      'Wins',
      'Placement points',
      'Kills',
      'Kill points',
      'Adjustment',
      'Total',
      'Note',
    ],
    ...tables.flatMap(({ group, rows }) =>
      rows.map((row) => [
        group.name,
        row.rank,
        row.name,
        row.matches,
        row.wins,
        row.placementPoints,
        row.kills,
        row.killPoints,
        row.adjustment,
        row.total,
        row.disqualified ? 'Disqualified' : null,
      ]),
    ),
  ]
}

/** In a layout that the sheet reader takes back. */
const results: Export = async (db, tournament, { stageId }) => {
  const stage = await stageOf(db, tournament, stageId)
  const { scoring } = tournament
  const played = new Map(
    (await playedMatches(db, { stageId: stage.id })).map(({ matchId, finishes }) => [matchId, finishes]),
  )
  const lines = (await outcomesOf(db, tournament, stage)).flatMap(({ group, rows, matches }) => {
    const names = new Map(rows.map(({ entryId, name }) => [entryId, name]))
    return matches.flatMap((match) =>
      (played.get(match.id) ?? [])
        .toSorted((a, b) => a.placement - b.placement)
        .map(({ entryId, placement, kills }) => [
          group.name,
          match.name,
          match.map,
          names.get(entryId) ?? null,
          placement,
          kills,
          pointsForPlace(scoring, placement) + kills * scoring.pointsPerKill,
        ]),
    )
  })
  return [['Group', 'Match', 'Map', 'Team', 'Placement', 'Kills', 'Points'], ...lines]
}

export const EXPORTS = { entries, standings, results }
