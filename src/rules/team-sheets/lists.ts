import { msg, type Words } from '../messages.ts'
import { readListLines } from '../names.ts'
import { plainDigits } from '../phones.ts'
import { ID_KINDS, type IdKind } from '../player-ids.ts'
import { isNobody, readPlayerText } from '../player-text.ts'
import { readSquadLine, unwrapLine } from '../squad-line.ts'
import { readSquadMessage } from '../squad-message.ts'
import { isMarkedByHash } from '../written-ids.ts'
import { readEmail, splitOffPhone, without } from './cell-values.ts'
import { type ColumnKind, PLAYER_PLACES } from './column-kinds.ts'
import type { Table, TableRow } from './table.ts'

// Text without columns, laid out as a table.

const FREE_SLOT = /^(?:empty|open|free|vacant|available|reserved?|tb[ad])(?: slot)?$|^reserved (?:for|by) /i
/** No name begins so. */
export const SURELY_NUMBERED = /^\d{1,4}(?:\ufe0f?\u20e3|[.)] | ?(?:[-=]+>|[→⇒➜➔➤»]))|^🔟/u
const GROUP_TITLE = /^\W*(?:group|lobby)[ -]+(?:[a-z]|\d+)\W*$/i
const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text)

/** Whether this is what a list says of a slot that no team has. */
export function isFreeSlot(text: string): boolean {
  return isNobody(text) || !hasWords(text) || FREE_SLOT.test(text.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, ''))
}

/** The line from its number on, without a bot's mention of the captain. */
export function undecorated(line: string): string {
  return unwrapLine(line.replace(/^🔟/u, '10.'), { keepEmoji: true })
    .replace(/^[^\p{L}\p{N}#]+/u, '')
    .replace(/^\D{0,9}\p{Nd}+/u, plainDigits)
    .replace(/ ?<@[!&]?\d+>/g, '')
}

/** Nothing unless most lines are numbered, or some say "Slot". */
export function slotListOf(lines: string[], firstSlot: number, kind: IdKind): Table | undefined {
  const worded = lines.flatMap((line, index) => (hasWords(line) ? { row: index + 1, line } : []))
  const listedLines = readListLines(worded.map(({ line }) => undecorated(line)))
  const read = worded.map((own, index) => ({ ...own, listed: listedLines[index] }))
  const numbered = read.flatMap(({ row, listed }) => (listed ? { row, ...listed } : []))
  const [first] = numbered
  const isMeant = numbered.length > 1 || read.some(({ line }) => SURELY_NUMBERED.test(line))
  const isList = numbered.some(({ isSure }) => isSure) || (isMeant && numbered.length * 2 > read.length)
  if (!first || !isList) return undefined
  // A list that counts from 1 does not mean the slots of a lobby that starts at 3.
  const areSlots = first.saysSlot || first.number >= firstSlot
  const rows = read.flatMap(({ row, line, listed }): TableRow[] => {
    const isTitle =
      !listed &&
      row < first.row &&
      !/slot\W*\d+\W+[>→]|slot\W*\d+ ?[-:]/i.test(line) &&
      (first.saysSlot || first.number === 1)
    if (isTitle) return []
    if (!listed) return [{ row, cells: ['', line], fault: msg('This line has no number, as the others do') }]
    if (isFreeSlot(listed.name)) return []
    const hasTwo = /\bslot ?\d+ ?[-=:>→]/i.test(listed.name)
    return [
      { row, cells: [String(listed.number), listed.name], fault: hasTwo ? msg('This line has two slots') : undefined },
    ]
  })
  return listTable(rows, areSlots ? 'slot' : 'ignore', kind)
}

export function nameListOf(lines: string[], kind: IdKind): Table {
  const rows = lines.flatMap((line, index) => {
    if (!line || /^[-=_`*~]{3,}$/.test(line)) return []
    return { row: index + 1, cells: ['', line.replace(/^[-*•▪◦] /, '')], fault: nameLineFault(line) }
  })
  return listTable(rows, 'ignore', kind)
}

function nameLineFault(line: string): Words | undefined {
  if (SURELY_NUMBERED.test(line)) return msg('This line has a number, and most of the others have none')
  return GROUP_TITLE.test(line) ? msg('This line looks like a title, and not a team') : undefined
}

/** A phone or an email beside a name gets a column of its own. */
function listTable(rows: TableRow[], numbers: ColumnKind, kind: IdKind): Table {
  // Free text after a dash or a bar is as likely the rest of a team's name.
  const sureKind = isMarkedByHash(kind) ? kind : ID_KINDS.uid
  const split = rows.map((row) => ({ ...row, cells: [row.cells[0] ?? '', ...nameAndContacts(row.cells[1] ?? '')] }))
  const arePlayers =
    split.filter(({ cells }) => readPlayerText(cells[1] ?? '', sureKind).gameUid).length * 2 > rows.length
  const headings = ['Slot', 'Name']
  if (arePlayers) return { headings, hasKnownHeadings: true, rows, kinds: [numbers, 'player1'] }
  const width = split.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 2)
  const kinds: ColumnKind[] = [numbers, 'team', 'phone', 'email']
  return {
    headings: [...headings, 'Number', 'Email'].slice(0, width),
    hasKnownHeadings: true,
    rows: split.map((row) => ({ ...row, cells: row.cells.slice(0, width) })),
    kinds: kinds.slice(0, width),
  }
}

function nameAndContacts(line: string): string[] {
  const email = line.split(/[ ,;|:()]+/).find(readEmail) ?? ''
  const text = email ? without(line, email) : line
  const { rest = text, number = '' } = splitOffPhone(text) ?? {}
  return [rest, number, email]
}

/** Squads as their captains posted them, each from its "Team name:" line. Nothing if the text has no such squad. */
export function squadMessagesOf(lines: string[], kind: IdKind): Table | undefined {
  const starts = lines.flatMap((line, index) =>
    /team|squad|clan|टीम/i.test(line) && readSquadLine(unwrapLine(line), 0).teamName !== undefined ? index : [],
  )
  const squads = starts.map((start, index) => ({
    row: start + 1,
    ...readSquadMessage(lines.slice(start, starts[index + 1]).join('\n'), kind),
  }))
  if (!squads.some(({ players }) => players.some(({ gameUid }) => gameUid))) return undefined
  const longest = squads.reduce((most, { players }) => Math.max(most, players.length), 0)
  const places = PLAYER_PLACES.slice(0, longest)
  const rows = squads.map(({ row, name = '', phone = '', players, unread }): TableRow => {
    const playerCells = places.flatMap((place) => [
      players[place - 1]?.inGameName ?? '',
      players[place - 1]?.gameUid ?? '',
    ])
    const fault =
      players.length > places.length
        ? msg('The message has more than {most} players', { most: places.length })
        : undefined
    return { row, cells: [name, phone, ...playerCells, unread.join('; ')], fault }
  })
  const stray = lines.slice(0, starts[0]).findIndex((line) => readSquadLine(unwrapLine(line), 0, kind).player?.gameUid)
  if (stray >= 0)
    rows.unshift({ row: stray + 1, cells: [], fault: msg('This player stands above the first team name') })
  return {
    headings: [
      'Team',
      'Phone',
      ...places.flatMap((place) => [`Player ${place}`, `${kind.noun} ${place}`]),
      'Other lines',
    ],
    kinds: ['team', 'phone', ...places.flatMap((place) => [`name${place}`, `uid${place}`] as const), 'answer'],
    hasKnownHeadings: true,
    rows,
  }
}
