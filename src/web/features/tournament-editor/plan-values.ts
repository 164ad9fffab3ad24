import { battleRoyaleOf } from '#rules/battle-royale.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { GAMES, type Game } from '#rules/games.ts'
import type { StagePlan } from '#rules/plan.ts'
import type { Values } from '#ui/form/form.tsx'
import { asNumber, asNumbers } from '#ui/form/values.ts'
import { t } from '#ui/language.tsx'
import { duelValues, toDuelSettings, usualMapPool } from './duel-values.ts'
import { playedOf, toGameTerms } from './game-values.ts'

// Between the form's flat text and a list of stages.

const COUNTS = ['advancePerGroup', 'matches', 'day', 'pools', 'poolsPerMatch', 'invitedSlots', 'rushPoints'] as const

export const stageField = (index: number | string, part: string) => `stage_${index}_${part}`

export const stageIndexes = (values: Values) => [...Array(Number(values.stageCount ?? 0)).keys()]

/** Names controls by their stage. */
export function inStage(index: number, parts: Values): Values {
  return Object.fromEntries(Object.entries(parts).map(([part, text]) => [stageField(index, part), text]))
}

/** The changes that empty every stage's controls. */
export function withoutStages(values: Values): Values {
  const controls = Object.keys(values).filter((control) => control.startsWith('stage_'))
  return Object.fromEntries(controls.map((control) => [control, '']))
}

/** The changes that put these in place of the stages, with the game's usual maps. */
export function withDuelStages(values: Values, game: Game, stages: readonly StagePlan[]): Values {
  const withMaps = stages.map((stage) => ({ ...stage, mapPool: usualMapPool(game) }))
  return { ...withoutStages(values), ...stageValues(withMaps) }
}

/** A head-to-head stage that is added starts as a knockout, seeded by the stage before it. */
export function withAddedStages(count: string, values: Values): Values {
  const { game, headToHead } = playedOf(values.game)
  if (!headToHead) return {}
  const knockout = duelValues({ name: '', format: 'singleElimination', mapPool: usualMapPool(game) })
  const added = [...Array(Number(count)).keys()].filter((index) => !values[stageField(index, 'format')])
  return Object.assign({}, ...added.map((index) => inStage(index, { ...knockout, drawMethod: 'snake' })))
}

/** The positions that teams can skip to from a stage. */
export const skipTargets = (index: number, count: number) => [...Array(count + 1).keys()].slice(index + 3)

export function formatOf(values: Values) {
  const { game: id, mode, headToHead } = toGameTerms(values)
  const game = { ...GAMES[id], ...battleRoyaleOf(id) }
  return {
    game,
    mode,
    headToHead,
    lobby: game.lobby[mode],
    lobbySize: Number(values.lobbySize) || game.lobby[mode].usual,
  }
}

function usualStageName(index: number, count: number): string {
  if (count === 1) return t('Main event')
  if (index === count - 1) return count === 2 ? t('Knockout') : t('Final')
  return index === 0 ? t('Qualifier') : t('Round {number}', { number: index + 1 })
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
    if (isHeadToHead(stage)) Object.assign(values, inStage(index, duelValues(stage)))
  }
  return { ...values, stageCount: String(stages.length) }
}

/** A control that a stage does not show, in its place among the others, is left out. */
export function toStages(values: Values) {
  const count = Number(values.stageCount)
  const { headToHead } = playedOf(values.game)
  return Array.from({ length: count }, (_, index) => {
    const text = (part: string) => values[stageField(index, part)]
    const isFirst = index === 0
    const isLast = index === count - 1
    return {
      ...Object.fromEntries(COUNTS.map((part) => [part, asNumber(text(part))])),
      ...(headToHead && toDuelSettings(text)),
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
