import type { Mode } from '../games.ts'
import { isNobody } from '../player-text.ts'
import { groupBy } from '../sheets/group-by.ts'
import { isLongNumber, readEmail, readPhoneCell, readPlayerCell } from './cell-values.ts'
import { type ColumnKind, PLAYER_PLACES, type PlayerPart } from './column-kinds.ts'
import { type Heading, readHeading } from './headings.ts'
import type { Table } from './table.ts'

const CELLS_TRIED = 200

interface Column extends Heading {
  index: number
  /** The first of those that hold something. */
  cells: string[]
}
type PlayerColumn = Column & { part: PlayerPart }

/** Whether at least half of a column's cells pass the test. */
function mostly({ cells }: Column, test: (cell: string) => unknown): boolean {
  return cells.length > 0 && cells.filter(test).length * 2 >= cells.length
}

function holdsBoth(cell: string): boolean {
  const { inGameName, gameUid } = readPlayerCell(cell)
  return Boolean(inGameName && gameUid) && !isLongNumber(cell)
}

export function guessColumns(table: Table, mode: Mode): ColumnKind[] {
  const columns = table.headings.map((heading, index) => {
    const filled = table.rows.map(({ cells }) => cells[index] ?? '').filter((cell) => !isNobody(cell))
    return { ...readHeading(heading), index, cells: filled.slice(0, CELLS_TRIED) }
  })
  if (!table.hasKnownHeadings) describeByCells(columns, mode)
  const kinds = columns.map(({ cells, topic, index }): ColumnKind => {
    const isBlank = cells.length === 0 && !table.headings[index]
    return isBlank || topic === 'serial' ? 'ignore' : 'answer'
  })
  const choose = (kind: ColumnKind, column?: Column) => {
    if (column) kinds[column.index] = kind
  }
  const about = (topic: Heading['topic']) => columns.filter((column) => column.topic === topic)

  choose('slot', about('slot')[0])
  choose('time', about('time')[0])
  choose('phone', captainsColumn(about('phone'), isLongNumber))
  choose('email', captainsColumn(about('email'), readEmail))
  const players = playerColumns(about('player'))
  for (const [index, place] of PLAYER_PLACES.entries()) {
    for (const column of players[index] ?? []) choose(`${column.part}${place}`, column)
  }
  if (mode === 'solo' && players.length > 0) return kinds
  const plainNames = about('player').filter(({ index, who, says }) => kinds[index] === 'answer' && !who && !says.uid)
  const inGameNames = plainNames.filter(({ says }) => says.ign)
  const fallback =
    mode === 'solo' ? (inGameNames[0] ?? plainNames[0]) : players.length === 0 ? plainNames[0] : undefined
  // A longer question may only mention the name.
  const lengthOf = ({ index }: Column) => table.headings[index]?.length ?? 0
  const [team] = about('team').sort((a, b) => lengthOf(a) - lengthOf(b))
  choose('team', team ?? fallback)
  return kinds
}

/** The captain's own column, or else one that is about no other player. */
function captainsColumn(columns: Column[], fits: (cell: string) => unknown): Column | undefined {
  const fitting = columns.filter((column) => column.cells.some(fits))
  return fitting.find(({ isCaptain }) => isCaptain) ?? fitting.find(({ who }) => who === '' || who === '1')
}

function partOf(column: Column): PlayerPart | undefined {
  const { says, cells } = column
  const saysName = says.ign || says.name
  if (mostly(column, holdsBoth)) return 'player'
  if (cells.length === 0 && says.uid) return saysName ? 'player' : 'uid'
  if (says.uid && cells.some(isLongNumber)) return 'uid'
  if ((says.uid || !saysName) && cells.some(holdsBoth)) return 'player'
  if (!saysName && mostly(column, isLongNumber)) return 'uid'
  // A column of UIDs that are all wrong must still be read, so that its rows are named.
  if (says.uid && !saysName) return column.who || cells.some((cell) => /\d/.test(cell)) ? 'uid' : undefined
  return 'name'
}

/** Each player's columns, the captain's first and the substitutes' last. Names that have no UIDs stay answers. */
function playerColumns(columns: Column[]): PlayerColumn[][] {
  const found: PlayerColumn[] = []
  for (const column of columns) {
    const part = partOf(column)
    if (part) found.push({ ...column, part, who: column.who || whoseIs({ ...column, part }, found) })
  }
  const players = [...groupBy(found, ({ who }) => who).values()].flatMap((own) => {
    const uid = own.find(({ part }) => part === 'uid')
    const both = own.find(({ part }) => part === 'player')
    const names = own.filter(({ part }) => part === 'name')
    const name = names.find(({ says }) => says.ign) ?? names[0]
    if (uid) return [name ? [name, uid] : [uid]]
    return both ? [[both]] : []
  })
  return players.sort((a, b) => orderOf(a) - orderOf(b))
}

/** A bare "IGN" or "UID" belongs to the player before it, unless they have theirs already. */
function whoseIs(column: PlayerColumn, earlier: PlayerColumn[]): string {
  const last = earlier.at(-1)
  const own = earlier.filter(({ who }) => who === last?.who)
  const isRepeat = own.some(
    ({ part, says }) => part === column.part && (part !== 'name' || says.ign === column.says.ign),
  )
  return last && !isRepeat ? last.who : `column ${column.index}`
}

function orderOf(own: PlayerColumn[]): number {
  const who = own[0]?.who ?? ''
  if (own.some(({ isSubstitute }) => isSubstitute)) return 100 + Number(who.replace(/\D/g, ''))
  if (own.some(({ isCaptain }) => isCaptain)) return -1
  // "Your IGN" beside "Player 2 IGN" is whoever filled in the form.
  return who.startsWith('column') ? 0 : Number(who)
}

/** Without headings: the first text is the team, and each later text with a long number after it is a player. */
function describeByCells(columns: Column[], mode: Mode): void {
  let hasTeam = mode === 'solo' && columns.some((column) => mostly(column, isLongNumber))
  for (const [index, column] of columns.entries()) {
    const before = columns[index - 1]
    const followsName = before?.topic === 'player' && before.says.ign
    Object.assign(column, readHeading(''))
    if (column.cells.length === 0) continue
    if (mostly(column, readEmail)) column.topic = 'email'
    else if (mostly(column, (cell) => /^\d{1,4}[/-]\d\d?[/-]\d{2,4}\b/.test(cell))) column.topic = 'time'
    else if (mostly(column, (cell) => /^slot ?\d+$/i.test(cell))) column.topic = 'slot'
    else if (index === 0 && mostly(column, (cell) => /^\d{1,4}\.?$/.test(cell))) column.topic = 'serial'
    else if (followsName && mostly(column, isLongNumber)) Object.assign(column, readHeading('UID'), { who: before.who })
    else if (mostly(column, readPhoneCell)) column.topic = 'phone'
    else if (mostly(column, isLongNumber)) continue
    else if (hasTeam) Object.assign(column, readHeading('IGN'), { who: String(index) })
    else column.topic = 'team'
    hasTeam ||= column.topic === 'team'
  }
}
