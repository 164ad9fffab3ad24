import { Copy, Eye, Pencil, Shuffle } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { useCall } from '#app/queries.ts'
import { involvesNoMoney } from '#rules/terms.ts'
import { LinkButton } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { rich, t } from '#ui/language.tsx'
import { Empty, Skeleton } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { Time } from '#ui/time.tsx'
import { AllCertificates } from '../certificates/all-certificates.tsx'
import { ReopenTournament } from '../lifecycle/reopen.tsx'
import { SponsorsButton } from '../sponsor-editor/sponsors-button.tsx'
import { useMayManage } from '../staff/roles.ts'
import { TournamentBadges } from '../tournaments/facts.tsx'
import ReopenedNotice from '../tournaments/reopened.tsx'
import { StaffFrame } from '../tournaments/staff-frame.tsx'
import { currentStage, isOver, type Tournament } from '../tournaments/tournament.ts'
import { EntriesTab } from './entries-tab.tsx'
import { EntryCode } from './entry-code.tsx'
import { LobbiesTab } from './lobbies-tab.tsx'
import { MoneyTab } from './money-tab.tsx'
import { OverviewTab } from './overview-tab.tsx'
import { ScheduleTab } from './schedule-tab.tsx'
import { StandingsTab } from './standings-tab.tsx'

const DuelsTab = lazy(() => import('./duels-tab.tsx'))

const TABS = {
  lobbies: { label: t('My lobbies'), Tab: LobbiesTab },
  overview: { label: t('Overview'), Tab: OverviewTab },
  entries: { label: t('Entries'), Tab: EntriesTab },
  matches: { label: t('Matches'), Tab: ScheduleTab },
  standings: { label: t('Standings'), Tab: StandingsTab },
  money: { label: t('Money'), Tab: MoneyTab },
}
type TabName = keyof typeof TABS
const REFEREES_TABS: TabName[] = ['lobbies', 'overview', 'matches', 'standings']

export function ManagePage() {
  return <StaffFrame title={t('Manage')}>{(tournament) => <ManageTabs tournament={tournament} />}</StaffFrame>
}

function ManageTabs({ tournament }: { tournament: Tournament }) {
  const { _id: id, organizationId, name, slug, status } = tournament
  const manages = useMayManage(tournament)
  const ownLobbies = useCall('GET /lobbies', {})
  const hasLobbies = ownLobbies.data?.some(({ tournamentId }) => tournamentId === id)
  const hasDuels = tournament.headToHead
  const namesForRole = manages ? (Object.keys(TABS) as TabName[]) : REFEREES_TABS
  const names = namesForRole.filter((name) => name !== 'lobbies' || (hasLobbies && !hasDuels))
  const refereesTab = hasDuels ? 'matches' : 'lobbies'
  const firstTab = hasLobbies && !manages ? refereesTab : 'overview'
  const isFreeScrim = tournament.seriesId && involvesNoMoney(tournament)
  const onlyMoneyIsLeft = manages && isOver(tournament) && !isFreeScrim
  const tab = useChoice('tab', names, onlyMoneyIsLeft ? 'money' : firstTab)
  const Tab = hasDuels && tab === 'matches' ? DuelsTab : TABS[tab].Tab
  const isReopened = tournament.reopenings.length > 0 && !isOver(tournament)
  const awaitsDraw = (tab === 'matches' || tab === 'standings') && !currentStage(tournament)
  if (!manages && ownLobbies.isPending) return <Skeleton />
  return (
    <>
      <Card className="stack items-center gap-3 lg:grid-cols-[minmax(0,1fr)_auto]">
        <div className="stack gap-2">
          <TournamentBadges tournament={tournament} />
          <h2 className="heading text-3xl lg:text-4xl">{name}</h2>
          <p className="text-muted text-sm">{rich('Starts {time}', { time: <Time at={tournament.startsAt} /> })}</p>
          {manages && tournament.needsEntryCode && <EntryCode tournament={tournament} />}
        </div>
        <div
          className={`flex flex-wrap gap-2 *:grow ${tab === 'overview' || isOver(tournament) ? '' : 'max-lg:hidden'}`}
        >
          <LinkButton icon={Eye} to={`/t/${slug}`}>
            {status === 'draft' ? t('Preview') : t('Public page')}
          </LinkButton>
          {manages && !isOver(tournament) && (
            <LinkButton icon={Pencil} to="edit">
              {t('Edit')}
            </LinkButton>
          )}
          {manages && status === 'completed' && <AllCertificates tournament={tournament} />}
          {manages && (
            <SponsorsButton organizationId={organizationId} tournamentId={tournament.seriesId ? undefined : id} />
          )}
          {manages && status === 'completed' && <ReopenTournament tournament={tournament} />}
          {manages && (
            <LinkButton
              icon={Copy}
              to={`/organize/new?organization=${organizationId}&copy=${id}`}
              aria-label={t('Copy this tournament')}
            >
              {t('Copy')}
            </LinkButton>
          )}
        </div>
      </Card>
      {isReopened && <ReopenedNotice tournament={tournament} />}
      <Tabs
        label={t('Console')}
        param="tab"
        value={tab}
        className="flex-wrap max-lg:*:px-1"
        options={Object.fromEntries(names.map((name) => [name, TABS[name].label]))}
      />
      {awaitsDraw ? (
        <Empty
          icon={Shuffle}
          title={hasDuels ? t('Not drawn yet') : t('No groups yet')}
          text={
            hasDuels
              ? t('Publish the tournament, take entries, then make the draw under Overview.')
              : t('Publish the tournament, take entries, then draw the groups.')
          }
        />
      ) : (
        <Suspense fallback={<Skeleton />}>
          <Tab tournament={tournament} />
        </Suspense>
      )}
    </>
  )
}
