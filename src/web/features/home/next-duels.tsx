import { useFollowed } from '#app/live/stream.ts'
import { useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import { Loaded } from '#ui/states.tsx'
import type { OwnEntry } from '../entries/own-entry.ts'
import NextDuelCard from '../next-duel/next-duel-card.tsx'
import { useTeam } from '../teams/team.tsx'

/** The next duel of each of these entries. It follows the entries, since a group is a whole bracket. */
export default function NextDuels({ entries }: { entries: OwnEntry[] }) {
  useFollowed({ entries: entries.map(({ _id }) => _id) })
  return (
    <Loaded query={useCall('GET /user/duels', {})} skeleton={null}>
      {(duels) =>
        duels.map((duel) => (
          <NextDuel key={duel._id} duel={duel} entry={entries.find(({ _id }) => _id === duel.entryIds[duel.ownSide])} />
        ))
      }
    </Loaded>
  )
}

function NextDuel({ duel, entry }: { duel: Wire<'GET /user/duels'>[number]; entry?: OwnEntry }) {
  const team = useTeam(entry?.teamId ?? undefined).data
  const isCaptain = useUserId() === (team?.teamLeader ?? entry?.registeredBy)
  const { name, mode } = duel.tournament
  return <NextDuelCard heading={name} duel={duel} ownSide={duel.ownSide} mode={mode} isCaptain={isCaptain} />
}
