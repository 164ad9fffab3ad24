import { ChevronRight } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { TOURNAMENTS_IN_A_PAGE } from '#contract/first-inputs.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { CARD } from '#ui/card.tsx'
import { Link } from '#ui/link.tsx'
import { PagedRows, Skeleton } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { MoneyStats, SeatsTaken, TournamentBadges } from './facts.tsx'
import type { ListedTournament } from './tournament.ts'

interface ListProps {
  filter: Wire<'GET /admin/getTournamentMatches', 'query'>
  linkOf: (tournament: ListedTournament) => { to: string; label: string }
  /** What can be done without leaving the list. */
  action?: (tournament: ListedTournament) => ReactNode
  empty: ReactNode
  limit?: number
}

export function TournamentList({ filter, linkOf, action, empty, limit = TOURNAMENTS_IN_A_PAGE }: ListProps) {
  const query = usePages('GET /admin/getTournamentMatches', { query: { ...filter, limit } })
  return (
    <PagedRows
      query={query}
      rowsOf={(page) => page.matches}
      as={Grid}
      skeleton={<Skeleton rows={2} className="h-72" />}
      empty={empty}
    >
      {(tournament) => (
        <TournamentCard key={tournament._id} tournament={tournament} {...linkOf(tournament)}>
          {action?.(tournament)}
        </TournamentCard>
      )}
    </PagedRows>
  )
}

function Grid(props: ComponentProps<'ul'>) {
  return <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] gap-4" {...props} />
}

function TournamentCard({
  tournament,
  to,
  label,
  children,
}: {
  tournament: ListedTournament
  to: string
  label: string
  children: ReactNode
}) {
  const open = tournament.status === 'registration'
  return (
    <li className={`${CARD} relative flex flex-col overflow-hidden transition hover:border-edge`}>
      <Picture
        kind="banner"
        name={tournament.seriesId ?? tournament.name}
        url={tournament.bannerUrl}
        className={tournament.seriesId ? 'h-16' : 'h-28'}
      />
      <div className="flex flex-1 flex-col gap-3 p-4 pb-2">
        <TournamentBadges tournament={tournament} />
        <div>
          <h3 className="heading text-2xl">{tournament.name}</h3>
          <p className="text-muted text-sm">
            {tournament.organizationName} · <Time at={tournament.startsAt} />
          </p>
        </div>
        <MoneyStats tournament={tournament} />
        {open && <SeatsTaken tournament={tournament} />}
        {children}
        <Link
          to={to}
          aria-label={`${label}: ${tournament.name}`}
          className={`heading mt-auto flex min-h-11 items-center justify-between border-line border-t pt-1 text-lg after:absolute after:inset-0 ${open && !children ? 'text-accent' : ''}`}
        >
          {label}
          <ChevronRight size={20} />
        </Link>
      </div>
    </li>
  )
}
