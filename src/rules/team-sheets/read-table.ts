import { msg } from '../messages.ts'
import type { IdKind } from '../player-ids.ts'
import {
  checkRowCount,
  checkSheetSize,
  decodeText,
  refuse,
  SEPARATORS,
  splitCells,
  splitLines,
  tidyCell,
} from '../sheets/cells.ts'
import { leadingRows } from '../sheets/separator.ts'
import { asText, isWorkbook, readWorkbook } from '../sheets/workbook.ts'
import { nameListOf, slotListOf, squadMessagesOf } from './lists.ts'
import { findHeadings, type Table, tableOf } from './table.ts'

/** What reading a list without columns needs to know of the tournament. */
interface ListTerms {
  firstSlot: number
  idKind: IdKind
}

const CHARACTERS_SEARCHED = 64 * 1024
/** They break storage, or the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\ufeff]/gu

/** A bot's list comes in a code block, which may be coloured. */
const CODE_BLOCK = /^```[a-z]*$|\p{Cc}\[[\d;]*m/gu

/** An export, ours too, puts it before what a spreadsheet would take for a formula or a number. */
const TEXT_MARK = /^'(?=[-=+@＝＋－＠]|[\d.][-\d.,:/+e% ]*$)/i

const printable = (cell: string) => cell.replace(CODE_BLOCK, '').replace(UNPRINTABLE, '').trim().replace(TEXT_MARK, '')

/** The table of a workbook, a delimited file or pasted text. `tabs` are those of a workbook that could be meant. */
export async function readTable(bytes: Uint8Array, terms: ListTerms, wantedTab?: string) {
  checkSheetSize(bytes.length)
  if (!isWorkbook(bytes)) return { table: tableOfText(decodeText(bytes), terms), tabs: [], tab: null }

  const grids = (await readWorkbook(bytes, cellText)).filter(({ rows }) => rows.some((cells) => cells.some(Boolean)))
  const headed = grids.filter(({ rows }) => findHeadings(rows))
  const candidates = headed.length > 0 ? headed : grids
  const grid = wantedTab === undefined ? candidates[0] : grids.find(({ tab }) => tab === wantedTab)
  if (!grid)
    refuse(
      wantedTab === undefined
        ? msg('The file is empty')
        : msg('The workbook has no tab called {tab}', { tab: wantedTab }),
    )
  return { table: tableOfGrid(grid.rows, terms), tabs: candidates.map(({ tab }) => tab), tab: grid.tab }
}

/** A number too long to be exact is written so that it cannot pass for a UID, and a date keeps its time. */
function cellText(value: unknown): string {
  if (typeof value === 'number' && value >= 1e15) return value.toExponential().toUpperCase()
  if (value instanceof Date) return (value.toJSON() ?? '').slice(0, 19).replace('T00:00:00', '').replace('T', ' ')
  return printable(asText(value))
}

function tableOfGrid(rows: string[][], terms: ListTerms): Table {
  const isOneColumn = rows.every((cells) => cells.filter(Boolean).length <= 1)
  return isOneColumn
    ? tableOfLines(
        rows.map((cells) => cells.join('')),
        terms,
      )
    : tableOf(rows)
}

function tableOfLines(lines: string[], terms: ListTerms): Table {
  const list = squadMessagesOf(lines, terms.idKind) ?? slotListOf(lines, terms.firstSlot, terms.idKind)
  if (list) return list
  const firstIndex = lines.findIndex(Boolean)
  const headingIndex = lines
    .slice(0, firstIndex + 5)
    .findIndex((line) => /^(?:(?:team|squad|player) ?)?(?:names?|teams?|ign):?$/i.test(line))
  return nameListOf(
    lines.map((line, index) => (index <= headingIndex ? '' : line)),
    terms.idKind,
  )
}

function tableOfText(text: string, terms: ListTerms): Table {
  if (!text.trim()) refuse(msg('The file is empty'))
  if (/^\s*(?:<(?:!doctype|html|\?xml)|%PDF|[[{]\s*[{"])/i.test(text))
    refuse(msg('This is not a sheet. Save it as .xlsx or CSV'))
  const split = (separator: string) => splitCells(text, separator).map((cells) => cells.map(printable))
  const samples = SEPARATORS.map((separator) => {
    const rows = leadingRows(text.slice(0, CHARACTERS_SEARCHED), separator)
    const headings = findHeadings(rows)
    const isSplit = (rows[headings?.index ?? 0]?.length ?? 0) > 1
    return { separator, rows: rows.filter((cells) => cells.some(Boolean)), count: isSplit ? (headings?.count ?? 0) : 0 }
  })
  const [best] = samples.toSorted((a, b) => b.count - a.count)
  if (best && best.count > 1) return tableOfGrid(split(best.separator), terms)

  const lines = splitLines(text).map((line) => printable(tidyCell(line)))
  checkRowCount(lines.length)
  const squads = squadMessagesOf(lines, terms.idKind)
  if (squads) return squads
  const hasColumns = ({ rows }: { rows: string[][] }) =>
    rows.length > 1 && rows.filter((cells) => cells.length > 1).length > rows.length * 0.75
  // A bar is part of many names, as in "TSM | Entity".
  const columned = best?.count ? best : samples.find((sample) => sample.separator !== '|' && hasColumns(sample))
  const slots = best?.count ? undefined : slotListOf(lines, terms.firstSlot, terms.idKind)
  const commasAreInNames = columned?.separator !== '\t' && /^\W*slot\W*\d/im.test(text)
  if (slots && (!columned || commasAreInNames)) return slots
  const separator = columned?.separator ?? (/\S\t+\S/.test(text) ? '\t' : undefined)
  if (!separator) return tableOfLines(lines.map(unquoted), terms)
  const grid = split(separator)
  const hasTwoColumns = grid.every((cells) => cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell)).length <= 2)
  return slots && separator === '\t' && hasTwoColumns && slots.rows.every(({ cells }) => cells[1])
    ? slots
    : tableOfGrid(grid, terms)
}

/** A CSV of one column still quotes a name that has a comma. */
const unquoted = (line: string) => /^"(.*)"$/.exec(line)?.[1]?.replaceAll('""', '"') ?? line
