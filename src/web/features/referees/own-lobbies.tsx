import { ChevronRight } from 'lucide-react'
import { useCall } from '#app/queries.ts'
import { consolePath } from '#rules/paths.ts'
import { CoverLink } from '#ui/button.tsx'
import { Row, RowCard, Section } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Time } from '#ui/time.tsx'

/** The tournaments in which the viewer has lobbies. Where there are none it takes no room. */
export function OwnLobbies() {
  const tournaments = useCall('GET /lobbies', {}).data ?? []
  if (tournaments.length === 0) return null
  return (
    <Section title={t('My lobbies')}>
      <RowCard>
        {tournaments.map(({ tournamentId, name, stage, lobbies, startsAt }) => (
          <Row
            key={tournamentId}
            title={<CoverLink to={consolePath(tournamentId, 'lobbies')}>{name}</CoverLink>}
            detail={
              <>
                {t('{count, plural, one {# lobby} other {# lobbies}} in {stage}', { count: lobbies, stage })} ·{' '}
                <Time at={startsAt} />
              </>
            }
            below={<ChevronRight size={20} className="text-muted" />}
          />
        ))}
      </RowCard>
    </Section>
  )
}
