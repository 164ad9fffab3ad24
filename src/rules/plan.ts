import { duelFaults } from './duels/plan-faults.ts'
import type { DuelSettings } from './duels/settings.ts'
import { type FormatName, isHeadToHead } from './formats/names.ts'
import { shapeOf } from './formats/shapes.ts'
import { msg, type Words } from './messages.ts'
import { combinations } from './rotation.ts'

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

/**
 * The faults of the first stage whose numbers do not fit. Later ones would only repeat them. The first `settledStages`
 * are drawn, and past mending.
 */
export function findPlanFaults(plan: Plan, settledStages = 0): [path: (string | number)[], message: Words][] {
  const { wildCardSlots, stages } = plan
  const wildCardStage = plan.wildCardStage ?? 0
  if (wildCardSlots && (wildCardStage < 2 || wildCardStage > stages.length)) {
    return [[['wildCardStage'], msg('Wild cards join a stage after the first. Say which, or add one')]]
  }
  const mixed = stages.findIndex((stage) => isHeadToHead(stage) !== isHeadToHead(stages[0]))
  if (mixed >= 0)
    return [[['stages', mixed, 'format'], msg('The stages of a tournament are all battle royale, or all head to head')]]
  for (const [index, step] of roadmapOf(plan).entries()) {
    if (index < settledStages) continue
    const ofFormat = isHeadToHead(step.stage) ? duelFaults(step, plan) : rotationFaults(step, plan)
    const faults = [...ofFormat, ...exitFaults(step, plan), ...placeFaults(step, plan)]
    if (faults.length > 0) return faults.map(([field, message]) => [['stages', index, field], message])
  }
  return []
}

function* rotationFaults({ stage: { name, pools, poolsPerMatch, matches }, teams }: Step, { lobbySize }: Plan): Faults {
  if (!pools) return
  if (!poolsPerMatch || poolsPerMatch >= pools) {
    return yield [
      'poolsPerMatch',
      msg('A match of {stage} is played by at least 2, and fewer than {pools}, of its pools', { stage: name, pools }),
    ]
  }
  const lobby = Math.floor(teams / pools) * poolsPerMatch + Math.min(teams % pools, poolsPerMatch)
  if (lobby > lobbySize) {
    yield [
      'pools',
      msg('{poolsPerMatch} of the {pools} pools of {stage} make {teams} teams. A lobby holds {lobbySize}', {
        poolsPerMatch,
        pools,
        stage: name,
        teams: lobby,
        lobbySize,
      }),
    ]
  }
  const round = combinations(pools, poolsPerMatch).length
  if (matches && matches % round !== 0) {
    yield [
      'matches',
      msg('For all pools to play equally often, {stage} needs a multiple of {count} matches', {
        stage: name,
        count: round,
      }),
    ]
  }
}

function* exitFaults({ stage, position, groups, largest, exits }: Step, { stages }: Plan): Faults {
  const { name, advancePerGroup, byes = [] } = stage
  if (position === stages.length) {
    if (byes.length > 0) {
      yield ['byes', msg('{stage} is the last stage, so nobody can skip ahead from it', { stage: name })]
    }
  } else if (!advancePerGroup || advancePerGroup >= largest) {
    const message =
      isHeadToHead(stage) && groups === 1
        ? msg('{stage} holds up to {largest}. At least 1, and fewer than {largest}, must advance', {
            stage: name,
            largest,
          })
        : msg('A group of {stage} holds up to {largest}. At least 1, and fewer than {largest}, must advance', {
            stage: name,
            largest,
          })
    yield ['advancePerGroup', message]
  } else if (byes.some((bye) => bye.stage <= position + 1 || bye.stage > stages.length)) {
    yield ['byes', msg('Teams that skip ahead from {stage} need a stage after the next one to go to', { stage: name })]
  } else if (exits.some(({ from, upTo }) => upTo < from)) {
    yield [
      'byes',
      msg('Fewer must skip ahead from {stage} than the {advancePerGroup} that advance, best places first', {
        stage: name,
        advancePerGroup,
      }),
    ]
  }
}

/** What depends on where in the tournament the stage is. */
function* placeFaults({ stage, position, teams, groups }: Step, { stages, lobbySize }: Plan): Faults {
  const { name, headStart = [], day } = stage
  const last = position === stages.length
  if (last && position > 1 && groups > 1 && !isHeadToHead(stage)) {
    const fault = msg(
      '{teams, plural, one {# team} other {# teams}} would reach {stage}, and a lobby holds {lobbySize}. Let fewer advance, add a stage, or rotate pools',
      { teams, stage: name, lobbySize },
    )
    yield ['name', fault]
  }
  if (position === 1 && stage.invitedSlots) {
    yield ['invitedSlots', msg('Teams invited to {stage} take ordinary slots', { stage: name })]
  }
  if (position === 1 && headStart.length > 0) {
    yield ['headStart', msg('{stage} is first, so no earlier rank gives a head start', { stage: name })]
  } else if (headStart.length > teams) {
    const fault = msg('{stage} has {teams, plural, one {# team} other {# teams}} and {count} head starts', {
      stage: name,
      teams,
      count: headStart.length,
    })
    yield ['headStart', fault]
  }
  if (stage.rushPoints && (!last || groups > 1)) {
    yield ['rushPoints', msg('A champion rush needs a last stage with one group')]
  }
  const later = stages.slice(0, position - 1).find((earlier) => day && (earlier.day ?? 0) > day)
  if (later?.day) {
    const fault = msg('{stage} cannot be played before {other}, which is on day {day}', {
      stage: name,
      other: later.name,
      day: later.day,
    })
    yield ['day', fault]
  }
}
