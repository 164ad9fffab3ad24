import { foldName } from '../names.ts'
import { SEPARATORS, SheetError, splitCells } from './cells.ts'

/** Folded headings for each column, the surest first: beside "Placement", a "Rank" column is something else. */
const HEADINGS = {
  day: ['day', 'dayno', 'matchday'],
  group: ['group', 'groupno', 'lobby'],
  match: ['match', 'matchno', 'matchnumber', 'matchname', 'matchid', 'gameno', 'game', 'round', 'map'],
  team: ['team', 'teamname', 'teams', 'squad', 'squadname', 'clan', 'name', 'player', 'playername'],
  placement: ['placement', 'place', 'position', 'pos', 'rank', 'finish'],
  kills: ['kills', 'kill', 'finishes', 'elims', 'eliminations', 'frags', 'teamkills', 'totalkills'],
}
const REQUIRED = { team: 'Team', placement: 'Placement', kills: 'Kills' } as const
const ROWS_SEARCHED = 50

export type Column = keyof typeof HEADINGS
const COLUMNS = Object.keys(HEADINGS) as Column[]

export interface Header {
  separator: string
  row: number
  /** Cells up to the last heading. */
  width: number
  columns: Partial<Record<Column, number>>
}

/** Finds the row of headings, under any title rows, and with it the separator: the one that yields the most columns. */
export function findHeader(text: string): Header {
  if (!text.trim()) throw new SheetError([{ message: 'The file is empty' }])
  const candidates = SEPARATORS.flatMap((separator) =>
    leadingRows(text, separator).map((cells, index) => ({ separator, row: index + 1, cells, ...readHeadings(cells) })),
  )
  const found = (candidate: Pick<Header, 'columns'>) =>
    Object.keys(REQUIRED).filter((name) => name in candidate.columns)
  const [best] = candidates.sort((a, b) => found(b).length - found(a).length || a.row - b.row)

  if (!best || found(best).length === 0) {
    splitCells(text, ',', ROWS_SEARCHED)
    throw new SheetError([{ row: 1, message: 'No headings found. The sheet needs Match, Team, Placement and Kills' }])
  }
  const missing = Object.entries(REQUIRED).filter(([name]) => !(name in best.columns))
  const messages = [
    ...missing.map(([, heading]) => `There is no ${heading} column`),
    ...best.repeated.map((heading) => `Two columns are headed "${heading}". Give each match rows of its own`),
  ]
  if (messages.length > 0) throw new SheetError(messages.map((message) => ({ row: best.row, message })))
  return {
    separator: best.separator,
    row: best.row,
    width: best.cells.findLastIndex(Boolean) + 1,
    columns: best.columns,
  }
}

export function repeatsHeader(cells: readonly string[], header: Header): boolean {
  return (Object.keys(REQUIRED) as Column[]).every((name) =>
    HEADINGS[name].includes(foldName(cells[header.columns[name] ?? -1] ?? '')),
  )
}

function readHeadings(cells: readonly string[]) {
  const folded = cells.map(foldName)
  const columns: Header['columns'] = {}
  const repeated: string[] = []
  for (const name of COLUMNS) {
    const heading = HEADINGS[name].find((spelling) => folded.includes(spelling))
    if (!heading) continue
    columns[name] = folded.indexOf(heading)
    if (folded.lastIndexOf(heading) !== columns[name]) repeated.push(cells[columns[name]] ?? heading)
  }
  return { columns, repeated }
}

/** A wrong separator can make sound quoting look broken, and an open quote lower down must not hide the headings. */
function leadingRows(text: string, separator: string, limit = ROWS_SEARCHED): string[][] {
  try {
    return limit > 0 ? splitCells(text, separator, limit) : []
  } catch (error) {
    if (!(error instanceof SheetError)) throw error
    return leadingRows(text, separator, (error.faults[0]?.row ?? 1) - 1)
  }
}
