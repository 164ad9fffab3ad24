import { type ReactNode, useEffect } from 'react'
import { ApiError } from '#app/api.ts'
import { NotFound } from '#app/not-found.tsx'
import { Page } from '#app/page.tsx'
import { reload, useCall } from '#app/queries.ts'
import { API_BASE } from '#contract/base.ts'
import type { CallName, Wire } from '#contract/calls.ts'
import { Loaded, Skeleton } from '#ui/states.tsx'

export type Tournament = Wire<'GET /tournaments/:id'>
export type Listed = Wire<'GET /admin/getTournamentMatches'>['matches'][number]

export const hasResults = ({ status }: Tournament) => status === 'live' || status === 'completed'
export const isFull = ({ slots, slotsTaken }: Listed) => slotsTaken >= slots
/** The latest stage drawn. There is none before the first draw. */
export const currentStage = ({ stages }: Tournament) => stages.findLast((stage) => stage.drawSeed)

interface FrameProps {
  idOrSlug: string
  title: string
  parent?: string
  narrow?: boolean
  children: (tournament: Tournament) => ReactNode
}

/** A page about one tournament: loads it, and keeps everything on the page up to date. */
export function TournamentFrame({ idOrSlug, children, ...page }: FrameProps) {
  const query = useCall('GET /tournaments/:id', idOrSlug && { params: { id: idOrSlug } }, (tournament) => [
    tournament.registrationOpensAt,
    tournament.registrationClosesAt,
    tournament.startsAt,
  ])
  useLiveUpdates(query.data)
  if (!idOrSlug || (query.error instanceof ApiError && query.error.status === 404))
    return <NotFound thing="tournament" />
  return (
    <Page {...page} documentTitle={query.data?.name}>
      <Loaded query={query} skeleton={<Skeleton className="h-40" />}>
        {children}
      </Loaded>
    </Page>
  )
}

const RECONNECT_MS = 3000

const AFTER_A_RESULT: CallName[] = [
  'GET /tournaments/:id',
  'GET /tournaments/:id/standings',
  'GET /groups/:id/matches',
  'GET /admin/getT_Idp',
]
/** A draw also makes groups, ends holds, and concerns a player whose leader entered them a moment before. */
const EVERYTHING: CallName[] = [...AFTER_A_RESULT, 'GET /tournaments/:id/groups', 'GET /admin/getGroup', 'GET /entries']
const RELOADS = { open: EVERYTHING, schedule: EVERYTHING, standings: AFTER_A_RESULT }

/** Listens while the tab is in view, and reloads on every connection, since anything may have happened before it. */
export function useLiveUpdates(tournament?: Pick<Listed, '_id' | 'status'>): void {
  const id = tournament && !['draft', 'completed', 'cancelled'].includes(tournament.status) ? tournament._id : undefined
  useEffect(() => {
    if (!id) return
    let source: EventSource | undefined

    function follow(): void {
      if (document.hidden) source?.close()
      // A browser retries a dropped stream by itself, but gives up after an error page from a proxy.
      if (document.hidden || (source && source.readyState !== EventSource.CLOSED)) return
      source = new EventSource(`${API_BASE}/tournaments/${id}/events`)
      for (const [event, names] of Object.entries(RELOADS)) source.addEventListener(event, () => reload(...names))
    }

    follow()
    const timer = setInterval(follow, RECONNECT_MS)
    document.addEventListener('visibilitychange', follow)
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', follow)
      source?.close()
    }
  }, [id])
}
