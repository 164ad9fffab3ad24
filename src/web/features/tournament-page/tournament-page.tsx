import { useQuery } from '@tanstack/react-query'
import { Ban, Hourglass, Lock, SlidersHorizontal } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { Link, useParams, useSearchParams } from 'react-router'
import type { Input } from '#app/api.ts'
import { useOpening } from '#app/openings.ts'
import { useCall } from '#app/queries.ts'
import { freshAsOf } from '#app/query-client.ts'
import { useUserId } from '#app/session.ts'
import { organizationPath, seriesPath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { LinkButton } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { ShareButton } from '#ui/share.tsx'
import { Empty, Skeleton } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { Time } from '#ui/time.tsx'
import { EntryAction } from '../entries/entry-action.tsx'
import { useOwnEntry, useRemovedEntry } from '../entries/own-entry.ts'
import { ownGroupsQuery } from '../matches/queries.ts'
import { MoneyStats, TournamentBadges } from '../tournaments/facts.tsx'
import { currentStage, hasResults, type Tournament } from '../tournaments/tournament.ts'
import { TournamentFrame } from '../tournaments/tournament-frame.tsx'

// Loaded apart, since a first view shows only one tab. The page's HTML names that one's code.
const Results = lazy(async () => ({ default: (await import('../results/results.tsx')).Results }))
const MatchesTab = lazy(async () => ({ default: (await import('./matches-tab.tsx')).MatchesTab }))
const DetailsTab = lazy(async () => ({ default: (await import('./details-tab.tsx')).DetailsTab }))
const Announcements = lazy(() => import('../announcements/announcements.tsx'))
const ReopenedNotice = lazy(() => import('../tournaments/reopened.tsx'))
const SlotBoard = lazy(() => import('../scrims/slot-board.tsx'))

const TABS = { details: 'Tournament Details', matches: 'Round & Match Details', results: 'Result View' }

const TAB_NAMES = ['details', 'matches', 'results'] as const
/** The page's HTML brings the public answers, which stand for this long. */
const BROUGHT_MS = 30_000

function openingInput(id: string, isFirst: boolean): Input<'GET /openings/tournaments/:id'> {
  const search = new URLSearchParams(location.search)
  const tab = TAB_NAMES.find((name) => name === search.get('tab'))
  const groupId = search.get('group')?.match(/^[\da-f-]{36}$/)?.[0]
  const hasPublic = isFirst && Date.now() - freshAsOf(['GET /tournaments/:id', { params: { id } }]) < BROUGHT_MS
  return { params: { id }, query: { tab, groupId, only: hasPublic ? 'own' : undefined } }
}

/** Both `/t/<slug>`, for the public, and `/TournamentDetails?id=…`. */
export function TournamentPage() {
  const { slug } = useParams()
  const [search] = useSearchParams()
  const idOrSlug = slug ?? search.get('id') ?? ''
  useOpening('GET /openings/tournaments/:id', idOrSlug, (isFirst) => openingInput(idOrSlug, isFirst))
  return (
    <TournamentFrame idOrSlug={idOrSlug} title="Tournament Details">
      {(tournament) => <Content tournament={tournament} />}
    </TournamentFrame>
  )
}

function Content({ tournament }: { tournament: Tournament }) {
  const tab = useChoice('tab', TAB_NAMES, hasResults(tournament) ? 'results' : 'details')
  const ownEntry = useOwnEntry(tournament)
  const entry = ownEntry.data?.status === 'confirmed' ? ownEntry.data : undefined
  const drawn = Boolean(currentStage(tournament))
  // On every tab, since it has the entrant's own lobby followed.
  const ownGroups = useQuery(ownGroupsQuery(drawn ? entry : undefined))
  const seeksOwnGroup = (ownEntry.data === undefined && !ownEntry.error) || ownGroups.isLoading
  // A slot can be held for a team while others play, and it has minutes to pay.
  const isHeld = ownEntry.data?.status === 'held'
  // One that was made to leave looks for its room under the matches.
  const removedEntry = useRemovedEntry(tournament)
  const isLive = tournament.status === 'live'
  const wasRemoved = isLive && removedEntry && !ownEntry.data
  const showsEntry =
    isHeld || wasRemoved || !hasResults(tournament) || (tab === 'details' && (isLive || entry?.hasPass))
  const tabIsOpen = hasResults(tournament) || (tab === 'matches' && drawn && entry)
  const showsTab = tabIsOpen && !seeksOwnGroup

  return (
    <>
      <section className={`${CARD} stack overflow-hidden lg:grid-cols-2`}>
        <div className="relative h-24 lg:order-last lg:h-auto">
          <Picture
            kind="banner"
            name={tournament.seriesId ?? tournament.name}
            url={tournament.bannerUrl}
            className="absolute h-full"
          />
        </div>
        <div className="stack gap-4 p-4 lg:p-6">
          <Heading tournament={tournament} />
          <MoneyStats tournament={tournament} />
          {showsEntry && <EntryAction tournament={tournament} own={ownEntry} />}
        </div>
      </section>
      <Suspense>{tournament.reopenings.length > 0 && <ReopenedNotice tournament={tournament} />}</Suspense>
      <Suspense>{entry && <Announcements id={tournament._id} />}</Suspense>
      <Tabs label="Tournament" param="tab" value={tab} options={TABS} />
      <Suspense fallback={<Skeleton />}>
        {tab === 'details' && tournament.seriesId && <SlotBoard tournament={tournament} ownEntryId={entry?._id} />}
        {tab === 'details' && <DetailsTab tournament={tournament} />}
        {tab !== 'details' && seeksOwnGroup && <Skeleton />}
        {tab === 'matches' && showsTab && <MatchesTab tournament={tournament} entry={entry} />}
        {tab === 'results' && showsTab && (
          <Results tournament={tournament} ownEntryId={entry?._id} ownGroups={ownGroups.data} />
        )}
      </Suspense>
      {tab !== 'details' && !tabIsOpen && !seeksOwnGroup && (
        <NotYet status={tournament.status} entered={Boolean(entry)} />
      )}
    </>
  )
}

function NotYet({ status, entered }: { status: Tournament['status']; entered: boolean }) {
  if (status === 'cancelled') return <Empty icon={Ban} title="Nothing more will be played" />
  const mayRegister = !entered && status !== 'closed'
  return (
    <Empty
      icon={mayRegister ? Lock : Hourglass}
      title={mayRegister ? 'Please register' : 'Tournament not yet live'}
      text="Entrants see their group after the draw. Everyone sees the table once it is live."
    />
  )
}

function Heading({ tournament }: { tournament: Tournament }) {
  const organizations = useCall('GET /organizations', Boolean(useUserId()) && {}).data
  return (
    <div className="stack gap-2">
      <TournamentBadges tournament={tournament} />
      <div className="flex items-start gap-2">
        <h2 className="heading min-w-0 flex-1 self-center text-3xl lg:flex-initial lg:text-5xl">{tournament.name}</h2>
        <ShareButton variant="quiet" aria-label="Share" title={tournament.name} path={`/t/${tournament.slug}`} />
        {organizations?.some(({ _id }) => _id === tournament.organizationId) && (
          <LinkButton to={`/organize/${tournament._id}`} variant="quiet" icon={SlidersHorizontal} aria-label="Manage" />
        )}
      </div>
      <p className="text-muted text-sm lg:text-base">
        <Link
          to={organizationPath(tournament.organizationSlug)}
          className="py-3 text-link underline underline-offset-4"
        >
          {tournament.organizationName}
        </Link>{' '}
        · <Time at={tournament.startsAt} />
        {tournament.seriesId && (
          <>
            {' · '}
            <Link
              to={seriesPath(tournament.seriesId)}
              className="whitespace-nowrap py-3 text-link underline underline-offset-4"
            >
              Weekly table
            </Link>
          </>
        )}
      </p>
    </div>
  )
}
