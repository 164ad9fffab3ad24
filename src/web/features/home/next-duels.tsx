import { useFollowed } from '#app/live/stream.ts'
import { useCall } from '#app/queries.ts'
import { Loaded } from '#ui/states.tsx'
import NextDuelCard from '../next-duel/next-duel-card.tsx'

/** The next duel of each of these entries. It follows the entries, since a group is a whole bracket. */
export default function NextDuels({ entryIds }: { entryIds: string[] }) {
  useFollowed({ entries: entryIds })
  return (
    <Loaded query={useCall('GET /user/duels', {})} skeleton={null}>
      {(duels) =>
        duels.map((duel) => (
          <NextDuelCard
            key={duel._id}
            heading={duel.tournament.name}
            duel={duel}
            ownSide={duel.ownSide}
            mode={duel.tournament.mode}
          />
        ))
      }
    </Loaded>
  )
}
