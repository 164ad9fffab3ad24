import type { DuelSettings } from './duels/settings.ts'
import type { FormatName } from './formats/names.ts'
import { shapeOf } from './formats/shapes.ts'
import type { Words } from './messages.ts'

export const MOST_STAGES = 12

/** Places up to `upTo` in each group, but for those that an earlier exit takes, go to the stage at this position. */
export interface Exit {
  upTo: number
  stage: number
}

export interface StagePlan extends Partial<DuelSettings> {
  name: string
  format?: FormatName
  /** The last place of a group that stays in the tournament. */
  advancePerGroup?: number | null
  /** Exits for the best places, past the next stage. */
  byes?: readonly Exit[]
  matches?: number | null
  day?: number | null
  pools?: number | null
  poolsPerMatch?: number | null
  invitedSlots?: number
  headStart?: readonly number[]
  rushPoints?: number | null
  /** How many it had when it was drawn. */
  drawnTeams?: number | null
}

export interface Plan<Stage extends StagePlan = StagePlan> {
  slots: number
  lobbySize: number
  wildCardSlots?: number
  wildCardStage?: number | null
  stages: readonly Stage[]
}

export function exitsOf({ byes = [], advancePerGroup }: StagePlan, position: number): Exit[] {
  return advancePerGroup ? [...byes, { upTo: advancePerGroup, stage: position + 1 }] : []
}

/** Each stage with the teams that it holds when the tournament is full, and where they go. */
export function roadmapOf<Stage extends StagePlan>(plan: Plan<Stage>) {
  const arriving = [0, plan.slots]
  return plan.stages.map((stage, index) => {
    const position = index + 1
    const wildCards = (position === plan.wildCardStage && plan.wildCardSlots) || 0
    const teams = stage.drawnTeams ?? (arriving[position] ?? 0) + (stage.invitedSlots ?? 0) + wildCards
    const shape = shapeOf(stage, teams, plan.lobbySize)
    const upToPlace = (place: number) => Math.min(teams, place * shape.groups)
    const exits = (position < plan.stages.length ? exitsOf(stage, position) : []).map((exit, at, all) => {
      const from = (all[at - 1]?.upTo ?? 0) + 1
      return { ...exit, from, teams: upToPlace(exit.upTo) - upToPlace(from - 1) }
    })
    for (const exit of exits) arriving[exit.stage] = (arriving[exit.stage] ?? 0) + exit.teams
    return { ...shape, stage, position, teams, wildCards, exits, largest: Math.ceil(teams / (shape.groups || 1)) }
  })
}

export type Step = ReturnType<typeof roadmapOf<StagePlan>>[number]
export type Faults = Generator<[field: keyof StagePlan, message: Words]>
