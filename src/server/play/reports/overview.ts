import { and, eq, type SQL } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { ENTRY_FILTERS, entries, withoutPass } from '#hosting/entries/index.ts'
import { getTournament, type Stage, stagesOf, type Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { howMany, onlyRow } from '#platform/db/rows.ts'
import { sharedReads } from '#platform/share-read.ts'
import { tiesAcross } from '#rules/advancement.ts'
import { isElimination, isHeadToHead } from '#rules/formats/names.ts'
import type { Id } from '#rules/ids.ts'
import { plannedStart } from '#rules/match-doubts.ts'
import { prizeCuts } from '#rules/prizes.ts'
import { shownGroupName, shownStageName } from '#rules/shown-names.ts'
import { isDrawn } from '#rules/stages.ts'
import { duels, withReferee } from '../brackets/index.ts'
import { countOpenDisputes } from '../disputes/index.ts'
import { awaitsSharing, groups, type Reach, reachOf, unrefereedGroupIds } from '../groups/index.ts'
import { matches, matchesNeeding, readStageTimes, unplayed } from '../matches/index.ts'
import { keptProgress, standingsCache } from '../results/index.ts'

type Overview = Parsed<'GET /tournaments/:id/overview'>

const BEFORE_THE_DRAW = {
  duelsForReferee: 0,
  matches: 0,
  played: 0,
  unscheduledGroups: 0,
  groupsWithoutReferee: 0,
  awaitsSharing: false,
  roomsMissing: 0,
  resultsMissing: 0,
  finished: false,
  unevenPools: [],
  ties: [],
}

/** The counts of matches, disputes and ties are of the groups that the caller reaches. */
export async function overviewOf(ctx: Context, id: Id<'tournament'>, userId: Id<'user'>): Promise<Overview> {
  const reach = await reachOf(ctx.db, { tournamentId: id }, userId)
  const role = reach.role ?? 'referee'
  // The owner and the admins all see the same.
  const viewer = role === 'referee' ? userId : 'admins'
  const counts = await sharedReads(ctx)(`overview ${id} ${viewer}`, () => readOverview(ctx, id, reach))
  return { ...counts, role }
}

async function readOverview(ctx: Context, id: Id<'tournament'>, reach: Reach): Promise<Omit<Overview, 'role'>> {
  const { db } = ctx
  const tournament = await getTournament(db, id)
  const stages = await stagesOf(db, id)
  const stage = stages.findLast(isDrawn)
  const countEntries = (which?: SQL) => db.$count(entries, and(eq(entries.tournamentId, id), which))
  const progress = stage ? await stageOverview(ctx, tournament, stage, reach) : BEFORE_THE_DRAW
  // Every result has the overview read again, and the planned start reads the matches of a whole stage.
  const mayBeScheduled = stage && (progress.played === 0 || progress.unscheduledGroups > 0)
  const awaitsFirstResult = progress.matches > 0 && !tournament.firstResultAt && reach.role !== 'referee'
  return {
    stageId: stage?.id ?? null,
    plannedStart: mayBeScheduled ? plannedStart(await readStageTimes(db, { tournament, stages, stage })) : null,
    pendingEntries: await countEntries(ENTRY_FILTERS.pending),
    notCheckedIn: tournament.checkInCalledAt && !stage ? await countEntries(ENTRY_FILTERS.not_checked_in) : 0,
    passesToSend: awaitsFirstResult ? await countEntries(withoutPass) : 0,
    openDisputes: await countOpenDisputes(db, id, reach.covers(matches.groupId)),
    ...progress,
  }
}

async function stageOverview(ctx: Context, tournament: Tournament, stage: Stage, reach: Reach) {
  const { db } = ctx
  const byGroup = await keptProgress(ctx)(stage)
  const ofStage = [...byGroup.values()]
  // Voiding can close a group where nobody turned up, but not a whole stage.
  const finished = ofStage.some((group) => group.matches > 0) && ofStage.every((group) => group.finished)
  const reachedIds = await reachedGroupIds(ctx, stage, reach)
  const reached = reachedIds ? ofStage.filter(({ group }) => reachedIds.has(group.id)) : ofStage
  const unrefereed = await unrefereedGroupIds(db, stage.id)
  const scheduled = reached.reduce((sum, group) => sum + group.matches, 0)
  const played = reached.reduce((sum, group) => sum + group.played, 0)
  const mayShare = reach.role !== 'referee' && played === 0
  const ties = reached.flatMap(({ group, ties }) => ties.map((teams) => ({ group: shownGroupName(group.name), teams })))
  const prizeTies = finished && !stage.advancePerGroup ? await tiesForPrizes(ctx, tournament, stage) : []
  const hasDuels = isHeadToHead(stage)
  const calling = and(eq(duels.stageId, stage.id), withReferee, reach.covers(duels.groupId))
  return {
    duelsForReferee: hasDuels ? await db.$count(duels, calling) : 0,
    matches: scheduled,
    played,
    unscheduledGroups: reached.filter(({ unscheduled }) => unscheduled || scheduled === 0).length,
    groupsWithoutReferee: reached.filter(({ group, finished }) => !finished && unrefereed.has(group.id)).length,
    awaitsSharing: mayShare ? await awaitsSharing(db, stage) : false,
    // The sides of a duel see to its room and its result.
    ...(finished || hasDuels
      ? { roomsMissing: 0, resultsMissing: 0 }
      : await countMissing(ctx, tournament, stage, reach)),
    finished,
    unevenPools: reached.flatMap(({ unevenPools }) => unevenPools),
    ties: [...ties, ...prizeTies].map((tie) => ({ ...tie, rank: tie.teams[0]?.rank ?? 0 })),
  }
}

/** Undefined for someone who reaches all. */
async function reachedGroupIds({ db }: Context, stage: Stage, reach: Reach) {
  if (reach.role && reach.role !== 'referee') return undefined
  const rows = await db
    .select({ id: groups.id })
    .from(groups)
    .where(and(eq(groups.stageId, stage.id), reach.groups))
  return new Set(rows.map(({ id }) => id))
}

async function countMissing({ db, clock }: Context, tournament: Tournament, stage: Stage, reach: Reach) {
  const needing = matchesNeeding(tournament, clock())
  const counts = await db
    .select({ roomsMissing: howMany(needing.room), resultsMissing: howMany(needing.result) })
    .from(matches)
    .where(and(eq(matches.stageId, stage.id), unplayed, reach.covers(matches.groupId)))
  return onlyRow(counts)
}

async function tiesForPrizes(ctx: Context, { id, prizePool }: Tournament, stage: Stage) {
  // Those who go out together split their prizes.
  if (isElimination(stage)) return []
  const { rows } = await standingsCache(ctx).table(id, { stageId: stage.id })
  return tiesAcross(rows.slice(), prizeCuts(prizePool)).map((teams) => ({ group: shownStageName(stage.name), teams }))
}
