import { Ban, CalendarDays, CircleCheck, Clock, GitFork, Hourglass, Link2Off, ListOrdered, Trophy } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { Page } from '#app/page.tsx'
import { change } from '#app/queries.ts'
import { twoDigits } from '#rules/draw.ts'
import { isDecided, isOpen } from '#rules/duels/duel.ts'
import { gameNameOf } from '#rules/games.ts'
import { publicPath, seriesPath } from '#rules/paths.ts'
import { poolName } from '#rules/rotation.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { useAsleep } from '#ui/asleep.ts'
import { Badge, GameBadge } from '#ui/badge.tsx'
import { LinkButton } from '#ui/button.tsx'
import { Card, Row, RowCard, Section, Stat } from '#ui/card.tsx'
import { useNow } from '#ui/clock.ts'
import { Fold } from '#ui/fold.tsx'
import { rich, say, t } from '#ui/language.tsx'
import { Empty, Loaded, Notice, Skeleton } from '#ui/states.tsx'
import { Countdown, Time } from '#ui/time.tsx'
import { AnnouncementRow } from '../announcements/announcement-row.tsx'
import { FixtureCard, nearestFixtures } from '../matches/fixture.tsx'
import { Room } from '../matches/match.tsx'
import { Schedule } from '../matches/schedule.tsx'
import { AmendmentList } from '../tournaments/amendments.tsx'
import { CheckInStep } from '../tournaments/check-in-step.tsx'
import { isOver } from '../tournaments/tournament.ts'
import { TakeOverButton } from './take-over-button.tsx'
import { type Pass, usePass, usePassToken } from './use-pass.ts'

const CertificateButton = lazy(() => import('../certificates/certificate-button.tsx'))
const LeftCertificates = lazy(() => import('./left-certificates.tsx'))
const NextDuel = lazy(async () => ({ default: (await import('./pass-duels.tsx')).NextDuel }))
const DuelList = lazy(async () => ({ default: (await import('./pass-duels.tsx')).DuelList }))

const NO_TOKEN = t('This link is not complete. Open the whole link that you were sent.')
const NEXT_PASS = t('Each day has its own pass. Ask your captain or the organizer for the next one.')
const RECENT_CHANGE_MS = 2 * 86_400_000

export function PassPage() {
  const token = usePassToken()
  // The server is not sent the token, so it renders only the frame.
  if (useAsleep())
    return (
      <Page title={t('Pass')}>
        <Skeleton className="h-32" />
      </Page>
    )
  return <Page title={t('Pass')}>{token ? <LivePass token={token} /> : <NoPass why={NO_TOKEN} />}</Page>
}

function LivePass({ token }: { token: string }) {
  return (
    <Loaded query={usePass(token)} skeleton={<Skeleton className="h-32" />}>
      {({ pass, ended }) => (pass ? <PassView pass={pass} token={token} /> : <NoPass why={ended} token={token} />)}
    </Loaded>
  )
}

function NoPass({ why, token }: { why: string; token?: string }) {
  return (
    <div role="alert" className="stack gap-3">
      <Empty icon={Link2Off} title={t('This pass does not work')} text={why} />
      <Suspense>{token && <LeftCertificates token={token} />}</Suspense>
    </div>
  )
}

function PassView({ pass, token }: { pass: Pass; token: string }) {
  const { entry, tournament, checkIn, duels, announcements } = pass
  const matches = tournament.headToHead ? [] : pass.matches
  const nextDuel = isOver(tournament)
    ? undefined
    : (duels.find((duel) => isOpen(duel) && duel.matchId) ?? duels.find((duel) => !isDecided(duel)))
  const otherDuels = duels.filter((duel) => duel !== nextDuel)
  const now = useNow()
  const fixtures = matches.map((match) => ({ match }))
  const nearest = nearestFixtures(fixtures, now, Infinity)
  const mayTakeOver = !entry.owned && !isOver(tournament) && tournament.status !== 'draft'
  const roomIsAbove = (matchId: string) => nearest.some(({ match }) => match._id === matchId)
  return (
    <>
      <div className="stack gap-1">
        <div className="flex items-center gap-2 text-muted text-sm">
          <GameBadge game={tournament.game} name={say(gameNameOf(tournament))} />
          <p className="min-w-0">
            {tournament.name} · {tournament.organizationName}
          </p>
        </div>
        <h2 className="heading text-3xl lg:text-4xl">{entry.name}</h2>
      </div>
      <Suspense fallback={<Skeleton rows={1} className="h-48" />}>
        {nextDuel && <NextDuel pass={pass} token={token} duel={nextDuel} />}
      </Suspense>
      {nearest.map(({ title, match }) => (
        <FixtureCard key={match._id} title={title} heading={match.stage} group={match.group} match={match} />
      ))}
      <div className="stack items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem] lg:gap-8">
        <div className="stack gap-6">
          {nearest.length === 0 && !nextDuel && (
            <Card className="stack gap-3">
              <Place pass={pass} />
              <Standing pass={pass} />
              {checkIn && (
                <CheckInStep {...checkIn} onCheckIn={() => change('POST /pass/check-in', { body: { token } })} />
              )}
            </Card>
          )}
          <Suspense>{tournament.status === 'completed' && <CertificateButton owner={{ token }} />}</Suspense>
          {tournament.amendedAt && <Changes id={tournament._id} amendedAt={tournament.amendedAt} />}
          {announcements.length > 0 && (
            <Section title={t('Announcements')}>
              <RowCard>
                {announcements.map((announcement) => (
                  <AnnouncementRow key={announcement._id} {...announcement} />
                ))}
              </RowCard>
            </Section>
          )}
          <Suspense>{otherDuels.length > 0 && <DuelList pass={pass} token={token} duels={otherDuels} />}</Suspense>
          {matches.length > 0 && tournament.status !== 'cancelled' && (
            <Section title={t('Schedule')}>
              <Schedule
                query={{ data: matches, error: null, refetch: () => {} }}
                extra={(match) => (
                  <>
                    <p className="text-muted text-sm">
                      {match.stage} · {match.group} · {t('Slot {slot}', { slot: twoDigits(match.slot) })}
                    </p>
                    {match.roomId && isUnplayed(match) && !roomIsAbove(match._id) && <Room match={match} />}
                  </>
                )}
              />
            </Section>
          )}
        </div>
        <div className="stack gap-3">
          <Lineup players={entry.players} />
          <Links tournament={tournament} />
          {tournament.seriesId && !isOver(tournament) && <OneDayOnly mayTakeOver={mayTakeOver} />}
          {mayTakeOver && <TakeOverButton pass={pass} token={token} />}
          <p className="text-muted text-sm">{warnOfSharing(pass)}</p>
        </div>
      </div>
    </>
  )
}

function warnOfSharing({ entry, tournament }: Pass): string {
  if (!tournament.headToHead) return t('Anyone with this link can see your room. Share it only with your team.')
  return entry.owned
    ? t('Anyone with this link can see your lobby codes. Share it only with your team.')
    : t('Anyone with this link can act as your captain: ban maps, report a score or give up. Keep it in your team.')
}

function Place({ pass: { entry, tournament } }: { pass: Pass }) {
  const toCome = useNow() < Date.parse(tournament.startsAt) && !isOver(tournament) && tournament.status !== 'live'
  return (
    <dl className="flex flex-wrap gap-x-8 gap-y-2 empty:hidden lg:gap-x-12">
      {entry.group && !tournament.headToHead && <Stat label={t('Your Group')}>{entry.group}</Stat>}
      {entry.pool !== null && <Stat label={t('Your Pool')}>{poolName(entry.pool)}</Stat>}
      {entry.slot !== null && (
        <Stat label={tournament.headToHead ? t('Your Seed') : t('Your Slot')}>{twoDigits(entry.slot)}</Stat>
      )}
      {toCome && (
        <Stat label={t('Starts in')}>
          <Countdown to={tournament.startsAt} />
          <p className="font-normal font-sans text-muted text-sm">
            <Time at={tournament.startsAt} />
          </p>
        </Stat>
      )}
    </dl>
  )
}

/** Where the entry stands, while it has no match to come. */
function Standing({ pass: { entry, tournament, matches, duels } }: { pass: Pass }) {
  if (tournament.status === 'cancelled') {
    return (
      <Notice tone="live" icon={Ban}>
        {tournament.seriesId ? t("This day's scrim is cancelled.") : t('This tournament is cancelled.')}
        <p className="text-muted">{tournament.cancelledBecause}</p>
        {tournament.seriesId && <p className="text-muted">{NEXT_PASS}</p>}
      </Notice>
    )
  }
  if (tournament.status === 'completed' && tournament.seriesId) {
    return (
      <Notice icon={Trophy}>
        {t("This day's scrim is over.")}
        <p className="text-muted">{NEXT_PASS}</p>
      </Notice>
    )
  }
  if (tournament.status === 'completed') return <Notice icon={Trophy}>{t('This tournament is over.')}</Notice>

  if (entry.status === 'waitlisted') {
    return (
      <Notice icon={Hourglass}>
        {tournament.headToHead
          ? t('You are on the waiting list, so you have no slot or duel yet.')
          : t('You are on the waiting list, so you have no slot or room yet.')}
        <p className="text-muted">{t('We tell your captain when a slot is free.')}</p>
      </Notice>
    )
  }
  if (entry.status === 'held' && entry.holdExpiresAt) {
    const countdown = <Countdown to={entry.holdExpiresAt} />
    return (
      <Notice icon={Clock}>
        {tournament.headToHead
          ? rich('Your slot is not confirmed, so you have no duel yet. It is held for {countdown}.', { countdown })
          : rich('Your slot is not confirmed, so you have no room yet. It is held for {countdown}.', { countdown })}
        <p className="text-muted">
          {t("Your captain must take it on the tournament's page, and pay if there is a fee.")}
        </p>
      </Notice>
    )
  }
  if (duels.length > 0) {
    return <Notice icon={Clock}>{t('You have no duel to come. If you get another, it appears here by itself.')}</Notice>
  }
  if (matches.some(isUnplayed))
    return <Notice icon={Clock}>{t('Your last match has started, and has no result yet.')}</Notice>
  if (matches.some(({ groupId }) => groupId === entry.groupId)) {
    return (
      <Notice icon={Clock}>{t('You have no match to come. If you get another, it appears here by itself.')}</Notice>
    )
  }
  return (
    <Notice tone="success" icon={CircleCheck}>
      {entry.pending ? t("You have a slot, and await the organizer's approval.") : t('Your slot is confirmed.')}
      <p className="text-muted">
        {tournament.headToHead
          ? t('Your duels will appear here by themselves.')
          : t('Your matches and their rooms will appear here by themselves.')}
      </p>
    </Notice>
  )
}

/** A player without an account hears of a change only here, so a recent one is not folded away. */
function Changes({ id, amendedAt }: { id: string; amendedAt: string }) {
  const isRecent = useNow() - Date.parse(amendedAt) < RECENT_CHANGE_MS
  const title = t('Changes by the organizer')
  const list = <AmendmentList id={id} />
  if (isRecent) {
    return (
      <Section title={title}>
        <Card>{list}</Card>
      </Section>
    )
  }
  return (
    <Card className="py-1!">
      <Fold lazy title={title}>
        {list}
      </Fold>
    </Card>
  )
}

function OneDayOnly({ mayTakeOver }: { mayTakeOver: boolean }) {
  return (
    <Notice icon={CalendarDays}>
      {t('This pass is for one day. Each day has its own.')}
      {mayTakeOver && (
        <p className="text-muted">
          {t(
            'If this slot is reserved for you every day, your captain can take it over before this day is over, and keep it without waiting for a pass.',
          )}
        </p>
      )}
    </Notice>
  )
}

function Lineup({ players }: { players: Pass['entry']['players'] }) {
  if (players.length === 0) return null
  return (
    <Section title={t('Line-up')}>
      <RowCard>
        {players.map(({ inGameName, substitute }, position) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two players can have one name
          <Row key={position} title={inGameName}>
            {substitute && <Badge>{t('Substitute')}</Badge>}
          </Row>
        ))}
      </RowCard>
    </Section>
  )
}

function Links({ tournament: { slug, status, seriesId, headToHead } }: { tournament: Pass['tournament'] }) {
  if (status === 'draft') return null
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      {headToHead && (status === 'live' || status === 'closed') && (
        <LinkButton icon={GitFork} to={`${publicPath(slug)}?tab=matches`}>
          {t('All duels')}
        </LinkButton>
      )}
      {(status === 'live' || status === 'completed') && (
        <LinkButton icon={ListOrdered} to={`${publicPath(slug)}?tab=results`}>
          {t('Standings')}
        </LinkButton>
      )}
      <LinkButton icon={Trophy} to={publicPath(slug)}>
        {t('Tournament and rules')}
      </LinkButton>
      {seriesId && (
        <LinkButton icon={CalendarDays} to={seriesPath(seriesId)}>
          {t('All days of these scrims')}
        </LinkButton>
      )}
    </div>
  )
}
