import { msg, type Words } from '../messages.ts'
import { refuse } from './cells.ts'
import { resemblesResult } from './chat-messages.ts'
import { type Columns, cellOf, type Header, hasHeadings, isAllText, readHeader } from './headings.ts'
import { doubtGuessedOverall, doubtOverallTitle, type Line, passOver, type Reading } from './lines.ts'
import { doubtRowNumbers } from './row-numbers.ts'
import { readTitle, Sections } from './sections.ts'
import { isTotalLabel, overallColumns, readFigures } from './totals-table.ts'
import { readCount, readPlace, readSlot } from './values.ts'
import type { Column } from './vocabulary.ts'

export interface Grid {
  tab: string
  rows: string[][]
  /** What split the cells, if they came as text. */
  separator?: string
  /** The index of a row of headings that the file itself lacks, and that its row numbers do not count. */
  addedRow?: number
}

export const NO_HEADINGS = msg('No headings found. The sheet needs Match, Team, Placement and Kills')
const RULE = /^[-=_:]{3,}$/
const MOST_TEXT = 1_000_000

/** The header that starts at this row, and how many rows it takes. */
export function headerAt(rows: readonly string[][], index: number): (Header & { height: number }) | undefined {
  const cells = rows[index] ?? []
  const next = rows[index + 1] ?? []
  const alone = hasHeadings(cells) ? { ...readHeader(cells), height: 1 } : undefined
  // Above a whole header, a row without headings of its own is only a title.
  const isUpperHalf = hasHeadings(next)
    ? cells.some(Boolean) && (alone?.found || readHeader(next).faults.length > 0)
    : alone?.found && next.filter((cell) => readTitle(cell).match).length > 1
  if (isUpperHalf) {
    const pair = readHeader(next, cells)
    const isWhole = alone?.faults.length === 0
    if (pair.faults.length === 0 || (!isWhole && pair.matches.length > 0)) return { ...pair, height: 2 }
  }
  return alone?.found ? alone : undefined
}

/** Looking for headings costs many times what reading a result does, so the text to search has a limit of its own. */
export function checkTextSize(grids: readonly Grid[]): void {
  let cost = 0
  for (const cells of grids.flatMap(({ rows }) => rows).filter(isAllText)) {
    for (const cell of cells.slice(0, cells.findLastIndex(Boolean) + 1)) cost += Math.min(cell.length, 60) + 8
  }
  if (cost > MOST_TEXT) refuse(msg('There is too much text besides the results. Copy the results into a new sheet'))
}

/** Adds the tables of one tab to `reading`. With `asides` off, a table titled as overall is read as results. */
export function readGrid(
  { tab, rows, separator, addedRow = rows.length }: Grid,
  reading: Reading,
  asides: boolean,
): void {
  const sections = new Sections(tab)
  const fault = (row: number, message: Words) => reading.faults.push({ tab, row, message })
  let header: Header | undefined
  let headerRow = 0
  let kind: ReturnType<typeof kindOf> = 'other'
  let overall: Columns | undefined
  let above: string[] = []

  for (let index = 0; index < rows.length; index++) {
    const cells = rows[index] ?? []
    const row = index > addedRow ? index : index + 1
    if (isRule(cells)) continue
    const quoted = () => ({ tab, row, text: cells.filter(Boolean).join(' ').slice(0, 200) })
    const next = header && hasFigures(cells, header) ? undefined : headerAt(rows, index)
    // Among results, a row with a stray heading word or two is a bad row, not a new table.
    const isSetApart = !rows[index - 1]?.some(Boolean) || sections.aside === 'overall'
    if (next && (next.found > 1 || (isSetApart && ('total' in next.columns || !header)))) {
      header = next
      headerRow = row
      index += next.height - 1
      overall = asides ? overallColumns(rows, index + 1, next, sections) : undefined
      kind = overall ? 'overall' : kindOf(next, sections, asides)
      const couldBeMatch = overall && next.faults.length === 0 && !('played' in overall || 'wins' in overall)
      if (couldBeMatch && !sections.saysOverall && !sections.aside) doubtGuessedOverall(reading, tab, row)
      if (kind === 'faulty') for (const message of next.faults) fault(row + next.height - 1, message)
      if (kind === 'other') passOver(reading, quoted())
      if (kind === 'results' && sections.saysOverall && !isLong(next)) doubtOverallTitle(reading, tab, row)
      if (kind === 'results') reading.remarks.push(...doubtRowNumbers(rows, index, next, { tab, row }))
      if (!isLong(next)) sections.startTable()
      above = []
    } else if (!header || isTitle(rows, index, header)) {
      const line = quoted()
      const title = readTitle(line.text)
      sections.enter(line.text)
      if (title.match) overall = undefined
      if (header?.faults.length === 0 && !overall) kind = kindOf(header, sections, asides)
      const isUsed = Object.keys(title).length > 0 || sections.aside === 'overall'
      if (!isUsed) passOver(reading, line, !sections.aside && resemblesResult(line.text))
      above = []
    } else if (kind === 'other' || isTotalRow(cells, header)) {
      if (kind === 'other') sections.passOver()
      passOver(reading, quoted())
    } else if (kind === 'overall') {
      sections.passOver()
      const { name, slot } = readLine(cells, header.columns)
      const figures = readFigures(cells, overall ?? header.columns)
      reading.totals.push({ ...quoted(), table: `${tab} ${headerRow}`, name, slot, ...figures })
      reading.isOverall ||= Boolean(overall)
    } else if (kind === 'results') {
      above = fillMerged(cells, above, header)
      const linesBefore = reading.lines.length
      if (separator && cells.slice(header.width).some(Boolean)) {
        fault(row, `There are more cells than headings. Put a name with "${separator}" in quotes`)
      } else readRow(above, row, header, sections, reading)
      if (reading.lines.length === linesBefore) passOver(reading, quoted())
    }
  }
  if (!header && sections.where.match && !sections.aside && rows.filter((cells) => cells.some(Boolean)).length > 1) {
    fault(1, NO_HEADINGS)
  }
}

/** Whether a row is empty, or a line drawn across a table. */
export function isRule(cells: readonly string[]): boolean {
  return cells.every((cell) => !cell || RULE.test(cell))
}

/** Whether the rows say which match they are in. */
function isLong({ columns, matches }: Header): boolean {
  return 'match' in columns || matches.length > 0
}

function kindOf(header: Header, sections: Sections, asides: boolean) {
  const { columns, faults, found } = header
  const totals = 'total' in columns && !('player' in columns && 'team' in columns) ? 'overall' : 'other'
  // Rows that name their match are results whatever note stands above them, unless the whole tab is a summary.
  if (asides && sections.aside && (!isLong(header) || sections.isAsideTab))
    return sections.aside === 'overall' ? totals : 'other'
  if (asides && 'played' in columns && !isLong(header)) return totals
  if (faults.length === 0) return 'results'
  if (asides && totals === 'overall' && !isLong(header) && !sections.where.match) return totals
  return found > 1 || sections.where.match ? 'faulty' : 'other'
}

function readRow(cells: string[], row: number, header: Header, sections: Sections, reading: Reading): void {
  const { columns, matches } = header
  for (const part of ['day', 'group', 'match'] as const) {
    const value = cellOf(cells, columns, part)
    if (value) sections.move({ [part]: value })
  }
  const line = readLine(cells, columns)
  if (matches.length === 0) {
    if (!line.placement && !line.kills && !line.name) return
    const map = cellOf(cells, columns, 'map')
    const where = sections.locate(readPlace(line.placement))
    const byMap = map && !('match' in columns)
    reading.lines.push(Object.assign(line, { row, where: byMap ? { ...where, title: map } : where }))
    return
  }
  const where = sections.locate(row)
  for (const match of matches) {
    if (Math.min(match.columns.placement ?? 0, match.columns.kills ?? 0) >= cells.length) break
    const own = readLine(cells, { ...columns, total: undefined, ...match.columns })
    if (!own.placement && (!own.kills || own.kills === '0')) continue
    reading.lines.push(Object.assign(own, { row, sideBySide: true, where: { ...where, ...match.title } }))
  }
  if (line.total && !line.player) reading.subtotals.push({ name: line.name, slot: line.slot, total: line.total })
}

function readLine(cells: readonly string[], columns: Columns): Omit<Line, 'where' | 'row'> {
  const cell = (column: Column) => cellOf(cells, columns, column)
  const isSolo = !('team' in columns) && 'player' in columns
  const slot = cell('slot')
  let name = ''
  if ('team' in columns) name = cell('team')
  else if (isSolo) name = cell('player')
  else if (slot) name = `Slot ${readSlot(slot) ?? slot}`
  return {
    name,
    slot,
    player: isSolo ? '' : cell('player'),
    placement: cell('placement'),
    kills: cell('kills'),
    total: cell('total'),
  }
}

/** A merged cell is saved once, on its first row, so a player's empty team or place continues the row above. */
function fillMerged(cells: string[], above: readonly string[], { columns, matches }: Header): string[] {
  const team = cellOf(cells, columns, 'team')
  const isNewMatch = ![cellOf(above, columns, 'match'), ''].includes(cellOf(cells, columns, 'match'))
  const isSameTeam =
    'team' in columns && cellOf(cells, columns, 'player') && (!team || team === cellOf(above, columns, 'team'))
  const merged = [columns.map, columns.match]
  if (isSameTeam && !isNewMatch) {
    merged.push(columns.team, columns.slot, columns.placement, ...matches.map((match) => match.columns.placement))
  }
  const filled = [...cells]
  for (const at of merged) if (at !== undefined && at < cells.length) filled[at] ||= above[at] ?? ''
  return filled
}

function hasFigures(cells: readonly string[], { columns, matches }: Header): boolean {
  const own = matches[0]?.columns ?? columns
  return (
    typeof readPlace(cellOf(cells, own, 'placement')) === 'number' &&
    typeof readCount(cellOf(cells, own, 'kills')) === 'number'
  )
}

function isTotalRow(cells: readonly string[], { columns, matches }: Header): boolean {
  if (isTotalLabel(cellOf(cells, columns, 'player')) && 'team' in columns) return true
  const place = cellOf(cells, matches[0]?.columns ?? columns, 'placement')
  return (!place || isTotalLabel(place)) && cells.some(isTotalLabel)
}

/** Text between results. A team's name with nothing beside it is a bad row, unless it stands over a new table. */
function isTitle(rows: readonly string[][], index: number, header: Header): boolean {
  const cells = rows[index] ?? []
  const [first = '', ...others] = cells.filter(Boolean)
  const { name, kills } = readLine(cells, header.columns)
  if (others.length > 3 || hasFigures(cells, header) || typeof readCount(kills) === 'number') return false
  if (typeof readPlace(first) === 'number') return false
  const inColumn = (['day', 'group', 'match'] as const).some((part) => cellOf(cells, header.columns, part) === first)
  if (inColumn) return others.length === 0 && Boolean(readTitle(first).day)
  const namesMatch = Object.keys(readTitle(`${first} ${others[0] ?? ''}`)).length > 0
  if (namesMatch && (first !== name || /^(?:match|game|day|मैच|दिन)(?![a-z])/i.test(first))) return true
  if (others.length > 0) return false
  return !name || (!rows[index - 1]?.some(Boolean) && [1, 2].some((ahead) => hasHeadings(rows[index + ahead])))
}
