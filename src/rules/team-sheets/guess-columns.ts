import type { Mode } from '../games.ts'
import { msg, type Words } from '../messages.ts'
import type { IdKind } from '../player-ids.ts'
import { isNobody } from '../player-text.ts'
import { isMarkedByHash } from '../written-ids.ts'
import { isLongNumber, readEmail, readPhoneCell } from './cell-values.ts'
import { type ColumnKind, PLAYER_PLACES } from './column-kinds.ts'
import { type Column, guessContact, mostly } from './guess-contact.ts'
import { guessPlayers } from './guess-players.ts'
import { type Heading, readHeading } from './headings.ts'
import { headingWithUid, looksLikeIds } from './id-cells.ts'
import type { Table } from './table.ts'

const CELLS_TRIED = 200

export function guessColumns(table: Table, mode: Mode, idKind: IdKind): { kinds: ColumnKind[]; doubts: Words[] } {
  const columns = table.headings.map((heading, index) => {
    const filled = table.rows.map(({ cells }) => cells[index] ?? '').filter((cell) => !isNobody(cell))
    const column: Column = {
      ...readHeading(headingWithUid(heading, idKind)),
      index,
      label: heading,
      idKind,
      cells: filled.slice(0, CELLS_TRIED),
    }
    if (numbersTheRows(column)) column.topic = 'serial'
    return column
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
  const { players, phones, doubts } = guessPlayers(about('player'))
  const phone = guessContact(
    [...about('phone'), ...phones],
    'phone',
    (cell) => readPhoneCell(cell) ?? isLongNumber(cell),
  )
  const email = guessContact(about('email'), 'email', readEmail)
  choose('phone', phone.column)
  choose('email', email.column)
  doubts.push(...[phone, email].flatMap(({ doubt }) => doubt ?? []))
  for (const [index, place] of PLAYER_PLACES.entries()) {
    for (const column of players[index] ?? []) choose(`${column.part}${place}`, column)
  }
  const unusedMobiles = columns.find(
    (column) =>
      kinds[column.index] === 'answer' &&
      /^1?$/.test(column.who) &&
      column.says.number &&
      mostly(column, readPhoneCell),
  )
  if (!phone.column && unusedMobiles) {
    doubts.push(
      msg('"{heading}" holds mobile numbers. Check whether they are the captain\'s phone', {
        heading: unusedMobiles.label,
      }),
    )
  }
  const unusedIds = columns.find((column) => kinds[column.index] === 'answer' && mayHoldPlayers(column))
  if (unusedIds)
    doubts.push(
      msg('"{heading}" is not read as a player\'s {idName}. Check what each column is', {
        heading: unusedIds.label,
        idName: idKind.noun,
      }),
    )
  if (mode === 'solo' && players.length > 0) return { kinds, doubts }
  const plainNames = about('player').filter(({ index, who, says }) => kinds[index] === 'answer' && !who && !says.uid)
  const inGameNames = plainNames.filter(({ says }) => says.ign)
  const fallback =
    mode === 'solo' ? (inGameNames[0] ?? plainNames[0]) : players.length === 0 ? plainNames[0] : undefined
  // A longer question may only mention the name.
  const lengthOf = ({ index }: Column) => table.headings[index]?.length ?? 0
  const [team] = about('team').sort((a, b) => lengthOf(a) - lengthOf(b))
  choose('team', team ?? fallback)
  return { kinds, doubts }
}

const holdsMarkedIds = (column: Column) =>
  isMarkedByHash(column.idKind) && mostly(column, (cell) => looksLikeIds(cell, column.idKind))

/** A Discord name has the form of a Riot ID, and a clan's tag that of a player's. */
const mayHoldPlayers = (column: Column) => holdsMarkedIds(column) && !/discord|clan|team tag/i.test(column.label)

/** Some forms number their answers under "ID". */
function numbersTheRows({ label, cells }: Column): boolean {
  return /^id$/i.test(label) && cells.every((cell) => /^\d{1,4}$/.test(cell))
}

/** Without headings: the first text is the team, and each later text with a long number after it is a player. */
function describeByCells(columns: Column[], mode: Mode): void {
  let hasTeam = mode === 'solo' && columns.some((column) => holdsMarkedIds(column) || mostly(column, isLongNumber))
  for (const [index, column] of columns.entries()) {
    const before = columns[index - 1]
    const followsName = before?.topic === 'player' && before.says.ign
    Object.assign(column, readHeading(''))
    if (column.cells.length === 0) continue
    if (mostly(column, readEmail)) column.topic = 'email'
    else if (mostly(column, (cell) => /^\d{1,4}[/-]\d\d?[/-]\d{2,4}\b/.test(cell))) column.topic = 'time'
    else if (mostly(column, (cell) => /^slot ?\d+$/i.test(cell))) column.topic = 'slot'
    else if (index === 0 && mostly(column, (cell) => /^\d{1,4}\.?$/.test(cell))) column.topic = 'serial'
    else if (holdsMarkedIds(column))
      Object.assign(column, readHeading('UID'), { who: followsName ? before.who : String(index) })
    else if (followsName && mostly(column, isLongNumber)) Object.assign(column, readHeading('UID'), { who: before.who })
    else if (mostly(column, readPhoneCell)) column.topic = 'phone'
    else if (mostly(column, isLongNumber)) continue
    else if (hasTeam) Object.assign(column, readHeading('IGN'), { who: String(index) })
    else column.topic = 'team'
    hasTeam ||= column.topic === 'team'
  }
}
