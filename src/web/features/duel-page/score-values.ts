import { type Both, forBoth, SIDES, type Side } from '#rules/duels/duel.ts'
import { findScoreFault, isComplete } from '#rules/duels/score.ts'
import type { Values } from '#ui/form/form.tsx'
import { asNumber } from '#ui/form/values.ts'
import { say, t } from '#ui/language.tsx'

interface Length {
  bestOf: number
  draws: boolean
}

export const scoreField = (game: number, side: Side) => `score-${game}-${side}`

export const urlsIn = (text = '') => text.split(' ').filter(Boolean)

export function valuesOfGames(games: Both<number>[]): Values {
  const fields = games.flatMap((counts, game) => SIDES.map((side) => [scoreField(game, side), String(counts[side])]))
  return Object.fromEntries(fields)
}

/** The games that are typed in full, up to the one that ends the duel. `rows` has one more until that one. */
export function readGames(values: Values, { bestOf, draws }: Length) {
  const games: Both<number>[] = []
  while (!isComplete(games, bestOf)) {
    const [first, second] = forBoth((side) => asNumber(values[scoreField(games.length, side)]))
    if (typeof first !== 'number' || typeof second !== 'number') return { games, rows: games.length + 1 }
    games.push([first, second])
    if (first === second && !draws) break
  }
  return { games, rows: games.length }
}

/** Why the typed games are no result, at the control where that is mended. */
export function scoreFaults(values: Values, length: Length): Values {
  const { games, rows } = readGames(values, length)
  const fault = findScoreFault(games, length)
  if (!fault) return {}
  const lastRow = rows - 1
  const unread = SIDES.find((side) => typeof asNumber(values[scoreField(lastRow, side)]) !== 'number')
  const isBegun = SIDES.some((side) => values[scoreField(lastRow, side)])
  if (unread !== undefined && (isBegun || lastRow === 0)) {
    return { [scoreField(lastRow, unread)]: t('Give a whole number') }
  }
  return { [scoreField(lastRow, 0)]: say(fault) }
}
