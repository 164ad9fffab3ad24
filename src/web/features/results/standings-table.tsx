import type { Wire } from '#contract/calls.ts'
import { GAMES } from '#rules/games.ts'
import { TIE_BREAK_NAMES } from '#rules/scoring.ts'
import { Badge } from '#ui/badge.tsx'
import { say, t } from '#ui/language.tsx'
import { type RankedColumn, RankedName, RankedTable } from '#ui/ranked-table.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

export type StandingsRow = Wire<'GET /tournaments/:id/standings'>['rows'][number]

/** A column with the name of a tie-break is marked where that decided. */
export type Column = RankedColumn<StandingsRow>

interface TableProps {
  tournament: Pick<Tournament, 'game' | 'mode'>
  rows: StandingsRow[]
  /** By default a battle royale's. */
  columns?: Column[]
  /** The line under each place that ends an exit. */
  cuts?: Map<number, string>
  /** The line over the first row that drops out. */
  drop?: { index: number; text: string }
  noteOf?: (row: StandingsRow) => string | false
  championId?: string | null
  rushPoints?: number | null
  caption: string
  ownEntryId?: string
}

/** Short enough to stay on one line under a name, on a phone. */
const TIE_BREAK_WORDS = {
  ...TIE_BREAK_NAMES,
  placementPoints: t('placing##tie-break'),
  headToHead: t('head to head##tie-break'),
  gameDifference: t('games##tie-break'),
  scoreDifference: t('score##tie-break'),
  decision: t('a decision##tie-break'),
}

/** On a phone. With more, the name needs the picture's room. */
const COLUMNS_BESIDE_A_PICTURE = 5

/** The narrowest embeds leave such a column out, to keep the total in view. */
const MINOR = 'in-data-embed:@max-[20rem]:hidden'

function pointsColumns({ game }: TableProps['tournament']): Column[] {
  return [
    { key: 'matches', short: t('M##matches'), label: t('Matches'), of: (row) => row.matches, className: MINOR },
    { key: 'wins', short: t('W##wins'), label: say(GAMES[game].words.wins), of: (row) => row.wins, className: MINOR },
    {
      key: 'placementPoints',
      short: t('Place##points'),
      label: t('Placement Points'),
      of: (row) => row.placementPoints,
    },
    { key: 'killPoints', short: t('Kill##points'), label: t('Kill Points'), of: (row) => row.killPoints },
    { key: 'total', short: t('Total'), label: t('Total Points'), of: (row) => row.total, isMain: true },
  ]
}

export function StandingsTable({ rows, cuts, drop, caption, columns: givenColumns, ...marks }: TableProps) {
  const { tournament, ownEntryId } = marks
  const columns = givenColumns ?? pointsColumns(tournament)
  return (
    <RankedTable
      caption={caption}
      nameHeading={tournament.mode === 'solo' ? t('Player') : t('Team Name')}
      rows={rows}
      columns={columns}
      cuts={cuts}
      drop={drop}
      nameOf={(row) => <Name row={row} isNarrow={columns.length > COLUMNS_BESIDE_A_PICTURE} {...marks} />}
      isOwn={(row) => row.entryId === ownEntryId}
      markedColumnOf={(row) => row.record && row.tieBreak}
    >
      {rows.some(({ drawNote }) => drawNote) && (
        <p className="sticky left-0 border-line border-t p-3 text-muted text-sm lg:px-5">
          {t('This table was corrected after the next round was drawn. That draw stands.')}
        </p>
      )}
    </RankedTable>
  )
}

function Name({
  row,
  isNarrow,
  tournament,
  ownEntryId,
  championId,
  rushPoints,
  noteOf,
}: { row: StandingsRow; isNarrow: boolean } & Omit<TableProps, 'rows' | 'cuts' | 'caption'>) {
  const rulingPoints = row.adjustment - row.headStart
  const isOnMatchPoint = !row.disqualified && !row.withdrawn && row.total >= (rushPoints ?? Infinity)
  const notes = [
    !row.record && row.matches === 0 && row.total > 0 && t('Has not played'),
    row.record?.outIn && t('Out: {round}', { round: row.record.outIn }),
    row.headStart > 0 && t('Head start {points}', { points: row.headStart }),
    rulingPoints > 0 && t('Bonus {points}', { points: rulingPoints }),
    rulingPoints < 0 && t('Penalty {points}', { points: -rulingPoints }),
    row.tieBreak && t('Ahead on {tieBreak}', { tieBreak: TIE_BREAK_WORDS[row.tieBreak] }),
    noteOf?.(row),
  ].filter(Boolean)
  return (
    <RankedName entry={row} mode={tournament.mode} isNarrow={isNarrow}>
      {row.entryId === ownEntryId && <Badge tone="accent">{t('You')}</Badge>}
      {row.entryId === championId && <Badge tone="success">{t('Champion')}</Badge>}
      {row.disqualified && <Badge tone="live">{t('Disqualified')}</Badge>}
      {row.withdrawn && !row.disqualified && <Badge tone="neutral">{t('Withdrawn')}</Badge>}
      {row.drawNote && <p className="w-full text-accent text-xs">{row.drawNote}</p>}
      {isOnMatchPoint && <Badge tone="link">{t('Match point')}</Badge>}
      {notes.length > 0 && <p className="w-full font-normal text-muted text-xs">{notes.join(' · ')}</p>}
    </RankedName>
  )
}
