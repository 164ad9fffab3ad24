import clsx from 'clsx'
import type { Wire } from '#contract/calls.ts'
import { duelColumns } from '#rules/duels/columns.ts'
import { GAMES, type Mode } from '#rules/games.ts'
import { EntryPicture } from '#ui/artwork/picture.tsx'
import { Digits } from '#ui/digits.tsx'
import { say, t } from '#ui/language.tsx'
import type { Stage, Tournament } from '../tournaments/tournament.ts'

type Row = Wire<'GET /tournaments/:id/standings'>['rows'][number]

interface Figure {
  short: string
  of: (row: Row) => number
  width: string
  /** What the table is ranked by. */
  isMain?: boolean
}

export function pointsFigures({ game }: Tournament, full: boolean): Figure[] {
  const { wins, kills } = GAMES[game].words
  const width = full ? 'w-24' : 'w-17'
  const figures: Figure[] = [
    { short: t('MP'), of: (row) => row.matches, width: 'w-14' },
    { short: say(wins), of: (row) => row.wins, width },
    { short: t('Place##points'), of: (row) => row.placementPoints, width },
    { short: say(kills), of: (row) => row.kills, width },
    { short: t('Total'), of: (row) => row.total, width, isMain: true },
  ]
  return full ? figures : figures.slice(-2)
}

/** The panel at the side has no room for the tie-breaks. */
export function duelFigures({ format, draws }: Stage, isAdjusted: boolean, full: boolean): Figure[] {
  const atTheSide = ['wins', 'losses', 'total', draws && 'draws']
  const columns = duelColumns(format, isAdjusted).filter(({ key }) => full || atTheSide.includes(key))
  const [narrow, wide] = full ? ['w-14', 'w-18'] : ['w-10', 'w-15']
  return columns.map((column) => {
    const short = say(column.short)
    return { ...column, short, width: short.length === 1 ? narrow : wide }
  })
}

interface Props {
  mode: Mode
  figures: Figure[]
  rows: Row[]
  cutAt?: Row
  championId: string | null
  full: boolean
  /** Lower rows, which leave room for the sponsors. */
  tight: boolean
}

export function OverlayTable({ mode, figures, rows, cutAt, championId, full, tight }: Props) {
  const heights = tight ? { full: 'h-15', side: 'h-11' } : { full: 'h-16', side: 'h-12' }
  return (
    <table className={clsx('w-full table-fixed', full ? 'text-4xl' : 'text-2xl')}>
      <thead>
        <tr className={clsx('caption h-8 bg-page/95 text-muted', full && 'text-xl')}>
          <th className={full ? 'w-18' : 'w-12'}>#</th>
          <th className="text-left">{mode === 'solo' ? t('Player') : t('Team')}</th>
          {figures.map(({ short, width }) => (
            <th key={short} className={clsx('whitespace-nowrap pr-3 text-right', width)}>
              {short}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr
            key={row.entryId}
            data-entry={row.entryId}
            className={clsx(
              'bg-card/95',
              full ? heights.full : heights.side,
              row === cutAt ? 'border-success border-b-4' : 'border-line border-b',
            )}
          >
            <td className="text-center text-muted">{rankOrMark(row)}</td>
            <th scope="row">
              <div className="flex items-center gap-3">
                <EntryPicture entry={row} mode={mode} className={full ? 'size-11' : 'size-8'} />
                <div className="flex min-w-0 flex-col text-left">
                  <bdi className="truncate py-1">{row.name}</bdi>
                  <span
                    className={clsx(
                      'truncate pb-1 text-accent leading-none empty:hidden',
                      full ? '-mt-2 text-lg' : '-mt-1 text-sm',
                    )}
                  >
                    {row.entryId === championId ? t('Champion') : row.drawNote}
                  </span>
                </div>
              </div>
            </th>
            {figures.map(({ short, of, isMain }) => (
              <td key={short} className={clsx('pr-3 text-right', isMain ? 'bg-raised' : 'text-muted')}>
                <Digits value={of(row)} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function rankOrMark({ rank, disqualified, withdrawn }: { rank: number; disqualified: boolean; withdrawn?: boolean }) {
  if (disqualified) return 'DQ'
  return withdrawn ? 'WD' : rank
}
