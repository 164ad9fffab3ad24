import { msg, type Words } from '../messages.ts'
import type { SheetFault } from './cells.ts'

/** Which match a line is in. Each part is as written, or empty. */
export interface Where {
  tab: string
  day: string
  group: string
  match: string
  /** Tells apart matches that have no number, such as two on one map. */
  block: number
  title: string
}

/** One team or player in one match, still unchecked. Every layout is turned into these. */
export interface Line {
  where: Where
  row: number
  name: string
  slot?: string
  placement: string
  kills: string
  player?: string
  uid?: string
  /** In a log, the row of the team that this player is listed under. */
  squad?: number
  total?: string
  /** Whether its row holds other matches too. */
  sideBySide?: boolean
}

/** A team's points over several matches, as the sheet states them. */
export interface Total {
  name: string
  slot?: string
  total: string
  tab?: string
  row?: number
  /** The whole line, to quote. */
  text?: string
  /** Tells apart several overall tables. */
  table?: string
  rank?: string
  played?: string
  wins?: string
  placePoints?: string
  kills?: string
  killPoints?: string
}

/** What a person should know about a line, though it does not stop the sheet. */
export interface Remark {
  tab: string
  row: number
  message: Words
  /** The line, where it is passed over. */
  text?: string
  isDoubt: boolean
  /** Not told where the sheet is an overall table and nothing else. */
  needsMatches?: boolean
}

export interface Reading {
  lines: Line[]
  /** From a column beside the matches, so that a team's add up over several tables. */
  subtotals: Total[]
  /** From an overall table. */
  totals: Total[]
  /** Whether those are sure to be totals, even where the sheet has no match. */
  isOverall: boolean
  faults: (SheetFault & { tab?: string })[]
  remarks: Remark[]
}

export function emptyReading(): Reading {
  return { lines: [], subtotals: [], totals: [], isOverall: false, faults: [], remarks: [] }
}

const LONGEST_QUOTE = 80

/** Notes a line that is not counted, unless it is only decoration. */
export function passOver(reading: Reading, line: { tab: string; row: number; text: string }, isDoubt = false): void {
  const whole = line.text.trim()
  if (!/[\p{L}\p{N}]/u.test(whole)) return
  const text = whole.length > LONGEST_QUOTE ? `${[...whole.slice(0, LONGEST_QUOTE)].slice(0, -1).join('')}…` : whole
  const message = isDoubt
    ? msg('"{text}" looks like a result, but is not counted.', { text })
    : msg('"{text}" is passed over.', { text })
  reading.remarks.push({ ...line, text, message, isDoubt })
}

export function doubtOverallTitle(reading: Reading, tab: string, row: number): void {
  const message = msg('This table is titled as overall, but it has no totals, so it counts as one match.')
  reading.remarks.push({ tab, row, message, isDoubt: true })
}

/** For an untitled table that has the columns of a match, and only the figures of an overall table. */
export function doubtGuessedOverall(reading: Reading, tab: string, row: number): void {
  const message = msg(
    'This table seems to be ranked by its totals, so it is not counted as a match. If it is one, write its number above it, as in "Match 2".',
  )
  reading.remarks.push({ tab, row, message, isDoubt: true, needsMatches: true })
}
