import { useQuery } from '@tanstack/react-query'
import { Ban, Hourglass, Lock } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { useParams, useSearchParams } from 'react-router'
import type { Input } from '#app/api.ts'
import { useOpening } from '#app/openings.ts'
import { freshAsOf } from '#app/query-client.ts'
import { firstTab } from '#contract/first-inputs.ts'
import { isElimination } from '#rules/formats/names.ts'
import { t } from '#ui/language.tsx'
import { Empty, Skeleton } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { useLatestEntry, useOwnEntry } from '../entries/own-entry.ts'
import { ownGroupsQuery } from '../matches/queries.ts'
import { currentStage, hasResults, isOver, type Tournament } from '../tournaments/tournament.ts'
import { TournamentFrame } from '../tournaments/tournament-frame.tsx'
import { TournamentHeader } from './tournament-header.tsx'

// Loaded apart, since a first view shows only one tab. The page's HTML names that one's code.
const EntryAction = lazy(async () => ({ default: (await import('../entries/entry-action.tsx')).EntryAction }))
const Results = lazy(async () => ({ default: (await import('../results/results.tsx')).Results }))
const MatchesTab = lazy(async () => ({ default: (await import('./matches-tab.tsx')).MatchesTab }))
const DetailsTab = lazy(async () => ({ default: (await import('./details-tab.tsx')).DetailsTab }))
const DuelTabs = lazy(() => import('./duel-tabs.tsx'))
const DisputeResult = lazy(() => import('./dispute-result.tsx'))
const Announcements = lazy(() => import('../announcements/announcements.tsx'))
const ReopenedNotice = lazy(() => import('../tournaments/reopened.tsx'))
const TournamentSponsors = lazy(() => import('./tournament-sponsors.tsx'))
const SlotBoard = lazy(() => import('../scrims/slot-board.tsx'))
const CertificateButton = lazy(() => import('../certificates/certificate-button.tsx'))

const TABS = { details: t('Tournament Details'), matches: t('Round & Match Details'), results: t('Result View') }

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
    <TournamentFrame idOrSlug={idOrSlug} title={t('Tournament Details')}>
      {(tournament) => <Content tournament={tournament} />}
    </TournamentFrame>
  )
}

function Content({ tournament }: { tournament: Tournament }) {
  const stage = currentStage(tournament)
  const hasDuels = tournament.headToHead
  const drawn = Boolean(stage)
  const tab = useChoice('tab', TAB_NAMES, firstTab(hasDuels, drawn, tournament.status))
  const ownEntry = useOwnEntry(tournament)
  const entry = ownEntry.data?.status === 'confirmed' ? ownEntry.data : undefined
  // On every tab, since it has the entrant's own lobby followed.
  const ownGroups = useQuery(ownGroupsQuery(drawn && !hasDuels ? entry : undefined))
  const seeksOwnGroup = (ownEntry.data === undefined && !ownEntry.error) || ownGroups.isLoading
  // A slot can be held for a team while others play, and it has minutes to pay.
  const isHeld = ownEntry.data?.status === 'held'
  // One that was made to leave looks for its room under the matches.
  const latestEntry = useLatestEntry(tournament)
  const isLive = tournament.status === 'live'
  const wasRemoved = isLive && latestEntry?.exit && !ownEntry.data
  const isUnderWay = hasResults(tournament) || (hasDuels && drawn && tab !== 'details')
  const showsEntry = isHeld || wasRemoved || !isUnderWay || (tab === 'details' && (isLive || entry?.hasPass))
  const tabIsOpen = hasResults(tournament) || (tab === 'matches' && drawn && entry)
  const showsTab = !hasDuels && tabIsOpen && !seeksOwnGroup
  const matchesLabel = isElimination(stage ?? tournament.stages[0]) ? t('Bracket') : t('Duels')
  const takesDisputes = tournament.disputeMinutes > 0 && !isOver(tournament)
  const mayHaveCertificate = tournament.status === 'completed' && latestEntry
  const compact = isUnderWay && tab !== 'details'

  return (
    <div className="stack gap-3 lg:gap-6">
      <TournamentHeader tournament={tournament} compact={compact}>
        <Suspense>{showsEntry && <EntryAction tournament={tournament} own={ownEntry} />}</Suspense>
      </TournamentHeader>
      <Suspense>
        {tournament.sponsors?.[0] && <TournamentSponsors tournament={tournament} compact={compact} />}
      </Suspense>
      <Suspense>{tournament.reopenings.length > 0 && <ReopenedNotice tournament={tournament} />}</Suspense>
      <Suspense>
        {entry && <Announcements id={tournament._id} brief={compact && (hasDuels || tab === 'results')} />}
      </Suspense>
      <Suspense>{mayHaveCertificate && <CertificateButton owner={{ tournamentId: tournament._id }} />}</Suspense>
      <Tabs
        label={t('Tournament')}
        param="tab"
        value={tab}
        options={hasDuels ? { ...TABS, matches: matchesLabel } : TABS}
      />
      <Suspense fallback={<Skeleton />}>
        {hasDuels && !seeksOwnGroup && (tab !== 'details' || entry) && (
          <DuelTabs tournament={tournament} tab={tab} entryId={entry?._id} />
        )}
        {tab === 'details' && tournament.seriesId && <SlotBoard tournament={tournament} ownEntryId={entry?._id} />}
        {tab === 'details' && <DetailsTab tournament={tournament} />}
        {tab !== 'details' && seeksOwnGroup && <Skeleton />}
        {tab === 'matches' && showsTab && <MatchesTab tournament={tournament} entry={entry} />}
        {tab === 'results' && showsTab && (
          <Results
            tournament={tournament}
            ownEntryId={entry?._id}
            ownGroups={ownGroups.data}
            ownAction={(group, matchId) =>
              entry &&
              takesDisputes && <DisputeResult tournament={tournament} entry={entry} group={group} matchId={matchId} />
            }
          />
        )}
      </Suspense>
      {tab !== 'details' && !hasDuels && !tabIsOpen && !seeksOwnGroup && (
        <NotYet status={tournament.status} entered={Boolean(entry)} />
      )}
    </div>
  )
}

function NotYet({ status, entered }: { status: Tournament['status']; entered: boolean }) {
  if (status === 'cancelled') return <Empty icon={Ban} title={t('Nothing more will be played')} />
  const mayRegister = !entered && status !== 'closed'
  return (
    <Empty
      icon={mayRegister ? Lock : Hourglass}
      title={mayRegister ? t('Please register') : t('Tournament not yet live')}
      text={t('Entrants see their group after the draw. Everyone sees the table once it is live.')}
    />
  )
}
