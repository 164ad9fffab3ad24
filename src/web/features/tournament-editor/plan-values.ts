import { GAMES, MODES, TOURNAMENT_GAMES } from '#rules/games.ts'
import type { StagePlan } from '#rules/plan.ts'
import { asNumber, asNumbers, type Values } from '#ui/form/form.tsx'

// Between the form's flat text and a list of stages.

const COUNTS = ['advancePerGroup', 'matches', 'day', 'pools', 'poolsPerMatch', 'invitedSlots', 'rushPoints'] as const

export const stageField = (index: number | string, part: string) => `stage_${index}_${part}`

/** The positions that teams can skip to from a stage. */
export const skipTargets = (index: number, count: number) => [...Array(count + 1).keys()].slice(index + 3)

export function formatOf(values: Values) {
  const game = GAMES[TOURNAMENT_GAMES.find((id) => id === values.game) ?? 'BGMI']
  const mode = MODES.find((id) => id === values.mode) ?? 'squad'
  return { game, mode, lobby: game.lobby[mode], lobbySize: Number(values.lobbySize) || game.lobby[mode].usual }
}

export function stageName(values: Values, index: number): string {
  const count = Number(values.stageCount)
  const last = count === 1 ? 'Main event' : count === 2 ? 'Knockout' : 'Final'
  const usual = index === count - 1 ? last : index === 0 ? 'Qualifier' : `Round ${index + 1}`
  return values[stageField(index, 'name')]?.trim() || usual
}

export function stageValues(stages: readonly (StagePlan & { drawMethod?: string })[]): Values {
  const fields = stages.flatMap((stage, index) =>
    [
      ...COUNTS.map((part) => [part, String(stage[part] || '')]),
      ...(stage.byes ?? []).map(({ upTo, stage: to }) => [`byes${to}`, String(upTo)]),
      ['name', stage.name],
      ['headStart', stage.headStart?.join(', ') ?? ''],
      ['drawMethod', stage.drawMethod === 'snake' ? 'snake' : ''],
    ].map(([part = '', text]) => [stageField(index, part), text]),
  )
  return { ...Object.fromEntries(fields), stageCount: String(stages.length) }
}

/** A control that a stage does not show, in its place among the others, is left out. */
export function toStages(values: Values) {
  const count = Number(values.stageCount)
  return Array.from({ length: count }, (_, index) => {
    const text = (part: string) => values[stageField(index, part)]
    return {
      ...Object.fromEntries(COUNTS.map((part) => [part, asNumber(text(part))])),
      name: stageName(values, index),
      drawMethod: text('drawMethod') || undefined,
      byes: skipTargets(index, count)
        .map((stage) => ({ stage, upTo: asNumber(text(`byes${stage}`)) }))
        .filter(({ upTo }) => upTo)
        .sort((a, b) => Number(a.upTo) - Number(b.upTo)),
      ...(index === 0 ? { invitedSlots: undefined } : { headStart: asNumbers(text('headStart')) }),
      [index === count - 1 ? 'advancePerGroup' : 'rushPoints']: undefined,
    }
  })
}
