import type { FormatName } from '../formats/names.ts'
import { msg, type Words } from '../messages.ts'
import type { StandingsRow } from '../standings.ts'
import { type DuelTieBreak, TIE_BREAKS_OF } from './record.ts'

type Row = Pick<StandingsRow, 'matches' | 'wins' | 'total' | 'record'>

export interface DuelColumn {
  key: 'matches' | 'wins' | 'losses' | 'total' | DuelTieBreak
  short: Words
  label: Words
  of: (row: Row) => number
  /** What the table is ranked by. */
  isMain?: boolean
}

const PLAYED: DuelColumn = {
  key: 'matches',
  short: msg('P##duels played'),
  label: msg('Played##duels'),
  of: (row) => row.matches,
}
const WON: DuelColumn = { key: 'wins', short: msg('W##duels won'), label: msg('Won##duels'), of: (row) => row.wins }
const LOST: DuelColumn = {
  key: 'losses',
  short: msg('L##duels lost'),
  label: msg('Lost##duels'),
  of: (row) => row.record?.losses ?? 0,
}
const TOTAL: DuelColumn = {
  key: 'total',
  short: msg('Total'),
  label: msg('Total'),
  of: (row) => row.total,
  isMain: true,
}

export const TIE_BREAK_HEADINGS: Record<DuelTieBreak, Pick<DuelColumn, 'short' | 'label'>> = {
  draws: { short: msg('D##duels drawn'), label: msg('Drawn##duels') },
  headToHead: { short: msg('H2H'), label: msg('Head to head##tie-break') },
  buchholz: { short: msg('Opp'), label: msg("Opponents' wins") },
  gameDifference: { short: msg('GD'), label: msg('Game difference') },
  scoreDifference: { short: msg('SD'), label: msg('Score difference') },
}

function columnOf(key: DuelTieBreak): DuelColumn {
  return { key, ...TIE_BREAK_HEADINGS[key], of: (row) => row.record?.[key] ?? 0 }
}

/**
 * The figures of a head-to-head table, wherever it is shown. `adjusted` says that some row has a bonus or a penalty.
 * An elimination's total only orders its rows, so it has no column.
 */
export function duelColumns(format: FormatName, adjusted: boolean): DuelColumn[] {
  if (format !== 'roundRobin' && format !== 'swiss') return [PLAYED, { ...WON, isMain: true }, LOST]
  const tieBreaks: DuelTieBreak[] = TIE_BREAKS_OF[format]
  const drawn = tieBreaks.filter((key) => key === 'draws').map(columnOf)
  const others = tieBreaks.filter((key) => key !== 'draws').map(columnOf)
  return [PLAYED, { ...WON, isMain: !adjusted }, ...drawn, LOST, ...(adjusted ? [TOTAL] : []), ...others]
}
