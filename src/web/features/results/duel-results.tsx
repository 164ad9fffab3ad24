import type { ComponentProps } from 'react'
import { type DuelTieBreak, TIE_BREAKS_OF } from '#rules/duels/record.ts'
import { TIE_BREAK_NAMES } from '#rules/scoring.ts'
import type { Stage } from '../tournaments/tournament.ts'
import { type DuelTable, Results } from './results.tsx'
import type { Column, StandingsRow } from './standings-table.tsx'

const PLAYED: Column = { key: 'matches', short: 'P', label: 'Played', of: (row) => row.matches }
const WON: Column = { key: 'wins', short: 'W', label: 'Won', of: (row) => row.wins }
const LOST: Column = { key: 'losses', short: 'L', label: 'Lost', of: (row) => row.record?.losses ?? 0 }
const TOTAL: Column = { key: 'total', short: 'Total', label: 'Total', of: (row) => row.total, isMain: true }

const TIE_BREAK_HEADINGS: Record<DuelTieBreak, Pick<Column, 'short' | 'label'>> = {
  draws: { short: 'D', label: 'Drawn' },
  headToHead: { short: 'H2H', label: 'Head to head' },
  buchholz: { short: 'Opp', label: "Opponents' wins" },
  gameDifference: { short: 'GD', label: 'Game difference' },
  scoreDifference: { short: 'SD', label: 'Score difference' },
}

function columnOf(key: DuelTieBreak): Column {
  return { key, ...TIE_BREAK_HEADINGS[key], of: (row) => row.record?.[key] ?? 0 }
}

function tableOf({ format }: Stage, rows: StandingsRow[]): DuelTable {
  if (format !== 'roundRobin' && format !== 'swiss') {
    return {
      columns: [PLAYED, { ...WON, isMain: true }, LOST],
      legend: 'Teams rank by how far they came. Those that go out in the same round share a rank.',
    }
  }
  const tieBreaks: DuelTieBreak[] = TIE_BREAKS_OF[format]
  const drawn = tieBreaks.filter((key) => key === 'draws').map(columnOf)
  const others = tieBreaks.filter((key) => key !== 'draws').map(columnOf)
  const hasRulings = rows.some(({ adjustment }) => adjustment !== 0)
  const order = tieBreaks.map((key) => `${TIE_BREAK_NAMES[key]} (${TIE_BREAK_HEADINGS[key].short})`).join(', ')
  return {
    columns: [PLAYED, { ...WON, isMain: !hasRulings }, ...drawn, LOST, ...(hasRulings ? [TOTAL] : []), ...others],
    legend: `Teams rank by duels won. These break a tie, in order: ${order}.`,
  }
}

/** The standings of a head-to-head tournament. Apart, so that a battle royale's page does not load its columns. */
export function DuelResults(props: Omit<ComponentProps<typeof Results>, 'duelTableOf'>) {
  return <Results {...props} duelTableOf={tableOf} />
}
