import { CalendarOff } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { useParams } from 'react-router'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { Page } from '#app/page.tsx'
import { useCall, useReloadEvery } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { MODE_NAMES } from '#rules/games.ts'
import { formatMoney } from '#rules/money.ts'
import { consolePath, organizationPath, publicPath, seriesPath } from '#rules/paths.ts'
import { Badge, GameBadge } from '#ui/badge.tsx'
import { Card, Section, Stat } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { Link } from '#ui/link.tsx'
import { ShareButton } from '#ui/share.tsx'
import { Empty, Loaded, Skeleton } from '#ui/states.tsx'
import { LobbyCountdown } from '../entries/lobby-countdown.tsx'
import { ReportButton } from '../moderation/report-button.tsx'
import { clockTime, describeSchedule, type Series } from '../scrims/series-list.tsx'
import { SponsorStrip } from '../sponsors/sponsor-strip.tsx'
import { TierLimit } from '../tiers/tier-limit.tsx'
import type { ListedTournament } from '../tournaments/tournament.ts'
import { TournamentList } from '../tournaments/tournament-list.tsx'
import { WeeklyTable } from './weekly-table.tsx'

const LobbyAction = lazy(async () => ({ default: (await import('../entries/lobby-action.tsx')).LobbyAction }))
const SeriesTools = lazy(() => import('./series-tools.tsx'))

export function SeriesPage() {
  const query = useCall('GET /scrims/:id', { params: { id: useParams().slug ?? '' } })
  if (isNotFound(query.error)) return <NotFound thing="series" />
  return (
    <Page title={t('Scrims')} documentTitle={query.data?.name}>
      <Loaded query={query} skeleton={<Skeleton className="h-40" />}>
        {(series) => <Content series={series} />}
      </Loaded>
    </Page>
  )
}

function Content({ series }: { series: Series }) {
  const { _id: seriesId, name, slug, game, mode, paused, opensTime, startsTime, banDays, entryFee } = series
  const organizations = useCall('GET /organizations', Boolean(useUserId()) && {}).data
  const role = organizations?.find(({ _id }) => _id === series.organizationId)?.role
  useReloadEvery(30, 'GET /admin/getTournamentMatches', 'GET /scrims/:id/standings')
  return (
    <>
      <Card className="stack items-end gap-4 lg:grid-cols-[minmax(0,1fr)_auto] lg:gap-x-12">
        <div className="stack gap-2">
          <div className="flex flex-wrap gap-2">
            <GameBadge game={game} />
            <Badge>{say(MODE_NAMES[mode])}</Badge>
            {paused && <Badge tone="accent">{t('Paused')}</Badge>}
          </div>
          <div className="flex items-start gap-2">
            <h2 className="heading min-w-0 self-center text-3xl max-lg:flex-1 lg:text-5xl">{name}</h2>
            <ShareButton variant="quiet" aria-label={t('Share')} title={name} path={seriesPath(slug)} />
          </div>
          <p className="text-muted text-sm lg:text-base">
            <Link
              to={organizationPath(series.organizationSlug)}
              className="py-3 text-link underline underline-offset-4"
            >
              {series.organizationName}
            </Link>{' '}
            · {describeSchedule(series)}
          </p>
        </div>
        <dl className="flex flex-wrap justify-between gap-x-6 gap-y-2 lg:gap-x-12">
          <Stat label={opensTime < startsTime ? t('Slots open') : t('Opens the day before')}>
            {clockTime(opensTime)}
          </Stat>
          <Stat label={t('Matches')}>{series.matches}</Stat>
          {entryFee > 0 ? (
            <Stat label={t('Entry fee')}>{formatMoney(entryFee)}</Stat>
          ) : (
            <Stat label={t('No-show ban')}>
              {banDays > 0 ? t('{count, plural, one {# day} other {# days}}', { count: banDays }) : t('None##ban')}
            </Stat>
          )}
        </dl>
        {series.tierIds.length > 0 && <TierLimit of={series} className="col-span-full" />}
        <Suspense>{role && role !== 'referee' && <SeriesTools series={series} />}</Suspense>
      </Card>
      <SponsorStrip sponsors={series.sponsors} />
      <div className="stack items-start gap-6 lg:grid-cols-[22rem_minmax(0,1fr)] lg:gap-8">
        <Section title={t('Lobbies')}>
          <TournamentList
            filter={{ seriesId }}
            limit={2}
            linkOf={({ _id, slug }) =>
              role ? { to: consolePath(_id), label: t('Manage') } : { to: publicPath(slug), label: t('See the lobby') }
            }
            action={(tournament) => <Action tournament={tournament} />}
            empty={
              <Empty
                icon={CalendarOff}
                title={t('No lobby is coming')}
                text={t('The organizer has paused these scrims.')}
              />
            }
          />
        </Section>
        <WeeklyTable series={series} />
      </div>
      <ReportButton kind="series" id={seriesId} name={name} className="justify-self-end" />
    </>
  )
}

/** Only someone who is signed in can take a slot from its card, so a visitor does without that code. */
function Action({ tournament }: { tournament: ListedTournament }) {
  const countdown = <LobbyCountdown tournament={tournament} />
  if (!useUserId()) return countdown
  return (
    <Suspense fallback={countdown}>
      <LobbyAction tournament={tournament} />
    </Suspense>
  )
}
