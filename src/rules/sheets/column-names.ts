/** The columns that a person can point out, with the heading that the reader knows each by. */
export const NAMEABLE_COLUMNS = {
  team: 'Team',
  placement: 'Placement',
  kills: 'Kills',
  match: 'Match',
  player: 'Player',
  total: 'Total',
  day: 'Day',
  group: 'Group',
} as const

export type NameableColumn = keyof typeof NAMEABLE_COLUMNS
export const COLUMN_NAMES = Object.keys(NAMEABLE_COLUMNS) as NameableColumn[]

/** The sheet's own heading for each column. An empty one says that the sheet has no such column. */
export type NamedColumns = Partial<Record<NameableColumn, string>>

/** The start of a table, for a person to say which column is which. */
export interface TableStart {
  headings: string[]
  rows: string[][]
  /** As they were read. */
  columns: NamedColumns
  /** Whether those were enough to find the teams, places and kills. */
  isKnown: boolean
}
