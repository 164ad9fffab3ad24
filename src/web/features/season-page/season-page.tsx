import { lazy, Suspense } from 'react'
import { useParams } from 'react-router'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { Page } from '#app/page.tsx'
import { useCall, useReloadEvery } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { organizationPath, seasonPath } from '#rules/paths.ts'
import { Badge, GameBadge } from '#ui/badge.tsx'
import { Card } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Link } from '#ui/link.tsx'
import { ShareButton } from '#ui/share.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { ReportButton } from '../moderation/report-button.tsx'
import type { Season } from '../seasons/season.ts'
import { SponsorStrip } from '../sponsors/sponsor-strip.tsx'
import { SeasonTable } from './season-table.tsx'

const SeasonTools = lazy(() => import('./season-tools.tsx'))
const SeasonPlayers = lazy(() => import('./season-players.tsx'))
const SeasonEvents = lazy(() => import('./season-events.tsx'))
const SeasonRules = lazy(() => import('./season-rules.tsx'))

const TABS = { table: t('Table'), players: t('Top players'), events: t('Events'), rules: t('Rules') }
const TAB_NAMES = ['table', 'players', 'events', 'rules'] as const

export function SeasonPage() {
  const query = useCall('GET /seasons/:id', { params: { id: useParams().slug ?? '' } })
  if (isNotFound(query.error)) return <NotFound thing="season" />
  return (
    <Page title={t('Season')} documentTitle={query.data?.name}>
      <Loaded query={query} skeleton={<Skeleton className="h-40" />}>
        {(season) => <Content season={season} />}
      </Loaded>
    </Page>
  )
}

function Content({ season }: { season: Season }) {
  const { name, slug, game, organizationId, organizationName, organizationSlug } = season
  const tab = useChoice('tab', TAB_NAMES, 'table')
  const organizations = useCall('GET /organizations', Boolean(useUserId()) && {}).data ?? []
  const mayManage = organizations.some(({ _id, role }) => _id === organizationId && role !== 'referee')
  useReloadEvery(
    60,
    'GET /seasons/:id',
    'GET /seasons/:id/standings',
    'GET /seasons/:id/players',
    'GET /seasons/:id/teams/:entryId',
  )
  return (
    <div className="stack gap-3 lg:gap-6">
      <Card className="stack items-end gap-4 lg:grid-cols-[minmax(0,1fr)_auto]">
        <div className="stack gap-2">
          <div className="flex flex-wrap gap-2">
            <GameBadge game={game} />
            <Badge>{t('Season')}</Badge>
          </div>
          <div className="flex items-start gap-2">
            <h2 className="heading min-w-0 self-center text-3xl max-lg:flex-1 lg:text-5xl">{name}</h2>
            <ShareButton variant="quiet" aria-label={t('Share')} title={name} path={seasonPath(slug)} />
          </div>
          <p className="text-sm lg:text-base">
            <Link to={organizationPath(organizationSlug)} className="py-3 text-link underline underline-offset-4">
              {organizationName}
            </Link>
          </p>
        </div>
        <Suspense>{mayManage && <SeasonTools season={season} />}</Suspense>
      </Card>
      <SponsorStrip sponsors={season.sponsors} className="max-lg:order-1" />
      <Tabs label={t('Season')} param="tab" value={tab} options={TABS} />
      <Suspense fallback={<Skeleton />}>
        {tab === 'table' && <SeasonTable season={season} mayManage={mayManage} />}
        {tab === 'players' && <SeasonPlayers id={season._id} />}
        {tab === 'events' && <SeasonEvents season={season} />}
        {tab === 'rules' && <SeasonRules season={season} />}
      </Suspense>
      <ReportButton kind="season" id={season._id} name={name} className="order-2 justify-self-end" />
    </div>
  )
}
