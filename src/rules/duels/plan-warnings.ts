import { msg, type Words } from '../messages.ts'
import { type Plan, roadmapOf, type Step } from '../plan.ts'
import { sharedPlaces } from '../shared-prizes.ts'
import { shownStageName } from '../shown-names.ts'
import { LARGEST_ROUND_ROBIN, LARGEST_SWISS } from './settings.ts'

function* stageWarnings({ stage, teams, largest, exits }: Step): Generator<Words> {
  const { format, rounds } = stage
  const name = shownStageName(stage.name)
  if (format === 'roundRobin' && largest > LARGEST_ROUND_ROBIN) {
    yield msg(
      'A round-robin group holds at most {most}, so {stage} cannot be drawn with all {teams}. Give it smaller groups',
      { most: LARGEST_ROUND_ROBIN, stage: name, teams },
    )
  }
  if (format === 'swiss' && teams > LARGEST_SWISS) {
    yield msg('Swiss holds at most {most}, so {stage} cannot be drawn with all {teams}', {
      most: LARGEST_SWISS,
      stage: name,
      teams,
    })
  }
  const opponents = teams - 1
  if (format === 'swiss' && rounds && rounds > opponents + (teams % 2)) {
    yield msg('{stage} has more rounds than a side has opponents. With {teams}, choose a round robin', {
      stage: name,
      teams,
    })
  }
  for (const { upTo } of exits) {
    const cut = sharedPlaces(stage, teams).find(({ rank, toRank }) => rank <= upTo && upTo < toRank)
    if (!cut) continue
    yield msg(
      'Places {from} to {to} of {stage} share a rank, so you would have to choose which of them are in the top {top}. A cut after place {cut} avoids that',
      { from: cut.rank, to: cut.toRank, stage: name, top: upTo, cut: cut.rank - 1 },
    )
  }
}

/** What would go wrong if the slots filled. They may stay empty, so none of it refuses a plan. */
export function findPlanWarnings(plan: Plan, settledStages = 0): Words[] {
  const steps = roadmapOf(plan).slice(settledStages)
  return steps.flatMap((step) => [...stageWarnings(step)])
}
