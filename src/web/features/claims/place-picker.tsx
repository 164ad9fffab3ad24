import type { Wire } from '#contract/calls.ts'
import type { Game } from '#rules/games.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { Row, Rows } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'

export type Place = Wire<'GET /claim'>['places'][number]

function detailOf({ state, substitute, uidEnding }: Place, game: Game): string | undefined {
  if (state !== 'free') return substitute ? t('Substitute') : undefined
  const ending = t('{idName} ends in {ending}', { idName: idKindOf(game).label, ending: uidEnding })
  return substitute ? `${t('Substitute')} · ${ending}` : ending
}

/** A line-up's places. Without `onPick`, none can be picked. */
export function PlacePicker({
  game,
  places,
  onPick,
}: {
  game: Game
  places: Place[]
  onPick?: (place: Place) => unknown
}) {
  return (
    <Rows>
      {places.map((place) => (
        <Row key={place.key} title={<bdi>{place.inGameName}</bdi>} detail={detailOf(place, game)}>
          {place.state === 'own' && <Badge tone="success">{t('You')}</Badge>}
          {place.state === 'taken' && <Badge>{t('Claimed')}</Badge>}
          {place.state === 'free' && onPick && (
            <Button aria-label={t('This is me: {player}', { player: place.inGameName })} onClick={() => onPick(place)}>
              {t('This is me')}
            </Button>
          )}
        </Row>
      ))}
    </Rows>
  )
}
