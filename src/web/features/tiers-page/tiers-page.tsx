import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { Clock, ListOrdered, Settings, Target } from 'lucide-react'
import { useParams } from 'react-router'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { Page } from '#app/page.tsx'
import { callQuery, useCall, useReloadEvery } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import { GAMES } from '#rules/games.ts'
import { dayOf } from '#rules/messages.ts'
import { manageTiersPath, organizationPath, seriesPath, tiersPath } from '#rules/paths.ts'
import { LinkButton, TextLink } from '#ui/button.tsx'
import { Card, Section } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { t } from '#ui/language.tsx'
import { ShareButton } from '#ui/share.tsx'
import { Empty, Loaded, Notice, Skeleton } from '#ui/states.tsx'
import { Tabs, useParam } from '#ui/tabs.tsx'
import { useWeek, WeekArrows } from '#ui/week-arrows.tsx'
import { StandingsTable } from '../results/standings-table.tsx'
import { SponsorStrip } from '../sponsors/sponsor-strip.tsx'
import { MoveList, Names } from './move-list.tsx'

type Standings = Wire<'GET /ladders/:id/standings'>

const MOST_NAMES_UNFOLDED = 30

const titleOf = ({ ladder }: Standings) => t('{game} tiers', { game: GAMES[ladder.game].name })

export function TiersPage() {
  const [tier] = useParam('tier')
  const tierId = /^[0-9a-f-]{36}$/.test(tier) ? tier : undefined
  const input = { params: { id: useParams().id ?? '' }, query: { week: useWeek(), tierId } }
  const query = useQuery({ ...callQuery('GET /ladders/:id/standings', input), placeholderData: keepPreviousData })
  useReloadEvery(30, 'GET /ladders/:id/standings')
  if (isNotFound(query.error)) return <NotFound thing="page" />
  return (
    <Page title={t('Tiers')} documentTitle={query.data && titleOf(query.data)}>
      <Loaded query={query} skeleton={<Skeleton rows={6} className="h-11" />}>
        {(standings) => <Content standings={standings} isLeaving={query.isPlaceholderData} />}
      </Loaded>
    </Page>
  )
}

/** `isLeaving` while another tier or week loads. */
function Content({ standings, isLeaving }: { standings: Standings; isLeaving: boolean }) {
  const { ladder, table, own, awaitedWeek, earlier, later } = standings
  const { organizationId, organizationName, game } = ladder
  const organizations = useCall('GET /organizations', Boolean(useUserId()) && {}).data
  const isAdmin = organizations?.some(({ _id, role }) => _id === organizationId && role !== 'referee')
  const tabs = Object.fromEntries(ladder.tiers.map(({ _id, name }) => [_id, name]))
  return (
    <div className="stack items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-x-8">
      <div className="col-span-full flex items-start gap-2">
        <div className="min-w-0 flex-1">
          <h2 className="heading text-3xl lg:text-5xl">{titleOf(standings)}</h2>
          <TextLink to={organizationPath(ladder.organizationSlug)}>{organizationName}</TextLink>
        </div>
        <ShareButton variant="quiet" aria-label={t('Share')} title={titleOf(standings)} path={tiersPath(ladder._id)} />
        {isAdmin && (
          <LinkButton icon={Settings} to={manageTiersPath(organizationId, game)}>
            {t('Manage')}
          </LinkButton>
        )}
      </div>
      <SponsorStrip sponsors={ladder.sponsors} className="col-span-full max-lg:order-last" />
      <div className="stack gap-3">
        {own && (
          <Notice tone="success" icon={Target}>
            <span className="font-semibold text-base">{t('{sentence}.', { sentence: own.need })}</span>
          </Notice>
        )}
        {awaitedWeek && (
          <Notice icon={Clock}>
            {t('The moves for the week of {day} are yet to be made.', { day: dayOf(awaitedWeek) })}
          </Notice>
        )}
        <div className="flex items-start justify-between gap-4">
          <Tabs label={t('Tiers')} look="chips" className="min-w-0" param="tier" value={table.tierId} options={tabs} />
          <WeekArrows earlier={earlier} later={later} />
        </div>
        {isLeaving ? <Skeleton rows={6} className="h-11" /> : <TierTable standings={standings} />}
      </div>
      <div className="stack gap-6">
        <Rule table={table} />
        <Moves record={standings.record} />
      </div>
    </div>
  )
}

function TierTable({ standings: { ladder, table, from, to, own } }: { standings: Standings }) {
  const { rows, absent, matchesPlayed } = table
  const position = ladder.tiers.findIndex(({ _id }) => _id === table.tierId)
  const above = ladder.tiers[position - 1]
  const below = ladder.tiers[position + 1]
  const days = t('{first} to {last}##days', { first: dayOf(from), last: dayOf(to) })
  const lastUp = rows.findLastIndex(({ move }) => move === 'up')
  const goingDown = absent.filter(({ goesDown }) => goesDown)
  const staying = absent.filter(({ goesDown }) => !goesDown)
  const hasUpPlaces = Boolean(ladder.tiers[position]?.up)
  const isAllUp = lastUp === rows.length - 1
  function noteOf({ entryId, matches }: { entryId: string; matches: number }): string | false {
    if (rows.some((row) => row.entryId === entryId && row.isGone)) return t('No longer plays')
    if (hasUpPlaces && matches < ladder.leastMatches) return t('Too few matches to go up')
    return isAllUp && t('Goes up to {tier}', { tier: above?.name ?? '' })
  }
  return (
    <>
      {rows.length === 0 ? (
        <Empty
          icon={ListOrdered}
          title={t('No results from {days}', { days })}
          text={t("Every match of this tier's scrims counts here.")}
        />
      ) : (
        <StandingsTable
          key={`${from} ${table.tierId}`}
          tournament={{ game: ladder.game, mode: 'squad' }}
          rows={rows}
          cuts={new Map([[lastUp + 1, t('Those above go up to {tier}', { tier: above?.name ?? '' })]])}
          drop={{
            index: rows.findIndex(({ move }) => move === 'down'),
            text: t('Those below go down to {tier}', { tier: below?.name ?? '' }),
          }}
          noteOf={noteOf}
          ownEntryId={own?.entryId ?? undefined}
          caption={t('{days} · after {count, plural, one {# match} other {# matches}}', {
            days,
            count: matchesPlayed,
          })}
        />
      )}
      <Absent
        title={t('No match, so down to {tier}', { tier: below?.name ?? '' })}
        tone="text-live"
        teams={goingDown}
      />
      <Absent title={rows.length > 0 ? t('No match this week') : t('In this tier')} tone="text-muted" teams={staying} />
    </>
  )
}

function Absent({ title, tone, teams }: { title: string; tone: string; teams: { name: string }[] }) {
  if (teams.length === 0) return null
  if (teams.length > MOST_NAMES_UNFOLDED) {
    return (
      <Card className="py-1!">
        <Fold title={`${title} (${teams.length})`}>
          <p>
            <Names teams={teams} />
          </p>
        </Fold>
      </Card>
    )
  }
  return (
    <Card className="stack gap-1">
      <h3 className={`caption ${tone}`}>{title}</h3>
      <p>
        <Names teams={teams} />
      </p>
    </Card>
  )
}

function Rule({ table: { rule, series } }: Pick<Standings, 'table'>) {
  return (
    <Section title={t('The rule')}>
      <Card className="stack gap-1">
        <p className="text-muted">{rule.map((sentence) => t('{sentence}.', { sentence })).join(' ')}</p>
        {series.map(({ name, slug }) => (
          <TextLink key={slug} to={seriesPath(slug)}>
            {t('Play in {name}', { name })}
          </TextLink>
        ))}
      </Card>
    </Section>
  )
}

function Moves({ record }: Pick<Standings, 'record'>) {
  if (!record) return null
  const { week, moves, wasSkipped, wasCorrected } = record
  return (
    <Section title={t('Moves for the week of {day}', { day: dayOf(week) })}>
      <Card className="stack gap-3">
        {moves.length > 0 ? (
          <MoveList moves={moves} />
        ) : (
          <p className="text-muted">{wasSkipped ? t('The organizer skipped this week.') : t('Nobody moved.')}</p>
        )}
        {wasCorrected && <p className="text-muted text-sm">{t('These moves were changed after a correction.')}</p>}
      </Card>
    </Section>
  )
}
