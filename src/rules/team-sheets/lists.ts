import { readListLines } from '../names.ts'
import { plainDigits } from '../phones.ts'
import { isNobody, readPlayerText } from '../player-text.ts'
import { readSquadLine, unwrapLine } from '../squad-line.ts'
import { readSquadMessage } from '../squad-message.ts'
import { type ColumnKind, PLAYER_PLACES } from './column-kinds.ts'
import type { Table, TableRow } from './table.ts'

// Text without columns, laid out as a table.

const FREE_SLOT = /^[([]?(?:empty|open|free|vacant|available|reserved?|tb[ad])(?: slot)?[)\]]?$/i
const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text)

/** The line from its number on, without a bot's mention of the captain. */
function undecorated(line: string): string {
  return unwrapLine(line, { keepEmoji: true })
    .replace(/^[^\p{L}\p{N}#]+/u, '')
    .replace(/^\D{0,9}\p{Nd}+/u, plainDigits)
    .replace(/ ?<@[!&]?\d+>/g, '')
}

/** Nothing unless most lines are numbered, or some say "Slot". */
export function slotListOf(lines: string[], firstSlot: number): Table | undefined {
  const worded = lines.flatMap((line, index) => (hasWords(line) ? { row: index + 1, line } : []))
  const listedLines = readListLines(worded.map(({ line }) => undecorated(line)))
  const read = worded.map((own, index) => ({ ...own, listed: listedLines[index] }))
  const numbered = read.flatMap(({ row, listed }) => (listed ? { row, ...listed } : []))
  const [first] = numbered
  const isList = numbered.some(({ isSure }) => isSure) || (numbered.length > 1 && numbered.length * 2 > read.length)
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
    if (!listed) return [{ row, cells: ['', line], fault: 'This line has no number, as the others do' }]
    if (isNobody(listed.name) || FREE_SLOT.test(listed.name)) return []
    const hasTwo = /\bslot ?\d+ ?[-=:>→]/i.test(listed.name)
    return [{ row, cells: [String(listed.number), listed.name], fault: hasTwo ? 'This line has two slots' : undefined }]
  })
  return listTable(rows, areSlots ? 'slot' : 'ignore')
}

export function nameListOf(lines: string[]): Table {
  const rows = lines.flatMap((line, index) =>
    line && !/^[-=_`*~]{3,}$/.test(line) ? { row: index + 1, cells: ['', line] } : [],
  )
  return listTable(rows, 'ignore')
}

function listTable(rows: TableRow[], numbers: ColumnKind): Table {
  const arePlayers = rows.filter(({ cells }) => readPlayerText(cells[1] ?? '').gameUid).length * 2 > rows.length
  return { headings: ['Slot', 'Name'], hasKnownHeadings: true, rows, kinds: [numbers, arePlayers ? 'player1' : 'team'] }
}

/** Squads as their captains posted them, each from its "Team name:" line. Nothing if the text has no such squad. */
export function squadMessagesOf(lines: string[]): Table | undefined {
  const starts = lines.flatMap((line, index) =>
    /team|squad|clan|टीम/i.test(line) && readSquadLine(unwrapLine(line), 0).teamName !== undefined ? index : [],
  )
  const squads = starts.map((start, index) => ({
    row: start + 1,
    ...readSquadMessage(lines.slice(start, starts[index + 1]).join('\n')),
  }))
  if (!squads.some(({ players }) => players.some(({ gameUid }) => gameUid))) return undefined
  const longest = squads.reduce((most, { players }) => Math.max(most, players.length), 0)
  const places = PLAYER_PLACES.slice(0, longest)
  const rows = squads.map(({ row, name = '', phone = '', players, unread }): TableRow => {
    const playerCells = places.flatMap((place) => [
      players[place - 1]?.inGameName ?? '',
      players[place - 1]?.gameUid ?? '',
    ])
    const fault = players.length > places.length ? `The message has more than ${places.length} players` : undefined
    return { row, cells: [name, phone, ...playerCells, unread.join('; ')], fault }
  })
  const stray = lines.slice(0, starts[0]).findIndex((line) => readSquadLine(unwrapLine(line), 0).player?.gameUid)
  if (stray >= 0) rows.unshift({ row: stray + 1, cells: [], fault: 'This player stands above the first team name' })
  return {
    headings: ['Team', 'Phone', ...places.flatMap((place) => [`Player ${place}`, `UID ${place}`]), 'Other lines'],
    kinds: ['team', 'phone', ...places.flatMap((place) => [`name${place}`, `uid${place}`] as const), 'answer'],
    hasKnownHeadings: true,
    rows,
  }
}
