import { useCall } from '#app/queries.ts'
import { manageSeasonPath, seasonPath } from '#rules/paths.ts'
import { GameBadge } from '#ui/badge.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Row, RowCard } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'

/** An organization's seasons. Where it has none it takes no room. */
export function SeasonList({ id, manages }: { id: string; manages?: boolean }) {
  const seasons = useCall('GET /organizations/:id/seasons', { params: { id } }).data
  if (!seasons?.length) return null
  return (
    <RowCard aria-label={t('Seasons')}>
      {seasons.map(({ _id, slug, name, game, countBest }) => (
        <Row
          key={_id}
          title={<CoverLink to={manages ? manageSeasonPath(_id) : seasonPath(slug)}>{name}</CoverLink>}
          detail={countBest ? t('Season · Best {countBest} counted', { countBest }) : t('Season · Every event counts')}
        >
          <GameBadge game={game} />
        </Row>
      ))}
    </RowCard>
  )
}
