import { groupCount } from '../draw.ts'
import type { StagePlan } from '../plan.ts'
import type { FormatName } from './names.ts'
import type { Shape, StageFormat } from './stage-format.ts'

// Apart from the rest of each format, because a public page draws the roadmap and has no room for a format's ranking.

const oneGroup = (): Shape => ({ groups: 1, pools: null })

export const SHAPES: Record<FormatName, StageFormat['shape']> = {
  /** Where pools rotate, the stage is one group. */
  points({ pools }, teams, lobbySize) {
    if (pools && teams > lobbySize) return { groups: 1, pools }
    return { groups: groupCount(teams, lobbySize), pools: null }
  },
  singleElimination: oneGroup,
  doubleElimination: oneGroup,
  swiss: oneGroup,
  /** No group is left with one team, so pairs may have a three among them. */
  roundRobin({ groupSize }, teams) {
    if (!groupSize) return oneGroup()
    const mostGroups = Math.max(1, Math.floor(teams / 2))
    return { groups: Math.min(groupCount(teams, groupSize), mostGroups), pools: null }
  },
}

export function shapeOf(stage: StagePlan, teams: number, lobbySize: number): Shape {
  const shape = SHAPES[stage.format ?? 'points']
  return shape(stage, teams, lobbySize)
}
