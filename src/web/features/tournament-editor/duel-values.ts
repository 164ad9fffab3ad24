import { DUEL_GAMES } from '#rules/duel-games.ts'
import { USUAL_DUEL_SETTINGS } from '#rules/duels/settings.ts'
import { DUEL_FORMATS, type DuelFormatName, isElimination } from '#rules/formats/names.ts'
import type { Game } from '#rules/games.ts'
import { MOST_STAGES, type StagePlan } from '#rules/plan.ts'
import type { Values } from '#ui/form/form.tsx'
import { asNumber, asValues } from '#ui/form/values.ts'

// Between a head-to-head stage and the text of its controls, which are named here without their stage.

const VETOED_GAMES: Game[] = ['VALORANT', 'CODM']

export const usualMapPool = (game: Game): string[] => (VETOED_GAMES.includes(game) ? [...DUEL_GAMES[game].maps] : [])

export const closingPart = (fromLast: number) => `closing${fromLast}`
export const CLOSING_PARTS = Array.from({ length: MOST_STAGES }, (_, fromLast) => closingPart(fromLast))

export const duelFormatOf = (text?: string): DuelFormatName =>
  DUEL_FORMATS.find((format) => format === text) ?? 'singleElimination'

const asTick = (isOn: boolean) => (isOn ? 'yes' : '')

export function vetoValues(mapPool: readonly string[]): Values {
  return { veto: asTick(mapPool.length > 0), mapPool: mapPool.join('\n') }
}

export function duelValues(planned: StagePlan): Values {
  const stage = { ...USUAL_DUEL_SETTINGS, ...planned }
  const texts = ['format', 'bestOf', 'rounds', 'groupSize', 'legs', 'readyMinutes', 'vetoSeconds', 'reportMinutes']
  return {
    ...asValues(stage, texts),
    ...Object.fromEntries(stage.closingBestOf.map((games, fromLast) => [closingPart(fromLast), String(games)])),
    ...vetoValues(stage.mapPool),
    draws: asTick(stage.draws),
    thirdPlace: asTick(stage.thirdPlace),
    grandFinalReset: asTick(stage.grandFinalReset),
  }
}

type TextOf = (part: string) => string | undefined

/** A closing round that is left empty is as long as the rest. */
function toClosingBestOf(text: TextOf) {
  const chosen = CLOSING_PARTS.slice(0, CLOSING_PARTS.findLastIndex(text) + 1)
  return chosen.map((part) => asNumber(text(part) || text('bestOf') || '1'))
}

function toMapPool(text: TextOf): string[] {
  const lines = text('mapPool')?.split('\n') ?? []
  return lines.map((line) => line.trim()).filter(Boolean)
}

/** A control that the format does not show is left out. */
export function toDuelSettings(text: TextOf) {
  const format = duelFormatOf(text('format'))
  const ofFormat = {
    singleElimination: { thirdPlace: Boolean(text('thirdPlace')) },
    doubleElimination: { grandFinalReset: Boolean(text('grandFinalReset')) },
    roundRobin: {
      groupSize: asNumber(text('groupSize')),
      legs: asNumber(text('legs')),
      draws: Boolean(text('draws')),
    },
    swiss: { rounds: asNumber(text('rounds')) },
  }
  return {
    format,
    bestOf: asNumber(text('bestOf')),
    closingBestOf: isElimination({ format }) ? toClosingBestOf(text) : [],
    ...ofFormat[format],
    mapPool: text('veto') ? toMapPool(text) : [],
    readyMinutes: asNumber(text('readyMinutes')),
    vetoSeconds: asNumber(text('vetoSeconds')),
    reportMinutes: asNumber(text('reportMinutes')),
  }
}
