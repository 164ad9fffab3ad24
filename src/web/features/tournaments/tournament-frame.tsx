import type { ReactNode } from 'react'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { Page } from '#app/page.tsx'
import { useCall } from '#app/queries.ts'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { useLiveUpdates } from './live-updates.ts'
import type { Tournament } from './tournament.ts'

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
  if (!idOrSlug || isNotFound(query.error)) return <NotFound thing="tournament" />
  return (
    <Page {...page} documentTitle={query.data?.name}>
      <Loaded query={query} skeleton={<Skeleton className="h-40" />}>
        {children}
      </Loaded>
    </Page>
  )
}
