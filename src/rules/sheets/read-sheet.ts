import { foldName, plainName } from '../names.ts'
import { findResultFaults, type GivenFinish, LARGEST_LOBBY } from '../results.ts'
import type { Contender, Finish } from '../standings.ts'
import { decodeText, SheetError, type SheetFault, splitCells } from './cells.ts'
import { type Column, findHeader, repeatsHeader } from './headings.ts'

export interface Sheet {
  contenders: Contender[]
  /** In the order they were played. */
  matches: Finish[][]
}

interface GivenMatch {
  day: string
  label: string
  finishes: GivenFinish[]
}

const PLACE = /^#? ?(\d+)(?:[.,]0*| ?(?:st|nd|rd|th))?$/
const COUNT = /^\+?(-?\d+)(?:[.,]0{1,2}| ?kills?)?$/

/** Reads a results sheet with one row per team and match. Throws a `SheetError` that lists every fault. */
export function readSheet(bytes: Uint8Array): Sheet {
  const text = decodeText(bytes)
  const header = findHeader(text)
  const faults: SheetFault[] = []
  const names = new Map<string, string>()
  const matches = new Map<string, GivenMatch>()
  // A merged cell is saved once, on its first row, so an empty one continues the row above.
  const where = { day: '', group: '', match: '' }

  for (const [index, cells] of splitCells(text, header.separator).entries()) {
    const row = index + 1
    const cell = (column: Column) => cells[header.columns[column] ?? -1] ?? ''
    if (row <= header.row || repeatsHeader(cells, header)) continue
    for (const column of ['day', 'group', 'match'] as const) where[column] = cell(column) || where[column]
    const name = cell('team').replace(/\s+/g, ' ')
    if (!name && !cell('placement') && !cell('kills')) continue
    if (!cell('placement') && cells.some((value) => /^(grand )?totals?:?$/i.test(value))) continue

    if (cells.slice(header.width).some(Boolean)) {
      faults.push({
        row,
        message: `There are more cells than headings. Put a name with "${header.separator}" in quotes`,
      })
    } else if (!name) {
      faults.push({ row, message: 'The team has no name' })
    } else {
      const entryId = foldName(name)
      if (!names.has(entryId)) names.set(entryId, name)
      const key = JSON.stringify(Object.values(where).map(labelKey))
      const match = matches.get(key) ?? { day: where.day, label: where.match, finishes: [] }
      matches.set(key, match)
      const [placement, kills] = [readNumber(cell('placement'), PLACE), readNumber(cell('kills'), COUNT)]
      match.finishes.push({ row, entryId, name, placement, kills })
    }
  }

  for (const fault of findMatchFaults([...matches.values()])) faults.push(fault)
  if (faults.length > 0) throw new SheetError(faults.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)))
  if (matches.size === 0) throw new SheetError([{ row: header.row, message: 'There are headings, but no results' }])
  return {
    contenders: [...names].map(([entryId, name]) => ({ entryId, name })),
    matches: inPlayOrder([...matches.values()]).map(({ finishes }) =>
      finishes.map(({ entryId, placement, kills }) => ({
        entryId,
        placement: Number(placement),
        kills: Number(kills),
      })),
    ),
  }
}

function* findMatchFaults(matches: GivenMatch[]): Generator<SheetFault> {
  const hasLobbies = matches.some(({ finishes }) => finishes.length > 1)
  for (const { label, finishes } of matches) {
    yield* findResultFaults(finishes, LARGEST_LOBBY)
    // A slip in a Match cell would otherwise pass for a match of its own, and change the order of play.
    if (hasLobbies && finishes.length === 1) {
      const message = label ? `No other row is in match "${label}". Check its Match cell` : 'The Match cell is empty'
      yield { row: finishes[0]?.row, message }
    }
  }
}

/** The cell's number, or the cell itself for the fault to quote. */
function readNumber(cell: string, pattern: RegExp): number | string {
  const digits = pattern.exec(plainName(cell))?.[1]
  return digits === undefined ? cell : Number(digits)
}

/** `3`, `03`, `M3` and `Match 3` are one match; `Q3` and `K3` are two. */
function labelKey(label: string): string {
  const number = /^(?:match|game|day|m)?[ #-]*(\d+)(?:[.,]0+)?$/.exec(plainName(label))?.[1]
  return number === undefined ? plainName(label) : String(Number(number))
}

/** By day and number where every match has one, since a sheet may be sorted by team. Otherwise as written. */
function inPlayOrder(matches: GivenMatch[]): GivenMatch[] {
  const numbered = matches.map((match) => ({
    match,
    day: Number(labelKey(match.day)),
    at: Number(labelKey(match.label)),
  }))
  if (numbered.some(({ day, at }) => Number.isNaN(day + at))) return matches
  return numbered.sort((a, b) => a.day - b.day || a.at - b.at).map(({ match }) => match)
}
