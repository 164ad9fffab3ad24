import { msg, type Words } from '../messages.ts'
import { readTitle, type Title } from './sections.ts'
import { type Column, type Heading, readHeading, readPlainHeading } from './vocabulary.ts'

export type Columns = Partial<Record<Column, number>>

export interface Header {
  /** Cells up to the last heading. */
  width: number
  columns: Columns
  /** The columns of each match, where matches stand side by side. */
  matches: { title: Title; columns: Columns }[]
  /** How many of team, place and kills there are. */
  found: number
  /** Whether a column such as Team comes twice, as it does where two tables stand side by side. */
  hasRepeats: boolean
  faults: Words[]
}

type Placed = Heading & { at: number; text: string }

const MOST_COLUMNS = 1000
const OVERALL = /\b(?:total|overall|grand|final)\b/i
const NOT_A_MATCH = /\b(?:points?|pts|avg|average|best|prev|previous|player|p \d)\b/i
const MAY_REPEAT: Column[] = ['total', 'placePoints', 'killPoints', 'wins', 'player', 'played', 'map', 'slot']
/** Columns of an overall table, which mean the same with "Total" before them. */
const SUMMED: Column[] = ['played', 'wins', 'placePoints', 'killPoints']
const NAMES = { team: 'Team', placement: 'Placement', kills: 'Kills' } as const

/** Rows of results nearly always fail this quick test, and so are spared the search for headings. */
export function isAllText(cells: readonly string[]): boolean {
  return !cells.some((cell) => /^#?\p{Nd}+(?:[.,]\d*|st|nd|rd|th| kills?| pts)?$/u.test(cell))
}

export function cellOf(cells: readonly string[], columns: Columns, column: Column): string {
  const at = columns[column]
  return at === undefined ? '' : (cells[at] ?? '')
}

/** Whether a row could be all or half of a header. */
export function hasHeadings(cells: readonly string[] = []): boolean {
  if (!isAllText(cells)) return false
  const headings = cells.slice(0, MOST_COLUMNS).filter((cell) => cell && readHeading(cell))
  return headings.length > 1
}

/** Reads one row of headings, or two where `above` spreads its merged cells over them. */
export function readHeader(cells: readonly string[], above: readonly string[] = []): Header {
  const width = Math.max(cells.findLastIndex(Boolean), above.findLastIndex(Boolean)) + 1
  const byLabel = new Map<string, Placed[]>()
  const uses = new Map<string, number>()
  for (const heading of placeHeadings(cells, above, Math.min(width, MOST_COLUMNS))) {
    const label = labelOf(heading, uses)
    if (label === undefined) continue
    const sameLabel = byLabel.get(label)
    if (sameLabel) sameLabel.push(heading)
    else byLabel.set(label, [heading])
  }
  const shared = byLabel.get('') ?? []
  byLabel.delete('')

  const sets = [...byLabel].map(([label, headings]) => ({
    label,
    title: titleOf(label),
    headings,
    ...pickSurest(headings),
  }))
  const hasBoth = ({ columns }: { columns: Columns }) => 'placement' in columns && 'kills' in columns
  const hasEither = ({ columns }: { columns: Columns }) => 'placement' in columns || 'kills' in columns
  const whole = sets.filter(hasBoth)
  // One pair under a heading such as "Result" is not a match of its own.
  const isWide = whole.some(({ title }) => title) || (whole.length > 1 && !hasBoth(pickSurest(shared)))
  const matches = isWide ? sets.filter((set) => hasBoth(set) || (set.title && hasEither(set))) : []
  const rest = sets.filter((set) => !set.title && !matches.includes(set)).flatMap(({ headings }) => headings)
  // "Kills (team)", or "Kills" under "Result", serves where nothing surer does. "Team Logo" does not.
  const spare = rest.filter(({ text }) => readPlainHeading(text.split(/[([]/)[0] ?? ''))
  const { columns, repeated } = pickSurest([...shared, ...spare.map((h) => ({ ...h, doubt: h.doubt + 100 }))])

  const first = { ...columns, ...matches[0]?.columns }
  const hasTeam = 'team' in first || 'slot' in first || 'player' in first
  const lacks = (set: Columns) => (['placement', 'kills'] as const).filter((column) => !(column in set))
  const faults: Words[] = []
  if (!hasTeam) faults.push(msg('There is no Team column'))
  if (!isWide)
    faults.push(...lacks(columns).map((column) => msg('There is no {heading} column', { heading: NAMES[column] })))
  for (const set of matches) {
    for (const column of lacks(set.columns))
      faults.push(msg('"{match}" has no {heading} column', { match: set.label, heading: NAMES[column] }))
  }
  const allRepeated = [...repeated, ...matches.flatMap((set) => set.repeated)]
  for (const text of allRepeated)
    faults.push(
      msg('Two columns are headed "{heading}". Name the match in each, as in "M2 Kills", or make them one list', {
        heading: text,
      }),
    )
  if (width > MOST_COLUMNS && isWide) faults.push(msg('There are more than 1,000 columns'))
  return {
    width,
    columns,
    matches: matches.map((set) => ({ title: set.title ?? { match: set.label }, columns: set.columns })),
    found: [hasTeam, 'placement' in first, 'kills' in first].filter(Boolean).length,
    hasRepeats: allRepeated.length > 0,
    faults,
  }
}

function* placeHeadings(cells: readonly string[], above: readonly string[], width: number): Generator<Placed> {
  const starts = above.slice(0, width).flatMap((cell, at) => (cell ? [at] : []))
  const before = starts.at(-2)
  const last = starts.at(-1) ?? width
  // Nothing marks where the last merged cell ends, so it is taken to be as wide as the match before it.
  const end = before !== undefined && last - before > 1 && titleOf(above[before] ?? '') ? 2 * last - before : width
  let over = ''
  for (let at = 0; at < width; at++) {
    const top = above[at] ?? ''
    const text = cells[at] ?? ''
    over = top || (at < end ? over : '')
    const heading = joinHeadings(top, over, text)
    if (heading) yield { ...heading, at, text: text || top }
  }
}

/** `top` is the cell right above `text`, and `over` the merged cell that may reach it from the left. */
function joinHeadings(top: string, over: string, text: string): Heading | undefined {
  if (!text) return readHeading(top)
  const joined = over ? readPlainHeading(`${over} ${text}`) : undefined
  if (joined && (top || ['placePoints', 'killPoints'].includes(joined.column))) return joined
  const own = readHeading(text)
  if (!own) return readHeading(`${over} ${text}`)
  const takesLabel = titleOf(over) || ['placement', 'kills', 'total'].includes(own.column)
  return takesLabel ? { ...own, label: `${over} ${own.label}`.trim() } : own
}

/** Empty for a column that is not one match's, and nothing for one to pass over. */
function labelOf({ label, column }: Placed, uses: Map<string, number>): string | undefined {
  if (!label) return ''
  if (NOT_A_MATCH.test(label)) return undefined
  const title = titleOf(label)
  if (title) return [title.day && `Day ${title.day}`, title.group, `Match ${title.match}`].filter(Boolean).join(' ')
  if (OVERALL.test(label) && column === 'total') return ''
  if (/^(?:total|overall)$/i.test(label)) return SUMMED.includes(column) ? '' : undefined
  // A map is often played twice.
  const nth = (uses.get(column + label) ?? 0) + 1
  uses.set(column + label, nth)
  return nth > 1 ? `${label} (${nth})` : label
}

function titleOf(label: string): Title | undefined {
  const title = readTitle(label.replace(/^(?:[gr] ?|#)?(?=\d+$)/i, 'Match ').replace(/^D (?=\d)/i, 'Day '))
  return title.match ? title : undefined
}

/** The surest heading for each column. */
function pickSurest(headings: readonly Placed[]): { columns: Columns; repeated: string[] } {
  const best = new Map<Column, Placed>()
  const repeated = new Set<Placed>()
  for (const heading of headings.toSorted((a, b) => a.doubt - b.doubt)) {
    const rival = best.get(heading.column)
    if (!rival) best.set(heading.column, heading)
    else if (rival.doubt === heading.doubt && !MAY_REPEAT.includes(heading.column)) {
      repeated.add(rival)
    }
  }
  // Beside "Team Name", a bare "Name" is the player's.
  const name = headings.find(({ word, label }) => !label && (word === 'name' || word === 'नाम'))
  if (name && best.get('team')?.word !== name.word && !best.has('player')) best.set('player', name)
  // In a list of several matches "#" counts the rows, and a team's kills are not each of its players'.
  if (best.get('placement')?.word === '#' && best.has('match')) best.delete('placement')
  if (best.get('kills')?.word === 'teamkills' && best.has('team')) best.delete('player')
  return {
    columns: Object.fromEntries([...best].map(([column, { at }]) => [column, at])),
    repeated: headings.filter((heading) => repeated.has(heading)).map(({ text }) => text),
  }
}
