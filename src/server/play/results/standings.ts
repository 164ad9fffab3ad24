import type { Parsed } from '#contract/calls.ts'
import type { Stage } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { rowsAboveCut } from '#rules/advancement.ts'
import { formatOf } from '#rules/formats/index.ts'
import type { Id } from '#rules/ids.ts'
import { foldName } from '#rules/names.ts'
import { rankTallies, TIERS } from '#rules/ranking.ts'
import { sumOfKills, withMostKills } from '#rules/results.ts'
import { mapLazily, type Sliceable } from '#rules/slices.ts'
import { readDrawNotes } from './draw-notes.ts'
import { type GroupRecord, readGroupRecords } from './group-records.ts'
import { type Layout, readLayout, resolveScope, type Scope } from './layout.ts'
import { rankGroup } from './qualifiers.ts'
import { movedToOrFromOthers, NO_GROUPS, type SortedGroups, type Team, withGroups } from './sorted-groups.ts'

type Page = Parsed<'GET /tournaments/:id/standings'>
export type TableRow = Page['rows'][number]

/** Its rows are worked out as they are sliced, since a page shows a hundred of what may be thousands. */
export interface Table extends Omit<Page, 'rows' | 'total' | 'nextCursor'> {
  rows: Sliceable<TableRow>
  /** The rows whose name has this in it. */
  search(text: string): Sliceable<TableRow>
  /** Whether any row has an adjustment. */
  adjusted(): boolean
  /** The teams with most kills, of those that can win, and the kills of all those. */
  mostKills(count: number): { best: Team[]; kills: number }
  race: Parsed<'GET /tournaments/:id/race'>
  sorted: SortedGroups
}

const IN_THE_RACE = 25

/** With every row, and from the database alone, so that it can be used in a transaction. */
export async function computeTable(db: Db, tournamentId: Id<'tournament'>, asked: Scope) {
  const layout = await readLayout(db, tournamentId, asked.groupId)
  const table = await readTable(db, layout, asked)
  return { ...table, rows: table.rows.slice() }
}

export async function readTable(db: Db, layout: Layout, asked: Scope): Promise<Table> {
  const { stage, groupId } = await resolveScope(db, layout, asked)
  if (!stage) return tableOf(layout, undefined, NO_GROUPS)
  const { matchId } = asked
  const records = await readGroupRecords(db, layout, stage, { groupIds: groupId ? [groupId] : undefined, matchId })
  const drawNotes = matchId ? undefined : await drawNotesOn(db, layout, stage, records)
  return tableOf(layout, stage, withGroups(NO_GROUPS, layout.scoring, stage, records, drawNotes), Boolean(matchId))
}

/** The table of a whole stage, from an earlier one, by reading only the groups that have changed. */
export async function renewTable(db: Db, layout: Layout, earlier: Table, changedIds: Id<'group'>[]): Promise<Table> {
  const stage = layout.stages.find(({ id }) => id === earlier.stageId)
  const groupIds = changedIds.filter((id) => earlier.sorted.groups.has(id))
  if (!stage || groupIds.length === 0) return earlier
  const records = await readGroupRecords(db, layout, stage, { groupIds })
  // The change to a team's other group may not have been heard yet, and the table would show it twice or not at all.
  if (movedToOrFromOthers(earlier.sorted, records)) return readTable(db, layout, { stageId: stage.id })
  const drawNotes = await drawNotesOn(db, layout, stage, records)
  return tableOf(layout, stage, withGroups(earlier.sorted, layout.scoring, stage, records, drawNotes))
}

/** The groups are ranked one by one only if the next stage is drawn. */
function drawNotesOn(db: Db, { stages }: Layout, stage: Stage, records: GroupRecord[]) {
  const tables = mapLazily(records, (record) => rankGroup(stage, record))
  return readDrawNotes(db, stages, stage, tables)
}

function tableOf(layout: Layout, stage: Stage | undefined, sorted: SortedGroups, ofOneMatch = false): Table {
  const groups = [...sorted.groups.values()]
  const decisions = groups.flatMap((group) => group.decisions).sort((a, b) => a.sequence - b.sequence)
  const rules = { tieBreaks: stage ? formatOf(stage).tieBreaks(layout.scoring) : [], decisions }
  const shown = ofOneMatch ? sorted.now.filter(({ matches }) => matches > 0) : sorted.now
  const { ordered, rowOf } = rankTallies(shown, rules)
  const earlier = rankTallies(sorted.beforeLatest, rules)

  function present(team: Team, index: number): TableRow {
    const { logoUrl, headStart, disqualified, withdrawn, drawNote, beforeLatest } = team
    const row = rowOf(team, index)
    // One that had not played yet has not moved.
    const movement = beforeLatest.matches > 0 ? earlier.rankOf(beforeLatest) - row.rank : 0
    return Object.assign(row, { logoUrl, headStart, disqualified, withdrawn, movement }, drawNote ? { drawNote } : {})
  }

  function search(text: string): Sliceable<TableRow> {
    const folded = foldName(text)
    const found: [Team, number][] = []
    for (const [index, team] of ordered.entries()) {
      team.foldedName ??= foldName(team.name)
      if (team.foldedName.includes(folded)) found.push([team, index])
    }
    return mapLazily(found, ([team, index]) => present(team, index))
  }

  function mostKills(count: number) {
    const scoring = ordered.filter(({ kills, disqualified, withdrawn }) => kills > 0 && !disqualified && !withdrawn)
    const best = withMostKills(scoring, count).sort((a, b) => b.kills - a.kills)
    return { best: best.slice(0, count), kills: sumOfKills(scoring) }
  }

  const rows = mapLazily(ordered, present)
  const oneGroup = groups.filter(({ teams }) => teams.length > 0).length === 1
  const advancing = stage && oneGroup && !ofOneMatch ? stage.advancePerGroup : null
  const [first] = ordered
  return {
    stageId: stage?.id ?? null,
    matchesPlayed: groups.reduce((sum, { matchesPlayed }) => sum + matchesPlayed, 0),
    qualifying: advancing && rowsAboveCut(rows.slice(), advancing),
    championId: first?.tier === TIERS.champion ? first.entryId : null,
    rows,
    search,
    mostKills,
    adjusted: () => ordered.some(({ adjustment }) => adjustment !== 0),
    race: ordered.slice(0, IN_THE_RACE).map(({ entryId, name, totals }) => ({ entryId, name, totals })),
    sorted,
  }
}
