import type { Stage } from '#hosting/tournaments/index.ts'
import type { CsvColumn } from '#platform/http/polled-csv.ts'
import { duelColumns } from '#rules/duels/columns.ts'
import { isElimination, isHeadToHead } from '#rules/formats/names.ts'
import { inEnglish } from '#rules/reader.ts'
import { TIE_BREAK_NAMES } from '#rules/scoring.ts'
import type { StandingsRow } from '#rules/standings.ts'

type StandingsColumn = CsvColumn<StandingsRow>

export const POINTS_COLUMNS: StandingsColumn[] = [
  { label: 'Matches', of: (row) => row.matches },
  { label: 'Wins', of: (row) => row.wins },
  { label: 'Placement points', of: (row) => row.placementPoints },
  { label: 'Kills', of: (row) => row.kills },
  { label: 'Kill points', of: (row) => row.killPoints },
  { label: 'Adjustment', of: (row) => row.adjustment },
  { label: 'Total', of: (row) => row.total },
]

const OUT_IN: StandingsColumn = {
  label: 'Out in',
  of: ({ record }) => (record?.outIn ? inEnglish(record.outIn) : null),
}
const AHEAD_ON: StandingsColumn = {
  label: 'Ahead on',
  of: ({ tieBreak }) => tieBreak && inEnglish(TIE_BREAK_NAMES[tieBreak]),
}

/** What a spreadsheet has after a team's name. `adjusted` gives a league a total beside its wins. */
export function figuresOf(stage: Stage | undefined, adjusted: boolean): StandingsColumn[] {
  if (!stage || !isHeadToHead(stage)) return POINTS_COLUMNS
  const figures = duelColumns(stage.format, adjusted).map(({ label, of }) => ({ label: inEnglish(label), of }))
  return [...figures, isElimination(stage) ? OUT_IN : AHEAD_ON]
}

export function noteOn({ disqualified, withdrawn }: { disqualified: boolean; withdrawn?: boolean }): string | null {
  if (disqualified) return 'Disqualified'
  return withdrawn ? 'Withdrawn' : null
}
