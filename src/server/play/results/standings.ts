import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { getPublishedTournament, type Stage, stagesOf, type Tournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { rowsAboveCut } from '#rules/advancement.ts'
import { formatOf } from '#rules/formats/index.ts'
import type { Id } from '#rules/ids.ts'
import { isDrawn } from '#rules/stages.ts'
import { movementSince, raceOf } from '#rules/standings.ts'
import { getGroup, listEverySlot } from '../groups/index.ts'
import { getMatch } from '../matches/index.ts'
import { playedMatches, rulingsInForce } from './queries.ts'

export type Scope = Omit<Parsed<'GET /tournaments/:id/standings', 'query'>, 'limit' | 'cursor' | 'search'>
export type Table = Omit<Parsed<'GET /tournaments/:id/standings'>, 'nextCursor'> & {
  race: Parsed<'GET /tournaments/:id/race'>
}

const IN_THE_RACE = 25

/** All that the tables of a stage are computed from. The table of one match shows that match alone. */
export async function readStage(db: Db, { scoring }: Tournament, stage: Stage, within: Omit<Scope, 'stageId'>) {
  const scope = { ...within, tournamentId: stage.tournamentId, stageId: stage.id }
  const wholeStage = !within.matchId
  const ruled = wholeStage ? await rulingsInForce(db, stage.id) : []
  const byEntry = groupBy(ruled, ({ entryId }) => entryId)
  const played = await playedMatches(db, scope)
  const everySlot = await listEverySlot(db, scope)
  const tracelessIds = new Set(everySlot.filter(({ leftAt }) => leftAt).map(({ entryId }) => entryId))
  // One that left without a result or a ruling has no row.
  for (const { entryId } of [...played.flatMap(({ finishes }) => finishes), ...ruled]) tracelessIds.delete(entryId)
  const slots = everySlot.filter(({ entryId }) => !tracelessIds.has(entryId))
  const contenders = slots.map((slot) => {
    const own = byEntry.get(slot.entryId) ?? []
    const headStart = wholeStage ? slot.headStart : 0
    const disqualified = own.some(({ kind }) => kind === 'disqualification')
    const adjustment = own.reduce((sum, { points }) => sum + points, headStart)
    return { ...slot, headStart, disqualified, withdrawn: slot.leftAt !== null, adjustment }
  })
  const decisions = ruled.flatMap(({ entryId, among }) => (among ? { entryId, among } : []))
  const rules = { ...scoring, decisions, rushPoints: wholeStage ? stage.rushPoints : null }
  return { format: formatOf(stage), rules, contenders, played }
}

/** The one computation behind order, rank, advancement and prizes. Each row keeps what is known of its slot. */
export function rankStage({ format, rules, contenders, played }: Awaited<ReturnType<typeof readStage>>) {
  const results = played.map((match) => match.finishes)
  const slots = new Map(contenders.map((slot) => [slot.entryId, slot]))
  const { rows: ranked, decidedBy } = format.rank(contenders, results, rules)
  const rows = ranked.flatMap((row) => {
    const slot = slots.get(row.entryId)
    return slot ? { ...slot, ...row } : []
  })
  return { rows, rush: decidedBy && { entryId: decidedBy.entryId, matchId: played[decidedBy.index]?.matchId } }
}

export async function computeTable(db: Db, tournamentId: Id<'tournament'>, asked: Scope): Promise<Table> {
  const tournament = await getPublishedTournament(db, tournamentId)
  const { stage, groupId } = await resolveScope(db, tournamentId, asked)
  if (!stage)
    return { stageId: null, matchesPlayed: 0, qualifying: null, championId: null, total: 0, rows: [], race: [] }
  const stageData = await readStage(db, tournament, stage, { groupId, matchId: asked.matchId })
  const { played, contenders } = stageData
  const { rows: everyone, rush } = rankStage(stageData)
  const rows = asked.matchId ? everyone.filter((row) => row.matches > 0) : everyone

  // Groups play side by side, so "before the latest match" leaves out the latest of each.
  const byGroup = groupBy(played, (match) => match.groupId)
  const latest = new Set([...byGroup.values()].map((matches) => matches.at(-1)))
  const beforeLatest = rankStage({ ...stageData, played: played.filter((match) => !latest.has(match)) })
  const movement = movementSince(beforeLatest.rows, rows)
  const oneGroup = new Set(contenders.map((slot) => slot.groupId)).size === 1
  const advancing = oneGroup && !asked.matchId ? stage.advancePerGroup : null
  return {
    stageId: stage.id,
    matchesPlayed: played.length,
    qualifying: advancing && rowsAboveCut(rows, advancing),
    championId: rush?.entryId ?? null,
    total: rows.length,
    race: rows.slice(0, IN_THE_RACE).map((row) => ({
      ...row,
      totals: raceOf(row, byGroup.get(row.groupId)?.map(({ finishes }) => finishes) ?? [], stageData.rules),
    })),
    rows: rows.map((row) => ({ ...row, movement: movement.get(row.entryId) ?? 0 })),
  }
}

/** Fills in the parents of the narrowest id given, and checks that every id given agrees with them. */
export async function resolveScope(db: Db, tournamentId: Id<'tournament'>, asked: Scope) {
  const match = asked.matchId ? await getMatch(db, asked.matchId, tournamentId) : undefined
  const groupId = asked.groupId ?? match?.groupId
  const group = groupId ? await getGroup(db, groupId, tournamentId) : undefined
  const stageId = asked.stageId ?? group?.stageId
  const stages = await stagesOf(db, tournamentId)
  const stage = stages.findLast((stage) => (stageId ? stage.id === stageId : isDrawn(stage)))

  if (stageId && !stage) throw new Refusal('not_found', { thing: 'stage' })
  if (group && group.stageId !== stageId) throw new Refusal('not_found', { thing: 'group in that stage' })
  if (match && match.groupId !== groupId) throw new Refusal('not_found', { thing: 'match in that group' })
  return { stage, groupId }
}
