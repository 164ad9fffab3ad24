import clsx from 'clsx'
import type { Wire } from '#contract/calls.ts'
import { GAMES } from '#rules/games.ts'
import { EntryPicture } from '#ui/artwork/picture.tsx'
import { Digits } from '#ui/digits.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

type Row = Wire<'GET /tournaments/:id/standings'>['rows'][number]

function figureWidth(key: keyof Row, full: boolean): string {
  if (!full) return 'w-17'
  return key === 'matches' ? 'w-14' : 'w-24'
}

export function OverlayTable({
  tournament: { game, mode },
  rows,
  cutAt,
  championId,
  full,
}: {
  tournament: Tournament
  rows: Row[]
  cutAt?: Row
  championId: string | null
  full: boolean
}) {
  const { wins, kills } = GAMES[game].words
  const figures = full
    ? ([
        ['matches', 'MP'],
        ['wins', wins],
        ['placementPoints', 'Place'],
        ['kills', kills],
        ['total', 'Total'],
      ] as const)
    : ([
        ['kills', kills],
        ['total', 'Total'],
      ] as const)
  return (
    <table className={clsx('w-full table-fixed', full ? 'text-4xl' : 'text-2xl')}>
      <thead>
        <tr className={clsx('caption h-8 bg-page/95 text-muted', full && 'text-xl')}>
          <th className={full ? 'w-18' : 'w-12'}>#</th>
          <th className="text-left">{mode === 'solo' ? 'Player' : 'Team'}</th>
          {figures.map(([key, label]) => (
            <th key={key} className={clsx('whitespace-nowrap pr-3 text-right', figureWidth(key, full))}>
              {label}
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
              full ? 'h-16' : 'h-12',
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
                    {row.entryId === championId ? 'Champion' : row.drawNote}
                  </span>
                </div>
              </div>
            </th>
            {figures.map(([key]) => (
              <td key={key} className={clsx('pr-3 text-right', key === 'total' ? 'bg-raised' : 'text-muted')}>
                <Digits value={row[key]} />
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
