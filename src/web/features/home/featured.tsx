import { useCall } from '#app/queries.ts'
import { tournamentPath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { CoverLink } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { MoneyStats, TournamentBadges } from '../tournaments/facts.tsx'

export function Featured() {
  return (
    <Loaded query={useCall('GET /featured-tournament', {})} skeleton={<Skeleton rows={1} className="h-56" />}>
      {(tournament) =>
        tournament && (
          <section
            aria-label={t('Featured')}
            className={`${CARD} stack relative overflow-hidden transition hover:border-edge sm:grid-cols-2`}
          >
            <div className="relative h-24 sm:order-last sm:h-auto">
              <Picture kind="banner" name={tournament.name} url={tournament.bannerUrl} className="absolute h-full" />
            </div>
            <div className="stack gap-3 p-4 lg:p-6">
              <div>
                <p className="caption text-accent">{t('Featured')}</p>
                <h2 className="heading text-3xl lg:text-4xl">
                  <CoverLink to={tournamentPath(tournament._id)}>{tournament.name}</CoverLink>
                </h2>
                <p className="text-muted text-sm">
                  <Time at={tournament.startsAt} />
                </p>
              </div>
              <TournamentBadges tournament={tournament} />
              <MoneyStats tournament={tournament} />
            </div>
          </section>
        )
      }
    </Loaded>
  )
}
