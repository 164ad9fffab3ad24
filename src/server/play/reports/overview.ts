import { and, eq, type SQL } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { ENTRY_FILTERS, entries } from '#hosting/entries/index.ts'
import { getTournament, stagesOf } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { tiesAcross } from '#rules/advancement.ts'
import type { Id } from '#rules/ids.ts'
import { prizeCuts } from '#rules/prizes.ts'
import { isDrawn } from '#rules/stages.ts'
import { countOpenDisputes } from '../disputes/index.ts'
import { awaitsSharing, listGroups, reachOf, unrefereedGroupIds } from '../groups/index.ts'
import { matches, matchesNeeding } from '../matches/index.ts'
import { computeTable, hasNoMatchThatCounts, outcomesOf } from '../results/index.ts'

/** The counts of matches, disputes and ties are of the groups that the caller reaches. */
export async function overviewOf(
  db: Db,
  id: Id<'tournament'>,
  userId: Id<'user'>,
  now: Date,
): Promise<Parsed<'GET /tournaments/:id/overview'>> {
  const tournament = await getTournament(db, id)
  const stages = await stagesOf(db, id)
  const stage = stages.findLast(isDrawn)
  const ofStage = stage ? await outcomesOf(db, tournament, stage) : []
  const finished = !hasNoMatchThatCounts(ofStage) && ofStage.every((outcome) => outcome.finished)
  const reach = await reachOf(db, { tournamentId: id }, userId)
  const reached = stage ? await listGroups(db, { tournamentId: id, stageId: stage.id }, reach.groups) : []
  const reachedIds = new Set(reached.map((group) => group.id))
  const outcomes = ofStage.filter(({ group }) => reachedIds.has(group.id))
  const unrefereed = stage ? await unrefereedGroupIds(db, stage.id) : new Set()
  const inReach = reach.covers(matches.groupId)
  const scheduled = outcomes.flatMap((outcome) => outcome.matches)
  const played = scheduled.filter(({ hasResult }) => hasResult).length
  const mayShare = stage && reach.role !== 'referee' && played === 0
  const countEntries = (which?: SQL) => db.$count(entries, and(eq(entries.tournamentId, id), which))
  const countMatches = async (needs: 'room' | 'result') =>
    stage && !finished
      ? db.$count(matches, and(eq(matches.stageId, stage.id), inReach, matchesNeeding(tournament, now)[needs]))
      : 0
  const ties = []
  for (const outcome of outcomes) {
    if (!outcome.finished) continue
    for (const teams of outcome.ties) ties.push({ group: outcome.group.name, teams })
  }
  if (stage && finished && !stage.advancePerGroup) {
    const finalTable = await computeTable(db, id, {})
    const tiesForPrizes = tiesAcross(finalTable.rows, prizeCuts(tournament.prizePool))
    for (const teams of tiesForPrizes) ties.push({ group: stage.name, teams })
  }
  return {
    role: reach.role ?? 'referee',
    stageId: stage?.id ?? null,
    pendingEntries: await countEntries(ENTRY_FILTERS.pending),
    notCheckedIn: tournament.checkInCalledAt && !stage ? await countEntries(ENTRY_FILTERS.not_checked_in) : 0,
    openDisputes: await countOpenDisputes(db, id, inReach),
    matches: scheduled.length,
    played,
    unscheduledGroups: outcomes.filter((outcome) => outcome.unscheduled || scheduled.length === 0).length,
    groupsWithoutReferee: outcomes.filter(({ group, finished }) => !finished && unrefereed.has(group.id)).length,
    awaitsSharing: mayShare ? await awaitsSharing(db, stage) : false,
    roomsMissing: await countMatches('room'),
    resultsMissing: await countMatches('result'),
    finished,
    ties: ties.map((tie) => ({ ...tie, rank: tie.teams[0]?.rank ?? 0 })),
  }
}
