import { battleRoyaleOf } from '#rules/battle-royale.ts'
import { GAMES, MODES, TOURNAMENT_GAMES } from '#rules/games.ts'
import type { StagePlan } from '#rules/plan.ts'
import type { Values } from '#ui/form/form.tsx'
import { asNumber, asNumbers } from '#ui/form/values.ts'

// Between the form's flat text and a list of stages.

const COUNTS = ['advancePerGroup', 'matches', 'day', 'pools', 'poolsPerMatch', 'invitedSlots', 'rushPoints'] as const

export const stageField = (index: number | string, part: string) => `stage_${index}_${part}`

/** The positions that teams can skip to from a stage. */
export const skipTargets = (index: number, count: number) => [...Array(count + 1).keys()].slice(index + 3)

export function formatOf(values: Values) {
  const id = TOURNAMENT_GAMES.find((id) => id === values.game) ?? 'BGMI'
  const game = { ...GAMES[id], ...battleRoyaleOf(id) }
  const mode = MODES.find((id) => id === values.mode) ?? 'squad'
  return { game, mode, lobby: game.lobby[mode], lobbySize: Number(values.lobbySize) || game.lobby[mode].usual }
}

function usualStageName(index: number, count: number): string {
  if (count === 1) return 'Main event'
  if (index === count - 1) return count === 2 ? 'Knockout' : 'Final'
  return index === 0 ? 'Qualifier' : `Round ${index + 1}`
}

export function stageName(values: Values, index: number): string {
  return values[stageField(index, 'name')]?.trim() || usualStageName(index, Number(values.stageCount))
}

export function stageValues(stages: readonly (StagePlan & { drawMethod?: string })[]): Values {
  const values: Values = {}
  for (const [index, stage] of stages.entries()) {
    for (const part of COUNTS) values[stageField(index, part)] = String(stage[part] || '')
    for (const bye of stage.byes ?? []) values[stageField(index, `byes${bye.stage}`)] = String(bye.upTo)
    values[stageField(index, 'name')] = stage.name
    values[stageField(index, 'headStart')] = stage.headStart?.join(', ') ?? ''
    values[stageField(index, 'drawMethod')] = stage.drawMethod === 'snake' ? 'snake' : ''
  }
  return { ...values, stageCount: String(stages.length) }
}

/** A control that a stage does not show, in its place among the others, is left out. */
export function toStages(values: Values) {
  const count = Number(values.stageCount)
  return Array.from({ length: count }, (_, index) => {
    const text = (part: string) => values[stageField(index, part)]
    const isFirst = index === 0
    const isLast = index === count - 1
    return {
      ...Object.fromEntries(COUNTS.map((part) => [part, asNumber(text(part))])),
      name: stageName(values, index),
      drawMethod: text('drawMethod') || undefined,
      byes: skipTargets(index, count)
        .map((stage) => ({ stage, upTo: asNumber(text(`byes${stage}`)) }))
        .filter(({ upTo }) => upTo)
        .sort((a, b) => Number(a.upTo) - Number(b.upTo)),
      ...(isFirst ? { invitedSlots: undefined } : { headStart: asNumbers(text('headStart')) }),
      ...(isLast ? { advancePerGroup: undefined } : { rushPoints: undefined }),
    }
  })
}
