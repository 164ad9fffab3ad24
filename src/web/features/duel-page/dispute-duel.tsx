import { useCall } from '#app/queries.ts'
import { useNow } from '#ui/clock.ts'
import { rich } from '#ui/language.tsx'
import { Countdown } from '#ui/time.tsx'
import OwnDisputes from '../disputes/own-disputes.tsx'
import type { SideProps } from './use-duel.ts'

export default function DisputeDuel({ duel, side }: SideProps) {
  return duel.token ? <WithoutAccount duel={duel} side={side} /> : <WithAccount duel={duel} side={side} />
}

function WithAccount({ duel, side }: SideProps) {
  const tournamentId = duel.tournament._id
  const tournament = useCall('GET /tournaments/:id', { params: { id: tournamentId } }).data
  const entries = useCall('GET /entries', { query: { tournamentId } }).data?.entries
  const entry = entries?.find(({ _id }) => _id === duel.entryIds[side])
  if (!tournament || !entry || !duel.matchId) return null
  const match = {
    _id: duel.matchId,
    name: duel.name,
    hasResult: duel.disputesCloseAt !== null,
    revision: duel.revision,
  }
  return <OwnDisputes tournament={tournament} entry={entry} match={match} />
}

/** A dispute needs an account. */
function WithoutAccount({ duel: { disputesCloseAt, isClosed, refereeCall } }: SideProps) {
  const now = useNow()
  if (isClosed || refereeCall || !disputesCloseAt || now >= Date.parse(disputesCloseAt)) return null
  return (
    <p className="text-muted text-sm">
      {rich('If this result is wrong, call a referee in the chat within {countdown}.', {
        countdown: <Countdown to={disputesCloseAt} />,
      })}
    </p>
  )
}
