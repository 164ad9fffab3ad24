import { type Columns, cellOf, type Header, isAllText } from './headings.ts'
import type { Total } from './lines.ts'
import { addsUpAsMatch, sumsUpMatches } from './overall.ts'
import type { Sections } from './sections.ts'
import { readPlace, readPoints } from './values.ts'
import { readHeading } from './vocabulary.ts'

const ROWS_JUDGED = 200
const COLUMNS_TRIED = 6

/** The figures that a row of an overall table may have beside its total. */
export function readFigures(cells: readonly string[], columns: Columns): Omit<Total, 'name'> {
  return {
    total: cellOf(cells, columns, 'total'),
    rank: cellOf(cells, columns, 'placement'),
    played: cellOf(cells, columns, 'played'),
    wins: cellOf(cells, columns, 'wins'),
    placePoints: cellOf(cells, columns, 'placePoints'),
    kills: cellOf(cells, columns, 'kills'),
    killPoints: cellOf(cells, columns, 'killPoints'),
  }
}

/** The columns of the table that starts at `first`, if it holds totals and cannot be a match. */
export function overallColumns(
  rows: readonly string[][],
  first: number,
  { columns, matches, hasRepeats, faults }: Header,
  sections: Sections,
): Columns | undefined {
  const namesMatches = 'map' in columns || matches.length > 0
  const hasOneName = 'team' in columns !== 'player' in columns
  const isTitledOtherwise = sections.aside ? sections.aside === 'other' : Boolean(sections.where.match)
  if (namesMatches || !hasOneName || isTitledOtherwise || hasRepeats) return undefined

  const body = bodyOf(rows, first)
  if ('match' in columns) return withMatchesCounted(body, columns, sections)
  const totals = totalsIn(body, columns)
  const addsUp = totals.filter(
    ({ rank, kills, total }) => Number(readPoints(rank)) + Number(readPoints(kills)) === readPoints(total),
  )
  // "Placement" often heads the points for places.
  if (addsUp.length > 1 && addsUp.length * 2 > totals.length) {
    const { placement, ...others } = columns
    return { ...others, placePoints: placement }
  }
  const hasOnlyTotals = faults.length > 0 && !hidesMatch(rows[first - 1] ?? [], body, columns)
  const isSaidToBe = 'total' in columns && (sections.saysOverall || hasOnlyTotals)
  return body.length > 0 && (isSaidToBe || sumsUpMatches(totals)) ? columns : undefined
}

/** "Match" heads how many each team has played, in one list of totals that cannot be a match's. */
function withMatchesCounted(body: readonly string[][], { match, ...others }: Columns, sections: Sections) {
  const columns: Columns = { played: match, ...others }
  const names = new Set(body.map((cells) => cellOf(cells, columns, 'team')))
  const totals = totalsIn(body, columns)
  const isOneList = names.size === body.length && totals.filter(({ rank = '' }) => readPlace(rank) === 1).length === 1
  if (!('total' in columns) || !isOneList || !totals.some(({ played }) => Number(readPoints(played)) > 1))
    return undefined
  return sections.saysOverall || sumsUpMatches(totalsIn(body, others)) ? columns : undefined
}

function totalsIn(body: readonly string[][], columns: Columns): Total[] {
  return body.map((cells) => ({ name: '', ...readFigures(cells, columns) }))
}

/** Whether columns under unknown headings could be the places or kills that the table lacks. "M1" heads neither. */
function hidesMatch(headings: readonly string[], body: readonly string[][], columns: Columns): boolean {
  const unknown = headings.flatMap((heading, at) => (/^\D+$/.test(heading) && !readHeading(heading) ? [at] : []))
  const tried = unknown.slice(0, COLUMNS_TRIED)
  const places = columns.placement === undefined ? tried : [columns.placement]
  const counts = columns.kills === undefined ? tried : [columns.kills]
  return places.some((placement) =>
    counts.some((kills) => kills !== placement && addsUpAsMatch(totalsIn(body, { ...columns, placement, kills }))),
  )
}

/** The rows down to the next title or row of headings. */
export function bodyOf(rows: readonly string[][], first: number): string[][] {
  const body: string[][] = []
  for (const cells of rows.slice(first, first + ROWS_JUDGED)) {
    if (!cells.some((cell) => /[\p{L}\p{N}]/u.test(cell))) continue
    if (isAllText(cells)) break
    if (!cells.some(isTotalLabel)) body.push(cells)
  }
  return body
}

export const isTotalLabel = (cell: string) => /^(?:(?:grand |sub ?|team )?totals?|कुल):?$/i.test(cell)
