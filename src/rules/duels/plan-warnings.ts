import { type Plan, roadmapOf, type Step } from '../plan.ts'
import { sharedPlaces } from '../shared-prizes.ts'
import { LARGEST_ROUND_ROBIN, LARGEST_SWISS } from './settings.ts'

function* stageWarnings({ stage, teams, largest, exits }: Step): Generator<string> {
  const { name, format, rounds } = stage
  if (format === 'roundRobin' && largest > LARGEST_ROUND_ROBIN) {
    yield `A round-robin group holds at most ${LARGEST_ROUND_ROBIN}, so ${name} cannot be drawn with all ${teams}. Give it smaller groups`
  }
  if (format === 'swiss' && teams > LARGEST_SWISS) {
    yield `Swiss holds at most ${LARGEST_SWISS}, so ${name} cannot be drawn with all ${teams}`
  }
  const opponents = teams - 1
  if (format === 'swiss' && rounds && rounds > opponents + (teams % 2)) {
    yield `${name} has more rounds than a side has opponents. With ${teams}, choose a round robin`
  }
  for (const { upTo } of exits) {
    const cut = sharedPlaces(stage, teams).find(({ rank, toRank }) => rank <= upTo && upTo < toRank)
    if (!cut) continue
    yield `Places ${cut.rank} to ${cut.toRank} of ${name} share a rank, so you would have to choose which of them are in the top ${upTo}. A cut after place ${cut.rank - 1} avoids that`
  }
}

/** What would go wrong if the slots filled. They may stay empty, so none of it refuses a plan. */
export function findPlanWarnings(plan: Plan, settledStages = 0): string[] {
  const steps = roadmapOf(plan).slice(settledStages)
  return steps.flatMap((step) => [...stageWarnings(step)])
}
