import clsx from 'clsx'
import { SlidersHorizontal } from 'lucide-react'
import type { ReactNode } from 'react'
import { useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { formatMoney } from '#rules/money.ts'
import { organizationPath, seriesPath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { LinkButton } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Link } from '#ui/link.tsx'
import { ShareButton } from '#ui/share.tsx'
import { Time } from '#ui/time.tsx'
import { MoneyStats, TournamentBadges } from '../tournaments/facts.tsx'
import { isOver, type Tournament } from '../tournaments/tournament.ts'

const LINK = 'py-3 text-link underline underline-offset-4'

interface Props {
  tournament: Tournament
  /** On a phone, leaves out the banner, the fee and the date, so that the table or the matches come first. */
  compact: boolean
}

export function TournamentHeader({ tournament, compact, children }: Props & { children: ReactNode }) {
  const takesEntry = !compact && !isOver(tournament)
  return (
    <section
      data-takes-entry={takesEntry || undefined}
      className={clsx(CARD, 'stack overflow-hidden lg:grid-cols-2', compact && 'max-lg:contents')}
    >
      <div className={clsx('relative h-24 lg:order-last lg:h-auto', compact && 'max-lg:hidden')}>
        <Picture
          kind="banner"
          name={tournament.seriesId ?? tournament.name}
          url={tournament.bannerUrl}
          first={!compact}
          className="absolute h-full"
        />
      </div>
      <div className={clsx('stack gap-4 lg:p-6', !compact && 'p-4')}>
        <div className={clsx('stack lg:gap-2', !compact && 'gap-2')}>
          <TournamentBadges tournament={tournament} />
          <Title tournament={tournament} compact={compact} />
          <Byline tournament={tournament} compact={compact} />
        </div>
        <div className={clsx('empty:hidden', compact && 'max-lg:hidden')}>
          <MoneyStats tournament={tournament} />
        </div>
        {children}
      </div>
    </section>
  )
}

function Title({ tournament, compact }: Props) {
  const organizations = useCall('GET /organizations', Boolean(useUserId()) && {}).data
  return (
    <div className="flex items-start gap-2">
      <h2
        className={clsx(
          'heading min-w-0 flex-1 self-center lg:flex-initial lg:text-5xl',
          compact ? 'text-2xl max-lg:truncate max-lg:py-1' : 'text-3xl',
        )}
      >
        {tournament.name}
      </h2>
      <ShareButton variant="quiet" aria-label={t('Share')} title={tournament.name} path={`/t/${tournament.slug}`} />
      {organizations?.some(({ _id }) => _id === tournament.organizationId) && (
        <LinkButton
          to={`/organize/${tournament._id}`}
          variant="quiet"
          icon={SlidersHorizontal}
          aria-label={t('Manage')}
        />
      )}
    </div>
  )
}

function Byline({ tournament, compact }: Props) {
  const { organizationSlug, organizationName, startsAt, totalPrizepool, seriesId } = tournament
  return (
    <p
      className={clsx(
        'text-muted text-sm lg:text-base',
        compact && 'max-lg:-my-3 max-lg:flex max-lg:items-center max-lg:whitespace-pre',
      )}
    >
      <Link to={organizationPath(organizationSlug)} className={clsx(LINK, compact && 'max-lg:truncate')}>
        {organizationName}
      </Link>
      <span className={clsx(compact && 'max-lg:hidden')}>
        {' · '}
        <Time at={startsAt} />
      </span>
      {compact && totalPrizepool > 0 && (
        <span className="lg:hidden"> · {t('Prizepool {amount}', { amount: formatMoney(totalPrizepool) })}</span>
      )}
      {seriesId && (
        <span>
          {' · '}
          <Link to={seriesPath(seriesId)} className={`${LINK} whitespace-nowrap`}>
            {t('Weekly table')}
          </Link>
        </span>
      )}
    </p>
  )
}
