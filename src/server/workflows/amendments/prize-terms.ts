import type { Tournament } from '#hosting/tournaments/index.ts'
import { roadmapOf, type StagePlan } from '#rules/plan.ts'
import type { Revision } from './revision.ts'

function termsOf(tournament: Tournament, stages: StagePlan[]) {
  const last = roadmapOf({ ...tournament, stages }).at(-1)
  return { prizePool: tournament.prizePool, lastStage: last?.stage ?? {}, teams: last?.teams ?? 0 }
}

/** What decides how much each place wins, on both sides of an amendment. */
export function prizeTermsOf({ before, after, stagesBefore, stagesAfter }: Revision) {
  const planned = stagesAfter.map((stage, index) => ({ ...stage, drawnTeams: stagesBefore[index]?.drawnTeams }))
  return { before: termsOf(before, stagesBefore), after: termsOf(after, planned) }
}
