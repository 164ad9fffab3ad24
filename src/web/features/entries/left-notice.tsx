import { UserX } from 'lucide-react'
import { Notice } from '#ui/states.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { useRemovedEntry } from './own-entry.ts'

const EXPLANATIONS = {
  replaced: (name: string) => `The organizer has given the slot of ${name} to another team.`,
  rejected: (name: string) => `The organizer has taken ${name} out of this tournament.`,
  no_show: (name: string) => `${name} missed its check-in, so its slot is gone.`,
}

/** For a viewer whose latest entry was made to leave, and who comes looking for its room. */
export default function LeftNotice({ tournament }: { tournament: Tournament }) {
  const latest = useRemovedEntry(tournament)
  if (!latest?.exit) return null
  return (
    <Notice icon={UserX}>
      {EXPLANATIONS[latest.exit](latest.name)}
      <p className="text-muted">If that is wrong, ask the organizer.</p>
    </Notice>
  )
}
