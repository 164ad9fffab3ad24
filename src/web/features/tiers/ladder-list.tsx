import { GAMES } from '#rules/games.ts'
import { namesOf } from '#rules/messages.ts'
import { tiersPath } from '#rules/paths.ts'
import { GameBadge } from '#ui/badge.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Row, RowCard } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { useLadders } from './ladders.ts'

/** An organization's tiers. Where it has none it takes no room. */
export function LadderList({ organizationId }: { organizationId: string }) {
  const ladders = useLadders(organizationId).data
  if (!ladders?.length) return null
  return (
    <RowCard aria-label={t('Tiers')}>
      {ladders.map(({ _id, game, tiers }) => (
        <Row
          key={_id}
          title={<CoverLink to={tiersPath(_id)}>{t('{game} tiers', { game: GAMES[game].name })}</CoverLink>}
          detail={say(namesOf(tiers))}
        >
          <GameBadge game={game} />
        </Row>
      ))}
    </RowCard>
  )
}
