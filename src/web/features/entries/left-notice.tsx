import { UserX } from 'lucide-react'
import { useCall } from '#app/queries.ts'
import { Notice } from '#ui/states.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

const EXPLANATIONS = {
  replaced: (name: string) => `The organizer has given the slot of ${name} to another team.`,
  rejected: (name: string) => `The organizer has taken ${name} out of this tournament.`,
  no_show: (name: string) => `${name} missed its check-in, so its slot is gone.`,
}

/** For a viewer whose latest entry was made to leave, and who comes looking for its room. */
export default function LeftNotice({ tournament }: { tournament: Tournament }) {
  const latest = useCall('GET /entries', { query: { tournamentId: tournament._id } }).data?.entries[0]
  if (!latest?.exit) return null
  return (
    <Notice icon={UserX}>
      {EXPLANATIONS[latest.exit](latest.name)}
      <p className="text-muted">If that is wrong, ask the organizer.</p>
    </Notice>
  )
}
