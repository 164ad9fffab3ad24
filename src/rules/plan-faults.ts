import { duelFaults } from './duels/plan-faults.ts'
import { isHeadToHead } from './formats/names.ts'
import { msg, type Words } from './messages.ts'
import { type Faults, type Plan, roadmapOf, type Step } from './plan.ts'
import { combinations } from './rotation.ts'
import { shownStageName } from './shown-names.ts'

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

function* rotationFaults({ stage, teams }: Step, { lobbySize }: Plan): Faults {
  const { pools, poolsPerMatch, matches } = stage
  const name = shownStageName(stage.name)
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
  const { advancePerGroup, byes = [] } = stage
  const name = shownStageName(stage.name)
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
  const { headStart = [], day } = stage
  const name = shownStageName(stage.name)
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
      other: shownStageName(later.name),
      day: later.day,
    })
    yield ['day', fault]
  }
}
