import clsx from 'clsx'
import { type CSSProperties, useEffect, useLayoutEffect, useState } from 'react'
import { useParams, useSearchParams } from 'react-router'
import { isNotFound } from '#app/not-found.tsx'
import { useDocumentTitle } from '#app/page.tsx'
import { useCall, useReloadEvery } from '#app/queries.ts'
import { counted } from '#rules/words.ts'
import { useLiveUpdates } from '../tournaments/live-updates.ts'
import { OverlayTable } from './overlay-table.tsx'

const ROWS = { side: 18, full: 26 }
const PAGE_MS = 10_000
/** Behind the events, for a first load that failed. */
const RELOAD_SECONDS = 15

/** Live standings on a transparent 1920 by 1080. It is on air, so when the connection fails it keeps the last table. */
export function OverlayPage() {
  const { layout, round, group } = Object.fromEntries(useSearchParams()[0])
  const tournamentQuery = useCall('GET /tournaments/:id', { params: { id: useParams().slug ?? '' } })
  const tournament = tournamentQuery.data
  const full = layout === 'full'
  const standings = useCall(
    'GET /tournaments/:id/standings',
    tournament && { params: { id: tournament._id }, query: { stageId: round, groupId: group } },
  )
  const host = useCall('GET /organizations/:id', tournament && { params: { id: tournament.organizationId } }).data
  const groups = useCall('GET /tournaments/:id/groups', tournament && { params: { id: tournament._id } }).data
  useDocumentTitle(`Overlay of ${tournament?.name ?? 'a tournament'}`)
  useLiveUpdates(tournament)
  useReloadEvery(
    RELOAD_SECONDS,
    'GET /tournaments/:id',
    'GET /tournaments/:id/standings',
    'GET /tournaments/:id/groups',
    'GET /organizations/:id',
  )
  useLayoutEffect(() => {
    Object.assign(document.documentElement.style, {
      background: 'transparent',
      colorScheme: 'normal',
      overflow: 'hidden',
    })
    return () => document.documentElement.removeAttribute('style')
  }, [])
  const [turn, setTurn] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setTurn((turn) => turn + 1), PAGE_MS)
    return () => clearInterval(timer)
  }, [])

  if (!tournament || !standings.data) {
    const missing = [tournamentQuery, standings].find(({ error }) => isNotFound(error))?.error
    return (
      missing && (
        <main className="heading m-8 inline-block bg-card p-4 text-2xl">
          {missing.message}. Check the overlay's address.
        </main>
      )
    )
  }
  const { rows, matchesPlayed, qualifying, championId, stageId } = standings.data
  const pages = Math.max(1, Math.ceil(rows.length / ROWS[full ? 'full' : 'side']))
  const rowsPerPage = Math.ceil(rows.length / pages)
  const firstRow = (turn % pages) * rowsPerPage
  const shown = rows.slice(firstRow, firstRow + rowsPerPage)
  const half = Math.ceil(rowsPerPage / 2)
  const inTwoColumns = full && rowsPerPage > ROWS.full / 2
  const columns = inTwoColumns ? [shown.slice(0, half), shown.slice(half)] : [shown]
  const stage = tournament.stages.find(({ _id }) => _id === stageId)
  const stageGroups = groups?.filter((one) => one.stageId === stageId) ?? []
  const scope = describeScope(stageGroups, group, matchesPlayed)
  return (
    <main
      style={{ '--host': host?.colour ?? 'var(--color-accent)' } as CSSProperties}
      className={clsx('heading flex h-270 w-480 flex-col gap-1', full ? 'justify-center px-20' : 'items-end p-10')}
    >
      <header
        className={clsx(
          'cut-5 border-(--host) border-l-8 bg-page/95 px-4 py-3',
          full ? 'mb-3 flex items-end justify-between gap-8' : 'w-104',
        )}
      >
        <h1 className={clsx('truncate py-0.5', full ? 'text-6xl' : 'text-3xl')}>{tournament.name}</h1>
        <p className={clsx('shrink-0 truncate text-muted', full ? 'text-3xl' : 'text-xl')}>
          {stage ? [stage.name, ...scope].join(' · ') : 'Standings follow the draw'}
        </p>
      </header>
      <div className={clsx('flex items-start gap-8', full ? '*:flex-1' : 'w-104')}>
        {columns.map(
          (columnRows) =>
            columnRows[0] && (
              <OverlayTable
                key={columnRows[0].entryId}
                tournament={tournament}
                full={full}
                rows={columnRows}
                championId={championId}
                cutAt={rows[(qualifying ?? 0) - 1]}
              />
            ),
        )}
      </div>
    </main>
  )
}

function describeScope(groups: { _id: string; name: string }[], groupId: string | undefined, matchesPlayed: number) {
  const played = `after ${counted(matchesPlayed, 'match', 'matches')}`
  if (groups.length < 2) return [played]
  // Groups play side by side, so the count of all their matches would say nothing.
  if (!groupId) return ['All groups']
  return [groups.find(({ _id }) => _id === groupId)?.name, played]
}
