import { and, eq, type SQL } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { entries, KINDS } from '#hosting/entries/index.ts'
import { roleIn } from '#hosting/organizations/index.ts'
import { getTournament, stagesOf } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { tiesAcross } from '#rules/advancement.ts'
import type { Id } from '#rules/ids.ts'
import { isDrawn } from '#rules/stages.ts'
import { prizeCuts } from '#rules/terms.ts'
import { countOpenDisputes } from '../disputes/index.ts'
import { matches, needing } from '../matches/index.ts'
import { computeTable, noneCounts, outcomesOf } from '../results/index.ts'

export async function overviewOf(
  db: Db,
  id: Id<'tournament'>,
  userId: Id<'user'>,
  now: Date,
): Promise<Parsed<'GET /tournaments/:id/overview'>> {
  const tournament = await getTournament(db, id)
  const stage = (await stagesOf(db, id)).findLast(isDrawn)
  const outcomes = stage ? await outcomesOf(db, tournament, stage) : []
  const finished = !noneCounts(outcomes) && outcomes.every((outcome) => outcome.finished)
  const scheduled = outcomes.flatMap((outcome) => outcome.matches)
  const countEntries = (which?: SQL) => db.$count(entries, and(eq(entries.tournamentId, id), which))
  const countMatches = async (needs: 'room' | 'result') =>
    stage && !finished ? db.$count(matches, and(eq(matches.stageId, stage.id), needing(tournament, now)[needs])) : 0
  const forPrizes =
    stage && finished && !stage.advancePerGroup
      ? tiesAcross((await computeTable(db, id, {})).rows, prizeCuts(tournament.prizePool))
      : []
  const ties = [
    ...outcomes.flatMap(({ group, finished, ties }) =>
      finished ? ties.map((teams) => ({ group: group.name, teams })) : [],
    ),
    ...forPrizes.map((teams) => ({ group: stage?.name ?? '', teams })),
  ]
  return {
    role: (await roleIn(db, tournament.organizationId, userId)) ?? 'referee',
    stageId: stage?.id ?? null,
    pendingEntries: await countEntries(KINDS.pending),
    notCheckedIn: tournament.checkInCalledAt && !stage ? await countEntries(KINDS.not_checked_in) : 0,
    openDisputes: await countOpenDisputes(db, id),
    matches: scheduled.length,
    played: scheduled.filter(({ hasResult }) => hasResult).length,
    unscheduledGroups: outcomes.filter((outcome) => outcome.unscheduled || scheduled.length === 0).length,
    roomsMissing: await countMatches('room'),
    resultsMissing: await countMatches('result'),
    finished,
    ties: ties.map((tie) => ({ ...tie, rank: tie.teams[0]?.rank ?? 0 })),
  }
}
