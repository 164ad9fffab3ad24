import type { TypedPlayer } from '#contract/squads.ts'
import type { Game } from '#rules/games.ts'
import type { Values } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'

// A typed line-up as a form holds it: a name and a UID for each row.

export const nameField = (row: number) => `name${row}`
export const uidField = (row: number) => `uid${row}`

export interface SquadShape {
  game: Game
  /** Those who start. */
  size: number
  substitutes: number
}

export const rowsOf = ({ size, substitutes }: SquadShape) => [...Array(size + substitutes).keys()]

export function isRowFilled(values: Values, row: number): boolean {
  return Boolean(values[nameField(row)]?.trim() || values[uidField(row)]?.trim())
}

/** Every row, so that those past the last player are emptied. */
export function squadValues(shape: SquadShape, players: TypedPlayer[]): Values {
  const values: Values = {}
  for (const row of rowsOf(shape)) {
    values[nameField(row)] = players[row]?.inGameName ?? ''
    values[uidField(row)] = players[row]?.gameUid ?? ''
  }
  return values
}

/** A substitute's row that is left empty is no player. */
const usedRows = (shape: SquadShape, values: Values) =>
  rowsOf(shape).filter((row) => row < shape.size || isRowFilled(values, row))

export function playersIn(shape: SquadShape, values: Values): TypedPlayer[] {
  return usedRows(shape, values).map((row) => ({
    inGameName: values[nameField(row)] ?? '',
    gameUid: values[uidField(row)] ?? '',
  }))
}

/** The control for a fault at `players.2.gameUid`, wherever in the path that stands. */
export function playerFieldOf(shape: SquadShape, path: string[], values: Values): string | undefined {
  const [index, part] = path.slice(path.indexOf('players') + 1)
  const row = usedRows(shape, values)[Number(index)]
  if (!path.includes('players') || row === undefined) return undefined
  return part === 'inGameName' ? nameField(row) : uidField(row)
}

export const DECLARATION = t("Every player is 18 or over, or has a parent's or guardian's consent")
