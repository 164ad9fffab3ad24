import { eq } from 'drizzle-orm'
import { DateTime } from 'luxon'
import type { Entry } from '#hosting/entries/index.ts'
import { entriesWhere, lineups, notLapsed } from '#hosting/entries/index.ts'
import { type Stage, stagesOf, type Tournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { foundRow, groupBy } from '#platform/db/rows.ts'
import type { Cell } from '#platform/spreadsheets.ts'
import type { Id } from '#rules/ids.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { inEnglish } from '#rules/reader.ts'
import { poolName } from '#rules/rotation.ts'
import { pointsForPlace } from '#rules/scoring.ts'
import { isDrawn } from '#rules/stages.ts'
import { listGroups, listSlots } from '../groups/index.ts'
import { computeTable, outcomesOf, playedMatches, readDrawNotes } from '../results/index.ts'
import { duelResults } from './duel-exports.ts'
import { formColumns } from './form-columns.ts'
import { passesExport } from './passes-export.ts'
import { figuresOf, noteOn } from './standings-columns.ts'

interface Asked {
  stageId?: Id<'stage'>
  now: Date
  /** The site's address, for links. */
  origin: string
}

type Export = (db: Db, tournament: Tournament, asked: Asked) => Promise<Cell[][]>

export async function stageOf(db: Db, { id }: Tournament, stageId?: Id<'stage'>) {
  const stages = await stagesOf(db, id)
  const drawn = stages.filter((stage) => isDrawn(stage) && (!stageId || stage.id === stageId))
  return foundRow(drawn.reverse(), 'stage among those drawn')
}

function kindOf({ wildCard, registeredBy }: Entry): string {
  if (wildCard) return 'wild card'
  return registeredBy ? 'registered' : 'invited'
}

/** With each entry's group and slot in the latest stage that it has reached. A team in a pool has no one slot. */
const entries: Export = async (db, tournament, { now, origin }) => {
  const { id: tournamentId, timeZone: zone } = tournament
  const lineupRows = await db
    .select()
    .from(lineups)
    .where(eq(lineups.tournamentId, tournamentId))
    .orderBy(lineups.position)
  const players = groupBy(lineupRows, ({ entryId }) => entryId)
  const stages = await stagesOf(db, tournamentId)
  const placed = await listSlots(db, { tournamentId })
  const byGroup = groupBy(placed, ({ groupId }) => groupId)
  const placeHeadings = ['Stage', 'Group', tournament.headToHead ? 'Seed' : 'Slot']
  if (placed.some(({ pool }) => pool)) placeHeadings.push('Pool')
  const groups = await listGroups(db, { tournamentId })
  // Groups come in the order of their stages, so a later stage overwrites an earlier one.
  const places = new Map<Id<'entry'>, Cell[]>()
  for (const group of groups) {
    const stageName = stages.find((stage) => stage.id === group.stageId)?.name ?? null
    for (const { entryId, slot, pool } of byGroup.get(group.id) ?? []) {
      places.set(entryId, pool ? [stageName, group.name, null, poolName(pool)] : [stageName, group.name, slot])
    }
  }
  const entered = await entriesWhere(db, tournamentId, notLapsed(now))
  // An imported line-up may be longer than the tournament allows.
  const allowed = tournament.teamSize + tournament.substitutes
  const longest = entered.reduce((most, { id }) => Math.max(most, players.get(id)?.length ?? 0), allowed)
  const positions = Array.from({ length: longest }, (_, index) => index)
  const forms = await formColumns(db, tournament, { now, origin })
  return [
    [
      'Team',
      'Status',
      'Kind',
      'Checked in',
      `Entered (${zone})`,
      ...placeHeadings,
      ...positions.flatMap((position) => [
        `Player ${position + 1}`,
        `${idKindOf(tournament.game).noun} ${position + 1}`,
      ]),
      ...forms.headings,
    ],
    ...entered.map((entry) => [
      entry.name,
      entry.exit?.replace('_', '-') ?? (entry.pending ? 'to approve' : entry.status),
      kindOf(entry),
      entry.checkedInAt && 'yes',
      DateTime.fromJSDate(entry.createdAt, { zone }).toFormat('d LLL yyyy HH:mm'),
      ...placeHeadings.map((_, column) => places.get(entry.id)?.[column] ?? null),
      ...positions
        .map((position) => players.get(entry.id)?.[position])
        .flatMap((player) => [player?.inGameName ?? null, player?.gameUid ?? null]),
      ...forms.cellsOf(entry.id),
    ]),
  ]
}

async function tablesOfGroups(db: Db, tournament: Tournament, stage: Stage) {
  const tables = await outcomesOf(db, tournament, stage)
  const stages = await stagesOf(db, tournament.id)
  const notes = new Map<Id<'entry'>, string>()
  for (const [entryId, note] of await readDrawNotes(db, stages, stage, tables)) {
    notes.set(entryId, `${inEnglish(note)}: the table was corrected after the draw`)
  }
  return { tables, notes }
}

async function tableOfLastStage(db: Db, tournament: Tournament, stage: Stage) {
  const { rows, championId } = await computeTable(db, tournament.id, { stageId: stage.id })
  return { tables: [{ group: stage, rows }], notes: new Map(championId ? [[championId, 'Champion']] : []) }
}

/** Group by group, as teams advance. The last stage is one table. */
const standings: Export = async (db, tournament, { stageId }) => {
  const stage = await stageOf(db, tournament, stageId)
  const { tables, notes } = stage.advancePerGroup
    ? await tablesOfGroups(db, tournament, stage)
    : await tableOfLastStage(db, tournament, stage)
  const adjusted = tables.some(({ rows }) => rows.some(({ adjustment }) => adjustment !== 0))
  const columns = figuresOf(stage, adjusted)
  return [
    ['Group', 'Rank', 'Team', ...columns.map(({ label }) => label), 'Note'],
    ...tables.flatMap(({ group, rows }) =>
      rows.map((row) => [
        group.name,
        row.rank,
        row.name,
        ...columns.map(({ of }) => of(row)),
        noteOn(row) ?? notes.get(row.entryId) ?? null,
      ]),
    ),
  ]
}

/** A battle royale's are in a layout that the sheet reader takes back. */
const results: Export = async (db, tournament, { stageId }) => {
  const stage = await stageOf(db, tournament, stageId)
  if (tournament.headToHead) return duelResults(db, stage)
  const { scoring } = tournament
  const posted = await playedMatches(db, { stageId: stage.id })
  const played = new Map(posted.map(({ matchId, finishes }) => [matchId, finishes]))
  const outcomes = await outcomesOf(db, tournament, stage)
  const lines = outcomes.flatMap(({ group, rows, matches }) => {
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

export const EXPORTS = { entries, standings, results, passes: passesExport }
