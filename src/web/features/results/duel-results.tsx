import type { ComponentProps } from 'react'
import { duelColumns, TIE_BREAK_HEADINGS } from '#rules/duels/columns.ts'
import { type DuelTieBreak, TIE_BREAKS_OF } from '#rules/duels/record.ts'
import { TIE_BREAK_NAMES } from '#rules/scoring.ts'
import { say, t } from '#ui/language.tsx'
import type { Stage } from '../tournaments/tournament.ts'
import { type DuelTable, Results } from './results.tsx'
import type { StandingsRow } from './standings-table.tsx'

function tableOf({ format }: Stage, rows: StandingsRow[]): DuelTable {
  const hasRulings = rows.some(({ adjustment }) => adjustment !== 0)
  const columns = duelColumns(format, hasRulings).map((column) => ({
    ...column,
    short: say(column.short),
    label: say(column.label),
  }))
  if (format !== 'roundRobin' && format !== 'swiss') {
    return { columns, legend: t('Teams rank by how far they came. Those that go out in the same round share a rank.') }
  }
  const tieBreaks: DuelTieBreak[] = TIE_BREAKS_OF[format]
  const order = tieBreaks
    .map((key) => `${say(TIE_BREAK_NAMES[key])} (${say(TIE_BREAK_HEADINGS[key].short)})`)
    .join(', ')
  return { columns, legend: t('Teams rank by duels won. These break a tie, in order: {order}.', { order }) }
}

/** The standings of a head-to-head tournament. Apart, so that a battle royale's page does not load its columns. */
export function DuelResults(props: Omit<ComponentProps<typeof Results>, 'duelTableOf'>) {
  return <Results {...props} duelTableOf={tableOf} />
}
