import { groupCount } from './draw.ts'
import { msg, type Words } from './messages.ts'
import { MOST_STAGES } from './plan.ts'

const STAGES_A_DAY = 2

export interface ProposedStage {
  name: Words
  advancePerGroup: number | null
  matches: number
  day: number
}

/** How many stages it takes to reach one lobby if `advance` go on from each group. */
function stagesNeeded(teams: number, lobbySize: number, advance: number): number {
  if (teams <= lobbySize) return 1
  return 1 + stagesNeeded(Math.min(teams - 1, groupCount(teams, lobbySize) * advance), lobbySize, advance)
}

/**
 * A funnel from `teams` to one lobby, or why the days are too few. It cuts a half of each group where there is a day
 * for each such stage, and harder where there is not.
 */
export function proposeStages(teams: number, lobbySize: number, days: number): ProposedStage[] | Words {
  const stagesIfKeeping = (share: number) => stagesNeeded(teams, lobbySize, Math.max(1, Math.floor(lobbySize * share)))
  const fewest = stagesIfKeeping(0)
  const most = Math.min(MOST_STAGES, days * STAGES_A_DAY)
  if (fewest > most) {
    return fewest > MOST_STAGES
      ? msg(
          '{teams, number} teams in lobbies of {lobbySize} need at least {fewest} stages, and a tournament has at most {most}. Use larger lobbies',
          { teams, lobbySize, fewest, most: MOST_STAGES },
        )
      : msg(
          '{teams, number} teams in lobbies of {lobbySize} need at least {fewest} stages, which is {days} days at {perDay} stages a day',
          { teams, lobbySize, fewest, days: Math.ceil(fewest / STAGES_A_DAY), perDay: STAGES_A_DAY },
        )
  }
  const wanted = Math.min(most, stagesIfKeeping(1 / 2), Math.max(days, stagesIfKeeping(1 / 4)))
  const cuts = cutsFor(teams, lobbySize, wanted - 1)
  const count = cuts.length + 1
  const dayOf = (index: number) => Math.floor((index * Math.min(days, count)) / count) + 1
  return [...cuts, null].map((advancePerGroup, index) => {
    const sharesDay = [index - 1, index + 1].some((other) => dayOf(other) === dayOf(index))
    const matches = (advancePerGroup ? 1 : 2) * (sharesDay ? 2 : 3)
    return { name: nameOf(index, count), advancePerGroup, matches, day: dayOf(index) }
  })
}

/** Spreads the cut evenly over the stages that are left. */
function cutsFor(teams: number, lobbySize: number, left: number): number[] {
  if (teams <= lobbySize) return []
  const groups = groupCount(teams, lobbySize)
  const even = Math.round((teams / groups) * (lobbySize / teams) ** (1 / left))
  let advance = Math.max(1, Math.min(even, Math.ceil(teams / groups) - 1))
  while (advance > 1 && stagesNeeded(groups * advance, lobbySize, 1) > left) advance--
  return [advance, ...cutsFor(groups * advance, lobbySize, left - 1)]
}

function nameOf(index: number, count: number): Words {
  if (index === 0) return count === 1 ? msg('Main event') : msg('Qualifier')
  return [msg('Final'), msg('Semi-final')][count - 1 - index] ?? msg('Round {number}', { number: index + 1 })
}
