import type { Stage } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import type { Duel } from '#rules/duels/duel.ts'
import { formatOf } from '#rules/formats/index.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import type { Id } from '#rules/ids.ts'
import type { Scoring } from '#rules/scoring.ts'
import type { Finish } from '#rules/standings.ts'
import type { Group, Slot } from '../groups/index.ts'
import type { rulings } from './tables.ts'

interface Stored extends Group {
  slots: (Omit<Slot, 'leftAt' | 'groupId'> & { withdrawn: boolean })[]
  played: { matchId: Id<'match'>; finishes: Finish[] }[]
  duels: Duel[]
  ruled: Pick<typeof rulings.$inferSelect, 'entryId' | 'kind' | 'points' | 'among' | 'sequence'>[]
}

// One statement, so that it is one snapshot and one round trip. Each part is found by its group's index, so a group costs
// the same in a stage of any size. It is plain text because every result has it read, and building it cost more than
// running it.
const GROUPS = `
  select g.id, g.tournament_id as "tournamentId", g.stage_id as "stageId", g.position, g.name,
    (select coalesce(json_agg(placed order by placed.slot), '[]') from (
      select s.entry_id as "entryId", e.name, e.logo_url as "logoUrl", s.slot, s.pool, s.head_start as "headStart",
        s.advanced_to as "advancedTo", s.left_at is not null as withdrawn, e.status, e.has_pass as "hasPass"
      from slots s join entries e on e.id = s.entry_id
      where s.group_id = g.id) placed) as slots,
    (select coalesce(json_agg(json_build_object('matchId', m.id, 'finishes', (
        select json_agg(finish) from (
          select entry_id as "entryId", placement, kills from finishes where match_id = m.id) finish))
        order by m.starts_at, m.sequence), '[]')
      from matches m
      where m.group_id = g.id and m.has_result and ($3::uuid is null or m.id = $3) and not $4) as played,
    (select coalesce(json_agg(duel), '[]') from (
      select bracket, round, position, best_of as "bestOf", status, result, array[first_seed, second_seed] as seeds,
        array[first_entry_id, second_entry_id] as "entryIds"
      from duels where group_id = g.id and $4) duel) as duels,
    (select coalesce(json_agg(ruling order by ruling.sequence), '[]') from (
      select r.entry_id as "entryId", r.kind, r.points, r.among, r.sequence
      from slots s join rulings r on r.stage_id = s.stage_id and r.entry_id = s.entry_id
      where s.group_id = g.id and r.revoked_at is null and $3::uuid is null) ruling) as ruled
  from groups g
  where g.stage_id = $1 and ($2::uuid[] is null or g.id = any($2))
  order by g.position`

export type GroupRecord = ReturnType<typeof recordOf>

export interface Within {
  groupIds?: readonly Id<'group'>[]
  /** The table of one match shows that match alone, without head starts or rulings. */
  matchId?: Id<'match'>
}

/** All that the tables of a stage's groups are computed from, in the order of the groups. */
export async function readGroupRecords(
  db: Db,
  { scoring }: { scoring: Scoring },
  stage: Stage,
  { groupIds, matchId }: Within = {},
): Promise<GroupRecord[]> {
  const { rows } = await db.executeSql(GROUPS, [stage.id, groupIds ?? null, matchId ?? null, isHeadToHead(stage)])
  return (rows as Stored[]).map((stored) => recordOf(stored, scoring, stage, !matchId))
}

function recordOf(
  { slots, played, duels, ruled, ...group }: Stored,
  scoring: Scoring,
  stage: Stage,
  wholeStage: boolean,
) {
  const byEntry = groupBy(ruled, ({ entryId }) => entryId)
  const inLobbies = played.flatMap(({ finishes }) => finishes.map(({ entryId }) => entryId))
  const inDuels = duels.flatMap(({ result, entryIds }) => (result ? entryIds : []))
  const playedIds = new Set([...inLobbies, ...inDuels])
  // One that left without a result or a ruling has no row.
  const listed = slots.filter(({ entryId, withdrawn }) => !withdrawn || playedIds.has(entryId) || byEntry.has(entryId))
  const contenders = listed.map((slot) => {
    const own = byEntry.get(slot.entryId) ?? []
    const headStart = wholeStage ? slot.headStart : 0
    const disqualified = own.some(({ kind }) => kind === 'disqualification')
    const adjustment = own.reduce((sum, { points }) => sum + points, headStart)
    return { ...slot, groupId: group.id, headStart, disqualified, adjustment }
  })
  const decisions = ruled.flatMap(({ entryId, among, sequence }) => (among ? { entryId, among, sequence } : []))
  const tieBreaks = formatOf(stage).tieBreaks(scoring)
  const rules = { ...scoring, tieBreaks, decisions, rushPoints: wholeStage ? stage.rushPoints : null }
  return { group, slottedIds: slots.map(({ entryId }) => entryId), contenders, played, duels, rules }
}
