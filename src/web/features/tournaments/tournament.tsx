import type { ReactNode } from 'react'
import { useEventStream } from '#app/events.ts'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { Page } from '#app/page.tsx'
import { useCall } from '#app/queries.ts'
import type { CallName, Wire } from '#contract/calls.ts'
import { isDrawn } from '#rules/stages.ts'
import { Loaded, Skeleton } from '#ui/states.tsx'

export type Tournament = Wire<'GET /tournaments/:id'>
export type Stage = Tournament['stages'][number]
export type Listed = Wire<'GET /admin/getTournamentMatches'>['matches'][number]

export const hasResults = ({ status }: Tournament) => status === 'live' || status === 'completed'
export const isOver = ({ status }: Pick<Listed, 'status'>) => status === 'completed' || status === 'cancelled'
export const isFull = ({ slots, slotsTaken }: Listed) => slotsTaken >= slots
export const entryLabel = (tournament: Listed) => (isFull(tournament) ? 'Join the waiting list' : 'REGISTER NOW')
/** The latest stage drawn. There is none before the first draw. */
export const currentStage = ({ stages }: Tournament) => stages.findLast(isDrawn)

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

const AFTER_A_RESULT: CallName[] = [
  'GET /tournaments/:id',
  'GET /tournaments/:id/standings',
  'GET /groups/:id/matches',
  'GET /admin/getT_Idp',
  'GET /tournaments/:id/race',
  'GET /posters/:kind/:id',
  'GET /stages/:id/rulings',
  'GET /stages/:id/players',
  'GET /matches/:id/history',
  'GET /tournaments/:id/overview',
  'GET /stages/:id/matches',
]
/** A draw also makes groups, ends holds, and concerns a player whose leader entered them a moment before. */
const EVERYTHING: CallName[] = [
  ...AFTER_A_RESULT,
  'GET /tournaments/:id/groups',
  'GET /admin/getGroup',
  'GET /entries',
  'GET /tournaments/:id/disputes',
  'GET /tournaments/:id/slots',
  'GET /tournaments/:id/announcements',
]
const RELOADS: Record<string, CallName[]> = {
  open: EVERYTHING,
  schedule: EVERYTHING,
  standings: AFTER_A_RESULT,
  announcement: ['GET /tournaments/:id/announcements'],
}

export function useLiveUpdates(tournament?: Pick<Listed, '_id' | 'status'>): void {
  const id = tournament && tournament.status !== 'draft' && !isOver(tournament) ? tournament._id : undefined
  useEventStream('GET /tournaments/:id/events', id, RELOADS)
}
