import type { Wire } from '#contract/calls.ts'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { Row, Rows } from '#ui/card.tsx'

export type Place = Wire<'GET /claim'>['places'][number]

function detailOf({ state, substitute, uidEnding }: Place): string | undefined {
  if (state !== 'free') return substitute ? 'Substitute' : undefined
  return substitute ? `Substitute · UID ends in ${uidEnding}` : `UID ends in ${uidEnding}`
}

/** A line-up's places. Without `onPick`, none can be picked. */
export function PlacePicker({ places, onPick }: { places: Place[]; onPick?: (place: Place) => unknown }) {
  return (
    <Rows>
      {places.map((place) => (
        <Row key={place.key} title={<bdi>{place.inGameName}</bdi>} detail={detailOf(place)}>
          {place.state === 'own' && <Badge tone="success">You</Badge>}
          {place.state === 'taken' && <Badge>Claimed</Badge>}
          {place.state === 'free' && onPick && (
            <Button aria-label={`This is me: ${place.inGameName}`} onClick={() => onPick(place)}>
              This is me
            </Button>
          )}
        </Row>
      ))}
    </Rows>
  )
}
