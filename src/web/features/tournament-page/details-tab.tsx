import { FileText } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { checkInWindow } from '#rules/check-in.ts'
import { joined } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { amountFor, furtherPrizes, prizeKey, prizeName, USUAL_RANKS } from '#rules/prizes.ts'
import { tieBreakOrder } from '#rules/scoring.ts'
import { TextLink } from '#ui/button.tsx'
import { Card, Section, Stat } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { Empty, Skeleton } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { Time } from '#ui/time.tsx'
import { EntryList } from '../entries/entry-list.tsx'
import { ReportButton } from '../moderation/report-button.tsx'
import { TO_BE_ANNOUNCED } from '../tournaments/facts.tsx'
import { RefundTerms } from '../tournaments/refund-terms.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

// Loaded apart, since most tournaments have none.
const EntryLimits = lazy(() => import('./entry-limits.tsx'))
const Amendments = lazy(() => import('../tournaments/amendments.tsx'))
const DuelRules = lazy(() => import('./duel-rules.tsx'))
const PrizeSplit = lazy(() => import('../tournaments/prize-split.tsx'))
// It has the words of every format.
const Roadmap = lazy(async () => ({ default: (await import('../tournaments/roadmap.tsx')).TournamentRoadmap }))

type Props = { tournament: Tournament }

const SECTIONS = {
  overview: Overview,
  prizes: Prizes,
  schedule: GameDetails,
  roadmap: Roadmap,
  points: Points,
  entries: EntryList,
}
const LABELS = {
  overview: t('Overview'),
  prizes: t('Prizepool'),
  schedule: t('Game Details'),
  roadmap: t('Roadmap'),
  points: t('Placement Points'),
  entries: t('Entries'),
}

export function DetailsTab({ tournament }: Props) {
  const section = useChoice('section', Object.keys(SECTIONS) as (keyof typeof SECTIONS)[], 'overview')
  const Content = section === 'points' && tournament.headToHead ? DuelRules : SECTIONS[section]
  const labels = tournament.headToHead ? { ...LABELS, points: t('Format') } : LABELS
  const hasLimits = tournament.needsEntryCode || tournament.emailDomains.length + tournament.tierIds.length > 0
  return (
    <div className="stack items-start gap-4 lg:grid-cols-[13rem_minmax(0,1fr)] lg:gap-8">
      <Tabs
        label={t('Sections')}
        look="chips"
        className="lg:flex-col"
        param="section"
        value={section}
        options={labels}
      />
      <Card className="stack gap-6">
        <Suspense fallback={<Skeleton />}>
          {section === 'overview' && tournament.amendedAt && <Amendments id={tournament._id} />}
          {section === 'overview' && hasLimits && <EntryLimits tournament={tournament} />}
          <Content tournament={tournament} />
        </Suspense>
      </Card>
      <ReportButton
        kind="tournament"
        id={tournament._id}
        name={tournament.name}
        className="col-span-full justify-self-end"
      />
    </div>
  )
}

function Overview({ tournament }: Props) {
  const { overview, shownOverview = overview, rulesAndRegulations, importantDetails } = tournament
  const texts = [
    { title: t('Overview'), text: shownOverview },
    { title: t('Rules And Regulations'), text: rulesAndRegulations },
    { title: t('Important Details'), text: importantDetails },
  ]
  const blocks = texts.filter(({ text }) => text)
  if (blocks.length === 0)
    return (
      <Empty
        icon={FileText}
        title={t('No overview')}
        text={t('The other sections have the dates, prizes and format.')}
      />
    )
  return blocks.map(({ title, text }) => (
    <Section key={title} title={title}>
      <p className="max-w-prose whitespace-pre-line text-muted leading-relaxed">{text}</p>
    </Section>
  ))
}

function Prizes({ tournament }: Props) {
  const { totalPrizepool, prizePool } = tournament
  const amount = (paise?: number) =>
    paise ? formatMoney(paise) : <span className="text-lg text-muted">{TO_BE_ANNOUNCED}</span>
  return (
    <>
      <dl>
        <Stat label={t('Total Prizepool')}>
          <span className="text-5xl text-accent">{amount(totalPrizepool)}</span>
        </Stat>
      </dl>
      <dl className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        {USUAL_RANKS.map((rank) => (
          <Stat key={rank} label={say(prizeName({ rank }))}>
            {amount(amountFor(prizePool, { rank }))}
          </Stat>
        ))}
        {furtherPrizes(prizePool).map((prize) => (
          <Stat key={prizeKey(prize)} label={say(prizeName(prize))}>
            {prize.toRank ? t('{amount} each', { amount: formatMoney(prize.amount) }) : formatMoney(prize.amount)}
          </Stat>
        ))}
      </dl>
      {tournament.headToHead && <PrizeSplit plan={tournament} prizePool={prizePool} />}
      <RefundTerms terms={tournament} fee={tournament.entryFee} />
    </>
  )
}

function GameDetails({ tournament }: Props) {
  const checkIn = checkInWindow(tournament)
  const platform = tournament.streamingPlatform[0]
  const url = tournament.streamingUrls[0]
  return (
    <dl className="stack gap-5 sm:grid-cols-2">
      <Stat label={t('Registration starts')} tone="text-success">
        <Time at={tournament.registrationOpensAt} />
      </Stat>
      <Stat label={t('Registration ends')} tone="text-live">
        <Time at={tournament.registrationClosesAt} />
      </Stat>
      {checkIn && (
        <>
          <Stat label={t('Check-in opens')}>
            <Time at={checkIn.opensAt.toISOString()} />
          </Stat>
          <Stat label={t('Check-in closes')}>
            <Time at={checkIn.closesAt.toISOString()} />
          </Stat>
        </>
      )}
      <Stat label={t('Event starts')}>
        <Time at={tournament.startsAt} />
      </Stat>
      {platform && <Stat label={t('Streaming platform')}>{platform}</Stat>}
      {url && (
        <Stat label={t('Streaming URL')}>
          <TextLink to={url} target="_blank" rel="noopener nofollow" className="text-lg">
            {url}
          </TextLink>
        </Stat>
      )}
    </dl>
  )
}

function Points({ tournament: { placementPoint, killPoints, tieBreaks, disputeMinutes } }: Props) {
  const order = tieBreakOrder(tieBreaks)
  const sentences = [
    t('Lower places score 0.'),
    tieBreaks.length > 0 ? t('Ties go by {order}.', { order }) : t('Teams level on points share a rank.'),
    disputeMinutes > 0 &&
      t('A result can be disputed for {minutes, plural, one {# minute} other {# minutes}}.', {
        minutes: disputeMinutes,
      }),
  ]
  return (
    <>
      <dl className="grid grid-cols-4 gap-2 text-center *:rounded-md *:bg-raised *:py-2 lg:grid-cols-6">
        {placementPoint.map(({ rank, point }) => (
          <Stat key={rank} label={t('Rank {rank}', { rank })}>
            {point}
          </Stat>
        ))}
      </dl>
      <dl>
        <Stat label={t('Kill Points')}>{t('{killPoints} / Kill', { killPoints })}</Stat>
      </dl>
      <p className="text-muted text-sm">{say(joined(sentences))}</p>
    </>
  )
}
