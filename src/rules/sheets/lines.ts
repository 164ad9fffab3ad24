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
  total?: string
  /** Whether its row holds other matches too. */
  sideBySide?: boolean
}

/** A team's points over several matches, as the sheet states them. */
export interface Total {
  name: string
  slot?: string
  total: string
}

export interface Reading {
  lines: Line[]
  /** From a column beside the matches, so that a team's add up over several tables. */
  subtotals: Total[]
  /** From an overall table. */
  totals: Total[]
  faults: (SheetFault & { tab?: string })[]
}

export function emptyReading(): Reading {
  return { lines: [], subtotals: [], totals: [], faults: [] }
}
